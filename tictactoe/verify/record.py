"""What a player was seen to do while it was verified, and what follows from that."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tictactoe.coach.judging import Mistake, deciding_mistake, mistake_at
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.tactics import can_win_now
from tictactoe.solver.verdict import Outcome


class Seat(StrEnum):
    FIRST = "first"
    SECOND = "second"


@dataclass(frozen=True)
class Failure:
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
        self.has_gaps = False  # It would not go back to some position, so games were left out.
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
        self.has_varied = self.has_varied or other.has_varied
        self.has_gaps = self.has_gaps or other.has_gaps
        self.used_chance = self.used_chance or other.used_chance

    def add_move(self, game: Game) -> None:
        """`game` ends in a move that the player made."""
        answers = self.answers.setdefault(before_last_move(game), {})
        answers.setdefault(game.moves[-1], game)

    def add_result(self, game: Game, mark: Mark, ways: int = 1) -> None:
        """The player had `mark` in this finished game, which stands for `ways` games."""
        seat = Seat.FIRST if game.positions[0].turn is mark else Seat.SECOND
        tally = self.tallies[seat, mark]
        winner = game.position.winner
        if winner is None:
            tally[Outcome.DRAW] += ways
        elif winner is mark:
            tally[Outcome.WIN] += ways
        else:
            tally[Outcome.LOSS] += ways
            self.losses.append(game)

    def moves(self) -> list[Game]:
        """A game for each answer, the shortest first."""
        games: list[Game] = []
        for answers in self.answers.values():
            games += answers.values()
        return sorted(games, key=lambda game: len(game.moves))

    def shortest_loss(self) -> Mistake | None:
        game = min(self.losses, key=lambda game: len(game.moves), default=None)
        return deciding_mistake(game) if game else None

    def mistakes(self) -> list[Mistake]:
        """The answers that made the outcome worse, the earliest first."""
        judged = [mistake_at(game, len(game.moves) - 1) for game in self.moves()]
        return [mistake for mistake in judged if mistake is not None]

    def skipped_wins(self) -> list[Game]:
        """The answers that passed up three in a row, the earliest first."""
        return [game for game in self.moves() if _skips_a_win(game)]

    def positions_varied(self) -> int:
        return len([answers for answers in self.answers.values() if len(answers) > 1])

    def holds(self, *, has_faults: bool) -> bool | None:
        """Whether a claim is true. Finding no fault proves nothing if some games went wrong."""
        if has_faults:
            return False
        return None if self.failures else True


def before_last_move(game: Game) -> Position:
    return game.positions[-2]


def count_positions(games: Iterable[Game]) -> int:
    """In how many different positions the last moves of these games were made."""
    return len({before_last_move(game) for game in games})


def _skips_a_win(game: Game) -> bool:
    return can_win_now(before_last_move(game)) and not game.position.winner
