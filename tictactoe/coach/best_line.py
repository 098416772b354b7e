"""How a game goes on with best play, choosing the most natural of equally good moves."""

from collections.abc import Iterator

from tictactoe.game.position import Position
from tictactoe.game.tactics import by_promise
from tictactoe.solver import is_best


def natural_move(position: Position) -> int:
    return next(cell for cell in by_promise(position) if is_best(position, cell))


def best_line(position: Position) -> Iterator[int]:
    """The moves to the end of the game, each worked out only when it is asked for."""
    while not position.is_over:
        cell = natural_move(position)
        yield cell
        position = position.play(cell)
