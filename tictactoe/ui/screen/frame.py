"""One whole frame. A larger window never shows less.

+--------------------------------------+
| Tic-tac-toe   title            score |  bars.py
|                                      |
|               the page               |  pages/
|                                      |
| 1-9 play   h hints   ? help   q quit |  bars.py
+--------------------------------------+
"""

from typing import Any, assert_never

from rich.text import Text

from tictactoe.game.rules import Rules
from tictactoe.modes.commands import MENU, QUIT
from tictactoe.modes.view import BoardPage, CardPage, MenuPage, TreePage, View
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.board import CELL_SIZES
from tictactoe.ui.screen.pages import PageScreen, card, game, menu, overlay, tree
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import BAR_ROWS, Lines, Window, in_the_middle

NARROWEST_WINDOW = 30


def draw_frame(window: Window, view: View, state: ScreenState) -> Lines:
    if not fits(window, view):
        return _too_small(window, view)
    if state.overlay:
        return overlay.draw(window, view, state)
    return screen_of(view, state).draw(window)


def screen_of(view: View, state: ScreenState) -> PageScreen[Any]:
    match view.page:
        case BoardPage():
            return game.GameScreen(view, view.page, state)
        case MenuPage():
            return menu.MenuScreen(view, view.page, state)
        case CardPage():
            return card.CardScreen(view, view.page, state)
        case TreePage():
            return tree.TreeScreen(view, view.page, state)
        case _:
            assert_never(view.page)


def smallest_window(rules: Rules) -> tuple[int, int]:
    columns, rows = CELL_SIZES[0].of_board(rules)
    return max(NARROWEST_WINDOW, columns), rows + game.FEWEST_TEXT_ROWS + BAR_ROWS


def fits(window: Window, view: View) -> bool:
    columns, rows = smallest_window(view.numbering.rules)
    return window.columns >= columns and window.rows >= rows


def _too_small(window: Window, view: View) -> Lines:
    columns, rows = smallest_window(view.numbering.rules)
    words = Text(f"This board needs a window of {columns}x{rows}. Make it larger, or press:\n")
    ways_out = [bars.key_label(each) for each in (MENU, QUIT) if each in view.keys.commands]
    lines = window.lines(words + Text(bars.GAP).join(ways_out))
    return in_the_middle(window.centred(lines, window.text_width), window.rows)
