"""The words that go with the large board.

Your move (O).        the status
Computer plays 5.     the news, and the page's captions
Play again? (Y/N)     a question

Hints: 010101010      the record
Moves: X1 O5 X9
"""

from rich.text import Text

from tictactoe.game.notation import format_game
from tictactoe.game.rules import is_searched_at_once
from tictactoe.modes.view import BoardPage, CellUse, Tone, View
from tictactoe.ui.screen.graph import mistakes
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, stacked
from tictactoe.ui.screen.words import banner, clickable, note_text, styled, with_marks

MORE = "... Tab: more"
FEWEST_ROWS_OF_WORDS = 2


class Panel:
    def __init__(self, window: Window, view: View, page: BoardPage, state: ScreenState) -> None:
        self._window = window
        self._view = view
        self._page = page
        self._state = state

    def lines(self, width: int, height: int) -> Lines:
        """Exactly `height` rows, in the roomiest form that fits."""
        return (
            self._whole(width, height, gap=BLANK, has_tall_banner=True)
            or self._whole(width, height, gap=BLANK, has_tall_banner=False)
            or self._whole(width, height, gap=[], has_tall_banner=False)
            or self._shortened(width, height)
        )

    def _whole(self, width: int, height: int, *, gap: Lines, has_tall_banner: bool) -> Lines:
        """Empty if it does not fit."""
        status = self._window.lines(self._status(width, is_tall=has_tall_banner), width)
        words = [self._window.lines(text, width) for text in self.words()]
        top = stacked([status, *words, self._question(width)], gap)
        record = self._record(width)
        if len(top + record) > height:
            return []
        return at_the_top(top, height - len(record)) + record

    def _shortened(self, width: int, height: int) -> Lines:
        """All the words run together. What is left out is behind `Tab: more`."""
        status_text = self._status(width, is_tall=False)
        status = self._window.lines(status_text, width)
        question = self._question(width)
        parts = self.words()
        if len(status + question) >= height:  # Then the status itself has to be cut.
            parts.insert(0, status_text)
            status = []
        room = height - len(status + question)
        record = self._record_that_fits(width, room)
        is_all = record == self._record(width)
        words = self._cut(Text(" ").join(parts), width, room - len(record), is_all=is_all)
        return at_the_top(status + words + question, height - len(record)) + record

    def _record_that_fits(self, width: int, room: int) -> Lines:
        """The words matter more."""
        record = self._record(width)
        if room - len(record) >= FEWEST_ROWS_OF_WORDS:
            return record
        hints = self._window.lines(self.hints_line(), width)
        is_all_lost = self._page.hints and set(self._page.hints.digits) == {"0"}
        rows_for_words = FEWEST_ROWS_OF_WORDS if is_all_lost else 1
        return hints if room - len(hints) >= rows_for_words else []

    def _cut(self, text: Text, width: int, rows: int, *, is_all: bool) -> Lines:
        """Words that are too long, or are not all that there is, end in the way to the rest."""
        lines = self._window.lines(text, width)
        if is_all and len(lines) <= rows:
            return lines
        text = text[: min(rows * width, len(text.plain.rstrip(".")))]
        while text and len(self._window.lines(text + _more(), width)) > rows:
            without_last_word, _, _ = text.plain.rpartition(" ")
            text = text[: len(without_last_word.rstrip(".,:"))]
        return self._window.lines(text + _more(), width)

    # The parts

    def _status(self, width: int, *, is_tall: bool) -> Text:
        page = self._page
        glyphs = self._window.glyphs
        if page.result is not None:
            return banner(page.status, page.result, glyphs, width, is_tall=is_tall)
        text = styled(page.status, "title")
        if self._state.typed:
            text.append(f" {self._state.typed}_", "key")
        if self._state.spinner_frame is not None:
            spinner = glyphs.spinner[self._state.spinner_frame % len(glyphs.spinner)]
            has_room = len(f"{text} {spinner} thinking") <= width
            text.append(f" {spinner} thinking" if has_room else f" {spinner}", "muted")
        return text

    def words(self) -> list[Text]:
        """Any error first, then the other news, and then what the page says about the board."""
        page = self._page
        glyphs = self._window.glyphs
        news = self._state.notes
        if page.drawing:  # It is another board than the one that these are about.
            news = [note for note in news if not note.lasting]
        each_once = dict.fromkeys([*news, *page.captions])
        words = [self._what_enter_does()]
        words += [note_text(note, glyphs) for note in each_once if note.tone is Tone.ERROR]
        words += [note_text(note, glyphs) for note in each_once if note.tone is not Tone.ERROR]
        if page.timeline:
            words.append(mistakes(page.timeline))
        return [text for text in words if text]

    def _what_enter_does(self) -> Text:
        """While a number is being typed."""
        typed = self._state.typed
        if not typed or self._view.keys.cells is CellUse.PLAY_LATER:
            return Text()
        if self._page.timeline:
            return Text(f"Enter goes to move {typed}.", "key")
        return Text(f"Enter plays {typed}.", "key")

    def _question(self, width: int) -> Lines:
        if self._page.drawing:
            return []
        return self._window.lines(Text(self._view.question, "title"), width)

    def _record(self, width: int) -> Lines:
        hints = self._window.lines(self.hints_line(), width)
        return hints + self._window.lines(self.moves_line(), width)

    def hints_line(self) -> Text:
        """Only on 3x3, where the digits are all there at once."""
        page = self._page
        if page.hints and not page.drawing and is_searched_at_once(page.game.position.rules):
            return Text(f"Hints: {page.hints.digits}", "muted")
        return Text()

    def moves_line(self) -> Text:
        """A copy of the screen is read by this line."""
        moves = format_game(self._page.shown_game) or "-"
        return styled("Moves: ", "muted") + with_marks(moves)


def _more() -> Text:
    return clickable(styled(MORE, "key"), key="\t")
