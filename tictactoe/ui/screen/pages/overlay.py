"""What is shown in place of a page until the next key: the help, or words that were too long."""

from rich.text import Text

from tictactoe.modes.commands import HELP
from tictactoe.modes.view import BoardPage, CellUse, TreePage, View
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.graph import graph
from tictactoe.ui.screen.panel import Panel
from tictactoe.ui.screen.state import Overlay, ScreenState
from tictactoe.ui.screen.window import BLANK, Lines, Window, in_the_middle
from tictactoe.ui.screen.words import styled

SIGNS = (
    "Enter does the main thing, and Esc goes back. A hint is a score for the cell, if nobody "
    "makes a mistake after it: 2 is a win, 1 is a tie and 0 is a loss. "
    "{star} is the move that the computer would choose. "
    "The last move is between {before} and {after}."
)
TREE_SIGNS = (
    "Frames and heavy lines mark your way down. A filled number is the one that goes up. "
    "The newest mark is underlined, and a finished board has shaded sides."
)


def draw(window: Window, view: View, state: ScreenState) -> Lines:
    if state.overlay is Overlay.WORDS and isinstance(view.page, BoardPage):
        roomy = _all_words(window, view, view.page, state, separator="\n\n")
        tight = _all_words(window, view, view.page, state, separator=" ")
    elif isinstance(view.page, TreePage):
        roomy = window.lines(_tree_help(view, window.glyphs))
        tight = window.lines(Text(view.goal))
    else:
        roomy = window.lines(_long_help(view, window.glyphs))
        tight = window.lines(_short_help(view, window.glyphs, most_rows=window.rows - 1))
    closing = window.lines(Text("Any key goes back.", "muted"))
    lines = roomy + BLANK + closing
    if len(lines) > window.rows:
        lines = tight[: window.rows - len(closing)] + closing
    return in_the_middle(window.centred(lines, window.text_width), window.rows)


def _all_words(
    window: Window, view: View, page: BoardPage, state: ScreenState, separator: str
) -> Lines:
    panel = Panel(window, view, page, state)
    parts = [*panel.words(), panel.hints_line(), panel.moves_line()]
    lines = window.lines(Text(separator).join(part for part in parts if part))
    if page.timeline:
        lines += window.lines(graph(page.timeline, window.glyphs, window.text_width))
    return lines


def _long_help(view: View, glyphs: Glyphs) -> Text:
    rows = [(key, meaning) for key, _, meaning in _keys(view, glyphs)]
    signs = SIGNS.format(star=glyphs.star, before=glyphs.points_right, after=glyphs.points_left)
    parts = [Text("Help", "title"), Text(view.goal), _table(rows), Text(signs)]
    return Text("\n\n").join(parts)


def _tree_help(view: View, glyphs: Glyphs) -> Text:
    rows = [(key, meaning) for key, _, meaning in _keys(view, glyphs)]
    one_sentence_to_a_line = view.goal.replace(". ", ".\n")
    parts = [Text(one_sentence_to_a_line), _table(rows), Text(TREE_SIGNS)]
    return Text("\n\n").join(parts)


def _short_help(view: View, glyphs: Glyphs, most_rows: int) -> Text:
    """If there are too many keys for one column, it has two."""
    rows = [(key, word) for key, word, _ in _keys(view, glyphs)]
    if len(rows) <= most_rows:
        return _table(rows)
    half = (len(rows) + 1) // 2
    lines = list(_table(rows[:half]).split())
    column_width = max(len(line) for line in lines) + 2
    for line, beside in zip(lines, _table(rows[half:]).split(), strict=False):
        line.set_length(column_width)
        line.append(beside)
    return Text("\n").join(lines)


def _table(rows: list[tuple[str, str]]) -> Text:
    key_width = max(len(key) for key, _ in rows) + 2
    return Text("\n").join(styled(key.ljust(key_width), "key") + words for key, words in rows)


def _keys(view: View, glyphs: Glyphs) -> list[tuple[str, str, str]]:
    """Each key, with one word for it, and its meaning."""
    keys = []
    numbers = view.numbering.span + ("" if view.numbering.is_one_digit else " Enter")
    if view.keys.cells is CellUse.GO_TO_MOVE:
        keys.append((glyphs.arrows, "step", "step; or click a move to go to it"))
    elif view.keys.arrows_do:
        keys.append((glyphs.arrows, view.keys.arrows_do, f"{view.keys.arrows_do}; or click"))
    elif view.keys.cells is CellUse.TAKE_OVER:
        keys.append((numbers, "play", "play in that cell, and take over the game; or click it"))
        keys.append((glyphs.arrows, "point", "point at a cell"))
    elif view.keys.cells in (CellUse.PLAY, CellUse.PLAY_UNASKED):
        keys.append((numbers, "play", "play in that cell; or click it"))
        keys.append((glyphs.arrows, "point", "point at a cell, then press Enter to play it"))
    if view.keys.steps:
        keys.append(("PageDown", "next", "go on one step, as Enter does. PageUp goes back"))
    for command in view.keys.commands:
        if command.meaning and command is not HELP:
            keys.append((command.key, command.word, command.meaning))
    return keys
