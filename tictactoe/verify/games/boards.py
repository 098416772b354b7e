"""Finds boards in printed text. It only suggests: `controls` and `turns` check what it finds."""

import re
from functools import lru_cache

from tictactoe.verify.games.rows import Row, rows_in

Board = tuple[str, ...]  # What is written in each of the nine cells, in capitals.
Grid = tuple[Row, ...]  # Three rows. It may be a board, or a map of the keys.

SPACINGS = (1, 2, 3, 4, 5, 6)  # Lines from one row to the next.
LEGENDS = (("5", "123456789"), ("4", "012345678"))  # The middle key, and all of the keys.
ROW_NAMES = ("", "012", "123", "210", "321", "036", "147", "ABC", "CBA")
COLUMN_NAMES = (["0", "1", "2"], ["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"])

BETWEEN_LISTS = re.compile(r"\], *\[")  # Found in `[[1, 0], [0, 2]]`, but not in `[X][O]`.
DIGIT = re.compile(r"\d")  # Found in `b2`, but not in `X`.


@lru_cache(maxsize=256)
def find_boards(text: str, spacing: int) -> tuple[Board, ...]:
    """Each three rows that are `spacing` lines apart, with the same lines between them."""
    lines = [line.rstrip() for line in lines_of(text)]
    unused = [rows_in(line) for line in lines]
    boards = []
    # From the end, so that column numbers above a board are left over, and not read as a row.
    for top in reversed(range(len(lines) - 2 * spacing)):
        middle = top + spacing
        bottom = middle + spacing
        side_by_side = zip(unused[top], unused[middle], unused[bottom], strict=False)
        grids = [grid for grid in side_by_side if _is_whole(grid)]
        if not grids or not _look_alike(lines[top + 1 : middle], lines[middle + 1 : bottom]):
            continue
        board = max(map(_cells_of, grids), key=_signs_of_play)
        for line in (top, middle, bottom):
            unused[line] = ()
        above = top - spacing
        if above >= 0 and _names_the_columns(unused[above], board):
            unused[above] = ()
        if not _is_a_legend(board):
            boards.append(board)
    return tuple(reversed(boards))


def lines_of(text: str) -> list[str]:
    """A list of lists gets a line for each of its rows."""
    return BETWEEN_LISTS.sub("]\n[", text).split("\n")


def _is_whole(grid: Grid) -> bool:
    """If what stands before the rows does not count them, it is a fourth column."""
    names = "".join(row.name for row in grid).upper()
    styles = {row.style for row in grid}
    return len(styles) == 1 and names in ROW_NAMES


def _look_alike(upper: list[str], lower: list[str]) -> bool:
    """Numbers in the corners of the cells may differ."""
    return DIGIT.sub("0", "\n".join(upper)) == DIGIT.sub("0", "\n".join(lower))


def _cells_of(grid: Grid) -> Board:
    top, middle, bottom = grid
    return tuple(cell.upper() for cell in top.cells + middle.cells + bottom.cells)


def _signs_of_play(board: Board) -> tuple[int, int]:
    """A map of the keys has numbers, or nine different letters. A board has marks, of few kinds."""
    marks = [cell for cell in board if cell and not DIGIT.search(cell)]
    kinds = len(set(board))
    if len(marks) == 9 and kinds == 9:
        return 0, -kinds
    return len(marks), -kinds


def _names_the_columns(rows: tuple[Row, ...], board: Board) -> bool:
    if not rows or any(cell.isdigit() for cell in board):
        return False
    return rows[0].cells in COLUMN_NAMES


def _is_a_legend(board: Board) -> bool:
    middle = board[4]
    return (middle, "".join(sorted(board))) in LEGENDS
