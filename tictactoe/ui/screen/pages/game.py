"""The page with the large board. The panel of words goes beside the board, or else under it.

+-------+        +-------+          +-------+
| board | gutter | panel |          | board |
|       |        |       |          +-------+
+-------+        +-------+        +-----------+
[   graph, in a review   ]        |   panel   |
                                  +-----------+
"""

from contextlib import suppress

from rich.segment import Segment

from tictactoe.game.rules import Rules
from tictactoe.modes.inputs import Input, Picked, Pointed, Typed
from tictactoe.modes.view import BoardPage, CellUse, View
from tictactoe.text import InputError, is_number
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.board import CELL_SIZES, Board, CellSize
from tictactoe.ui.screen.graph import GRAPH_ROWS, graph
from tictactoe.ui.screen.pages import PageScreen, Target
from tictactoe.ui.screen.panel import Panel
from tictactoe.ui.screen.state import Overlay
from tictactoe.ui.screen.window import BLANK, Lines, Window, in_the_middle

NARROWEST_PANEL = 16
WIDEST_PANEL = 44
RIGHT_MARGIN = 1
USUAL_BOARD_ROWS = 19  # A taller board must leave room for the graph of a review.
TALLEST_PANEL_WITHOUT_MARGINS = 12
# For a panel that is under the board:
FEWEST_TEXT_ROWS = 3
USUAL_TEXT_ROWS = 9


class GameScreen(PageScreen[BoardPage]):
    def draw(self, window: Window) -> Lines:
        view = self.view
        rules = view.numbering.rules
        cell_size = _largest_cells(window, rules)
        cursor = self.state.shown_cursor(view)
        board = Board(self.page, view.numbering, cursor, cell_size, window.glyphs)
        panel = Panel(window, view, self.page, self.state)
        if _fits_beside_panel(window, rules, cell_size):
            return _side_by_side(window, view, self.page, board, panel)
        return _one_above_the_other(window, view, self.page, board, panel)

    def key(self, char: str) -> Input | None:
        view = self.view
        waits_for_enter = view.keys.cells is not CellUse.NOTHING and not view.numbering.is_one_digit
        if char == "\t":
            self.state.overlay = Overlay.WORDS
            return None
        return self._add_digit(char) if is_number(char) and waits_for_enter else self.text(char)

    def _add_digit(self, digit: str) -> Input | None:
        longer = int(self.state.typed + digit)
        if 1 <= longer <= self.view.numbering.rules.size:
            return self._set_typed(str(longer))
        if digit == "0":
            return self.text(digit)  # That says why there is no cell 0.
        return self._set_typed(digit)  # It starts a new number.

    def backspace(self) -> Input | None:
        return self._set_typed(self.state.typed[:-1])

    def text(self, text: str) -> Input | None:
        self.state.typed = ""
        if self.view.keys.cells in (CellUse.PLAY, CellUse.PLAY_UNASKED):
            with suppress(InputError):  # It is no cell, but it may be a command.
                return self._pick(self.view.numbering.cell(text.strip()))
        return super().text(text)

    def enter(self) -> Input | None:
        if self.state.typed:
            return self.text(self.state.typed)
        if self.view.takes_move and self.page.pointer is None and not self.view.keys.enter:
            # Enter never plays a cell that is not marked. It shows the cursor, on a free cell.
            free = self.page.game.position.legal_moves
            return self._point(min(free, key=lambda cell: abs(cell - self.state.cursor)))
        return super().enter() or self._pick(self.state.cursor)

    def escape(self) -> Input | None:
        if self.state.typed:
            self.state.typed = ""
            return Pointed(None)
        return super().escape() or Pointed(None)

    def arrow(self, right: int, down: int) -> Input | None:
        self.state.typed = ""
        if self.view.keys.arrows:
            back, forward = self.view.keys.arrows
            return Typed(forward.key if right > 0 or down > 0 else back.key)
        rules = self.view.numbering.rules
        row, column = divmod(self.state.cursor, rules.width)
        row = min(max(row + down, 0), rules.height - 1)
        column = min(max(column + right, 0), rules.width - 1)
        return self._point(row * rules.width + column)

    def click(self, target: Target) -> Input | None:
        return self._pick(target["cell"]) if self._is_cell(target) else None

    def hover(self, target: Target) -> Input | None:
        has_cursor = self.view.has_cursor
        return self._point(target["cell"]) if has_cursor and self._is_cell(target) else None

    def _is_cell(self, target: Target) -> bool:
        return target.get("cell") in range(self.view.numbering.rules.size)

    def _point(self, cell: int) -> Input:
        self.state.cursor = cell
        return Pointed(cell)

    def _set_typed(self, number: str) -> Input | None:
        self.state.typed = number
        return self._point(self.view.numbering.cell(number)) if number else None

    def _pick(self, cell: int) -> Input:
        self.state.cursor = cell
        self.state.typed = ""
        return Picked(cell)


