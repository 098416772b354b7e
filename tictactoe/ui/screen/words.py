"""Words with their styles, for any page."""

from rich.text import Text

from tictactoe.game.position import Mark
from tictactoe.modes.view import Note, Tone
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
    if note.tone is Tone.STAR:
        return styled(f"{glyphs.star} {note.text}", note.tone)
    text = styled(note.text, note.tone)
    if note.tone is Tone.RULE:
        title, _, _ = note.text.partition("\n")
        text.stylize("key", 0, len(title))
    return text


def banner(words: str, result: Outcome, glyphs: Glyphs, width: int, *, is_tall: bool) -> Text:
    """A win has stars, a tie is between two lines, and a loss is plain."""
    if result is Outcome.DRAW:
        if not is_tall:
            return Text(f" {words} ".center(width, glyphs.grid.across), "title")
        line = glyphs.grid.across * width
        return Text(f"{line}\n{words.center(width)}\n{line}", "title")
    with_stars = f"{glyphs.star} {words} {glyphs.star}"
    if result is Outcome.WIN and len(with_stars) <= width:
        words = with_stars
    rows = ["", words, ""] if is_tall else [words]
    style = "win.filled" if result is Outcome.WIN else "lose.filled"
    return Text("\n".join(row.center(width) for row in rows), style)
