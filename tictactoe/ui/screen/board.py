"""The board on the live screen, at any size.

Every state has a shape as well as a colour. The cursor is a heavy frame, the last move is between
pointers, a winning line is starred, a hint has its word, and a reason has labels and lines.
"""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from tictactoe.coach.explanation import Drawing
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, completed_lines
from tictactoe.game.rules import Line, Rules
from tictactoe.modes.view import BoardPage, Hints
from tictactoe.ui.plain import OUTCOME_WORDS, hint_distance
from tictactoe.ui.screen.glyphs import Glyphs, Lines, mark_picture
from tictactoe.ui.theme import THEME

NARROWEST_CELL = len("DRAW = 1")
Dot = tuple[str, str, int | None]  # A character, the names of its styles, and its cell.


def cell_width(height: int) -> int:
    return max(NARROWEST_CELL, 2 * height + 4)


def board_size(rules: Rules, height: int) -> tuple[int, int]:
    """Columns and rows, with cells that are `height` rows high."""
    return rules.width * (cell_width(height) + 1) + 1, rules.height * (height + 1) + 1


class Board:
    def __init__(
        self, page: BoardPage, numbering: Numbering, cursor: int | None, height: int, glyphs: Glyphs
    ) -> None:
        self._page, self._numbering = page, numbering
        self._glyphs = glyphs
        self._rules = rules = numbering.rules
        self._width, self._height = cell_width(height), height
        columns, rows = board_size(rules, height)
        self._dots: list[list[Dot]] = [[(" ", "", None)] * columns for _ in range(rows)]
        self._winning = {cell for line in completed_lines(page.game.position) for cell in line}
        for cell in range(rules.size):
            self._draw_frame(cell, glyphs.grid, "grid")
        if cursor is not None:
            self._draw_frame(cursor, glyphs.cursor, "cursor")
        for cell in range(rules.size):
            self._draw_cell(cell)
        if page.drawing:
            self._draw_reason(page.drawing)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for row in self._dots:
            for (names, cell), dots in groupby(row, key=lambda dot: dot[1:]):
                yield Segment("".join(dot[0] for dot in dots), _style(names, cell))
            yield Segment.line()

    def _draw_frame(self, cell: int, lines: Lines, style: str) -> None:
        rules, (row, column) = self._rules, divmod(cell, self._rules.width)

        def join(down: int, right: int) -> str:
            if style == "grid":  # Its corners meet those of the cells around it.
                down = (row + down > 0) + (row + down == rules.height)
                right = (column + right > 0) + (column + right == rules.width)
                return lines.joins[3 * down + right]
            return lines.joins[6 * down + 2 * right]

        for down, y in enumerate((-1, self._height)):
            edge = join(down, 0) + lines.across * self._width + join(down, 1)
            self._write(cell, -1, y, edge, style)
        for y in range(self._height):
            for x in (-1, self._width):
                self._write(cell, x, y, lines.down, style)

    def _draw_cell(self, cell: int) -> None:
        game, hints = self._page.game, self._page.hints
        if mark := game.position[cell]:
            style = f"{mark}.tint" if cell in self._winning else mark
            self._fill(cell, mark_picture(mark, self._height, self._glyphs), style)
            if cell in self._winning:
                self._write_at_sides(cell, "**", style)
            elif cell == game.last_move:
                self._write_at_sides(cell, self._glyphs.pointers, "cursor")
        elif hints:
            self._draw_hint(cell, hints)
        else:
            self._fill(cell, [str(self._numbering.number(cell))], "muted")

    def _draw_hint(self, cell: int, hints: Hints) -> None:
        rows, style = ["..."], "muted"
        if (outcome := hints.outcomes.get(cell)) is not None:
            word, distance = OUTCOME_WORDS[outcome], hint_distance(hints, cell)
            if distance and self._width >= len("in three moves"):
                distance += " move" if hints.distances[cell] == 1 else " moves"
            rows, style = [f"{word.upper()} = {outcome:d}", distance], f"{word}.tint"
        top = (self._height - 1) // 2
        self._fill(cell, [""] * top + rows, style, top=0)
        self._write(cell, (self._width - len(rows[0])) // 2, top, rows[0], f"{style} title")
        # The cell's own number keeps well away from the rating.
        number = str(self._numbering.number(cell))
        if self._height >= 3:
            self._write(cell, 1, 0, number, style)
        else:
            self._write(cell, 0, -1, number, "plain")

    def _draw_reason(self, drawing: Drawing) -> None:
        width, height = self._width, self._height
        for mark, line in drawing.lines:
            self._trace(line, mark)
        for cell, label in drawing.labels:
            style = f"{label.mark or 'win'}.tint"
            if height == 1:  # It goes in the frame, beside the cell's number.
                text = label.text(width - len(str(self._numbering.number(cell))))
                self._write(cell, width - len(text), -1, text, style)
            else:
                self._write(cell, 0, height - 1, f"{label.text(width):^{width}}", style)
        if drawing.better is not None and height == 1:
            number = "" if self._page.hints else self._numbering.number(drawing.better)
            self._fill(drawing.better, [f"{number} better".strip()[-width:]], "win.tint title")
        elif drawing.better is not None:
            text = "better" if height == 2 else " better "
            self._write(drawing.better, width - len(text), -1, text, "win.tint title")

    def _trace(self, line: Line, mark: Mark) -> None:
        """From the middle of its first cell to the middle of its last, behind marks and words."""
        (top, left), (bottom, right) = (
            (
                row * (self._height + 1) + (self._height + 1) // 2,
                column * (self._width + 1) + self._width // 2,
            )
            for row, column in (divmod(cell, self._rules.width) for cell in (line[0], line[-1]))
        )
        trace = self._glyphs.trace
        behind = {" ", trace, *"".join(self._glyphs.grid + self._glyphs.cursor)}
        steps = bottom - top or (right - left) // 2
        for step in range(steps + 1):
            row = self._dots[top + (bottom - top) * step // steps]
            x = left + round((right - left) * step / steps)
            _, style, cell = row[x]
            if style not in ("X", "O") and all(dot[0] in behind for dot in row[x - 1 : x + 2]):
                row[x] = trace, style if "tint" in style else mark, cell

    def _fill(self, cell: int, rows: list[str], style: str, top: int | None = None) -> None:
        """Paint the whole cell, with `rows` in the middle of it."""
        padded = [""] * ((self._height - len(rows)) // 2 if top is None else top) + rows
        for y in range(self._height):
            text = padded[y] if y < len(padded) else ""
            self._write(cell, 0, y, " " * self._width, style if "tint" in style else "")
            self._write(cell, (self._width - len(text)) // 2, y, text, style)

    def _write_at_sides(self, cell: int, pair: str, style: str) -> None:
        for x, char in zip((0, self._width - 1), pair, strict=True):
            self._write(cell, x, (self._height - 1) // 2, char, style)

    def _write(self, cell: int, x: int, y: int, text: str, style: str) -> None:
        """Count from the cell's top left, so its frame is at -1. Only its inside can be clicked."""
        row, column = divmod(cell, self._rules.width)
        left = column * (self._width + 1) + 1 + x
        target = cell if 0 <= x < self._width and 0 <= y < self._height else None
        dots = self._dots[row * (self._height + 1) + 1 + y]
        dots[left : left + len(text)] = [(char, style, target) for char in text]


@cache
def _style(names: str, cell: int | None) -> Style:
    target = Style() if cell is None else Style.from_meta({"cell": cell})
    return sum((THEME.styles[name] for name in names.split()), target)
