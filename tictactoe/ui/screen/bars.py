"""The title row above a page, and the key bar below it. Each shows as much as fits."""

from rich.text import Text

from tictactoe.game.rules import is_3x3
from tictactoe.modes.commands import HELP, MENU, NO, PAUSE, QUIT, YES, Command
from tictactoe.modes.view import CellUse, View
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.window import Lines, Window
from tictactoe.ui.screen.words import clickable, styled, with_marks

GAP = "   "
SMALL_GAP = "  "
PROGRESS_BAR_LENGTH = 20
NARROWEST_BAR_WITH_ENTER = 40
NAME = Text("Tic-tac-toe", "title")


def between_bars(window: Window, view: View, page: Lines, width: int, note: str = "") -> Lines:
    """A whole frame. The bars are `width` wide. A `note` takes the place of the score."""
    title = window.lines(_title_row(view, window.glyphs, width, note), width)
    keys = window.lines(key_bar(view, window.glyphs, width), width)
    return window.centred(title, width) + page + window.centred(keys, width)


def _title_row(view: View, glyphs: Glyphs, width: int, note: str) -> Text:
    """A larger board is always named, since the moves do not say which it is."""
    rules = view.numbering.rules
    board_name = "" if is_3x3(rules) else f"{rules.width}x{rules.height}, {rules.line} in a row"
    board = Text(board_name, "muted")
    about = Text(f"{view.title}{GAP}{board_name}".strip(), "muted")
    long, short = _scores(view) if view.progress is None else _progress(view.progress, glyphs)
    ways = [  # Each has words for the left end of the row, and words for the right end.
        (Text(GAP).join([NAME, about]), note or long),
        (about, note or long),
        (about, short),
        (board, long),
        (board, short),
        (board, ""),
    ]
    for left, right in ways:
        spare = width - len(left) - len(right)
        if spare >= len(SMALL_GAP):
            break
    return Text.assemble(left, " " * spare, with_marks(right))


def _scores(view: View) -> tuple[str, str]:
    """A long form, and a short one."""
    long = [f"{row.mark or ''} {row.label} {row.points}".strip() for row in view.score]
    short = [f"{row.mark or row.label} {row.points}" for row in view.score]
    return GAP.join(long), SMALL_GAP.join(short)


def _progress(progress: float, glyphs: Glyphs) -> tuple[str, str]:
    """A long form, and a short one."""
    done = glyphs.heavy.across * int(progress * PROGRESS_BAR_LENGTH)
    bar = done.ljust(PROGRESS_BAR_LENGTH, glyphs.grid.across)
    return f"{bar} {progress:>4.0%}", f"{progress:.0%}"


def key_bar(view: View, glyphs: Glyphs, width: int) -> Text:
    """The few keys that matter now. Each has its word, and can be clicked."""
    keys = view.keys
    main = _main_key(view, width)
    back = []
    if keys.escape and keys.escape is not keys.enter:
        back = [key_label(keys.escape, "Esc")]
    featured = [key_label(command) for command in keys.featured if command in keys.commands]
    if keys.arrows_do:
        featured.append(styled(glyphs.arrows, "key") + f" {keys.arrows_do}")
    menu = _label_if_offered(MENU, view)
    help_key = _label_if_offered(HELP, view)
    quit_key = _label_if_offered(QUIT, view)
    return _fitted_labels(
        main + back + featured + menu + help_key + quit_key,
        most_needed_first=help_key + back + menu + featured[:1] + quit_key + featured[1:],
        width=width,
    )


def _fitted_labels(labels: list[Text], most_needed_first: list[Text], width: int) -> Text:
    """The least needed are left out, until the rest fit."""
    shown = list(labels)
    for label in reversed(most_needed_first):
        if len(Text(SMALL_GAP).join(shown)) > width:
            shown.remove(label)
    roomy = Text(GAP).join(shown)
    return roomy if len(roomy) <= width else Text(SMALL_GAP).join(shown)


def key_label(command: Command, key: str = "") -> Text:
    label = styled(key or command.key, "key") + f" {command.label or command.word}"
    return clickable(label, key=command.key)


def _main_key(view: View, width: int) -> list[Text]:
    enter = view.keys.enter
    if enter and enter.word in (YES.word, NO.word, PAUSE.word):
        return [key_label(enter, f"{enter.key}/Enter")]
    if enter:
        return [key_label(enter, "Enter")]
    if view.keys.cells is CellUse.TAKE_OVER:
        return [styled("Enter", "key") + " play"]
    if view.keys.cells not in (CellUse.PLAY, CellUse.PLAY_LATER):
        return []
    keys = view.numbering.span
    if not view.numbering.is_one_digit and width >= NARROWEST_BAR_WITH_ENTER:
        keys += " Enter"
    label = styled(keys, "key") + " play"
    # While it is the computer's move the place stays empty, so that the other keys do not jump.
    return [label if view.takes_move else Text(" " * len(label))]


def _label_if_offered(command: Command, view: View) -> list[Text]:
    return [key_label(command)] if command in view.keys.commands else []
