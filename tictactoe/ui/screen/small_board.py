"""A small board of the tree, with its value under it. It comes in two sizes.

X . O      X |   | O
. O .      --+---+--
. . X        | O |
0 lose     --+---+--
             |   | X
            0 lose
"""

from typing import NamedTuple

from tictactoe.coach.step_wording import worth_words
from tictactoe.coach.tree_steps import Bound, Worth
from tictactoe.coach.wording import OUTCOME_WORDS
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, winning_cells
from tictactoe.ui.screen.canvas import Canvas, Click
from tictactoe.ui.screen.glyphs import Glyphs

BOUND_SIGNS = {Bound.AT_MOST: "<=", Bound.AT_LEAST: ">="}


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

    def draw_marks(
        self, position: Position, newest: int | None, numbering: Numbering | None
    ) -> None:
        """With a `numbering`, the free cells have their numbers."""
        self._draw_grid()
        if position.is_over:
            self._draw_sides(self._glyphs.shade, distance=1, style="grid")
        in_a_line = winning_cells(position)
        for cell in range(9):
            x, y = self._place_of(cell)
            mark = position[cell]
            if mark and cell in in_a_line:
                self._write(x, y, mark, f"{mark}.filled")
            elif mark:
                self._write(x, y, mark, f"{mark}.new" if cell == newest else f"{mark}.old")
            elif numbering and not position.is_over:
                self._write(x, y, str(numbering.number(cell)), "muted")

    def draw_skipped(self, position: Position) -> None:
        """Small letters, so that it looks faint with no colour too."""
        self._draw_grid()
        for cell in range(9):
            mark = position[cell]
            if mark:
                self._write(*self._place_of(cell), mark.lower(), "muted")
        self._write_under("skipped", "muted")

    def _place_of(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, 3)
        return column * self._size.across, row * self._size.down

    def _draw_grid(self) -> None:
        dot = self._glyphs.small_dot
        across, down, crossing = self._glyphs.grid
        rows = [f"{dot} {dot} {dot}"] * 3
        if self._size is WITH_A_GRID:
            cells = f"  {down}   {down}  "
            line = crossing.join([across * 2, across * 3, across * 2])
            rows = [cells, line, cells, line, cells]
        for y, text in enumerate(rows):
            self._write(0, y, text, "grid")

    def draw_value(self, worth: Worth | None, *, is_filled: bool, room: int) -> None:
        """None is a value that is hidden. `room` is the width that the board has to itself."""
        if worth is None:
            self._write_under("?", "title")
        elif worth.bound:
            words = worth_words(worth)
            short = f"{BOUND_SIGNS[worth.bound]} {worth.value:d}"
            self._write_under(words if len(words) < room else short, "title")
        else:
            word = OUTCOME_WORDS[worth.value]
            self._write_under(f"{worth.value:d} {word}", f"{word}.filled" if is_filled else word)

    def draw_frame(self, side: str) -> None:
        self._draw_sides(side, distance=2, style="title")

    def _draw_sides(self, side: str, distance: int, style: str) -> None:
        for y in range(self._size.rows - 1):
            self._write(-distance, y, side, style)
            self._write(2 * self._size.across + distance, y, side, style)

    def _write_under(self, words: str, style: str) -> None:
        x = self._size.across - (len(words) - 1) // 2
        self._write(x, self._size.rows - 1, words, style)

    def _write(self, x: int, y: int, text: str, style: str) -> None:
        self._canvas.write(self._left + x, self._top + y, text, style, self._click)
