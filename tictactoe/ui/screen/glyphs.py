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


class Joints(NamedTuple):
    """A line that joins a row of the tree, and the places where a board hangs from it."""

    across: str
    first: str
    middle: str
    last: str


class Glyphs:
    def __init__(self, *, is_ascii: bool) -> None:
        def either(unicode: str, ascii_only: str) -> str:
            return ascii_only if is_ascii else unicode

        self.is_ascii = is_ascii
        self.grid = Grid(*either("─│┼", "-|+"))
        self.heavy = Box(*either("━┃┏┓┗┛", "######"))
        self.falling = either("●", "\\")
        self.rising = either("●", "/")
        self.single = Joints(*either("─┌┬┐", "-|||"))  # A `+` would look like a sign.
        self.double = Joints(*either("═╔╤╗", "=|||"))
        self.points_up = either("▲", "^")
        self.points_right = either("▸", ">")
        self.points_left = either("◂", "<")
        self.star = either("★", "*")
        self.dot = either("●", "o")
        self.small_dot = either("·", ".")
        self.arrows = either("←↑↓→", "arrows")
        self.left_and_right = either("←→", "arrows")
        self.up = either("↑", "Up")
        self.down = either("↓", "Down")
        self.spinner = either("◐◓◑◒", "|/-\\")


UNICODE = Glyphs(is_ascii=False)
ASCII = Glyphs(is_ascii=True)
# These turn a picture into that of a move to come.
FAINT = {Mark.X: str.maketrans("█▀▄X", "░░░x"), Mark.O: str.maketrans("█▀▄O", "░  o")}
# A character holds two dots. By whether the upper one is there, and the lower one:
BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
# An X needs a middle row, or it is a blob. So it takes only three of the four rows of dots.
TWO_ROW_PICTURES = {Mark.X: ["▄ ▄", "▄▀▄"], Mark.O: ["▄▀▀▄", "▀▄▄▀"]}


@cache
def mark_picture(mark: Mark, rows: int, glyphs: Glyphs) -> list[str]:
    """A mark for a cell that is `rows` high."""
    if rows == 1 or glyphs.is_ascii:
        return _letter_picture(mark, reach=(rows - 1) // 2)
    if rows == 2:
        return TWO_ROW_PICTURES[mark]
    margin = 0 if rows <= 3 else 1 + rows // 8  # In rows. A larger mark gets more air.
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
