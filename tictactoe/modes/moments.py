"""What has been watched, kept so that a person can step back and forward through it."""

from collections import deque
from dataclasses import dataclass

from tictactoe.game.history import Game
from tictactoe.modes.view import Note, ScoreRow

MOST_KEPT = 5_000  # That is 500 games of 3x3. Watching may go on all night, so there is a limit.


@dataclass(frozen=True)
class Moment:
    """The start of a game, or the time just after a move."""

    game_number: int
    game: Game
    score: tuple[ScoreRow, ...]
    caption: Note  # What the screen says of the last move, or of the game that it ends.
    words: str  # What the dialogue says on coming here.
    comments: tuple[str, ...] = ()  # Those that this game has had, so that none comes twice.


class Moments:
    """Like the pages of a web browser: some lie behind, and after going back, some lie ahead."""

    def __init__(self, first: Moment) -> None:
        self.now = first
        self._behind: deque[Moment] = deque(maxlen=MOST_KEPT)
        self._ahead: list[Moment] = []  # The nearest is last.

    @property
    def can_go_back(self) -> bool:
        return bool(self._behind)

    @property
    def can_go_forward(self) -> bool:
        return bool(self._ahead)

    def go_back(self) -> None:
        self._ahead.append(self.now)
        self.now = self._behind.pop()

    def go_forward(self) -> None:
        self.add(self._ahead.pop())

    def add(self, moment: Moment) -> None:
        self._behind.append(self.now)
        self.now = moment
