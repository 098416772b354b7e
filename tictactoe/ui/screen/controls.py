"""Passes each key, click and move of the mouse to the page, and its answer to the game."""

from typing import Any

from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Input
from tictactoe.modes.view import View
from tictactoe.ui.screen.frame import screen_of
from tictactoe.ui.screen.pages import PageScreen, Target
from tictactoe.ui.screen.state import ScreenState


class Controls:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.state = ScreenState(controller.view())

    @property
    def view(self) -> View:
        return self._controller.view()

    @property
    def _page(self) -> PageScreen[Any]:
        return screen_of(self.view, self.state)

    def _send(self, event: Input | None) -> None:
        if event:
            self._controller.handle(event)

    def type(self, char: str) -> None:
        self._send(self._page.key("+" if char == "=" else char))  # The same key, without Shift.

    def paste(self, text: str) -> None:
        self._send(self._page.text(text))

    def enter(self) -> None:
        self._send(self._page.enter())

    def escape(self) -> None:
        self._send(self._page.escape())

    def turn_page(self, *, is_forward: bool) -> None:
        self._send(self._page.turn_page(is_forward=is_forward))

    def backspace(self) -> None:
        self._send(self._page.backspace())

    def arrow(self, right: int, down: int) -> None:
        self._send(self._page.arrow(right, down))

    def click(self, target: Target) -> None:
        if "key" in target:
            self.type(target["key"])
        else:
            self._send(self._page.click(target))

    def point_at(self, target: Target) -> bool:
        """Move the cursor to what is under the mouse. Says whether anything changed."""
        before = (self.view, self.state.place)
        self._send(self._page.hover(target))
        return (self.view, self.state.place) != before
