"""What the screen remembers that is no part of the game."""

from enum import Enum, auto

from tictactoe.game.rules import middle_cell
from tictactoe.modes.view import BoardPage, CellUse, HelpWanted, News, Note, View

Place = tuple[int, int]  # In the menu: a row, and a choice in it.


class Overlay(Enum):
    """Shown in place of everything else, until the next key."""

    HELP = auto()
    WORDS = auto()


class ScreenState:
    def __init__(self, view: View) -> None:
        self._rules = view.numbering.rules
        self._game = view.page.game if isinstance(view.page, BoardPage) else None
        self.cursor = middle_cell(self._rules)  # The arrows go on from here, even if it is hidden.
        self.place: Place = (0, 0)  # The cursor of the menu.
        self.typed = ""  # A number that waits for Enter, on a board of more than nine cells.
        self.notes: list[Note] = []
        self.overlay: Overlay | None = None
        self.spinner_frame: int | None = None

    def shown_cursor(self, view: View) -> int | None:
        return view.page.pointer if view.has_cursor and isinstance(view.page, BoardPage) else None

    def forget_passing_notes(self) -> None:
        self.notes = [note for note in self.notes if note.lasting]

    def follow(self, view: View, news: list[News]) -> None:
        """Take in the news, and forget what was about an earlier board."""
        if isinstance(view.page, BoardPage) and view.page.game != self._game:
            self._game = view.page.game
            self._forget_the_old_board(view)
        shown = self.shown_cursor(view)
        if shown is not None:
            self.cursor = shown
        for item in news:
            if isinstance(item, HelpWanted):
                self.overlay = Overlay.HELP
            elif isinstance(item, Note) and not item.dialogue_only:
                self.notes.append(item)

    def _forget_the_old_board(self, view: View) -> None:
        if view.numbering.rules != self._rules:
            self._rules = view.numbering.rules
            self.cursor = middle_cell(self._rules)
        # Only a game of the person's own has messages that outlive the computer's reply.
        is_own = view.keys.cells not in (CellUse.NOTHING, CellUse.TAKE_OVER)
        self.notes = [note for note in self.notes if is_own and not note.lasting]
