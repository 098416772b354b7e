"""The characters that the screen is drawn with, in Unicode and in ASCII."""

from functools import cache
from math import hypot
from typing import NamedTuple

from tictactoe.game.position import Mark


class Glyphs(NamedTuple):
    grid: str  # Across, down, and where they cross.
    heavy: str  # Across, down, and the four corners.
    falling: str  # A slanting line, in the upper half of a row and in the lower half.
    rising: str
    pointers: str
    star: str
    dot: str
    arrows: str
    spinner: str


UNICODE = Glyphs("─│┼", "━┃┏┓┗┛", "▀▄", "▀▄", "▸◂", "★", "●", "←↑↓→", "◐◓◑◒")
ASCII = Glyphs("-|+", "######", "\\\\", "//", "><", "*", "o", "arrows", "|/-\\")
# These turn a picture into that of a move to come.
FAINT = {Mark.X: str.maketrans("█▀▄X", "░░░x"), Mark.O: str.maketrans("█▀▄O", "░  o")}


@cache
def mark_picture(mark: Mark, rows: int, glyphs: Glyphs) -> list[str]:
    """A mark for a cell that is `rows` high. A character holds two dots, one above the other."""
    if rows == 1 or glyphs is ASCII:
        return _letter_picture(mark, (rows - 1) // 2)
    size = 2 * (rows if rows <= 3 else rows - 1 - rows // 8)
    radius, stroke = size / 2, 1 + (size + 1) // 7
    width = size + stroke - 1 if mark is Mark.X else size

    def has_dot(column: int, row: int) -> bool:
        if not 0 <= row < size:
            return False
        if mark is Mark.X:
            return any(0 <= x - row < stroke for x in (column, width - 1 - column))
        inside_rim = radius - hypot(column + 0.5 - radius, row + 0.5 - radius)
        return 0 <= inside_rim <= 0.3 + 0.7 * stroke

    return [
        "".join(" ▀▄█"[has_dot(x, y) + 2 * has_dot(x, y + 1)] for x in range(width))
        for y in range(size // 2 - rows, size // 2 + rows, 2)
    ]


def _letter_picture(mark: Mark, reach: int) -> list[str]:
    """Drawn with its own letter, `reach` rows above and below the middle."""
    if not reach:
        return [mark]
    from_middle, inside = [abs(y) for y in range(-reach, reach + 1)], 4 * reach - 1
    if mark is Mark.X:
        return [f"XX{' ' * (4 * y - 1)}XX" if y else "XXX" for y in from_middle]
    return ["O" * (inside + 2) if y == reach else f"OO{' ' * inside}OO" for y in from_middle]
