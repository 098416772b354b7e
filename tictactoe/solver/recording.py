"""The searches of `solver/minimax.py` again, but they record what they do, to be drawn as a tree.

The tests check that they agree. On 3x3 the search goes on below the tree, to the end of the game.
On larger boards it could not finish, so the fast solver values the ends of the branches.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from itertools import count
from math import inf
from time import monotonic
from typing import NamedTuple

from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_searched_at_once
from tictactoe.game.symmetry import fold_moves
from tictactoe.solver import outlook
from tictactoe.solver.cancellation import CancelledError, is_stale
from tictactoe.solver.minimax import FINAL_VALUE, Choice
from tictactoe.solver.verdict import expected_winner

MAX_ROWS = 2_000
SECONDS_TO_FIT = 1.0


class Pruning(NamedTuple):
    alpha: float  # Both as they were when the search reached the position.
    beta: float
    lowest: float  # The search has shown only that the true value is from `lowest` to `highest`.
    highest: float
    cut: tuple[int, ...] = ()  # The moves that it did not try.


class Node(NamedTuple):
    position: Position
    choice: Choice
    branches: list[Branch]
    pruning: Pruning | None = None


class Branch(NamedTuple):
    cells: list[int]  # A move, then the moves that are symmetric to it.
    node: Node


class TooManyRowsError(Exception):
    def __init__(self, depth_that_fits: int) -> None:
        self.depth_that_fits = depth_that_fits


def minimax_tree(position: Position, depth: int) -> Node:
    """Symmetric moves share a branch. Raises TooManyRowsError."""
    level, rows = [position], 1
    for fits in range(min(depth, position.rules.size)):
        level = [each.play(cells[0]) for each in level for cells in fold_moves(each)]
        rows += len(level)
        if rows > MAX_ROWS:
            raise TooManyRowsError(fits)
    return _record_minimax(position, depth)


def _record_minimax(position: Position, depth: int) -> Node:
    if position.is_over or depth == 0:
        return Node(position, _value_alone(position), [])
    branches = [
        Branch(cells, _record_minimax(position.play(cells[0]), depth - 1))
        for cells in fold_moves(position)
    ]
    return Node(position, _first_best(position.turn, branches), branches)


def _first_best(turn: Mark, branches: list[Branch]) -> Choice:
    best = max if turn is Mark.X else min
    cells, node = best(branches, key=lambda branch: branch.node.choice.value)
    return Choice(node.choice.value, cells[0])


def _value_alone(position: Position) -> Choice:
    return Choice(FINAL_VALUE[expected_winner(position.turn, outlook(position))], None)


def alpha_beta_tree(position: Position, depth: int) -> Node:
    """Each move has its own branch, as symmetric moves may be cut differently.

    Raises TooManyRowsError. Only the search itself can tell how much will be cut, and on a larger
    board that is slow. So there the size is guessed first, and a search that is begun is finished.
    """
    if is_searched_at_once(position.rules):
        fits = partial(_within, position, _value_alone, MAX_ROWS, inf)
        tree = fits(depth)
    else:
        fits = partial(_within, position, lambda _: Choice(0, None), 2 * MAX_ROWS, inf)
        # The guess takes every value for a tie. It may be too high, so the search gets a moment.
        most_rows, seconds = (inf, inf) if fits(depth) else (MAX_ROWS, SECONDS_TO_FIT)
        tree = _within(position, _value_alone, most_rows, seconds, depth)
    if not tree:
        raise TooManyRowsError(next(less for less in count() if not fits(less + 1)))
    return tree


def _within(
    position: Position, value: Callable[[Position], Choice], rows: float, seconds: float, depth: int
) -> Node | None:
    deadline = monotonic() + seconds
    token = is_stale.set(lambda: monotonic() > deadline)
    try:
        return _AlphaBetaRecorder(value, rows).record(position, depth)
    except CancelledError:
        return None
    finally:
        is_stale.reset(token)


class _AlphaBetaRecorder:
    def __init__(self, value: Callable[[Position], Choice], most_rows: float) -> None:
        self.visits = 0
        self._value = value
        self._rows_left = most_rows - 1

    def record(
        self, position: Position, depth: int, alpha: float = -inf, beta: float = +inf
    ) -> Node:
        self.visits += 1
        if position.is_over or (depth <= 0 and not is_searched_at_once(position.rules)):
            choice = self._value(position)
            return Node(position, choice, [], Pruning(alpha, beta, choice.value, choice.value))
        tried: list[Branch] = []
        new_alpha, new_beta = alpha, beta
        for move in position.legal_moves:
            node = self.record(position.play(move), depth - 1, new_alpha, new_beta)
            tried.append(Branch([move], node))
            if position.turn is Mark.X:
                new_alpha = max(new_alpha, node.choice.value)
            else:
                new_beta = min(new_beta, node.choice.value)
            if new_alpha >= new_beta:
                break
        choice, cut = _first_best(position.turn, tried), position.legal_moves[len(tried) :]
        pruning = Pruning(alpha, beta, *_known_range(position.turn, tried, cut))
        if depth <= 0:
            return Node(position, choice, [], pruning)
        self._rows_left -= len(tried) + (1 if cut else 0)
        if self._rows_left < 0 or is_stale.get()():
            raise CancelledError
        return Node(position, choice, tried, pruning._replace(cut=cut))


def _known_range(turn: Mark, tried: list[Branch], cut: tuple[int, ...]) -> tuple[float, float]:
    ranges = [(node.pruning.lowest, node.pruning.highest) for _, node in tried if node.pruning]
    if cut:
        ranges.append((-1, +1))  # A move that was not tried may have any value.
    best = max if turn is Mark.X else min
    return best(low for low, _ in ranges), best(high for _, high in ranges)


def count_effort(position: Position) -> tuple[int, int, int]:
    """How many positions are visited by plain minimax, by alpha-beta, and with each remembered."""

    @cache
    def plain_visits(position: Position) -> int:
        return 1 + sum(plain_visits(position.play(move)) for move in position.legal_moves)

    recorder = _AlphaBetaRecorder(_value_alone, most_rows=inf)
    recorder.record(position, depth=0)
    plain = plain_visits(position)
    return plain, recorder.visits, plain_visits.cache_info().currsize
