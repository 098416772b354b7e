"""The page with the minimax tree.

| Tic-tac-toe   How the computer thinks   5 games |
|                   the picture                   |  tree_picture.py
| If you play 3, the computer plays 7. ...        |  the foot
| move   s work it out   Esc done                 |
"""

import math
from contextlib import suppress

from rich.text import Text

from tictactoe.coach.tree_wording import games_words
from tictactoe.game.position import IllegalMoveError
from tictactoe.modes.inputs import Input, Picked, PickedInTree
from tictactoe.modes.view import TreePage
from tictactoe.text import InputError
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.pages import PageScreen, Target
from tictactoe.ui.screen.tree_layout import TreeLayout
from tictactoe.ui.screen.tree_picture import TreePicture
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, in_the_middle
from tictactoe.ui.screen.words import note_text

LONGEST_FOOT = 112  # In characters, with what is lost at the ends of its rows.
LOWEST_PAGE_WITH_A_MARGIN = 24


class TreeScreen(PageScreen[TreePage]):
    def draw(self, window: Window) -> Lines:
        page = self.page
        width = window.text_width
        foot_rows = math.ceil(LONGEST_FOOT / width)
        margin = BLANK if window.page_rows >= LOWEST_PAGE_WITH_A_MARGIN else []
        layout = TreeLayout(page.tree, window.columns, window.page_rows - foot_rows - len(margin))
        picture = window.lines(TreePicture(page, layout, window.glyphs).canvas, window.columns)
        messages = Text(" ").join(note_text(note, window.glyphs) for note in self.state.notes)
        foot = window.lines(messages or Text(page.words))
        foot = at_the_top(foot if len(foot) >= foot_rows else BLANK + foot, foot_rows)
        body = in_the_middle(margin + picture + window.centred(foot, width), window.page_rows)
        return bars.between_bars(window, self.view, body, width, games_words(page.tree.top))

    def text(self, text: str) -> Input | None:
        """A number only chooses its move. Typed in the dialogue, it also goes under it."""
        with suppress(InputError):
            return Picked(self.view.numbering.cell(text.strip()))
        return super().text(text)

    def enter(self) -> Input | None:
        return super().enter() if self.view.keys.steps else self.arrow(right=0, down=1)

    def arrow(self, right: int, down: int) -> Input:
        """At an edge it just stops, with no complaint, since the key may be held down."""
        tree = self.page.tree
        path = tree.chosen
        if down < 0:
            path = path[:-1]
        elif down > 0 and not tree.board(path).is_over:
            path = tree.best_reply(path)
        elif right and path:
            row = tree.level(len(path)) if tree.is_endgame() else tree.replies(path[:-1])
            index = row.index(path) + right
            if 0 <= index < len(row):
                path = row[index]
        return PickedInTree(path)

    def click(self, target: Target) -> Input | None:
        with suppress(KeyError, IllegalMoveError):  # It is no board of this tree.
            self.page.tree.board(target["path"])
            return PickedInTree(target["path"])
        return None
