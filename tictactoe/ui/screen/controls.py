"""What each key, click and move of the mouse means on the live screen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Chose, Picked, Pointed, Typed
from tictactoe.modes.view import BoardPage, CellUse, MenuPage, View
from tictactoe.text import InputError, is_number
from tictactoe.ui.screen import menu
from tictactoe.ui.screen.state import Overlay, ScreenState

Target = Mapping[str, Any]  # The Rich meta data of what is under the mouse.


class Controls:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.state = ScreenState(controller.view())

    @property
    def view(self) -> View:
        return self._controller.view()

    def type(self, char: str) -> None:
        view = self.view
        waits_for_enter = view.keys.cells is not CellUse.NOTHING and not view.numbering.is_one_digit
        if char == "\t":
            self.state.overlay = Overlay.WORDS if isinstance(view.page, BoardPage) else None
        elif is_number(char) and waits_for_enter:
            longer = (self.state.typed + char).lstrip("0")
            is_a_cell = 0 < int(longer or 0) <= view.numbering.rules.size
            if is_a_cell or char != "0":
                self._set_typed(longer if is_a_cell else char)
            else:
                self.submit(char)  # That says why there is no cell 0.
        else:
            self.submit("+" if char == "=" else char)  # The same key, without Shift.

    def backspace(self) -> None:
        self._set_typed(self.state.typed[:-1])

    def submit(self, text: str) -> None:
        before, self.state.typed = self.view, ""
        if before.keys.cells in (CellUse.PLAY, CellUse.PLAY_UNASKED):
            with suppress(InputError):  # It is no cell, but it may be a command.
                return self._pick(before.numbering.cell(text.strip()))
        self._controller.handle(Typed(text))
        if (page := _menu_of(self.view)) and not _menu_of(before):
            self.state.place = menu.chosen_place(page, 0)
        return None

    def enter(self) -> None:
        view, (row, index) = self.view, self.state.place
        if (page := _menu_of(view)) and not menu.rows_of(page)[row].choices[index].is_chosen:
            self._choose(page, self.state.place)
        elif self.state.typed:
            self.submit(self.state.typed)
        elif view.keys.enter:
            self.submit(view.keys.enter.key)
        elif view.takes_move and self.state.shown_cursor(view) is None:
            # Enter never plays a cell that is not marked. It shows the cursor, on a free cell.
            free = view.page.game.position.legal_moves if isinstance(view.page, BoardPage) else ()
            self._point(min(free, key=lambda cell: abs(cell - self.state.cursor)))
        else:
            self._pick(self.state.cursor)

    def escape(self) -> None:
        if (command := self.view.keys.escape) and not self.state.typed:
            self.submit(command.key)
        else:
            self.state.typed = ""
            self._controller.handle(Pointed(None))

    def arrow(self, right: int, down: int) -> None:
        view, self.state.typed = self.view, ""
        if page := _menu_of(view):
            self._move_in_menu(page, right, down)
        elif view.keys.arrows:
            back, forward = view.keys.arrows
            self.submit((forward if right + down > 0 else back).key)
        else:
            rules = view.numbering.rules
            row, column = divmod(self.state.cursor, rules.width)
            row = min(max(row + down, 0), rules.height - 1)
            column = min(max(column + right, 0), rules.width - 1)
            self._point(row * rules.width + column)

    def click(self, target: Target) -> None:
        page = _menu_of(self.view)
        if target.get("cell") in range(self.view.numbering.rules.size):
            self._pick(target["cell"])
        elif "key" in target:
            self.type(target["key"])
        elif page and "place" in target:
            self._choose(page, target["place"])

    def point_at(self, target: Target) -> bool:
        """Move the cursor to what is under the mouse. Says whether it moved."""
        state, view, cell = self.state, self.view, target.get("cell")
        if view.takes_move and cell in range(view.numbering.rules.size):
            before = state.cursor, view
            self._point(target["cell"])
            return before != (state.cursor, self.view)
        page, place = _menu_of(view), target.get("place")
        if page and place and place != state.place and menu.has_place(page, place):
            state.place = place
            return True
        return False

    def _point(self, cell: int) -> None:
        self.state.cursor = cell
        self._controller.handle(Pointed(cell))

    def _set_typed(self, number: str) -> None:
        self.state.typed = number
        with suppress(InputError):  # Enter will say what is wrong with it.
            self._point(self.view.numbering.cell(number))

    def _pick(self, cell: int) -> None:
        self.state.cursor, self.state.typed = cell, ""
        self._controller.handle(Picked(cell))

    def _move_in_menu(self, page: MenuPage, right: int, down: int) -> None:
        """Left and right change the choice at once, so Enter is free to mean Start."""
        rows, (row, index) = menu.rows_of(page), self.state.place
        if down:
            self.state.place = menu.chosen_place(page, (row + down) % len(rows))
            return
        self.state.place = row, (index + right) % len(rows[row].choices)
        if row < len(page.rows):
            self._choose(page, self.state.place)

    def _choose(self, page: MenuPage, place: menu.Place) -> None:
        if not menu.has_place(page, place):
            return
        row, index = self.state.place = place
        if row == len(page.rows):
            self.submit(menu.BUTTONS[index].key)
        else:
            self._controller.handle(Chose(page.rows[row].name, page.rows[row].choices[index].label))


def _menu_of(view: View) -> MenuPage | None:
    return view.page if isinstance(view.page, MenuPage) else None
