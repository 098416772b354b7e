"""A small board of the tree, with its value under it. It comes in two sizes.

X . O      X |   | O
. O .      --+---+--
. . X        | O |
0 lose     --+---+--
             |   | X
            0 lose
"""

from typing import NamedTuple

from tictactoe.coach.shared_words import OUTCOME_WORDS
from tictactoe.game.position import Position, winning_cells
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.screen.canvas import Canvas, Click
from tictactoe.ui.screen.glyphs import Glyphs


class BoardSize(NamedTuple):
    across: int  # From one cell to the next.
    down: int
    spacings: tuple[int, ...]  # From one board of a row to the next: the roomiest comes first.

    @property
    def rows(self) -> int:
        """With the row of its value."""
        return 2 * self.down + 2


PLAIN = BoardSize(across=2, down=1, spacings=(10, 8))
WITH_A_GRID = BoardSize(across=4, down=2, spacings=(16, 14, 12))


class SmallBoard:
    """`x` is its middle column, and `y` its top row."""

    def __init__(
        self, canvas: Canvas, glyphs: Glyphs, size: BoardSize, x: int, y: int, click: Click | None
    ) -> None:
        self._canvas = canvas
        self._glyphs = glyphs
        self._size = size
        self._left = x - size.across
        self._top = y
        self._click = click

    def draw_marks(self, position: Position, newest: int | None) -> None:
        self._draw_background()
        in_a_line = winning_cells(position)
        for cell in range(9):
            row, column = divmod(cell, 3)
            x = column * self._size.across
            y = row * self._size.down
            mark = position[cell]
            if mark and cell in in_a_line:
                self._write(x, y, mark, f"{mark}.filled")
            elif mark:
                self._write(x, y, mark, f"{mark}.new" if cell == newest else f"{mark}.old")

    def _draw_background(self) -> None:
        dot = self._glyphs.small_dot
        across, down, crossing = self._glyphs.grid
        rows = [f"{dot} {dot} {dot}"] * 3
        if self._size is WITH_A_GRID:
            cells = f"  {down}   {down}  "
            line = crossing.join([across * 2, across * 3, across * 2])
            rows = [cells, line, cells, line, cells]
        for y, text in enumerate(rows):
            self._write(0, y, text, "grid")

    def draw_value(self, value: Outcome, *, is_filled: bool) -> None:
        word = OUTCOME_WORDS[value]
        style = f"{word}.filled" if is_filled else word
        self._write(self._size.across - 2, self._size.rows - 1, f"{value:d} {word}", style)

    def draw_frame(self) -> None:
        for y in range(self._size.rows - 1):
            self._write(-2, y, self._glyphs.heavy.down, "title")
            self._write(2 * self._size.across + 2, y, self._glyphs.heavy.down, "title")

    def _write(self, x: int, y: int, text: str, style: str) -> None:
        self._canvas.write(self._left + x, self._top + y, text, style, self._click)
