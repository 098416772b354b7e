"""Sees that a printed board is larger than 3x3, so that the message can say so."""

from collections import Counter
from itertools import groupby

from tictactoe.verify.games.boards import SPACINGS, lines_of
from tictactoe.verify.games.rows import BARS, PLAIN_BARS, list_items


def larger_size(text: str) -> int | None:
    """The side of a square board beyond 3x3, if the text has one with at most two marks."""
    lines = [_cells_in(line) for line in lines_of(text.translate(PLAIN_BARS))]
    for spacing in SPACINGS:
        for start in range(spacing):
            for _, rows_of_one_width in groupby(lines[start::spacing], key=len):
                size = _size_of(list(rows_of_one_width))
                if size:
                    return size
    return None


def _size_of(rows: list[list[str]]) -> int | None:
    width = len(rows[0])
    is_numbered = any("15" in row for row in rows)
    starts_with_column_names = len(set(rows[0]) - {"", "X", "O"}) > 2
    if starts_with_column_names and not is_numbered:
        rows = rows[1:]
    size = len(rows)
    if size <= 3:
        return None
    has_row_names = width == size + 1 and len({row[0] for row in rows}) == size
    if width != size and not has_row_names:
        return None
    return size if is_numbered or _count_marks(rows) <= 2 else None


def _count_marks(rows: list[list[str]]) -> int:
    """The most common symbol is taken to be a free cell."""
    symbols: Counter[str] = Counter()
    for row in rows:
        symbols.update(row[-len(rows) :])  # Without the name of the row.
    return symbols.total() - max(symbols.values())


def _cells_in(line: str) -> list[str]:
    """`| X |   |` has a border, but ` | X | ` has a free cell at each end."""
    if "|" not in line:
        return list_items(line.replace("[ ]", "''"))
    cells = [part.strip() for part in BARS.split(line)]
    has_a_border = line.startswith("|") or line.endswith("|")
    if has_a_border and not cells[0]:
        del cells[0]
    if has_a_border and not cells[-1]:
        del cells[-1]
    return cells
