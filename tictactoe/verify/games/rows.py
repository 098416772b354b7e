"""Reads one printed line as a row of a board, in whichever way it is drawn."""

import re
from dataclasses import dataclass
from functools import lru_cache

# Every kind of bar becomes `|`. The sign that turns a symbol into an emoji is dropped.
PLAIN_BARS = str.maketrans(dict.fromkeys("│┃║¦┆┊╎", "|") | {"\ufe0f": None})

# `|` or `||`, but not `+`.
BARS = re.compile(r"\|+")
# The spaces in `3    X`, but not the one in `3 X`.
WIDE_GAP = re.compile(r"(?<=\S)\s{2,}")
# `[X]` or `[1, 0, 2]`, but not `(X)`.
IN_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
# `'X'`, `""` or `None`, but not the comma between them.
LIST_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,\[\]]+)""")
# `X`, `-1`, `None` or `(0,1)`, but not a word such as `your`.
SYMBOL = re.compile(r"\S|-1|-?\d\.0?|None|[-_.]{2,3}|\(?\d,\d\)?")
# ` X `, `empty` or `(0, 1)`, but not `your move`.
CELL = re.compile(r"\s*(\S{0,7}|\(?\d, \d\)?)\s*")
# `1`, `A:` or `2)`, but not `12`.
ROW_NAME = re.compile(r"\w[.:)]?")
# The `1 ` of `1 X`, but nothing of `X`.
NAME_BEFORE_A_CELL = re.compile(r"^\w[.:)]?\s+(?=\S)")
# `1 | X` or `| X`, but not `X | O`.
BAR_BEFORE_THE_CELLS = re.compile(r"\s*[0-3A-Ca-c]\s*\||\|")
# `| X   O |`, but not `| X | | O |`.
FRAMED_ROW = re.compile(r"\s*\w?\s*\| ([^|]) ([^|]) ([^|]) \|")
# `X.O`, but not `Yes`.
PACKED_ROW = re.compile(r"[XOxo\d._*#-]{3}")


@dataclass(frozen=True)
class Row:
    style: str  # The rows of one board are all drawn in the same way.
    cells: list[str]
    name: str  # The last sign of what stands before the cells, such as the number of the row.


@lru_cache(maxsize=4096)
def rows_in(line: str) -> tuple[Row, ...]:
    """A row of one grid, or of two side by side: `1 | 2 | 3     X |   | O`."""
    line = line.translate(PLAIN_BARS)
    whole = _row(line)
    if whole is None or _has_the_bars_of_two_rows(line):
        for gap in WIDE_GAP.finditer(line):
            left = _row(line[: gap.start()])
            right = _row(line[gap.end() :]) if left else None
            if left and right:
                return left, right
    return (whole,) if whole else ()


def _has_the_bars_of_two_rows(line: str) -> bool:
    widths = [len(part) for part in BARS.split(line)]
    if len(widths) == 5:  # The middle part may be two cells, with a gap between them.
        _, left, middle, right, _ = widths
        return middle > max(left, right) + 1
    return len(widths) == 9  # Two rows with outer bars.


def _row(line: str) -> Row | None:
    # The ways with the clearest signs come first, since spaces would fit most of them too.
    for read in (_in_brackets, _as_a_list, _in_a_frame, _between_bars, _between_spaces):
        cells = read(line)
        name = ""
        if len(cells) == 4:
            label = cells.pop(0).rstrip(".:)")
            name = label[-1:]
        if len(cells) == 3 and all(CELL.fullmatch(cell) for cell in cells):
            return Row(style=read.__name__, cells=[cell.strip("_ ") for cell in cells], name=name)
    return None


def _in_brackets(line: str) -> list[str]:
    """`[X][ ][O]`"""
    return IN_BRACKETS.findall(line)


def _as_a_list(line: str) -> list[str]:
    """`['X', '', None]` or `[[1 0 2]`"""
    found = IN_BRACKETS.search(line)
    return list_items(found[1]) if found else []


def list_items(text: str) -> list[str]:
    """Each without its quotes."""
    return ["".join(groups) for groups in LIST_ITEM.findall(text)]


def _in_a_frame(line: str) -> list[str]:
    """`| X   O |`"""
    found = FRAMED_ROW.fullmatch(line)
    return list(found.groups()) if found else []


def _between_bars(line: str) -> list[str]:
    """`X |   | O`, perhaps with `||`, outer bars or a row number."""
    parts = [part.strip() for part in BARS.split(line)]
    if len(parts) == 8 and not any(parts[::2]):  # Each cell has two bars of its own.
        parts = [parts[1], parts[3], parts[5]]
    elif len(parts) == 4 and _has_a_bar_after_each_cell(line):
        parts = parts[:3]
    elif len(parts) == 5 and (parts[4] == parts[0] or not SYMBOL.fullmatch(parts[4])):
        parts = parts[:4]  # What follows the last bar is no cell.
    if len(parts) == 3:
        parts[0] = NAME_BEFORE_A_CELL.sub("", parts[0])
    return parts


def _has_a_bar_after_each_cell(line: str) -> bool:
    """`X | O | X |` has. `1 | X | O |` has one before each, and its last cell is blank."""
    return line.endswith("|") and not BAR_BEFORE_THE_CELLS.match(line)


def _between_spaces(line: str) -> list[str]:
    """`X . O` or `X.O`, perhaps after a row number."""
    words = line.replace("|", " ").split()
    if len(words) == 1 and PACKED_ROW.fullmatch(words[0]):
        return list(words[0])
    if len(words) >= 4 and not ROW_NAME.fullmatch(words[0]):
        return []
    return words if all(SYMBOL.fullmatch(word) for word in words[-3:]) else []
