"""The page with the minimax tree.

| Tic-tac-toe   How the computer thinks   5 games |
|                   the picture                   |  tree_picture.py
| If you play 3, the computer plays 7. ...        |  the foot
| move   s work it out   Esc done                 |
"""

import math

from rich.text import Text

from tictactoe.coach.tree_wording import games_words
from tictactoe.modes.view import TreePage, View
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.tree_layout import TreeLayout
from tictactoe.ui.screen.tree_picture import TreePicture
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, in_the_middle
from tictactoe.ui.screen.words import note_text

LONGEST_FOOT = 112  # In characters, with what is lost at the ends of its rows.
LOWEST_PAGE_WITH_A_MARGIN = 24


def draw(window: Window, view: View, page: TreePage, state: ScreenState) -> Lines:
    width = window.text_width
    foot_rows = math.ceil(LONGEST_FOOT / width)
    margin = BLANK if window.page_rows >= LOWEST_PAGE_WITH_A_MARGIN else []
    layout = TreeLayout(page.tree, window.columns, window.page_rows - foot_rows - len(margin))
    picture = window.lines(TreePicture(page, layout, window.glyphs).canvas, window.columns)
    messages = Text(" ").join(note_text(note, window.glyphs) for note in state.notes)
    foot = window.lines(messages or Text(page.words))
    foot = at_the_top(foot if len(foot) >= foot_rows else BLANK + foot, foot_rows)
    body = in_the_middle(margin + picture + window.centred(foot, width), window.page_rows)
    return bars.between_bars(window, view, body, width, games_words(page.tree.top))
