"""Finds boards in printed text. It only suggests: `controls` and `turns` check what it finds."""

import re
from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

Board = tuple[str, ...]  # What is written in each of the nine cells, in capitals.

SPACINGS = (1, 2, 3, 4, 5, 6)  # Lines from one row to the next.
BARS = str.maketrans(dict.fromkeys("│┃║¦┆┊╎", "|") | {"\ufe0f": None})
BETWEEN_LISTS = re.compile(r"\], *\[")
LIST_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,\[\]]+)""")
# What a cell may hold: `X`, `-1`, `None` or `(0,1)`, but not a word such as `your`.
SYMBOL = re.compile(r"\S|-1|-?\d\.0?|None|[-_.]{2,3}|\(?\d,\d\)?")
CELL = re.compile(r"\s*(\S{0,7}|\(?\d, \d\)?)\s*")
LEGENDS = (("5", "123456789"), ("4", "012345678"))  # The middle key, and all of the keys.
ROW_NAMES = ("", "012", "123", "210", "321", "036", "147", "ABC", "CBA")
COLUMN_NAMES = (["0", "1", "2"], ["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"])


class Row(NamedTuple):
    style: str  # The rows of one board are all drawn in the same way.
    cells: list[str]
    name: str  # The last sign of what stands before the cells, such as the number of the row.


@lru_cache(maxsize=256)
def find_boards(text: str, spacing: int) -> tuple[Board, ...]:
    """Each three rows that are `spacing` lines apart, with the same lines between them."""
    lines = [line.rstrip() for line in BETWEEN_LISTS.sub("]\n[", text).split("\n")]
    rows = [_side_by_side(line) for line in lines]
    boards = []
    # From the end, so that column numbers above a board are left over, and not read as a row.
    for top in reversed(range(len(lines) - 2 * spacing)):
        middle, bottom = top + spacing, top + 2 * spacing
        grids = list(filter(_is_whole, zip(rows[top], rows[middle], rows[bottom], strict=False)))
        # Numbers in the corners of the cells may differ.
        between = (lines[top + 1 : middle], lines[middle + 1 : bottom])
        if grids and len({re.sub(r"\d", "0", "\n".join(each)) for each in between}) == 1:
            rows[top] = rows[middle] = rows[bottom] = ()
            cells = (tuple(cell.upper() for row in grid for cell in row.cells) for grid in grids)
            board = max(cells, key=_signs_of_play)
            above = rows[top - spacing] if top >= spacing else ()
            if above and above[0].cells in COLUMN_NAMES and not any(map(str.isdigit, board)):
                rows[top - spacing] = ()
            if (board[4], "".join(sorted(board))) not in LEGENDS:
                boards.append(board)
    return tuple(reversed(boards))


def _is_whole(grid: tuple[Row, ...]) -> bool:
    """If what stands before the rows does not count them, it is a fourth column."""
    names = "".join(row.name for row in grid).upper()
    return len({row.style for row in grid}) == 1 and names in ROW_NAMES


def _signs_of_play(board: Board) -> tuple[int, int]:
    """A map of the keys has numbers, or nine different letters. The board has marks."""
    marks = sum(not re.search(r"\d|^$", cell) for cell in board)
    return 0 if marks == len(set(board)) == 9 else marks, -len(set(board))


def larger_size(text: str) -> int | None:
    """The side of a square board beyond 3x3, if the text has one with at most two marks."""
    lines = BETWEEN_LISTS.sub("]\n[", text.translate(BARS)).split("\n")
    for spacing, start in ((step, start) for step in SPACINGS for start in range(step)):
        for width, run in groupby(map(_all_cells, lines[start::spacing]), key=len):
            rows = list(run)
            is_numbered = any("15" in row for row in rows)
            if not is_numbered and len(set(rows[0]) - {"", "X", "O"}) > 2:
                del rows[0]  # It names the columns.
            size = len(rows)
            cells = Counter(cell for row in rows for cell in row[-size:])
            has_names = width == size + 1 and len({row[0] for row in rows}) == size
            is_early = is_numbered or cells.total() - max(cells.values(), default=0) <= 2
            if size > 3 and (width == size or has_names) and is_early:
                return size
    return None


def _all_cells(line: str) -> list[str]:
    """`| X |   |` has a border, but ` | X | ` has a free cell at each end."""
    if "|" not in line:
        return ["".join(item) for item in LIST_ITEM.findall(line.replace("[ ]", "''"))]
    parts = re.split(r"\|+", line)
    ends = [part.strip() for part in (parts[0], parts[-1])]
    if "" in (parts[0], parts[-1]):
        parts = parts[0 if ends[0] else 1 : None if ends[1] else -1]
    return [part.strip() for part in parts]


@lru_cache(maxsize=4096)
def _side_by_side(line: str) -> tuple[Row, ...]:
    """A row of one grid, or of two: `1 | 2 | 3     X |   | O`."""
    line = line.translate(BARS)
    whole, widths = _row(line), [len(part) for part in re.split(r"\|+", line)]
    has_wide_middle = len(widths) == 5 and widths[2] > max(widths[1], widths[3]) + 1
    may_be_two = has_wide_middle or len(widths) == 9 or not whole
    for gap in re.finditer(r"(?<=\S)\s{2,}", line if may_be_two else ""):
        if (left := _row(line[: gap.start()])) and (right := _row(line[gap.end() :])):
            return left, right
    return (whole,) if whole else ()


def _row(line: str) -> Row | None:
    # The ways with the clearest signs come first, since spaces would fit most of them too.
    for read in (_in_brackets, _as_a_list, _in_a_frame, _between_bars, _between_spaces):
        cells = read(line)
        name = cells.pop(0).rstrip(".:)")[-1:] if len(cells) == 4 else ""
        if len(cells) == 3 and all(CELL.fullmatch(cell) for cell in cells):
            return Row(read.__name__, [cell.strip("_ ") for cell in cells], name)
    return None


def _in_brackets(line: str) -> list[str]:
    """`[X][ ][O]`"""
    return re.findall(r"\[([^\[\]]*)\]", line)


def _as_a_list(line: str) -> list[str]:
    """`['X', '', None]` or `[[1 0 2]`"""
    found = re.search(r"\[([^\[\]]*)\]", line)
    return ["".join(item) for item in LIST_ITEM.findall(found[1])] if found else []


def _between_bars(line: str) -> list[str]:
    """`X |   | O`, perhaps with `||`, outer bars or a row number."""
    parts = re.split(r"\|+", line)
    if len(parts) == 8 and not "".join(parts[::2]).strip():  # Each cell has two bars of its own.
        parts = parts[1::2][:3]
    elif len(parts) == 4 and _ends_each(line):
        parts = parts[:3]
    elif len(parts) == 5 and (
        parts[4].strip() == parts[0].strip() or not SYMBOL.fullmatch(parts[4].strip())
    ):
        parts = parts[:4]
    cells = [part.strip() for part in parts]
    cells[0] = re.sub(r"^\w[.:)]?\s+(?=\S)", "", cells[0]) if len(cells) == 3 else cells[0]
    return cells


def _ends_each(line: str) -> bool:
    """`X | O | X |` has a bar after each cell. `1 | X | O |` has one before, and a blank cell."""
    return line.endswith("|") and not re.match(r"\s*[0-3A-Ca-c]\s*\||\|", line)


def _in_a_frame(line: str) -> list[str]:
    """`| X   O |`"""
    found = re.fullmatch(r"\s*\w?\s*\| ([^|]) ([^|]) ([^|]) \|", line)
    return list(found.groups()) if found else []


def _between_spaces(line: str) -> list[str]:
    """`X . O` or `X.O`, perhaps after a row number."""
    words = line.replace("|", " ").split()
    if len(words) == 1 and re.fullmatch(r"[XOxo\d._*#-]{3}", words[0]):
        return list(words[0])
    is_named = len(words) < 4 or re.fullmatch(r"\w[.:)]?", words[0])
    return words if is_named and all(SYMBOL.fullmatch(word) for word in words[-3:]) else []
