"""What a player was seen to do while it was verified, and what follows from that."""

from collections import Counter, defaultdict
from enum import StrEnum
from typing import NamedTuple

from tictactoe.coach.judging import Mistake, deciding_mistake, mistake_at
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.tactics import threats
from tictactoe.solver.verdict import Outcome


class Seat(StrEnum):
    FIRST = "first"
    SECOND = "second"


class Failure(NamedTuple):
    """The player crashed, hung or broke the rules."""

    message: str
    summary: str  # For a row of a table.
    length: int = 0  # How many keys lead to it. The shortest is shown.


class Record:
    """Every game in it begins on the empty 3x3 board, with either mark."""

    def __init__(self) -> None:
        # Games by their outcome for the player, for each seat and mark that it had.
        self.tallies: dict[tuple[Seat, Mark], Counter[Outcome]] = defaultdict(Counter)
        # For each position, the player's answers, each with a game that ends in it.
        self.answers: dict[Position, dict[int, Game]] = {}
        self.losses: list[Game] = []
        self.failures: list[Failure] = []
        self.has_varied = False  # It did not always do the same in the same game.
        self.used_chance = False  # It was seen to draw a random number.

    @property
    def may_vary(self) -> bool:
        return self.has_varied or self.used_chance

    @property
    def games(self) -> Counter[Outcome]:
        return sum(self.tallies.values(), Counter())

    def add_all_of(self, other: "Record") -> None:
        """`other` is about another seat or mark."""
        self.tallies |= other.tallies
        self.answers |= other.answers
        self.losses += other.losses
        self.failures = sorted(self.failures + other.failures, key=lambda each: each.length)
        self.has_varied |= other.has_varied
        self.used_chance |= other.used_chance

    def add_move(self, game: Game) -> None:
        """`game` ends in a move that the player made."""
        self.answers.setdefault(game.positions[-2], {}).setdefault(game.moves[-1], game)

    def add_result(self, game: Game, mark: Mark, ways: int = 1) -> None:
        """The player had `mark` in this finished game, which stands for `ways` games."""
        seat = Seat.FIRST if game.positions[0].turn is mark else Seat.SECOND
        outcome = {mark: Outcome.WIN, None: Outcome.DRAW}.get(game.position.winner, Outcome.LOSS)
        self.tallies[seat, mark][outcome] += ways
        if outcome is Outcome.LOSS:
            self.losses.append(game)

    def moves(self) -> list[Game]:
        """A game for each answer, the shortest first."""
        games = (game for answers in self.answers.values() for game in answers.values())
        return sorted(games, key=lambda game: len(game.moves))

    def shortest_loss(self) -> Mistake | None:
        game = min(self.losses, key=lambda game: len(game.moves), default=None)
        return deciding_mistake(game) if game else None

    def mistakes(self) -> list[Mistake]:
        """The answers that made the outcome worse, the earliest first."""
        return [*filter(None, (mistake_at(game, len(game.moves) - 1) for game in self.moves()))]

    def skipped_wins(self) -> list[Game]:
        """The answers that passed up three in a row, the earliest first."""
        return [
            game
            for game in self.moves()
            if threats(before := game.positions[-2], before.turn) and not game.position.winner
        ]

    def positions_varied(self) -> int:
        return sum(len(answers) > 1 for answers in self.answers.values())
