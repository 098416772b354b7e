"""Watches `minimax.py` at work, so that the tree can be worked out in just the same way."""

from collections.abc import Iterator
from typing import Any

from tictactoe.game.position import Position
from tictactoe.solver.minimax import minimax

Moves = tuple[int, ...]


def values_as_found(position: Position, moves: Moves = ()) -> Iterator[tuple[Moves, float]]:
    """Each position's value, with the moves that lead to it. A parent comes after its children."""
    spy: Any = _Spy(position)
    choice = minimax.__wrapped__(spy)  # Without its cache, which would try no move at all.
    for move in spy.moves_tried:
        yield from values_as_found(position.play(move), (*moves, move))
    yield moves, choice.value


class _Spy:
    """It acts as the position does, and notes each move that is tried."""

    def __init__(self, position: Position) -> None:
        self.moves_tried: list[int] = []
        self._position = position

    def __getattr__(self, name: str) -> Any:
        return getattr(self._position, name)

    def play(self, move: int) -> Position:
        self.moves_tried.append(move)
        return self._position.play(move)
