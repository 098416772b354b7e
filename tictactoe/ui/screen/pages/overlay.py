"""What is shown in place of a page until the next key: the help, or words that were too long."""

from rich.text import Text

from tictactoe.coach import hint_wording
from tictactoe.game.rules import is_3x3
from tictactoe.modes.commands import HELP
from tictactoe.modes.view import BoardPage, CellUse, TreePage, View
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.graph import graph
from tictactoe.ui.screen.panel import Panel
from tictactoe.ui.screen.state import Overlay, ScreenState
from tictactoe.ui.screen.window import BLANK, Lines, Window, in_the_middle
from tictactoe.ui.screen.words import styled

SIGNS = "Enter does the main thing. Esc goes back. The last move is between {before} and {after}."
TREE_SIGNS = (
    "Frames and heavy lines mark your way down. A filled number is the one that goes up. "
    "The newest mark is underlined, and a finished board has shaded sides."
)


def draw(window: Window, view: View, state: ScreenState) -> Lines:
    """The roomiest form that fits. If none does, the tightest is cut."""
    if state.overlay is Overlay.WORDS and isinstance(view.page, BoardPage):
        forms = [_all_words(window, view, view.page, state, each) for each in ("\n\n", " ")]
    elif isinstance(view.page, TreePage):
        forms = [window.lines(_tree_help(view, window.glyphs)), window.lines(Text(view.goal))]
    else:
        forms = [window.lines(each) for each in _helps(view, window)]
    closing = window.lines(Text("Any key goes back.", "muted"))
    *roomy, tight = forms
    fitting = [form + BLANK for form in roomy if len(form + BLANK + closing) <= window.rows]
    lines = fitting[0] if fitting else tight[: window.rows - len(closing)]
    return in_the_middle(window.centred(lines + closing, window.text_width), window.rows)


def _all_words(
    window: Window, view: View, page: BoardPage, state: ScreenState, separator: str
) -> Lines:
    panel = Panel(window, view, page, state)
    parts = [*panel.words(), panel.hints_line(), panel.moves_line()]
    lines = window.lines(Text(separator).join(part for part in parts if part))
    if page.timeline:
        lines += window.lines(graph(page.timeline, window.glyphs, window.text_width))
    return lines


def _helps(view: View, window: Window) -> list[Text]:
    """From the longest to the shortest. While hints are on, what they mean is kept longest."""
    glyphs = window.glyphs
    keys = _table([(key, meaning) for key, _, meaning in _keys(view, glyphs)])
    signs = Text(SIGNS.format(before=glyphs.points_right, after=glyphs.points_left))
    hints = _hint_help(view, glyphs) if view.hints_are_on else Text()
    forms = [
        [Text("Help", "title"), Text(view.goal), hints, keys, signs],
        [hints, keys],
    ]
    if hints:
        forms.append([hints, _short_help(view, glyphs, most_rows=0)])
    forms.append([_short_help(view, glyphs, most_rows=window.rows - 1)])
    return [Text("\n\n").join(part for part in parts if part) for parts in forms]


def _hint_help(view: View, glyphs: Glyphs) -> Text:
    rows = [
        ("2 win, 1 tie, 0 lose", hint_wording.WHAT_HINTS_ARE),
        (glyphs.star, hint_wording.WHAT_THE_STAR_IS),
    ]
    if is_3x3(view.numbering.rules):
        rows.append(("a trap", hint_wording.WHAT_A_TRAP_IS))
        rows.append(("Hints:", hint_wording.WHAT_THE_DIGITS_ARE))
    return _table(rows)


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
