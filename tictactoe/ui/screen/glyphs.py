"""The characters that the screen is drawn with, in Unicode and in ASCII."""

from functools import cache
from math import hypot
from typing import NamedTuple

from tictactoe.game.position import Mark


class Grid(NamedTuple):
    across: str
    down: str
    crossing: str


class Box(NamedTuple):
    across: str
    down: str
    top_left: str
    top_right: str
    bottom_left: str
    bottom_right: str


class Glyphs:
    def __init__(self, *, is_ascii: bool) -> None:
        def either(unicode: str, ascii_only: str) -> str:
            return ascii_only if is_ascii else unicode

        self.is_ascii = is_ascii
        self.grid = Grid(*either("─│┼", "-|+"))
        self.heavy = Box(*either("━┃┏┓┗┛", "######"))
        self._dashes = {"lr": either("╌", "."), "ud": either("╎", ":")}
        self.falling = either("●", "\\")
        self.rising = either("●", "/")
        self.shade = either("░", ":")
        self.points_right = either("▸", ">")
        self.points_left = either("◂", "<")
        self.star = either("★", "*")
        self.dot = either("●", "o")
        self.small_dot = either("·", ".")
        self.arrows = either("←↑↓→", "arrows")
        self.spinner = either("◐◓◑◒", "|/-\\")

    def joint(self, arms: str, *, is_dashed: bool = False) -> str:
        """A piece of the tree's lines. See `JOINTS`. Only a light, straight one can be dashed."""
        if is_dashed and arms in self._dashes:
            return self._dashes[arms]
        if not self.is_ascii:
            return JOINTS[arms]
        straight = {"lr": "-", "LR": "=", "ud": "|"}
        return straight.get(arms, "+" if arms.islower() else "#")


# By their arms: up, down, left and right. A capital letter is a heavy arm.
JOINTS = {
    **{"lr": "─", "ud": "│", "dr": "┌", "dl": "┐", "ur": "└", "ul": "┘"},
    **{"LR": "━", "UD": "┃", "DR": "┏", "DL": "┓", "UR": "┗", "UL": "┛"},
    **{"dlr": "┬", "dLR": "┯", "DLr": "┱", "DlR": "┲"},
    **{"ulr": "┴", "ULr": "┹", "UlR": "┺"},
    **{"udr": "├", "UDr": "┠", "UdR": "┡"},
    **{"udl": "┤", "UDl": "┨", "UdL": "┩"},
    **{"udlr": "┼", "UDlr": "╂", "UdLr": "╃", "UdlR": "╄"},
}
UNICODE = Glyphs(is_ascii=False)
ASCII = Glyphs(is_ascii=True)
# These turn a picture into that of a move to come.
FAINT = {Mark.X: str.maketrans("█▀▄X", "░░░x"), Mark.O: str.maketrans("█▀▄O", "░  o")}
# A character holds two dots. By whether the upper one is there, and the lower one:
BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
# Four rows of dots are too few to work a shape out, so these are written out.
SMALL_X = ["▀▄▄▀", "▄▀▀▄"]
SMALL_O = ["▄▀▀▄", "▀▄▄▀"]


@cache
def mark_picture(mark: Mark, rows: int, glyphs: Glyphs) -> list[str]:
    """A mark for a cell that is `rows` high."""
    if rows == 2 and glyphs.is_ascii:
        return [mark * 3, mark * 3]
    if rows == 2:
        return SMALL_X if mark is Mark.X else SMALL_O
    if rows == 1 or glyphs.is_ascii:
        return _letter_picture(mark, reach=(rows - 1) // 2)
    margin = 0 if rows <= 3 else 1 + rows // 8  # In rows. A larger mark gets a wider margin.
    size = 2 * (rows - margin)  # In dots, which are about as wide as they are high.
    stroke = 1 + (size + 1) // 7
    width = size + stroke - 1 if mark is Mark.X else size

    def has_dot(x: int, y: int) -> bool:
        if not 0 <= y < size:
            return False
        if mark is Mark.X:
            mirrored_x = width - 1 - x
            return 0 <= x - y < stroke or 0 <= mirrored_x - y < stroke
        radius = size / 2
        inside_rim = radius - hypot(x + 0.5 - radius, y + 0.5 - radius)
        return 0 <= inside_rim <= 0.3 + 0.7 * stroke

    picture = []
    for row in range(rows):
        y = 2 * row - margin
        picture.append("".join(BLOCKS[has_dot(x, y), has_dot(x, y + 1)] for x in range(width)))
    return picture


def _letter_picture(mark: Mark, reach: int) -> list[str]:
    """Drawn with its own letter, `reach` rows above and below the middle. With a reach of 1:

    XX   XX     OOOOO
      XXX      OO   OO
    XX   XX     OOOOO
    """
    if reach == 0:
        return [mark]
    distances = [abs(y) for y in range(-reach, reach + 1)]
    if mark is Mark.X:
        return [f"XX{' ' * (4 * y - 1)}XX" if y else "XXX" for y in distances]
    hole = 4 * reach - 1
    return ["O" * (hole + 2) if y == reach else f"OO{' ' * hole}OO" for y in distances]
