"""What a move is worth."""

from enum import IntEnum
from typing import NamedTuple

from tictactoe.game.position import Mark


class Outcome(IntEnum):
    """How the game ends, with best play, for the side that moves. Also its hint digit."""

    LOSS = 0
    DRAW = 1
    WIN = 2


class Verdict(NamedTuple):
    """The exact value of a move, for the side that makes it.

    `plies` counts both sides' moves to the end, this one included: the fastest win, or the
    slowest loss. It is None for a draw.
    """

    outcome: Outcome
    plies: int | None


def expected_winner(mark: Mark, outcome: Outcome) -> Mark | None:
    """Who wins, if this is the outcome for `mark`. None is a tie."""
    if outcome is Outcome.DRAW:
        return None
    return mark if outcome is Outcome.WIN else mark.other


def winners_moves(verdict: Verdict) -> int | None:
    """The 3 of "wins in 3" and of "loses in 3": the moves that the winner has yet to make."""
    return None if verdict.plies is None else (verdict.plies + 1) // 2
