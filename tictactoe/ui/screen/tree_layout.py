"""Where each board of the tree goes, in a window of any size.

Boards stand in slots of equal width, and replies are centred under their parent. If every branch is
open, a board gets a slot for each finished board under it. If only one is, each board gets one.

|  slot  |  slot  |  slot  | note
          [parent]
  [board]     [board]        MAX
          [board]  [board]   MIN

A note is about the row that it stands beside. A row that leaves no room for it has it on a line
above. A row that is wider than the window shows only the boards near its open one.
"""

from typing import NamedTuple

from tictactoe.coach.tree import Tree, TreePath
from tictactoe.ui.screen.small_board import PLAIN, WITH_A_GRID

NOTE_COLUMNS = 14
SMALLEST_FOR_GRIDS = (110, 32)  # Columns and rows.
MORE_COLUMNS = 2  # On each side, for the count of the boards that are out of sight.


class Place(NamedTuple):
    x: int  # The board's middle column.
    y: int  # Its top row. It is negative if the window is too low to show the board.


class TreeLayout:
    def __init__(self, tree: Tree, columns: int, rows: int) -> None:
        self._tree = tree
        self._top_moves = len(tree.top.legal_moves)
        self.columns = columns
        fewest_columns, fewest_rows = SMALLEST_FOR_GRIDS
        self.size = WITH_A_GRID if columns >= fewest_columns and rows >= fewest_rows else PLAIN
        self.is_whole = tree.is_endgame() and self._fits_whole(rows)
        self._most_slots = self._slots_for(()) if self.is_whole else self._top_moves
        self._set_slots()

        self._has_room_for_top = rows > 2 * self.size.rows + 1 or not tree.chosen
        # The height does not change as you move, so that the picture stays where it is.
        self.rows = min(rows, self._height(note_lines=not self.is_whole))
        self.top = self._top_in_sight()
        self._ys = self._rows_from(len(self.top))
        self.places = {self.top: Place(self._top_x(), self._ys[len(self.top)])}
        self._place_replies(self.top)

    def _fits_whole(self, rows: int) -> bool:
        width = self._endings(()) * self.size.spacings[-1] + NOTE_COLUMNS + 2
        height = self._height(note_lines=False)
        return width <= self.columns and height <= rows

    def _height(self, *, note_lines: bool) -> int:
        gap = 2 if note_lines else 1
        return self.size.rows + self._top_moves * (gap + self.size.rows)

    def _endings(self, path: TreePath) -> int:
        return sum(self._endings(reply) for reply in self._tree.replies(path)) or 1

    def _slots_for(self, path: TreePath) -> int:
        return self._endings(path) if self.is_whole else 1

    # From left to right

    def _set_slots(self) -> None:
        slots = max(self._most_slots, 1)
        fitting = [
            each for each in self.size.spacings if slots * each + NOTE_COLUMNS < self.columns - 1
        ]
        self.spacing = max(fitting, default=self.size.spacings[-1])
        boards_width = slots * self.spacing
        margin = 1 if boards_width + 2 <= self.columns else 1 + MORE_COLUMNS
        width = min(boards_width + NOTE_COLUMNS, self.columns - 2 * margin)
        self._left = (self.columns - width) // 2
        self._slots = width // self.spacing
        self._slots_beside_note = (width - NOTE_COLUMNS) // self.spacing
        self.note_x = self._left + width - NOTE_COLUMNS + 2

    def _top_x(self) -> int:
        """In the middle. It moves right, to make room for the boards that led to it."""
        half_slot = self.spacing // 2
        middle = self._slots_in_row(len(self.top) + 1) * half_slot
        after_earlier_boards = len(self.top) * self.spacing + half_slot
        last_slot = self._slots_beside_note * self.spacing - half_slot
        return self._left + min(max(middle, after_earlier_boards), last_slot)

    def has_note_beside(self, depth: int) -> bool:
        board_count = self._top_moves - depth + 1
        return self.is_whole or board_count <= self._slots_beside_note

    def _slots_in_row(self, depth: int) -> int:
        return self._slots_beside_note if self.has_note_beside(depth) else self._slots

    def room_for(self, path: TreePath) -> int:
        return self._slots_for(path) * self.spacing

    # From top to bottom

    def _top_in_sight(self) -> TreePath:
        """It scrolls to the chosen row, and to the next too if it can: that explains the value."""
        chosen = self._tree.chosen
        wanted = min(len(chosen) + 1, len(self._tree.open_line))
        depth = 0
        while depth < len(chosen) - 1 and wanted not in self._rows_from(depth):
            depth += 1
        return chosen[:depth]

    def _rows_from(self, top_depth: int) -> dict[int, int]:
        """The `y` of each depth, for as many as fit."""
        ys = {}
        y = 0 if self._has_room_for_top else -self.size.rows
        depth = top_depth
        while y + self.size.rows <= self.rows:
            ys[depth] = y
            depth += 1
            y += self.size.rows + (1 if self.has_note_beside(depth) else 2)
        return ys

    def _place_replies(self, parent: TreePath) -> None:
        tree = self._tree
        depth = len(parent) + 1
        is_open = self.is_whole or tree.is_on_open_line(parent)
        if not is_open or depth not in self._ys or tree.board(parent).is_over:
            return
        replies = self._replies_in_sight(parent)
        widths = [self.room_for(reply) for reply in replies]
        right_edge = self._left + self._slots_in_row(depth) * self.spacing
        centred = self.places[parent].x - sum(widths) // 2
        left = _clamped(centred, self._left, right_edge - sum(widths))
        for reply, width in zip(replies, widths, strict=True):
            self.places[reply] = Place(left + width // 2, self._ys[depth])
            self._place_replies(reply)
            left += width

    def _replies_in_sight(self, parent: TreePath) -> list[TreePath]:
        replies = self._tree.replies(parent)
        count = self._slots_in_row(len(parent) + 1)
        if len(replies) <= count:
            return replies
        open_index = replies.index(self._tree.open_line[: len(parent) + 1])
        start = _clamped(open_index - count // 2, 0, len(replies) - count)
        return replies[start : start + count]


def _clamped(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))
