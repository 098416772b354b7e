"""What the screen remembers that is no part of the game."""

from enum import Enum, auto

from tictactoe.modes.view import BoardPage, CellUse, GameEnded, MenuPage, News, Note, View
from tictactoe.ui.plain import winning_line_text


class Page(Enum):
    """Shown in place of everything else, until the next key."""

    HELP = auto()
    MESSAGES = auto()


class ScreenState:
    def __init__(self, view: View) -> None:
        self.cursor = _middle(view)
        self.place = (0, 0)  # The cursor of the menu.
        self.typed = ""  # A number that waits for Enter, on a board of more than nine cells.
        self.notes: list[Note] = []
        self.page: Page | None = None
        self.spinner_frame: int | None = None
        self._rules = view.numbering.rules
        self._game = view.page.game if isinstance(view.page, BoardPage) else None

    def messages(self, view: View) -> list[Note]:
        captions = view.page.captions if isinstance(view.page, BoardPage) else ()
        return list(dict.fromkeys([*self.notes, *map(Note, captions)]))

    def follow(self, view: View, news: list[News]) -> None:
        """Take in the news, and forget what was about an earlier board."""
        if view.numbering.rules != self._rules and not isinstance(view.page, MenuPage):
            self._rules, self.cursor = view.numbering.rules, _middle(view)
        if isinstance(view.page, BoardPage) and view.page.game != self._game:
            self._game = view.page.game
            # Only a game of the person's own has messages that outlive the computer's reply.
            is_own = view.keys.cells is not CellUse.NOTHING
            self.notes = [note for note in self.notes if is_own and not note.lasting]
        for item in news:
            if isinstance(item, Note):
                self.notes += [] if item.dialogue_only else [item]
            elif isinstance(item, GameEnded):
                line = winning_line_text(item.game.position, item.numbering)
                self.notes += [Note(line)] if line else []
            else:
                self.page = Page.HELP


def _middle(view: View) -> int:
    rules = view.numbering.rules
    return rules.height // 2 * rules.width + rules.width // 2
