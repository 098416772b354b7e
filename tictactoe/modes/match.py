"""Games between two seats: whose turn it is, taking moves back, and the score."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.modes.view import ScoreRow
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
        winners = self._earlier_winners.copy()
        if self.position.is_over:
            winners[self.position.winner] += 1
        return winners

    @property
    def last_game(self) -> Game:
        return self.game if self.game.moves else self._previous

    def score(self) -> tuple[ScoreRow, ...]:
        winners, rows = self.winners, []
        for mark, player in self.seats.items():
            label = "Computer" if player else "You" if len(self.people) == 1 else "Player"
            rows.append(ScoreRow(label, winners[mark], mark, player.name if player else ""))
        return (*rows, ScoreRow("Ties", winners[None]))

    def is_like(self, other: "Match") -> bool:
        """Whether it has the same board and the same computer players."""
        names = [[each.name for each in match.seats.values() if each] for match in (self, other)]
        return names[0] == names[1] and self.position.rules == other.position.rules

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
