"""What the screen remembers that is no part of the game."""

from enum import Enum, auto

from tictactoe.game.rules import middle_cell
from tictactoe.modes.view import BoardPage, Event, HelpWanted, MenuPage, Note, View

Place = tuple[int, int]  # In the menu: a row, and a choice in it.


class Overlay(Enum):
    """Shown in place of everything else, until the next key."""

    HELP = auto()
    WORDS = auto()


class ScreenState:
    def __init__(self, view: View) -> None:
        self._rules = view.numbering.rules
        self.cursor = middle_cell(self._rules)  # The arrows go on from here, even if it is hidden.
        self.place: Place | None = None  # The cursor of the menu, once it has been moved.
        self.typed = ""  # A number that waits for Enter, on a board of more than nine cells.
        self.notes: list[Note] = []  # They stay until the next key.
        self.overlay: Overlay | None = None
        self.spinner_frame: int | None = None

    def shown_cursor(self, view: View) -> int | None:
        return view.page.pointer if view.has_cursor and isinstance(view.page, BoardPage) else None

    def follow(self, view: View, events: list[Event]) -> None:
        if view.numbering.rules != self._rules:
            self._rules = view.numbering.rules
            self.cursor = middle_cell(self._rules)
        if not isinstance(view.page, MenuPage):
            self.place = None
        shown = self.shown_cursor(view)
        if shown is not None:
            self.cursor = shown
        for item in events:
            if isinstance(item, HelpWanted):
                self.overlay = Overlay.HELP
            elif isinstance(item, Note) and not item.dialogue_only:
                self.notes.append(item)
