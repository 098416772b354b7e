"""`Position.from_board`: Python's own lists, and messages that name arguments instead of flags."""

from collections.abc import Sequence

from tictactoe.game.position import Mark, Position, wrong_type
from tictactoe.game.rules import MOST_CELLS, Rules
from tictactoe.reading.errors import OptionNames, with_remedy
from tictactoe.reading.lists import tidied
from tictactoe.reading.reader import read, read_rows
from tictactoe.text import InputError

_EXAMPLE = 'Use Position.from_board("XO..X...."), or a list of rows'
_ARGUMENTS = OptionNames("rules", "rules=Rules({}, {})", "rules=Rules({}, {}, {})", 'turn="{}"')


def position_from(board: object, turn: Mark | None, rules: Rules) -> Position:
    Position(rules=rules)  # Checks their type.
    if not isinstance(turn, str | None):
        raise wrong_type("turn", turn, "a Mark", 'Use turn="O"')
    turn = None if turn is None else Mark(turn)
    try:
        if isinstance(board, str):
            if not board:
                raise InputError("the board has no cells")
            return read(board, rules, turn).game.position
        items = _items(board)
        if items is None:
            raise wrong_type("board", board, "text or a list", _EXAMPLE)
        if not items:
            raise InputError("the board has no cells")
        rows = [row for row in map(_items, items) if row is not None]
        words = [list(map(_word, row)) for row in (rows if len(rows) == len(items) else [items])]
        return read_rows(tidied(words) or [[]], rules, turn).game.position
    except InputError as error:
        raise ValueError(with_remedy(error, _ARGUMENTS)) from None


def _items(given: object) -> Sequence[object] | None:
    if hasattr(given, "tolist"):  # A NumPy array.
        given = given.tolist()
    if not isinstance(given, list | tuple):
        return None
    if len(given) > 2 * MOST_CELLS:
        raise InputError(f"a list of {len(given):,} items is too long for a board")
    return given


def _word(cell: object) -> str:
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    if not isinstance(cell, str | int | float | None):
        raise wrong_type("each cell", cell, "text, a number or None", _EXAMPLE)
    return str(cell)
