"""Draws the tree on a canvas, where the layout says.

            X . .
            . O .   Now. Your move.          the top
            . . X
            1 tie
  |2=========|3=^------|4                    a line, with the number of each cell
X O .    # X . O #   X . .    You take the
. O .    # . O . #   O O .    highest: 1.    a row, and its note
. . X    # . . X #   . . X
1 tie      0 lose    1 tie

The double line and its arrow carry the value that is taken up to the board above.
"""

import textwrap

from tictactoe.coach import tree_wording
from tictactoe.coach.shared_words import OUTCOME_WORDS
from tictactoe.coach.tree import Branch, Row, value_of
from tictactoe.modes.view import TreePage
from tictactoe.text import moves_in_words
from tictactoe.ui.screen.canvas import Canvas, Click
from tictactoe.ui.screen.glyphs import Glyphs, Joints
from tictactoe.ui.screen.small_board import SmallBoard
from tictactoe.ui.screen.tree_layout import NOTE_COLUMNS, PlacedRow, TreeLayout, clamped


class TreePicture:
    def __init__(self, page: TreePage, layout: TreeLayout, glyphs: Glyphs) -> None:
        self._page = page
        self._tree = page.tree
        self._voice = page.voice
        self._layout = layout
        self._glyphs = glyphs
        self.canvas = Canvas(layout.columns, layout.rows)
        if layout.shows_top_board:
            self._draw_way_down()
            self._draw_top_words()
        else:
            top = self._tree.boards[layout.first_depth]
            self._write_centred(layout.top_x, 0, tree_wording.games_words(top), "muted")
        for placed in layout.placed_rows:
            row = self._tree.rows[placed.depth]
            self._draw_line(row, placed)
            self._draw_boards(row, placed)
            self._draw_more(placed)
            self._draw_note(row, placed)
        self._draw_end()

    # The top

    def _draw_way_down(self) -> None:
        """The board above the first row. On its left are the boards that have scrolled away."""
        layout = self._layout
        tree = self._tree
        half_slot = layout.spacing // 2
        x = layout.top_x
        for count in reversed(range(layout.first_depth + 1)):
            position = tree.boards[count]
            newest = tree.moves[count - 1] if count else None
            click = None if newest is None else _click(count - 1, newest)
            board = SmallBoard(self.canvas, self._glyphs, layout.size, x, 0, click)
            board.draw_marks(position, newest)
            board.draw_value(value_of(position, tree.side), is_filled=x == layout.top_x)
            if count:
                self.canvas.write(x - half_slot, layout.size.down, self._glyphs.points_right, "key")
            x -= layout.spacing
            if x < half_slot:
                break

    def _draw_top_words(self) -> None:
        """A sentence that does not fit is left out whole."""
        layout = self._layout
        top = self._tree.boards[layout.first_depth]
        when = self._page.when
        if layout.first_depth:
            when = f"{moves_in_words(layout.first_depth).capitalize()} later."
        x = layout.top_x + layout.size.across + 4
        width = layout.columns - x - 1
        heading = f"{when} {tree_wording.whose_move(top, self._voice)}"
        sentences = [
            (heading if len(heading) <= width else when, "title"),
            (tree_wording.games_words(top), "plain"),
            (tree_wording.scale_words(self._tree.side, self._voice), "muted"),
        ]
        y = 0
        for words, style in sentences:
            lines = textwrap.wrap(words, width)
            if y + len(lines) <= layout.size.rows:
                self._write_lines(x, y, lines, style)
                y += len(lines)

    # A row

    def _draw_line(self, row: Row, placed: PlacedRow) -> None:
        """It is double from the move that is taken to the parent."""
        joints = list(placed.boards.values())
        off_left = joints[0] - self._layout.spacing // 2
        off_right = joints[-1] + self._layout.spacing // 2
        arrow_x = placed.parent_x - 1  # So it never takes the place of a board's joint.
        start = min(arrow_x, off_left if placed.before else joints[0])
        end = max(arrow_x, off_right if placed.after else joints[-1])
        taken_x = placed.boards.get(row.taken, start if row.taken in placed.before else end)
        taken_start, taken_end = sorted([taken_x, arrow_x])
        colour = OUTCOME_WORDS[row.taken.value]

        for x in range(start, end + 1):
            if taken_start <= x <= taken_end:
                character = _part_of_line(self._glyphs.double, x, joints, taken_start, taken_end)
                self.canvas.write(x, placed.y, character, colour)
            else:
                character = _part_of_line(self._glyphs.single, x, joints, start, end)
                self.canvas.write(x, placed.y, character, "grid")
        self.canvas.write(arrow_x, placed.y, self._glyphs.points_up, colour)
        for branch, x in placed.boards.items():
            number = str(self._voice.numbering.number(branch.cell))
            style = "title" if self._is_chosen(branch, placed) else "muted"
            self.canvas.write(x + 1, placed.y, number, style, _click(placed.depth, branch.cell))

    def _draw_boards(self, row: Row, placed: PlacedRow) -> None:
        for branch, x in placed.boards.items():
            click = _click(placed.depth, branch.cell)
            board = SmallBoard(self.canvas, self._glyphs, self._layout.size, x, placed.y + 1, click)
            board.draw_marks(branch.position, newest=branch.cell)
            board.draw_value(branch.value, is_filled=branch is row.taken)
            if self._is_chosen(branch, placed):
                board.draw_frame()

    def _is_chosen(self, branch: Branch, placed: PlacedRow) -> bool:
        return placed.depth == self._tree.depth and branch.cell == self._tree.chosen

    def _draw_more(self, placed: PlacedRow) -> None:
        """How many boards are out of sight. A click goes to the nearest."""
        joints = list(placed.boards.values())
        half_slot = self._layout.spacing // 2
        y = placed.y + 1 + self._layout.size.down
        if placed.before:
            words = f"{self._glyphs.points_left}{len(placed.before)}"
            click = _click(placed.depth, placed.before[-1].cell)
            self.canvas.write(joints[0] - half_slot - len(words), y, words, "key", click)
        if placed.after:
            words = f"{len(placed.after)}{self._glyphs.points_right}"
            click = _click(placed.depth, placed.after[0].cell)
            self.canvas.write(joints[-1] + half_slot + 1, y, words, "key", click)

    def _draw_note(self, row: Row, placed: PlacedRow) -> None:
        words = tree_wording.takes_words(row, self._voice)
        style = "title" if placed.depth == self._tree.depth else "plain"
        if placed.has_note_beside:
            lines = textwrap.wrap(words, NOTE_COLUMNS - 2)
            self._write_lines(self._layout.note_x, placed.y + 1, lines, style)
            return
        if len(words) >= self._layout.columns:
            words = words.replace("The computer", "Computer")
        self._write_centred(placed.parent_x, placed.y - 1, words, style)

    def _draw_end(self) -> None:
        """Under the finished board, if there is room. The foot says it for the chosen board."""
        layout = self._layout
        tree = self._tree
        if tree.chosen_board.is_over or layout.placed_rows[-1].depth < len(tree.rows) - 1:
            return
        last = layout.placed_rows[-1]
        x = last.boards[layout.open_branch(last.depth)]
        y = last.y + 1 + layout.size.rows
        words = tree_wording.end_words(tree.boards[-1], tree.side, self._voice)
        if y < layout.rows and len(words) < layout.columns:
            self._write_centred(x, y, words, "muted")

    # Words

    def _write_lines(self, x: int, y: int, lines: list[str], style: str) -> None:
        for count, line in enumerate(lines):
            self.canvas.write(x, y + count, line, style)

    def _write_centred(self, x: int, y: int, words: str, style: str) -> None:
        """As near to the column `x` as the window allows."""
        left = clamped(x - len(words) // 2, 1, self._layout.columns - len(words) - 1)
        self.canvas.write(min(left, self._layout.columns - len(words)), y, words, style)


def _part_of_line(glyphs: Joints, x: int, joints: list[int], start: int, end: int) -> str:
    if x not in joints:
        return glyphs.across
    if x == start:
        return glyphs.first
    return glyphs.last if x == end else glyphs.middle


def _click(depth: int, cell: int) -> Click:
    return "branch", (depth, cell)
