"""The page at the end of the course: the five rules, and a small board for each."""

from rich.text import Text

from tictactoe.modes.commands import QUIT
from tictactoe.modes.view import CardPage
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.plain import small_boards
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.pages import PageScreen
from tictactoe.ui.screen.window import BLANK, Lines, Window, in_the_middle, stacked
from tictactoe.ui.screen.words import banner, styled, with_marks


class CardScreen(PageScreen[CardPage]):
    def draw(self, window: Window) -> Lines:
        card = self.page
        width = window.text_width
        heading = window.lines(banner(card.heading, Outcome.WIN, window.glyphs, width))
        rules = [styled(f"{rule.title}. ", "key") + rule.words for rule, _ in card.examples]
        words = window.lines(Text("\n").join([Text(card.text), *rules]))
        question = window.lines(Text(self.view.question, "title"))
        room = window.page_rows - len(question)
        lines = stacked([heading, words, _boards(window, card)], gap=BLANK)
        if len(lines) > room:  # The words matter more than the boards.
            lines = heading + words
        if len(lines) > room:
            lines = lines[: room - 1] + window.lines(Text(f"... {QUIT.key} prints it all", "key"))
        body = in_the_middle(window.centred(lines + question, width), window.page_rows)
        return bars.between_bars(window, self.view, body, width)


def _boards(window: Window, card: CardPage) -> Lines:
    """The boards that the dialogue prints, drawn with the screen's own characters."""
    grid = window.glyphs.grid
    star = window.glyphs.star
    drawn = {"-": grid.across, "|": grid.down, "+": grid.crossing, "*": star, ".": " "}
    boards = with_marks(
        small_boards(card, window.text_width).translate(str.maketrans(drawn)), "grid"
    )
    boards.highlight_words([star], "win.filled")
    return window.lines(boards)
