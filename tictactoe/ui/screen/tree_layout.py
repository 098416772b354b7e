"""Where each board of the tree goes, in a window of any size.

Boards stand in slots of equal width. Each row is centred under its parent, as far as it can be.

|  slot  |  slot  |  slot  |  slot  | note  |
           [parent]
  [board]  [board]  [board]           You take
                                      the highest: 1.

A row that leaves no room for its note has it on the line above. A row that is wider than the
window shows only the boards near its open one.
"""

from dataclasses import dataclass

from tictactoe.coach.tree import Branch, Tree
from tictactoe.ui.screen.small_board import PLAIN, WITH_A_GRID

NOTE_COLUMNS = 14
TOP_WORDS_COLUMNS = 26
NARROWEST_TREE = 60
SMALLEST_FOR_GRIDS = (110, 32)  # Columns and rows.
MORE_COLUMNS = 2  # On each side, for the count of the boards that are out of sight.


@dataclass(frozen=True)
class PlacedRow:
    depth: int
    y: int  # Of the line that joins its boards. They begin just under it.
    parent_x: int
    boards: dict[Branch, int]  # Those in sight, from left to right, each with its middle column.
    before: list[Branch]  # Out of sight, on the left.
    after: list[Branch]
    has_note_beside: bool


class TreeLayout:
    def __init__(self, tree: Tree, columns: int, rows: int) -> None:
        self._tree = tree
        self.columns = columns
        fewest_columns, fewest_rows = SMALLEST_FOR_GRIDS
        self.size = WITH_A_GRID if columns >= fewest_columns and rows >= fewest_rows else PLAIN
        self._most_boards = len(tree.top.legal_moves)
        self.spacing = self._roomiest_spacing()
        self._set_slots()

        tallest_row = self.size.rows + 2
        self.shows_top_board = rows >= self.size.rows + tallest_row
        self._top_rows = self.size.rows if self.shows_top_board else 1
        self.rows = min(rows, self._top_rows + self._most_boards * tallest_row)
        self.top_x = self._top_x()
        depths = self._depths_in_sight()
        self.first_depth = depths.start
        self.placed_rows = self._place_rows(depths)

    # From left to right

    def _roomiest_spacing(self) -> int:
        for spacing in self.size.spacings:
            if self._most_boards * spacing + NOTE_COLUMNS < self.columns:
                return spacing
        return self.size.spacings[-1]

    def _set_slots(self) -> None:
        boards_width = self._most_boards * self.spacing
        margin = 1 if boards_width + 2 <= self.columns else 1 + MORE_COLUMNS
        wanted = max(boards_width + NOTE_COLUMNS, NARROWEST_TREE)
        width = min(wanted, self.columns - 2 * margin)
        self.left = (self.columns - width) // 2
        self._slots = width // self.spacing
        self._slots_beside_note = (width - NOTE_COLUMNS) // self.spacing
        self.note_x = self.left + width - NOTE_COLUMNS + 2

    def _top_x(self) -> int:
        """In the middle of its row. It moves left, if the words beside it need the room."""
        count = min(self._most_boards, self._slots)
        slots = self._slots_beside_note if self._has_note_beside(count) else self._slots
        half_slot = self.spacing // 2
        x = self.left + slots * half_slot
        while self.shows_top_board and x > self.left + half_slot:
            if x + half_slot + TOP_WORDS_COLUMNS < self.columns:
                break
            x -= half_slot
        return x

    def _has_note_beside(self, board_count: int) -> bool:
        return board_count <= self._slots_beside_note

    # From top to bottom

    def _height_of(self, depth: int) -> int:
        has_note_beside = self._has_note_beside(len(self._tree.rows[depth].branches))
        return self.size.rows + (1 if has_note_beside else 2)

    def _depths_in_sight(self) -> range:
        """The chosen row, and the next one too if it fits: that explains the chosen value."""
        tree = self._tree
        wanted = min(tree.depth + 1, len(tree.rows) - 1)
        first = 0
        while first < tree.depth and self._depths_from(first).stop <= wanted:
            first += 1
        return self._depths_from(first)

    def _depths_from(self, first: int) -> range:
        """As many as fit."""
        room = self.rows - self._top_rows
        end = first
        while end < len(self._tree.rows) and self._height_of(end) <= room:
            room -= self._height_of(end)
            end += 1
        return range(first, end)

    def _place_rows(self, depths: range) -> list[PlacedRow]:
        placed = []
        parent_x = self.top_x
        bottom = self._top_rows
        for depth in depths:
            bottom += self._height_of(depth)
            row = self._place_row(depth, parent_x, y=bottom - self.size.rows - 1)
            placed.append(row)
            parent_x = row.boards[self.open_branch(depth)]
        return placed

    def _place_row(self, depth: int, parent_x: int, y: int) -> PlacedRow:
        branches = list(self._tree.rows[depth].branches)
        has_note_beside = self._has_note_beside(len(branches))
        slots = self._slots_beside_note if has_note_beside else self._slots
        count = min(len(branches), slots)
        open_index = branches.index(self.open_branch(depth))
        start = clamped(open_index - count // 2, 0, len(branches) - count)

        centred = parent_x - count * self.spacing // 2
        left = clamped(centred, self.left, self.left + (slots - count) * self.spacing)
        boards = {}
        for index, branch in enumerate(branches[start : start + count]):
            boards[branch] = left + index * self.spacing + self.spacing // 2
        return PlacedRow(
            depth=depth,
            y=y,
            parent_x=parent_x,
            boards=boards,
            before=branches[:start],
            after=branches[start + count :],
            has_note_beside=has_note_beside,
        )

    def open_branch(self, depth: int) -> Branch:
        """The one whose replies are in the next row."""
        return self._tree.rows[depth].branch(self._tree.moves[depth])


def clamped(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))
