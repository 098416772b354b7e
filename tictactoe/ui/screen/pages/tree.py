"""The page with the minimax tree.

| Tic-tac-toe   How the computer thinks     O3 X7 |  the moves that led here
|                   the picture                   |  tree_picture.py
| If you play 3, the computer plays 7. ...        |  the foot
| choose   deeper   back   Esc done               |
"""

from rich.text import Text

from tictactoe.coach.tree_wording import story
from tictactoe.modes.commands import DEEPER, DONE, HELP, MENU, QUIT, UP
from tictactoe.modes.view import TreePage, View
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.tree_layout import TreeLayout
from tictactoe.ui.screen.tree_picture import TreePicture
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, in_the_middle
from tictactoe.ui.screen.words import note_text, styled

NARROWEST_FOR_A_LOW_FOOT = 38
LOWEST_PAGE_WITH_A_MARGIN = 24


def draw(window: Window, view: View, page: TreePage, state: ScreenState) -> Lines:
    width = window.text_width
    foot_rows = 2 if width >= NARROWEST_FOR_A_LOW_FOOT else 3
    margin = BLANK if window.page_rows >= LOWEST_PAGE_WITH_A_MARGIN else []
    layout = TreeLayout(page.tree, window.columns, window.page_rows - foot_rows - len(margin))
    picture = window.lines(TreePicture(page, layout, window.glyphs).canvas, window.columns)
    foot = _foot(window, page, state, foot_rows)
    is_picture_full = any(segment.text.strip() for segment in picture[-1])
    if is_picture_full and len(foot) < foot_rows:
        foot = BLANK + foot
    body = margin + picture + window.centred(at_the_top(foot, foot_rows), width)

    title = window.lines(_title_row(view, page, width))
    keys = window.lines(_key_bar(view, window.glyphs, width))
    body = in_the_middle(body, window.page_rows)
    return window.centred(title, width) + body + window.centred(keys, width)


def _title_row(view: View, page: TreePage, width: int) -> Text:
    moves = view.numbering.moves(page.tree.side, page.tree.chosen_moves)
    about = Text(view.title, "muted")
    titles = [Text(bars.GAP).join([bars.NAME, about]), about, Text("Tree", "muted"), Text()]
    return bars.first_that_fits([(title, moves) for title in titles], width)


def _foot(window: Window, page: TreePage, state: ScreenState, rows: int) -> Lines:
    """What is wrong with the last key, or else the story of the chosen board."""
    news = [note_text(note, window.glyphs) for note in state.notes]
    if news:
        return window.lines(Text(" ").join(news))
    lines = window.lines(Text(story(page.tree, page.voice)))
    if len(lines) > rows:
        return window.lines(Text(story(page.tree, page.voice, is_short=True)))
    return lines


def _key_bar(view: View, glyphs: Glyphs, width: int) -> Text:
    choose = [styled(glyphs.left_and_right, "key") + " choose"]
    deeper = bars.label_if_offered(DEEPER, view, glyphs.down)
    back = bars.label_if_offered(UP, view, glyphs.up)
    done = bars.label_if_offered(DONE, view, "Esc")
    menu = bars.label_if_offered(MENU, view)
    help_key = bars.label_if_offered(HELP, view)
    quit_key = bars.label_if_offered(QUIT, view)
    return bars.fitted_labels(
        choose + deeper + back + done + menu + help_key + quit_key,
        most_needed_first=help_key + done + deeper + back + choose + quit_key + menu,
        width=width,
    )
