"""Finds boards in printed text. It only suggests: `controls` and `turns` check what it finds."""

import re
from functools import lru_cache
from typing import NamedTuple

Board = tuple[str, ...]  # What is written in each of the nine cells, in capitals.

SPACINGS = (1, 2, 3, 4, 5, 6)  # Lines from one row to the next.
BARS = str.maketrans(dict.fromkeys("│┃║¦┆┊╎", "|") | {"\ufe0f": None})
# `X | O |     1 | 2 | 3`, but not `1 | 2 | 3` alone.
LEGEND_BESIDE = re.compile(r"(\|.*\|.*?)\s{2,}\|?\s*\d\s*\|\s*\d\s*\|\s*\d\s*\|?\s*$")
BETWEEN_LISTS = re.compile(r"\], *\[")
LIST_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,\[\]]+)""")
# What a cell may hold: `X`, `-1`, `None` or `(0,1)`, but not a word such as `your`.
SYMBOL = re.compile(r"\S|-1|-?\d\.0?|None|[-_.]{2,3}|\(?\d,\d\)?")
CELL = re.compile(r"\s*(\S{0,7}|\(?\d, \d\)?)\s*")
LEGENDS = (("5", "123456789"), ("4", "012345678"))  # The middle key, and all of the keys.
COLUMN_NAMES = (["0", "1", "2"], ["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"])


class Row(NamedTuple):
    style: str  # The rows of one board are all drawn in the same way.
    cells: list[str]


@lru_cache(maxsize=256)
def find_boards(text: str, spacing: int) -> tuple[Board, ...]:
    """Each three rows that are `spacing` lines apart, with the same lines between them."""
    lines = [line.rstrip() for line in BETWEEN_LISTS.sub("]\n[", text).split("\n")]
    rows = [_row(line) for line in lines]
    boards = []
    # From the end, so that column numbers above a board are left over, and not read as a row.
    for top in reversed(range(len(lines) - 2 * spacing)):
        middle, bottom = top + spacing, top + 2 * spacing
        first, second, third = rows[top], rows[middle], rows[bottom]
        if not (first and second and third and first.style == second.style == third.style):
            continue
        # Numbers in the corners of the cells may differ.
        between = (lines[top + 1 : middle], lines[middle + 1 : bottom])
        if len({re.sub(r"\d", "0", "\n".join(each)) for each in between}) == 1:
            rows[top] = rows[middle] = rows[bottom] = None
            board = tuple(cell.upper() for cell in first.cells + second.cells + third.cells)
            above = rows[top - spacing] if top >= spacing else None
            if above and above.cells in COLUMN_NAMES and not any(map(str.isdigit, board)):
                rows[top - spacing] = None
            if (board[4], "".join(sorted(board))) not in LEGENDS:
                boards.append(board)
    return tuple(reversed(boards))


@lru_cache(maxsize=4096)
def _row(line: str) -> Row | None:
    line = line.translate(BARS)
    # The ways with the clearest signs come first, since spaces would fit most of them too.
    for read in (_in_brackets, _as_a_list, _in_a_frame, _between_bars, _between_spaces):
        cells = read(line)
        if len(cells) == 3 and all(CELL.fullmatch(cell) for cell in cells):
            return Row(read.__name__, [cell.strip("_ ") for cell in cells])
    return None


def _in_brackets(line: str) -> list[str]:
    """`[X][ ][O]`"""
    return re.findall(r"\[([^\[\]]*)\]", line)


def _as_a_list(line: str) -> list[str]:
    """`['X', '', None]` or `[[1 0 2]`"""
    found = re.search(r"\[([^\[\]]*)\]", line)
    return ["".join(item) for item in LIST_ITEM.findall(found[1])] if found else []


def _between_bars(line: str) -> list[str]:
    """`X |   | O`, perhaps with `||`, outer bars, a row number, or a legend beside it."""
    parts = re.split(r"\|+", LEGEND_BESIDE.sub(r"\1", line))
    if len(parts) == 8:  # Each cell has two bars of its own.
        parts = parts[1::2][:3]
    elif len(parts) == 4 and _ends_each(line):
        parts = parts[:3]
    elif len(parts) in (4, 5):
        parts = parts[1:4]
    cells = [part.strip() for part in parts]
    cells[0] = re.sub(r"^\w[.:)]?\s+(?=\S)", "", cells[0])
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
    if len(words) == 4 and re.fullmatch(r"\w[.:)]?", words[0]):
        del words[0]
    return words if all(SYMBOL.fullmatch(word) for word in words) else []
