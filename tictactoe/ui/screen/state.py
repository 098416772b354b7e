"""What the screen remembers that is no part of the game."""

from enum import Enum, auto

from tictactoe.game.rules import middle_cell
from tictactoe.modes.view import BoardPage, CellUse, HelpWanted, News, Note, View


class Overlay(Enum):
    """Shown in place of everything else, until the next key."""

    HELP = auto()
    WORDS = auto()


class ScreenState:
    def __init__(self, view: View) -> None:
        self.cursor = middle_cell(
            view.numbering.rules
        )  # Where the arrows go on from, even while it is not shown.
        self.place = (0, 0)  # The cursor of the menu.
        self.typed = ""  # A number that waits for Enter, on a board of more than nine cells.
        self.notes: list[Note] = []
        self.overlay: Overlay | None = None
        self.spinner_frame: int | None = None
        self._rules = view.numbering.rules
        self._game = view.page.game if isinstance(view.page, BoardPage) else None

    def shown_cursor(self, view: View) -> int | None:
        return view.page.pointer if view.takes_move and isinstance(view.page, BoardPage) else None

    def forget_passing_notes(self) -> None:
        self.notes = [note for note in self.notes if note.lasting]

    def follow(self, view: View, news: list[News]) -> None:
        """Take in the news, and forget what was about an earlier board."""
        if isinstance(view.page, BoardPage) and view.page.game != self._game:
            if view.numbering.rules != self._rules:
                self._rules, self.cursor = view.numbering.rules, middle_cell(view.numbering.rules)
            self._game = view.page.game
            # Only a game of the person's own has messages that outlive the computer's reply.
            is_own = view.keys.cells is not CellUse.NOTHING
            self.notes = [note for note in self.notes if is_own and not note.lasting]
        if (shown := self.shown_cursor(view)) is not None:
            self.cursor = shown
        self.notes += [each for each in news if isinstance(each, Note) and not each.dialogue_only]
        if any(isinstance(each, HelpWanted) for each in news):
            self.overlay = Overlay.HELP
