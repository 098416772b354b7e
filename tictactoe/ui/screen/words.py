"""Words with their styles, for any page."""

from rich.text import Text

from tictactoe.game.position import Mark
from tictactoe.modes.view import STAR, Note
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.screen.glyphs import Glyphs


def styled(words: str, style: str) -> Text:
    """Unlike `Text(words, style)`, it does not pass its style on to text that is added to it."""
    return Text.assemble((words, style))


def clickable(text: Text, **target: object) -> Text:
    text.apply_meta(target)
    return text


def with_marks(words: str, style: str = "") -> Text:
    """Text in which each mark and move has its colour."""
    text = Text(words, style)
    for mark in Mark:
        text.highlight_regex(rf"\b{mark}\d*\b", mark)  # `X` or `X12`, but not `Xmas`.
    return text


def note_text(note: Note, glyphs: Glyphs) -> Text:
    first_line, newline, rest = note.text.replace(STAR, glyphs.star).partition("\n")
    return styled(first_line, note.tone) + f"{newline}{rest}"


def banner(words: str, result: Outcome, glyphs: Glyphs, width: int) -> Text:
    """A win has stars, a tie is between two lines, and a loss is plain."""
    if result is Outcome.DRAW:
        return Text(f" {words} ".center(width, glyphs.grid.across), "title")
    with_stars = f"{glyphs.star} {words} {glyphs.star}"
    if result is Outcome.WIN and len(with_stars) <= width:
        words = with_stars
    return Text(words.center(width), "win.filled" if result is Outcome.WIN else "lose.filled")
