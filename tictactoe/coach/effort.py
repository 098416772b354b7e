"""Runs three searches on one position, and counts the positions that each visits."""

from functools import cache
from math import inf
from typing import NamedTuple

from tictactoe.game.position import Position, bitboards
from tictactoe.solver.minimax import DRAW, LOSS, Minimax


class Effort(NamedTuple):
    plain: int
    alpha_beta: int
    memoised: int


def count_effort(position: Position) -> Effort:
    """Every search tries the cells in order, and counts the position that it starts from."""
    memoised = Minimax(position.rules)
    memoised.value(*bitboards(position))
    return Effort(
        plain=_count_visits(position, prune=False),
        alpha_beta=_count_visits(position, prune=True),
        memoised=memoised.value.cache_info().misses,
    )


def _count_visits(position: Position, *, prune: bool) -> int:
    rules = position.rules
    has_line = cache(rules.has_line)
    free_cells = cache(lambda taken: [cell for cell in rules.cell_bitboards if not cell & taken])
    visits = 0

    def search(mine: int, theirs: int, alpha: float, beta: float) -> float:
        """The side to move is sure of `alpha` already, and will not be allowed more than `beta`."""
        nonlocal visits
        visits += 1
        if has_line(theirs):
            return LOSS
        cells = free_cells(mine | theirs)
        best = -inf if cells else DRAW
        for cell in cells:
            value = -search(theirs, mine | cell, -beta, -alpha)
            if value > best:
                best = value
                alpha = max(alpha, value)
                if prune and alpha >= beta:
                    break
        return best

    search(*bitboards(position), -inf, inf)
    return visits
