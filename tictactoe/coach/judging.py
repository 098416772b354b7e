"""Judges the moves of a game, and finds those that changed its outcome."""

from collections.abc import Callable, Container
from enum import StrEnum
from typing import NamedTuple

from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.solver import best_moves, is_best, outcome_of, outlook
from tictactoe.solver.verdict import Outcome, expected_winner


class Judgement(StrEnum):
    BEST = "best"
    BLUNDER = "blunder"
    MISSED_WIN = "missed-win"
    SLOWER_WIN = "slower-win"
    FASTER_LOSS = "faster-loss"

    @property
    def changes_outcome(self) -> bool:
        return self in (Judgement.BLUNDER, Judgement.MISSED_WIN)


class JudgedMove(NamedTuple):
    reason: Reason
    judgement: Judgement
    better: list[int]  # The best moves, unless this was one of them.

    @property
    def words(self) -> str:
        if self.reason.had is Outcome.LOSS:  # Where every move loses, none is called the best.
            return "already lost"
        if self.judgement is Judgement.BLUNDER:
            return "losing move"
        return self.judgement.replace("-", " ")

    @property
    def advice(self) -> list[int]:
        """The better moves that are worth naming. Once all is lost, there are none."""
        return [] if self.reason.had is Outcome.LOSS else self.better

    @property
    def leader(self) -> Mark | None:
        """Who stands to win after this move; None if it is a tie."""
        return expected_winner(self.reason.position.turn, self.reason.verdict.outcome)


def judge(position: Position, cell: int) -> JudgedMove:
    reason = reason_for(position, cell)
    if is_best(position, cell):
        return JudgedMove(reason, Judgement.BEST, [])
    had, got = reason.had, reason.verdict.outcome
    if got is had:
        judgement = Judgement.SLOWER_WIN if got is Outcome.WIN else Judgement.FASTER_LOSS
    else:
        judgement = Judgement.BLUNDER if got is Outcome.LOSS else Judgement.MISSED_WIN
    return JudgedMove(reason, judgement, best_moves(position))


class Mistake(NamedTuple):
    """`game.moves[ply]` turned the outcome `had` into `got`. The cells in `holding` keep it."""

    game: Game
    ply: int
    had: Outcome
    got: Outcome
    holding: list[int]

    @property
    def mark(self) -> Mark:
        return self.position.turn

    @property
    def position(self) -> Position:
        return self.game.positions[self.ply]

    @property
    def cell(self) -> int:
        return self.game.moves[self.ply]


def mistake_at(game: Game, ply: int) -> Mistake | None:
    position = game.positions[ply]
    had, got = outlook(position), outcome_of(position, game.moves[ply])
    if got is had:
        return None
    holding = [cell for cell in position.legal_moves if outcome_of(position, cell) is had]
    return Mistake(game, ply, had, got, holding)


def deciding_mistake(game: Game) -> Mistake | None:
    """The last move that changed the outcome."""
    return _last_mistake(game, lambda _: True)


def lesson(game: Game, people: Container[Mark]) -> Mistake | None:
    """What a finished game has to teach: the move that lost it, or else the last missed win."""
    winner = game.position.winner
    if winner and winner.other in people:
        return deciding_mistake(game)
    return _last_mistake(game, lambda each: each.turn in people and outlook(each) is Outcome.WIN)


def _last_mistake(game: Game, made_in: Callable[[Position], bool]) -> Mistake | None:
    plies = (ply for ply in reversed(range(len(game.moves))) if made_in(game.positions[ply]))
    return next(filter(None, (mistake_at(game, ply) for ply in plies)), None)
