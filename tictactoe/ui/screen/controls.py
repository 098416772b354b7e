"""What each key, click and move of the mouse means on the live screen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tictactoe.game.position import IllegalMoveError
from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Chose, Picked, PickedInTree, Pointed, Typed
from tictactoe.modes.view import BoardPage, CellUse, MenuPage, TreePage, View
from tictactoe.text import InputError, is_number
from tictactoe.ui.screen.pages import menu
from tictactoe.ui.screen.state import Overlay, Place, ScreenState

Target = Mapping[str, Any]  # The Rich meta data of what is under the mouse.


class Controls:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.state = ScreenState(controller.view())

    @property
    def view(self) -> View:
        return self._controller.view()

    # Keys

    def type(self, char: str) -> None:
        view = self.view
        waits_for_enter = view.keys.cells is not CellUse.NOTHING and not view.numbering.is_one_digit
        if char == "\t":
            self.state.overlay = Overlay.WORDS if isinstance(view.page, BoardPage) else None
        elif is_number(char) and waits_for_enter:
            self._add_digit(char)
        else:
            self.submit("+" if char == "=" else char)  # The same key, without Shift.

    def _add_digit(self, digit: str) -> None:
        longer = int(self.state.typed + digit)
        if 1 <= longer <= self.view.numbering.rules.size:
            self._set_typed(str(longer))
        elif digit == "0":
            self.submit(digit)  # That says why there is no cell 0.
        else:
            self._set_typed(digit)  # It starts a new number.

    def backspace(self) -> None:
        self._set_typed(self.state.typed[:-1])

    def submit(self, text: str) -> None:
        before = self.view
        self.state.typed = ""
        with suppress(InputError):  # It is no cell, but it may be a command.
            cell = before.numbering.cell(text.strip())
            if before.keys.cells in (CellUse.PLAY, CellUse.PLAY_UNASKED):
                self._pick(cell)
                return
            if before.keys.cells is CellUse.CHOOSE:  # The cursor of the game stays where it is.
                self._controller.handle(Picked(cell))
                return
        self._controller.handle(Typed(text))
        page = self.view.page
        if isinstance(page, MenuPage) and not isinstance(before.page, MenuPage):
            self.state.place = menu.chosen_place(page, 0)

    def enter(self) -> None:
        view = self.view
        if isinstance(view.page, MenuPage) and not self._is_on_chosen_word(view.page):
            self._choose(view.page, self.state.place)
        elif isinstance(view.page, TreePage):
            self._move_in_tree(view.page, right=0, down=1)
        elif self.state.typed:
            self.submit(self.state.typed)
        elif view.keys.enter:
            self.submit(view.keys.enter.key)
        elif isinstance(view.page, BoardPage) and view.takes_move and view.page.pointer is None:
            # Enter never plays a cell that is not marked. It shows the cursor, on a free cell.
            free = view.page.game.position.legal_moves
            self._point(min(free, key=lambda cell: abs(cell - self.state.cursor)))
        else:
            self._pick(self.state.cursor)

    def escape(self) -> None:
        command = self.view.keys.escape
        if command and not self.state.typed:
            self.submit(command.key)
        else:
            self.state.typed = ""
            self._controller.handle(Pointed(None))

    def arrow(self, right: int, down: int) -> None:
        """Each is 1, 0 or -1."""
        view = self.view
        self.state.typed = ""
        if isinstance(view.page, MenuPage):
            self._move_in_menu(view.page, right, down)
        elif isinstance(view.page, TreePage):
            self._move_in_tree(view.page, right, down)
        elif view.keys.arrows:
            back, forward = view.keys.arrows
            command = forward if right > 0 or down > 0 else back
            self.submit(command.key)
        else:
            rules = view.numbering.rules
            row, column = divmod(self.state.cursor, rules.width)
            row = min(max(row + down, 0), rules.height - 1)
            column = min(max(column + right, 0), rules.width - 1)
            self._point(row * rules.width + column)

    # The mouse

    def click(self, target: Target) -> None:
        page = self.view.page
        if isinstance(page, TreePage) and "path" in target:
            with suppress(IllegalMoveError):  # The tree may have changed since it was drawn.
                page.tree.board(target["path"])
                self._controller.handle(PickedInTree(target["path"]))
        elif self._is_cell(target):
            self._pick(target["cell"])
        elif "key" in target:
            self.type(target["key"])
        elif isinstance(page, MenuPage) and "place" in target:
            self._choose(page, target["place"])

    def point_at(self, target: Target) -> bool:
        """Move the cursor to what is under the mouse. Says whether anything changed."""
        view = self.view
        if view.has_cursor and self._is_cell(target):
            cell: int = target["cell"]
            has_moved = cell != self.state.cursor
            self._point(cell)
            return has_moved or self.view != view
        place: Place | None = target.get("place")
        if isinstance(view.page, MenuPage) and place and menu.has_place(view.page, place):
            has_moved = place != self.state.place
            self.state.place = place
            return has_moved
        return False

    def _is_cell(self, target: Target) -> bool:
        """The board may have become smaller since it was drawn."""
        return target.get("cell") in range(self.view.numbering.rules.size)

    # The board

    def _point(self, cell: int) -> None:
        self.state.cursor = cell
        self._controller.handle(Pointed(cell))

    def _set_typed(self, number: str) -> None:
        self.state.typed = number
        with suppress(InputError):  # Enter will say what is wrong with it.
            self._point(self.view.numbering.cell(number))

    def _pick(self, cell: int) -> None:
        self.state.cursor = cell
        self.state.typed = ""
        self._controller.handle(Picked(cell))

    # The tree

    def _move_in_tree(self, page: TreePage, right: int, down: int) -> None:
        """At an edge it just stops, with no complaint, since the key may be held down."""
        tree = page.tree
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
        self._controller.handle(PickedInTree(path))

    # The menu

    def _is_on_chosen_word(self, page: MenuPage) -> bool:
        row, index = self.state.place
        return menu.rows_of(page)[row].choices[index].is_chosen

    def _move_in_menu(self, page: MenuPage, right: int, down: int) -> None:
        """Left and right change the choice at once, so Enter is free to mean Start."""
        rows = menu.rows_of(page)
        row, index = self.state.place
        if down:
            self.state.place = menu.chosen_place(page, (row + down) % len(rows))
            return
        self.state.place = row, (index + right) % len(rows[row].choices)
        is_on_buttons = row == len(page.rows)
        if not is_on_buttons:
            self._choose(page, self.state.place)

    def _choose(self, page: MenuPage, place: Place) -> None:
        if not menu.has_place(page, place):
            return
        self.state.place = place
        row, index = place
        is_button = row == len(page.rows)
        if is_button:
            self.submit(menu.BUTTONS[index].key)
        else:
            self._controller.handle(Chose(page.rows[row].name, page.rows[row].choices[index].label))
