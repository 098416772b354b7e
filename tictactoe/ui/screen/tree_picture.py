"""Draws the tree on a canvas, where the layout says.

        | X O X |
        | 4 O 6 |
        | X 8 O |
          2 win
    #=======#-------+      MAX
#:X O X:#         X O X    X takes the   Heavy lines and frames mark the way that you chose.
#:X O .:#         . O X    highest of    Colour and a filled value mark the move that is taken.
#:X . O:#         X . O    these         A finished board has shaded sides.
  2 win           0 lose
"""

import textwrap

from tictactoe.coach.tree import TreePath
from tictactoe.coach.tree_steps import Worth
from tictactoe.coach.tree_wording import takes_words
from tictactoe.coach.wording import OUTCOME_WORDS
from tictactoe.modes.view import TreePage
from tictactoe.ui.screen.canvas import Canvas
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.small_board import SmallBoard
from tictactoe.ui.screen.tree_layout import NOTE_COLUMNS, Place, TreeLayout


class TreePicture:
    def __init__(self, page: TreePage, layout: TreeLayout, glyphs: Glyphs) -> None:
        self._page = page
        self._tree = page.tree
        self._layout = layout
        self._glyphs = glyphs
        self.canvas = Canvas(layout.columns, layout.rows)
        for path, place in layout.places.items():
            if place.y >= 0:
                self._draw_board(path, place)
            replies = [reply for reply in self._tree.replies(path) if reply in layout.places]
            if replies:
                self._draw_lines(path, replies)
                self._draw_more(path, replies)
            if replies and len(self._tree.replies(path)) > 1:  # One move leaves no choice.
                self._draw_note(path, row_y=layout.places[replies[0]].y)
        self._draw_earlier_boards()

    def _worth(self, path: TreePath) -> Worth | None:
        progress = self._page.progress
        return progress.known.get(path) if progress else Worth(self._tree.value(path))

    def _is_taken(self, path: TreePath) -> bool:
        """Whether its value has gone up to the board above."""
        if self._page.progress:
            return path in self._page.progress.taken
        return bool(path) and self._tree.best_reply(path[:-1]) == path

    def _is_skipped(self, path: TreePath) -> bool:
        return self._page.progress is not None and path in self._page.progress.skipped

    # Boards

    def _draw_board(self, path: TreePath, place: Place) -> None:
        tree = self._tree
        is_on_the_way = tree.leads_to_chosen(path)
        board = SmallBoard(self.canvas, self._glyphs, self._layout.size, *place, ("path", path))
        if self._is_skipped(path):
            board.draw_skipped(tree.board(path))
        else:
            numbering = self._page.voice.numbering if is_on_the_way else None
            board.draw_marks(tree.board(path), path[-1] if path else None, numbering)
            room = self._layout.room_for(path)
            board.draw_value(self._worth(path), is_filled=self._is_taken(path), room=room)
        if is_on_the_way:
            board.draw_frame(
                self._glyphs.heavy.down if path == tree.chosen else self._glyphs.grid.down
            )

    def _draw_earlier_boards(self) -> None:
        """Those that have scrolled away stand on the left of the first one in sight."""
        layout = self._layout
        path = layout.top
        x, y = layout.places[path]
        half_slot = layout.spacing // 2
        while path and y >= 0 and x - layout.spacing >= half_slot:
            path = path[:-1]
            x -= layout.spacing
            self._draw_board(path, Place(x, y))
            self.canvas.write(x + half_slot, layout.size.down, self._glyphs.points_right, "title")

    def _draw_more(self, parent: TreePath, in_sight: list[TreePath]) -> None:
        """How many boards are out of sight on each side. A click goes to the nearest."""
        before = [reply for reply in self._tree.replies(parent) if reply < in_sight[0]]
        after = [reply for reply in self._tree.replies(parent) if reply > in_sight[-1]]
        first = self._layout.places[in_sight[0]]
        last = self._layout.places[in_sight[-1]]
        half_slot = self._layout.spacing // 2
        y = first.y + self._layout.size.down
        if before:
            words = f"{self._glyphs.points_left}{len(before)}"
            self.canvas.write(
                first.x - half_slot - len(words), y, words, "key", ("path", before[-1])
            )
        if after:
            words = f"{len(after)}{self._glyphs.points_right}"
            self.canvas.write(last.x + half_slot + 1, y, words, "key", ("path", after[0]))

    # Lines

    def _draw_lines(self, parent: TreePath, replies: list[TreePath]) -> None:
        places = self._layout.places
        parent_x, parent_y = places[parent]
        y = places[replies[0]].y - 1
        xs = [parent_x, *(places[reply].x for reply in replies)]
        arms: dict[int, set[str]] = {x: set() for x in range(min(xs), max(xs) + 1)}
        styles = dict.fromkeys(arms, "grid")
        searched: set[int] = set()  # The columns that lead to a board which is not skipped.
        for reply in replies:
            is_chosen = self._tree.leads_to_chosen(reply)
            is_taken = self._is_taken(reply)
            for x, new_arms in _route(parent_x, places[reply].x).items():
                arms[x].update(new_arms.upper() if is_chosen else new_arms)
                if not self._is_skipped(reply):
                    searched.add(x)
                if is_chosen:
                    styles[x] = "title"
                elif is_taken and styles[x] == "grid":
                    styles[x] = OUTCOME_WORDS[self._tree.value(reply)]
        for x in arms:
            piece = self._glyphs.joint(_heaviest(arms[x]), is_dashed=x not in searched)
            self.canvas.write(x, y, piece, styles[x])
        if y > parent_y + self._layout.size.rows:  # The stem also crosses the row of a note.
            stem = "UD" if "U" in arms[parent_x] else "ud"
            self.canvas.write(parent_x, y - 1, self._glyphs.joint(stem), styles[parent_x])

    # Words

    def _draw_note(self, path: TreePath, row_y: int) -> None:
        """It starts on the branches under this board, and stands beside the row that they reach."""
        layout = self._layout
        name = "MAX" if self._tree.is_max(path) else "MIN"
        words = f"{takes_words(self._tree, path, self._page.voice)} of these"
        x, y = layout.places[path]
        if layout.has_note_beside(len(path) + 1):
            past_the_branches = max(layout.note_x, x + 2)
            self.canvas.write(past_the_branches, row_y - 1, name, "key")
            for row, line in enumerate(textwrap.wrap(words, NOTE_COLUMNS - 2), start=row_y):
                self.canvas.write(layout.note_x, row, line, "plain")
            return
        # It goes beside the line that comes down from the board, on the roomier side.
        room = max(x, layout.columns - x) - 2
        note = f"{name}  {words}" if len(f"{name}  {words}") <= room else name
        left = x + 2 if x < layout.columns // 2 else x - 1 - len(note)
        self.canvas.write(left, y + layout.size.rows, note, "plain")
        self.canvas.write(left, y + layout.size.rows, name, "key")


def _route(parent_x: int, reply_x: int) -> dict[int, str]:
    """From a parent down to a reply: the arms of the line in each column."""
    if parent_x == reply_x:
        return {parent_x: "ud"}
    left, right = sorted([parent_x, reply_x])
    route = {left: "r", **dict.fromkeys(range(left + 1, right), "lr"), right: "l"}
    route[parent_x] += "u"
    route[reply_x] += "d"
    return route


def _heaviest(arms: set[str]) -> str:
    """In the order of `JOINTS`. A heavy arm hides a light one."""
    name = ""
    for arm in "udlr":
        if arm.upper() in arms:
            name += arm.upper()
        elif arm in arms:
            name += arm
    return name
