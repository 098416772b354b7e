"""A file for each kind of page. It draws the page, and says what keys and clicks mean there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from tictactoe.modes.inputs import Input, Typed
from tictactoe.modes.view import View
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import Lines, Window

Target = Mapping[str, Any]  # The Rich meta data of what is under the mouse.
P = TypeVar("P")


class PageScreen(ABC, Generic[P]):
    """Each method but `draw` gives the input for the mode, or None if there is none."""

    def __init__(self, view: View, page: P, state: ScreenState) -> None:
        self.view = view
        self.page = page
        self.state = state

    @abstractmethod
    def draw(self, window: Window) -> Lines:
        """All the rows of the window."""

    def key(self, char: str) -> Input | None:
        return None if char == "\t" else self.text(char)

    def text(self, text: str) -> Input | None:
        """A key, or a paste."""
        return Typed(text)

    def enter(self) -> Input | None:
        command = self.view.keys.enter
        return Typed(command.key) if command else None

    def escape(self) -> Input | None:
        command = self.view.keys.escape
        return Typed(command.key) if command else None

    def turn_page(self, *, is_forward: bool) -> Input | None:
        """PageUp or PageDown. At an end it just stops, since the key may be held down."""
        keys = self.view.keys
        if not keys.steps:
            return None
        back, forward = keys.steps
        command = forward if is_forward else back
        return Typed(command.key) if command in keys.commands else None

    def backspace(self) -> Input | None:
        return None

    def arrow(self, right: int, down: int) -> Input | None:
        """Each is 1, 0 or -1."""
        return None

    def click(self, target: Target) -> Input | None:
        """The target may be from an earlier page, if this one has not been drawn yet."""
        return None

    def hover(self, target: Target) -> Input | None:
        return None
