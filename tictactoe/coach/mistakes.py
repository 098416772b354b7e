"""Moves that changed the outcome of a game."""

from collections.abc import Callable, Container
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.solver import outcome_of, outlook
from tictactoe.solver.verdict import Outcome


class Mistake(NamedTuple):
    """`game.moves[ply]` turned the outcome `had` into `got`. The cells in `holding` keep it."""

    game: Game
    ply: int
    had: Outcome
    got: Outcome
    holding: list[int]

    @property
    def mark(self) -> Mark:
        return self.game.positions[self.ply].turn


def mistake_at(game: Game, ply: int) -> Mistake | None:
    position = game.positions[ply]
    had, got = outlook(position), Outcome(Outcome.WIN - outlook(game.positions[ply + 1]))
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
