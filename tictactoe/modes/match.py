"""Games between two seats: whose turn it is, taking moves back, and the score."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.players import Player

Seats = Mapping[Mark, Player | None]  # None is a person.


class Match:
    def __init__(self, start: Game, seats: Seats, rng: Random) -> None:
        self.seats = seats
        self.start = self.game = self._previous = start
        self._earlier_winners: Counter[Mark | None] = Counter()
        self._rng = rng
        # Each move has a seed of its own, so that a choice dropped half made changes no later one.
        self.move_seed = rng.getrandbits(64)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def people(self) -> list[Mark]:
        return [mark for mark in Mark if self.seats[mark] is None]

    @property
    def winners(self) -> Counter[Mark | None]:
        """Games by winner, None for ties. The game on the board counts only while it is over."""
        return self._earlier_winners + Counter([self.position.winner] * self.position.is_over)

    @property
    def last_game(self) -> Game:
        return self.game if self.game.moves else self._previous

    def keep_score_of(self, other: "Match") -> None:
        """A person who has changed marks keeps their own points."""
        swap = self.people != other.people
        for mark, games in other.winners.items():
            self._earlier_winners[mark.other if mark and swap else mark] = games

    def begin(self, start: Game) -> None:
        self._earlier_winners, self._previous = self.winners, self.last_game
        self.start = self.game = start

    def play(self, cell: int) -> None:
        if self.seats[self.position.turn]:
            self.move_seed = self._rng.getrandbits(64)
        self.game = self.game.play(cell)

    def undo(self) -> tuple[int, ...]:
        """Take back a person's last move and any reply. Returns them, or nothing."""
        game = self.game
        for count in reversed(range(len(self.start.moves), len(game.moves))):
            if game.positions[count].turn in self.people:
                self.game = game.rewound_to(count)
                return game.moves[count:]
        return ()