def _side_by_side(window: Window, view: View, page: BoardPage, board: Board, panel: Panel) -> Lines:
    left = board.columns + _gutter(window)
    right = min(window.columns - left - RIGHT_MARGIN, WIDEST_PANEL)
    width = min(max(window.text_width, left + right), window.inside)
    board_lines = window.lines(board.canvas, board.columns)
    graph_lines = _graph(window, page, width, spare_rows=window.page_rows - board.rows)
    height = max(board.rows, USUAL_BOARD_ROWS)
    height = min(height, window.page_rows - len(graph_lines))
    margin = BLANK if height > TALLEST_PANEL_WITHOUT_MARGINS else []
    panel_lines = margin + panel.lines(right, height - 2 * len(margin)) + margin
    board_lines = Segment.set_shape(in_the_middle(board_lines, height), left)
    both = [a + b for a, b in zip(board_lines, panel_lines, strict=True)]
    body = window.centred(both, left + right) + graph_lines
    return bars.between_bars(window, view, in_the_middle(body, window.page_rows), width)


def _one_above_the_other(
    window: Window, view: View, page: BoardPage, board: Board, panel: Panel
) -> Lines:
    width = window.text_width
    board_lines = window.centred(window.lines(board.canvas, board.columns), board.columns)
    spare_rows = window.page_rows - board.rows - FEWEST_TEXT_ROWS
    graph_lines = _graph(window, page, width, spare_rows)
    if len(graph_lines) > spare_rows:
        del board_lines[-1]  # A review has no cursor, so this row is empty.
    height = min(window.page_rows - len(board_lines + graph_lines), USUAL_BOARD_ROWS)
    body = board_lines + window.centred(panel.lines(width, height), width) + graph_lines
    return bars.between_bars(window, view, in_the_middle(body, window.page_rows), width)


def _graph(window: Window, page: BoardPage, width: int, spare_rows: int) -> Lines:
    """With a blank row under it. If that leaves none above it, its empty rows make way."""
    if not page.timeline or spare_rows < GRAPH_ROWS:
        return []
    is_roomy = spare_rows > GRAPH_ROWS
    lines = window.lines(graph(page.timeline, window.glyphs, width, has_empty_rows=is_roomy), width)
    if not lines:
        return []
    return BLANK * (GRAPH_ROWS - len(lines)) + window.centred(lines, width) + BLANK


def _gutter(window: Window) -> int:
    """It grows with the window: two columns in the usual 80."""
    return window.columns // 40


def _largest_cells(window: Window, rules: Rules) -> CellSize:
    for size in reversed(CELL_SIZES):
        if _fits_beside_panel(window, rules, size) or _fits_above_panel(window, rules, size):
            return size
    return CELL_SIZES[0]


def _fits_beside_panel(window: Window, rules: Rules, size: CellSize) -> bool:
    columns, rows = size.of_board(rules)
    a_third = window.columns // 3
    panel = min(max(a_third, NARROWEST_PANEL), WIDEST_PANEL)
    rows_for_graph = GRAPH_ROWS if rows > USUAL_BOARD_ROWS else 0
    is_wide_enough = columns + _gutter(window) + panel + RIGHT_MARGIN <= window.columns
    return is_wide_enough and rows + rows_for_graph <= window.page_rows


def _fits_above_panel(window: Window, rules: Rules, size: CellSize) -> bool:
    columns, rows = size.of_board(rules)
    text_rows = FEWEST_TEXT_ROWS if size.height == 1 else USUAL_TEXT_ROWS
    return columns <= window.columns and rows + text_rows <= window.page_rows
