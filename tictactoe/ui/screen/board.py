"""The board on the live screen, at any size. The marks are the loudest thing on it.

It shows one idea at a time: the hints, a reason, or the end. Each has a shape as well as a colour.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from tictactoe.coach.explanation import DrawnMove
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, completed_lines
from tictactoe.game.rules import Line, Rules
from tictactoe.modes.view import BoardPage, Hints
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.plain import OUTCOME_WORDS
from tictactoe.ui.screen.glyphs import FAINT, Glyphs, mark_picture

Dot = tuple[str, str, int | None]  # A character, the name of its style, and its cell.


class CellSize(NamedTuple):
    width: int
    height: int

    def of_board(self, rules: Rules) -> tuple[int, int]:
        """Columns and rows, with the grid, and a margin that the cursor's frame may use."""
        return rules.width * (self.width + 1) + 1, rules.height * (self.height + 1) + 1


CELL_SIZES = [CellSize(6, 1), CellSize(8, 1), CellSize(11, 1), CellSize(6, 2), CellSize(7, 2)]
CELL_SIZES += [CellSize(2 * height + 3, height) for height in (3, 4, 5, 7, 9, 11, 13)]


class Board:
    def __init__(
        self,
        page: BoardPage,
        numbering: Numbering,
        cursor: int | None,
        size: CellSize,
        glyphs: Glyphs,
    ) -> None:
        self._numbering, self._rules, self._glyphs = numbering, numbering.rules, glyphs
        self._width, self._height = size
        self._middle = self._height // 2
        self._draw_grid(*size.of_board(self._rules))
        game, drawing = page.shown_game, page.drawing
        won = completed_lines(game.position)
        drawn = {move.cell: move for move in drawing.moves} if drawing else {}
        better = drawing.better if drawing else ()
        for cell in range(self._rules.size):
            mark, move = game.position[cell], drawn.get(cell)
            if move and (move.tag or not mark):
                self._draw_tagged(move, is_played=bool(mark))
            elif mark:
                is_dim = won and not any(cell in line for line in won)
                self._draw_mark(cell, mark, self._height, "muted" if is_dim else mark)
            else:
                self._draw_free_cell(cell, None if drawing else page.hints)
            if cell in better:
                self._draw_better(cell, is_shared=bool(move))
        is_tagged = game.last_move in drawn and drawn[game.last_move].tag
        if game.last_move is not None and not (won or is_tagged):
            self._write(game.last_move, 0, self._middle, glyphs.pointers[0], "title")
            self._write(game.last_move, self._width - 1, self._middle, glyphs.pointers[1], "title")
        for style, line in [("title", line) for line in won] or (drawing.lines if drawing else ()):
            self._draw_line(line, style)
        if cursor is not None:
            self._draw_cursor(cursor)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for row in self._dots:
            for (name, cell), dots in groupby(row, key=lambda dot: dot[1:]):
                text = "".join(dot[0] for dot in dots)
                yield Segment(text, _clickable(console.get_style(name), cell))
            yield Segment.line()

    def _draw_grid(self, columns: int, rows: int) -> None:
        across, down, crossing = list(self._glyphs.grid)
        self._dots: list[list[Dot]] = [[(" ", "plain", None)] * columns for _ in range(rows)]
        for y in range(1, rows - 1):
            is_rule = y % (self._height + 1) == 0
            if is_rule:
                self._dots[y][1:-1] = [(across, "grid", None)] * (columns - 2)
            for x in range(self._width + 1, columns - 1, self._width + 1):
                self._dots[y][x] = crossing if is_rule else down, "grid", None
        for cell in range(self._rules.size):
            for y in range(self._height):
                self._write(cell, 0, y, " " * self._width, "plain")

    def _draw_cursor(self, cell: int) -> None:
        across, down, *corners = list(self._glyphs.heavy)
        self._write(cell, -1, -1, corners[0] + across * self._width + corners[1], "title")
        self._write(cell, -1, self._height, corners[2] + across * self._width + corners[3], "title")
        for y in range(self._height):
            self._write(cell, -1, y, down, "title")
            self._write(cell, self._width, y, down, "title")

    def _draw_free_cell(self, cell: int, hints: Hints | None) -> None:
        if not hints:
            self._draw_number(cell, "", "muted")
        elif (outcome := hints.outcomes.get(cell)) is None:
            self._draw_number(cell, "...", "muted")
        else:
            word = OUTCOME_WORDS[outcome]
            text = f"{outcome:d} {word}{self._glyphs.star if cell in hints.starred else ''}"
            # A tie is not known to be best until every cell is solved.
            best = max(hints.outcomes.values()) if "?" not in hints.digits else Outcome.WIN
            is_best_tie = outcome is Outcome.DRAW and (cell in hints.starred or not hints.starred)
            if outcome is best and (outcome is Outcome.WIN or is_best_tie):
                is_roomy = self._height > 2
                self._draw_number(cell, f" {text} " if is_roomy else text, f"{word}.filled")
            else:
                self._draw_number(cell, text, word)

    def _draw_tagged(self, move: DrawnMove, *, is_played: bool) -> None:
        """A move of a reason. It is faint, unless it has been played."""
        mark, cell, tag = move
        if self._height < 5:
            words = f"{mark} {tag}" if tag else f"({mark})"
            words = words if len(words) <= self._width else tag
            self._draw_number(cell, words, f"{mark}.filled" if is_played else mark)
            return
        self._draw_number(cell, "", "muted")
        self._draw_mark(cell, mark, self._height - 2, mark, faint=not is_played)
        self._write(cell, self._width - len(tag), self._height - 1, tag, f"{mark}.filled")

    def _draw_better(self, cell: int, *, is_shared: bool) -> None:
        """The other side may be about to play there. Only a tall cell has room to show both."""
        if is_shared and self._height > 2:
            self._write(cell, self._width - len("better"), 0, "better", "win.filled")
        else:
            self._write(cell, 0, self._middle, " " * self._width, "plain")
            self._draw_number(cell, "better", "win.filled")

    def _draw_number(self, cell: int, words: str, style: str) -> None:
        """A free cell's number, and any words. In a low and narrow cell, only one of them fits."""
        number, left = str(self._numbering.number(cell)), (self._width - len(words)) // 2
        if self._height > 1:
            self._write(cell, 0 if self._height == 2 else 1, 0, number, "muted")
        elif not words:
            self._write(cell, (self._width - len(number)) // 2, 0, number, "muted")
        elif self._width >= len("36: 0 lose"):
            self._write(cell, 0, 0, f"{number:>2}:", "muted")
            left = len("36: ")
        self._write(cell, left, self._middle, words, style)

    def _draw_mark(self, cell: int, mark: Mark, rows: int, style: str, faint: bool = False) -> None:
        picture = mark_picture(mark, rows, self._glyphs)
        for y, text in enumerate(picture, start=(self._height - len(picture) + 1) // 2):
            shown = text.translate(FAINT[mark]) if faint else text
            # The hole of an O is a part of it, so that no line runs through the hole.
            for part in re.finditer(r"\S.*\S|\S" if mark is Mark.O else r"\S+", text):
                x = (self._width - len(text)) // 2 + part.start()
                self._write(cell, x, y, shown[part.start() : part.end()], style)

    def _draw_line(self, line: Line, style: str) -> None:
        """From the middle of its first cell to the middle of its last, behind marks and words."""
        (left, top), (right, bottom) = (
            self._place(cell, self._width // 2, self._middle) for cell in (line[0], line[-1])
        )
        across, down = list(self._glyphs.heavy[:2])
        upper, lower = list(self._glyphs.falling if right > left else self._glyphs.rising)
        steps = abs(right - left) or bottom - top
        for step in range(steps + 1):
            x, y = left + (right - left) * step // steps, top + (bottom - top) * step / steps
            if top == bottom or left == right:
                char = across if top == bottom else down
            else:
                char = upper if y < round(y) else lower
            _, under, cell = self._dots[round(y)][x]
            if under in ("plain", "grid"):
                self._dots[round(y)][x] = char, style, cell

    def _place(self, cell: int, x: int, y: int) -> tuple[int, int]:
        row, column = divmod(cell, self._rules.width)
        return column * (self._width + 1) + 1 + x, row * (self._height + 1) + 1 + y

    def _write(self, cell: int, x: int, y: int, text: str, style: str) -> None:
        """Count from the cell's top left, so its frame is at -1. Only its inside can be clicked."""
        left, top = self._place(cell, x, y)
        target = cell if 0 <= x < self._width and 0 <= y < self._height else None
        self._dots[top][left : left + len(text)] = [(char, style, target) for char in text]


@cache
def _clickable(style: Style, cell: int | None) -> Style:
    return style if cell is None else style + Style.from_meta({"cell": cell})
