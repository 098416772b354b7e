"""Judges the moves of a game, and finds those that changed its outcome."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import StrEnum

from tictactoe.coach.reasons import NO_GAME, Played, Reason, reason_for
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.tactics import can_win_now
from tictactoe.solver import best_moves, best_outcome, is_best, outcome_of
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


@dataclass(frozen=True)
class JudgedMove:
    reason: Reason
    judgement: Judgement
    better: list[int]  # The best moves, unless this was one of them.

    @property
    def words(self) -> str:
        if self.reason.had is Outcome.LOSS:  # Where every move loses, none is called the best.
            return "already lost"
        if self.judgement is Judgement.BLUNDER:
            return "losing move"
        if self.judgement is Judgement.MISSED_WIN and not can_win_now(self.reason.position):
            return "missed chance"
        return self.judgement.replace("-", " ")

    @property
    def advice(self) -> list[int]:
        """The better moves that are worth naming. Once all is lost, there are none."""
        return [] if self.reason.had is Outcome.LOSS else self.better

    @property
    def leader(self) -> Mark | None:
        """Who stands to win after this move; None if it is a tie."""
        return expected_winner(self.reason.position.turn, self.reason.verdict.outcome)


def judge(position: Position, cell: int, played: Played = NO_GAME) -> JudgedMove:
    reason = reason_for(position, cell, played)
    if is_best(position, cell):
        return JudgedMove(reason, Judgement.BEST, better=[])
    judgement = _what_went_wrong(had=reason.had, got=reason.verdict.outcome)
    return JudgedMove(reason, judgement, better=best_moves(position))


def _what_went_wrong(had: Outcome, got: Outcome) -> Judgement:
    """For a move that is not one of the best."""
    if got is Outcome.WIN:
        return Judgement.SLOWER_WIN
    if got is Outcome.DRAW:
        return Judgement.MISSED_WIN
    if had is Outcome.LOSS:
        return Judgement.FASTER_LOSS
    return Judgement.BLUNDER


@dataclass(frozen=True)
class Mistake:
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
    had = best_outcome(position)
    got = outcome_of(position, game.moves[ply])
    if got is had:
        return None
    holding = [cell for cell in position.legal_moves if outcome_of(position, cell) is had]
    return Mistake(game, ply, had=had, got=got, holding=holding)


def deciding_mistake(game: Game) -> Mistake | None:
    """The last move that changed the outcome."""
    return _last_mistake(game, counts=lambda position: True)


def mistake_to_learn_from(game: Game, people: Container[Mark]) -> Mistake | None:
    """What a finished game has to teach: the move that lost it, or else the last missed win."""

    def a_person_could_win(position: Position) -> bool:
        return position.turn in people and best_outcome(position) is Outcome.WIN

    winner = game.position.winner
    if winner and winner.other in people:
        return deciding_mistake(game)
    return _last_mistake(game, counts=a_person_could_win)


def _last_mistake(game: Game, counts: Callable[[Position], bool]) -> Mistake | None:
    """The last mistake that was made in a position that `counts`."""
    for ply in reversed(range(len(game.moves))):
        if counts(game.positions[ply]):
            mistake = mistake_at(game, ply)
            if mistake:
                return mistake
    return None
