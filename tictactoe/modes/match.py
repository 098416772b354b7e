"""Games between two seats: whose turn it is, taking moves back, and the score."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.modes.view import ScoreRow
from tictactoe.players import Player
from tictactoe.players.roster import title_of
from tictactoe.solver.verdict import Outcome

Seats = Mapping[Mark, Player | None]  # None is a person.


class Match:
    def __init__(self, start: Game, seats: Seats, rng: Random) -> None:
        self.seats = seats
        self.start = self.game = self._previous = start
        self._earlier_winners: Counter[Mark | None] = Counter()
        self._rng = rng
        self._last_step = 1  # How many moves it made. Filling in a game makes several at once.
        self.told: set[Position] = set()  # Where the better move has been found, or asked for.
        # Each move has a seed of its own, so that a choice dropped half made changes no later one.
        self.move_seed = rng.getrandbits(64)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def people(self) -> list[Mark]:
        return [mark for mark in Mark if self.seats[mark] is None]

    @property
    def listener(self) -> Mark | None:
        """Whom the coach calls "you"."""
        return self.people[0] if len(self.people) == 1 else None

    def holds_back(self, position: Position) -> bool:
        """After a game, people get the chance to find their better moves alone."""
        return self.position.is_over and position.turn in self.people and position not in self.told

    @property
    def winners(self) -> Counter[Mark | None]:
        """Games by winner, None for ties. The game on the board counts only while it is over."""
        winners = self._earlier_winners.copy()
        if self.position.is_over:
            winners[self.position.winner] += 1
        return winners

    @property
    def result(self) -> Outcome | None:
        """For whoever is at the keyboard: only a computer that beats a person makes a loss."""
        winner = self.position.winner
        if not winner:
            return Outcome.DRAW if self.position.is_over else None
        return Outcome.LOSS if self.people == [winner.other] else Outcome.WIN

    @property
    def last_game(self) -> Game:
        return self.game if self.game.moves else self._previous

    def score(self) -> tuple[ScoreRow, ...]:
        winners, rows = self.winners, []
        for mark, player in self.seats.items():
            if player:
                label = "Computer" if self.people else title_of(player.name)
            else:
                label = "You" if len(self.people) == 1 else "Player"
            rows.append(ScoreRow(label, winners[mark], mark))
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
        self.told.clear()

    def play(self, cell: int) -> None:
        if self.seats[self.position.turn]:
            self.move_seed = self._rng.getrandbits(64)
        self.game, self._last_step = self.game.play(cell), 1

    def fill_in(self) -> None:
        """End a game that nobody can win."""
        free = self.position.legal_moves
        for cell in free:
            self.game = self.game.play(cell)
        self._last_step = len(free)

    def go_back_to(self, game: Game) -> None:
        self.game, self._last_step = game, 1

    def before_undo(self) -> Game | None:
        """The game without a person's last move and any reply. None if there is no such move."""
        game, latest = self.game, len(self.game.moves) - self._last_step
        for count in reversed(range(len(self.start.moves), latest + 1)):
            if game.positions[count].turn in self.people:
                return game.rewound_to(count)
        return None
