"""`Position.from_board`: Python's own lists, and messages that name arguments instead of flags."""

from collections.abc import Sequence

from tictactoe.game.position import Mark, Position, wrong_type
from tictactoe.game.rules import MOST_CELLS, Rules
from tictactoe.reading.cells import Rows, words_of
from tictactoe.reading.errors import OptionNames, with_remedy
from tictactoe.reading.lists import tidied
from tictactoe.reading.reader import read, read_rows
from tictactoe.reading.symbols import restored, stand_ins_for, swapped
from tictactoe.text import InputError

_EXAMPLE = 'Use Position.from_board("XO..X...."), or a list of rows'
_ARGUMENTS = OptionNames(
    board="rules",
    size="rules=Rules({}, {})",
    size_and_line="rules=Rules({}, {}, {})",
    turn='turn="{}"',
)


def position_from(board: object, turn: Mark | None, rules: Rules) -> Position:
    Position(rules=rules)  # This checks the type of `rules`.
    if not isinstance(turn, str | None):
        raise wrong_type("turn", turn, expected="a Mark", remedy='Use turn="O"')
    mark = None if turn is None else Mark(turn)
    try:
        if not isinstance(board, str):
            reading = read_rows(_rows(board), rules, mark)
        elif board:
            reading = read(board, rules, mark)
        else:
            raise InputError("the board has no cells")
    except InputError as error:
        raise ValueError(with_remedy(error, _ARGUMENTS)) from None
    return reading.game.position


def _rows(board: object) -> Rows:
    """The words of a list of rows, or of a flat list."""
    items = _items(board)
    if items is None:
        raise wrong_type("board", board, expected="text or a list", remedy=_EXAMPLE)
    if not items:
        raise InputError("the board has no cells")
    inner_lists = [inner for inner in map(_items, items) if inner is not None]
    is_list_of_rows = len(inner_lists) == len(items)
    rows = [_words(inner) for inner in inner_lists] if is_list_of_rows else [_words(items)]
    stand_ins = stand_ins_for("".join(words_of(rows)))
    split_rows = tidied(swapped(rows, stand_ins))
    return restored(split_rows, stand_ins) or [[]]


def _items(given: object) -> Sequence[object] | None:
    """None if it is not a list of any kind."""
    if hasattr(given, "tolist"):  # A NumPy array.
        given = given.tolist()
    if not isinstance(given, list | tuple):
        return None
    if len(given) > 2 * MOST_CELLS:
        raise InputError(f"a list of {len(given):,} items is too long for a board")
    return given


def _words(cells: Sequence[object]) -> list[str]:
    return [_word(cell) for cell in cells]


def _word(cell: object) -> str:
    if hasattr(cell, "tolist"):  # One of NumPy's numbers.
        cell = cell.tolist()
    if not isinstance(cell, str | int | float | None):
        raise wrong_type("each cell", cell, expected="text, a number or None", remedy=_EXAMPLE)
    return str(cell)
