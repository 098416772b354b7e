"""The board on the live screen, at any size. The marks are the loudest thing on it.

It shows one idea at a time: the hints, a reason, or the end. Each has a shape as well as a colour.
"""

import re
from typing import NamedTuple

from tictactoe.coach.explanation import Drawing, DrawnMove
from tictactoe.coach.wording import OUTCOME_WORDS
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, completed_lines, winning_cells
from tictactoe.game.rules import Line, Rules
from tictactoe.modes.view import BoardPage, Hints
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.screen.canvas import Canvas
from tictactoe.ui.screen.glyphs import ASCII, FAINT, Glyphs, mark_picture


class CellSize(NamedTuple):
    width: int
    height: int

    def of_board(self, rules: Rules) -> tuple[int, int]:
        """Columns and rows, with the grid, and a margin that the cursor's frame may use."""
        columns = rules.width * (self.width + 1) + 1
        rows = rules.height * (self.height + 1) + 1
        return columns, rows


# From the smallest to the largest.
LOW_CELLS = [CellSize(6, 1), CellSize(8, 1), CellSize(11, 1), CellSize(6, 2), CellSize(7, 2)]
SQUARE_CELLS = [CellSize(2 * height + 3, height) for height in (3, 4, 5, 7, 9, 11, 13)]
CELL_SIZES = LOW_CELLS + SQUARE_CELLS
LOWEST_CELL_WITH_A_PICTURE_AND_A_TAG = 5
LOWEST_CELL_WITH_A_CLEAR_LINE = 5  # In a lower one, little is seen of a line. So it is filled.
BETTER = "better"


