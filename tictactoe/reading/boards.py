"""Finds every board in a text, whatever its form, and leaves out the words around it."""

import re

from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.cells import Rows, is_flat
from tictactoe.reading.errors import UnfinishedError
from tictactoe.reading.grids import find_grids
from tictactoe.reading.lists import are_pairs, bare_pairs, find_lists
from tictactoe.reading.turns import without_turn
from tictactoe.text import InputError

# `<Position X../.O./...` or `"board": "X...O...."`, as we print them, but not `X...O....` alone.
_OUR_BOARD = r'(?:<Position |"board": ")([XO./]+)'
# `board =`, but not `X:`, which is more than a name.
_NAME = r"(?i)^(?!.*\b[xo]\b.*[=:])[\w ]+[=:]"
# `[X, O]`, but not `(X, O)`.
_SQUARE_BRACKETS = r"\[[^\[\]]*\]"
# The `X` of `X: (0, 0)`, but not the `x` of `next`.
_LONE_MARK = r"(?i)\b[xo]\b"


def find_boards(text: str, rules: Rules) -> list[Rows]:
    """The boards. With none, a game of pairs. With none of those, the largest piece of a board."""
    pairs = bare_pairs(text)
    if pairs:
        return [pairs]
    our_boards = re.findall(_OUR_BOARD, text)
    if our_boards:
        return [_split_at_slashes(cells) for cells in our_boards]

    text = _unfolded(text)
    lists = find_lists(text, rules)
    text_without_lists = re.sub(_SQUARE_BRACKETS, "()", text)
    grids = find_grids(text_without_lists, rules)
    found = [rows for rows in lists + grids if rows]

    # Stray brackets and dashes in the words around a board are not boards.
    boards = [rows for rows in found if _is_large_enough(rows)]
    if boards:
        return boards
    games = [rows for rows in lists if rows and are_pairs(rows)]
    if games:
        _check_pairs(games, text)
        return games
    return _largest_piece(found)


def _split_at_slashes(cells: str) -> Rows:
    return [list(row) for row in cells.split("/")]


def _unfolded(text: str) -> str:
    """Turn one line, such as `board = X../.O./... O`, into a line for each row and nothing else."""
    line = text.strip("\n")
    if "\n" in line:
        return text
    line = re.sub(_NAME, "", line)
    return without_turn(line).replace("/", "\n")


def _is_large_enough(rows: Rows) -> bool:
    return is_flat(rows) or (len(rows) >= SIDES[0] and len(rows[0]) >= SIDES[0])


def _check_pairs(games: list[Rows], text: str) -> None:
    if len(games) > 1 or re.search(_LONE_MARK, text):
        raise InputError("write only one game's (row, column) pairs, for both sides in order")
    if text.count("[") > text.count("]"):
        raise UnfinishedError("the list has no closing ]")


def _largest_piece(found: list[Rows]) -> list[Rows]:
    """It will be refused, but the message can then say what it lacks."""
    pieces = [rows for rows in found if len(rows) >= SIDES[0] or len(rows[0]) >= SIDES[0]]
    if not pieces:
        return []
    pieces.sort(key=len)
    return [pieces[-1]]
