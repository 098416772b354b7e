"""The shape of the board, and the winning lines that follow from it."""

from collections.abc import Iterable, Iterator

SIDES = range(3, 7)
MOST_CELLS = SIDES[-1] ** 2
SHORTEST_LINE = 3
LONGEST_DEFAULT_LINE = 4

# The step from one cell of a line to the next, as (columns to the right, rows down).
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))

Line = tuple[int, ...]


class Rules:
    """A board of `width` by `height` cells, won by `line` marks in a row. Immutable and hashable.

    `line` defaults to the shorter side, but at most 4.
    Raises ValueError for a board that is not supported.
    """

    # Not a dataclass: importing that module takes longer than solving 3x3.
    width: int
    height: int
    line: int
    size: int
    lines: tuple[Line, ...]
    line_bitboards: tuple[int, ...]
    cell_bitboards: tuple[int, ...]

    def __init__(self, width: int = 3, height: int = 3, line: int | None = None) -> None:
        if not all(type(side) is int and side in SIDES for side in (width, height)):
            raise ValueError(
                f"a {width!r}x{height!r} board is not supported: "
                f"each side must be from {SIDES[0]} to {SIDES[-1]}"
            )
        if line is None:
            line = min(width, height, LONGEST_DEFAULT_LINE)
        if type(line) is not int or not SHORTEST_LINE <= line <= max(width, height):
            raise ValueError(
                f"a line of {line!r} is not supported: it must be from {SHORTEST_LINE} "
                f"to the longer side, which on {width}x{height} is {max(width, height)}"
            )
        lines = tuple(_find_lines(width, height, line))
        vars(self).update(  # `self.width = width` would be refused by `__setattr__`, below.
            width=width,
            height=height,
            line=line,
            size=width * height,
            cell_bitboards=tuple(1 << cell for cell in range(width * height)),
            lines=lines,
            line_bitboards=tuple(bitboard_of(cells) for cells in lines),
        )

    def has_line(self, bitboard: int) -> bool:
        for line in self.line_bitboards:  # noqa: SIM110 (three times as fast as `any`)
            if bitboard & line == line:
                return True
        return False

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Rules cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("Rules cannot be changed")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return (self.width, self.height, self.line) == (other.width, other.height, other.line)

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.line))

    def __repr__(self) -> str:
        return f"Rules(width={self.width}, height={self.height}, line={self.line})"


def _find_lines(width: int, height: int, length: int) -> Iterator[Line]:
    for right, down in DIRECTIONS:
        step = down * width + right  # How much the cell's number grows.
        for first in range(width * height):
            row, column = divmod(first, width)
            last_row = row + down * (length - 1)
            last_column = column + right * (length - 1)
            if last_row < height and 0 <= last_column < width:
                yield tuple(first + step * count for count in range(length))


def bitboard_of(cells: Iterable[int]) -> int:
    """Cells 0 and 4 give 0b10001."""
    return sum(1 << cell for cell in cells)


CLASSIC = Rules()


def is_3x3(rules: Rules) -> bool:
    return rules == CLASSIC


def middle_cell(rules: Rules) -> int:
    row = rules.height // 2
    column = rules.width // 2
    return row * rules.width + column