class Board:
    """It draws itself on its `canvas`."""

    def __init__(
        self,
        page: BoardPage,
        numbering: Numbering,
        cursor: int | None,
        size: CellSize,
        glyphs: Glyphs,
    ) -> None:
        self._numbering = numbering
        self._rules = numbering.rules
        self._glyphs = glyphs
        self._width, self._height = size
        self._middle = self._height // 2
        self.columns, self.rows = size.of_board(self._rules)
        self.canvas = Canvas(self.columns, self.rows)
        self._draw_grid()
        if page.drawing:
            self._draw_reason(page.drawing)
        else:
            self._draw_game(page.game, page.hints)
        if cursor is not None:
            self._draw_cursor(cursor)

    def _draw_game(self, game: Game, hints: Hints | None) -> None:
        for cell in range(self._rules.size):
            self._draw_cell(game, cell, hints)
        self._draw_last_move(game)

    def _draw_reason(self, drawing: Drawing) -> None:
        game = drawing.game
        drawn = {move.cell: move for move in drawing.moves}
        for cell in range(self._rules.size):
            is_played = game.position[cell] is not None
            if cell in drawn and (drawn[cell].tag or not is_played):
                self._draw_tagged(drawn[cell], is_played=is_played)
            else:
                self._draw_cell(game, cell, hints=None)
            if cell in drawing.better:
                self._draw_better(cell, is_shared=cell in drawn)
        is_last_move_tagged = game.last_move in drawn and drawn[game.last_move].tag
        if game.position.winner or not is_last_move_tagged:
            self._draw_last_move(game)
        if not game.position.winner:
            for mark, line in drawing.lines:
                self._draw_line(line, mark)

    def _draw_cell(self, game: Game, cell: int, hints: Hints | None) -> None:
        mark = game.position[cell]
        if not mark:
            self._draw_free_cell(cell, hints)
            return
        has_won = cell in winning_cells(game.position)
        if has_won and self._height < LOWEST_CELL_WITH_A_CLEAR_LINE:
            self._fill(cell, f"{mark}.filled")
            # Letters, since a picture made of blocks cannot be read in reverse video.
            letters = mark_picture(mark, self._height, ASCII)
            self._draw_picture(cell, mark, letters, f"{mark}.filled")
            return
        is_dim = game.position.winner and not has_won
        picture = mark_picture(mark, self._height, self._glyphs)
        self._draw_picture(cell, mark, picture, "muted" if is_dim else mark)

    def _fill(self, cell: int, style: str) -> None:
        for y in range(self._height):
            self._write(cell, 0, y, " " * self._width, style)

    def _draw_last_move(self, game: Game) -> None:
        """It is between pointers. If it won, its line is struck through."""
        cell = game.last_move
        if game.position.winner:
            for line in completed_lines(game.position):
                self._draw_line(line, "title")
        elif cell is not None:
            self._write(cell, 0, self._middle, self._glyphs.points_right, "title")
            self._write(cell, self._width - 1, self._middle, self._glyphs.points_left, "title")

    def _draw_grid(self) -> None:
        grid = self._glyphs.grid
        for y in range(1, self.rows - 1):
            is_between_rows = y % (self._height + 1) == 0
            if is_between_rows:
                self.canvas.write(1, y, grid.across * (self.columns - 2), "grid")
            for x in range(self._width + 1, self.columns - 1, self._width + 1):
                self.canvas.write(x, y, grid.crossing if is_between_rows else grid.down, "grid")
        for cell in range(self._rules.size):  # All of a cell can be clicked.
            self._fill(cell, "plain")

    def _draw_cursor(self, cell: int) -> None:
        box = self._glyphs.heavy
        across = box.across * self._width
        self._write(cell, -1, -1, box.top_left + across + box.top_right, "title")
        self._write(cell, -1, self._height, box.bottom_left + across + box.bottom_right, "title")
        for y in range(self._height):
            self._write(cell, -1, y, box.down, "title")
            self._write(cell, self._width, y, box.down, "title")

    def _draw_free_cell(self, cell: int, hints: Hints | None) -> None:
        if not hints:
            self._draw_number(cell, "", "muted")
        elif cell not in hints.outcomes:
            self._draw_number(cell, "...", "muted")
        else:
            self._draw_hint(cell, hints)

    def _draw_hint(self, cell: int, hints: Hints) -> None:
        outcome = hints.outcomes[cell]
        word = OUTCOME_WORDS[outcome]
        text = f"{outcome:d} {word}"
        if cell in hints.starred:
            text += self._glyphs.star
        if not _is_filled(cell, hints):
            self._draw_number(cell, text, word)
        elif self._height > 2:
            self._draw_number(cell, f" {text} ", f"{word}.filled")
        else:
            self._draw_number(cell, text, f"{word}.filled")

    def _draw_tagged(self, move: DrawnMove, *, is_played: bool) -> None:
        """A move of a reason. It is faint, unless it has been played."""
        filled = f"{move.mark}.filled"
        if self._height >= LOWEST_CELL_WITH_A_PICTURE_AND_A_TAG:
            self._draw_number(move.cell, "", "muted")
            rows = self._height - 2  # One for the number, and one for the tag.
            picture = mark_picture(move.mark, rows, self._glyphs)
            self._draw_picture(move.cell, move.mark, picture, move.mark, faint=not is_played)
            self._write(move.cell, self._width - len(move.tag), self._height - 1, move.tag, filled)
            return
        words = f"{move.mark} {move.tag}" if move.tag else f"({move.mark})"
        if len(words) > self._width:
            words = move.tag
        self._draw_number(move.cell, words, filled if is_played else move.mark)

    def _draw_better(self, cell: int, *, is_shared: bool) -> None:
        """The other side may be about to play there. Only a tall cell has room to show both."""
        if is_shared and self._height > 2:
            self._write(cell, self._width - len(BETTER), 0, BETTER, "win.filled")
        else:
            self._write(cell, 0, self._middle, " " * self._width, "plain")
            self._draw_number(cell, BETTER, "win.filled")

    def _draw_number(self, cell: int, words: str, style: str) -> None:
        """A free cell's number, and any words. In a low and narrow cell, only one of them fits."""
        number = str(self._numbering.number(cell))
        left = (self._width - len(words)) // 2
        if self._height > 1:
            self._write(cell, 0 if self._height == 2 else 1, 0, number, "muted")
        elif not words:
            self._write(cell, (self._width - len(number)) // 2, 0, number, "muted")
        elif self._width >= len("36: 0 lose"):
            self._write(cell, 0, 0, f"{number:>2}:", "muted")
            left = len("36: ")
        self._write(cell, left, self._middle, words, style)

    def _draw_picture(
        self, cell: int, mark: Mark, picture: list[str], style: str, *, faint: bool = False
    ) -> None:
        top = (self._height - len(picture) + 1) // 2
        for y, text in enumerate(picture, start=top):
            shown = text.translate(FAINT[mark]) if faint else text
            # The hole of an O is a part of it, so that no line runs through the hole.
            for part in re.finditer(r"\S.*\S|\S" if mark is Mark.O else r"\S+", text):
                x = (self._width - len(text)) // 2 + part.start()
                self._write(cell, x, y, shown[part.start() : part.end()], style)

    def _draw_line(self, line: Line, style: str) -> None:
        """From the middle of its first cell to the middle of its last, behind marks and words."""
        left, top = self._place(line[0], self._width // 2, self._middle)
        right, bottom = self._place(line[-1], self._width // 2, self._middle)
        if top == bottom:
            self._write_behind(left, top, self._glyphs.heavy.across * (right - left + 1), style)
        elif left == right:
            for y in range(top, bottom + 1):
                self._write_behind(left, y, self._glyphs.heavy.down, style)
        else:
            for cell in line[:-1]:
                self._draw_link(cell, style, is_falling=left < right)

    def _draw_link(self, cell: int, style: str, *, is_falling: bool) -> None:
        """Evenly spaced dots through a bottom corner of the cell. A solid slant is jagged."""
        x, y = self._place(cell, self._width if is_falling else -1, self._height)
        piece = self._glyphs.falling if is_falling else self._glyphs.rising
        columns_a_row = 2 if is_falling else -2
        reach = (self._height - 1) // 2
        for row in range(-reach, reach + 1):
            self._write_behind(x + row * columns_a_row, y + row, piece, style)

    def _write_behind(self, left: int, y: int, text: str, style: str) -> None:
        for x, character in enumerate(text, start=left):
            under = self.canvas.ink_at(x, y)
            if under.style in ("plain", "grid"):
                self.canvas.write(x, y, character, style, under.click)

    def _place(self, cell: int, x: int, y: int) -> tuple[int, int]:
        """From a place in a cell to a place on the canvas."""
        row, column = divmod(cell, self._rules.width)
        left = column * (self._width + 1) + 1
        top = row * (self._height + 1) + 1
        return left + x, top + y

    def _write(self, cell: int, x: int, y: int, text: str, style: str) -> None:
        """Count from the cell's top left, so its frame is at -1. Only its inside can be clicked."""
        is_inside = 0 <= x < self._width and 0 <= y < self._height
        left, top = self._place(cell, x, y)
        self.canvas.write(left, top, text, style, ("cell", cell) if is_inside else None)


def _is_filled(cell: int, hints: Hints) -> bool:
    """Every win is filled. With no win, the ties are: those with the star, if there is one."""
    outcome = hints.outcomes[cell]
    if outcome is not Outcome.DRAW:
        return outcome is Outcome.WIN
    may_have_a_win = not hints.is_complete or Outcome.WIN in hints.outcomes.values()
    return not may_have_a_win and (cell in hints.starred or not hints.starred)
