"""Moves that changed the outcome of a game."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark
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
    had, got = outlook(position), outcome_of(position, game.moves[ply])
    if got is had:
        return None
    holding = [cell for cell in position.legal_moves if outcome_of(position, cell) is had]
    return Mistake(game, ply, had, got, holding)


def deciding_mistake(game: Game) -> Mistake | None:
    """The last move that changed the outcome."""
    return next(_latest_first(game, tuple(Mark)), None)


def lesson(game: Game, people: Container[Mark]) -> Mistake | None:
    """What a finished game has to teach: the move that lost it, or else the last missed win."""
    winner = game.position.winner
    if winner and winner.other in people:
        return deciding_mistake(game)
    return next((each for each in _latest_first(game, people) if each.had is Outcome.WIN), None)


def _latest_first(game: Game, by: Container[Mark]) -> Iterator[Mistake]:
    plies = (ply for ply in reversed(range(len(game.moves))) if game.positions[ply].turn in by)
    return filter(None, (mistake_at(game, ply) for ply in plies))
