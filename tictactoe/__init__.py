"""Exact tic-tac-toe.

The names in `__all__` are the whole public API; every submodule is internal.
Cells count from 0, row by row from the top left.

>>> position = Position.from_moves([1, 8, 7])
>>> assess(position)
'000020000'
>>> best_move(position)
4
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tictactoe.game.position import IllegalMoveError, Mark, Position, check_position, wrong_type
from tictactoe.game.rules import Rules
from tictactoe.solver import analyze, assess
from tictactoe.solver.verdict import Outcome, Verdict

if TYPE_CHECKING:
    from random import Random

__version__ = "4.0.0"
__all__ = [
    "IllegalMoveError",
    "Mark",
    "Outcome",
    "Position",
    "Rules",
    "Verdict",
    "analyze",
    "assess",
    "best_move",
]


def best_move(position: Position, *, rng: Random | None = None) -> int:
    """Return a cell with the best outcome: the fastest win, else a draw, else the slowest loss.

    `rng` chooses among equal moves. Raises ValueError once the game is over.
    """
    # Imported here, since they would add a fifth to the time that `assess` takes.
    from random import Random

    from tictactoe.players.unbeatable import choose_best

    check_position(position)
    if position.is_over:
        raise ValueError("the game is over, so there is no move to choose")
    if rng is None:
        return choose_best(position, Random())
    if not _can_choose(rng):
        raise wrong_type("rng", rng, "a random.Random", "Use rng=random.Random(42) for seed 42")
    return choose_best(position, rng)


def _can_choose(rng: object) -> bool:
    """Anything with a `choice` serves, such as the `random` module. `Random` needs its `()`."""
    return hasattr(rng, "choice") and not isinstance(rng, type)
