"""Records the top of a textbook search, to be drawn as a tree.

On 3x3 the textbook goes on below the tree, to the end of the game. On larger boards it could not
finish, so the fast solver gives the values at the ends of the branches.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import count
from math import inf
from typing import NamedTuple

from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import CLASSIC
from tictactoe.game.symmetry import fold_moves
from tictactoe.solver import outlook
from tictactoe.solver.minimax import FINAL_VALUE, Choice, alpha_beta, minimax
from tictactoe.solver.verdict import Outcome

MAX_ROWS = 2_000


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
    if not depth:
        solve = _memoised_minimax if position.rules == CLASSIC else _ask_fast_solver
        return Node(position, solve(position), [])
    branches = [
        Branch(cells, _record_minimax(position.play(cells[0]), depth - 1))
        for cells in fold_moves(position)
    ]
    found = {position.play(cell): node.choice for cells, node in branches for cell in cells}
    return Node(position, minimax(position, found.__getitem__), branches)


@cache
def _memoised_minimax(position: Position) -> Choice:
    return minimax(position, _memoised_minimax)


def _ask_fast_solver(position: Position) -> Choice:
    winner = {Outcome.WIN: position.turn, Outcome.DRAW: None, Outcome.LOSS: position.turn.other}
    return Choice(FINAL_VALUE[winner[outlook(position)]], None)


def alpha_beta_tree(position: Position, depth: int) -> Node:
    """Each move has its own branch, as symmetric moves may be cut differently.

    Raises TooManyRowsError.
    """
    try:
        return _AlphaBetaRecorder().record(position, depth)
    except _FullError:
        raise TooManyRowsError(next(d for d in count() if not _fits(position, d + 1))) from None


def _fits(position: Position, depth: int) -> bool:
    """Only the search itself can tell how much will be cut."""
    try:
        _AlphaBetaRecorder().record(position, depth)
    except _FullError:
        return False
    return True


class _FullError(Exception):
    """Stops a search as soon as it has too many rows."""


class _AlphaBetaRecorder:
    def __init__(self) -> None:
        self._rows = 1

    def record(
        self, position: Position, depth: int, alpha: float = -inf, beta: float = +inf
    ) -> Node:
        if position.is_over or (depth <= 0 and position.rules != CLASSIC):
            choice = alpha_beta(position) if position.is_over else _ask_fast_solver(position)
            return Node(position, choice, [], Pruning(alpha, beta, choice.value, choice.value))
        tried: list[Node] = []

        def search(after: Position, alpha: float, beta: float) -> Choice:
            tried.append(self.record(after, depth - 1, alpha, beta))
            return tried[-1].choice

        choice = alpha_beta(position, alpha, beta, search)
        moves = position.legal_moves
        cut = moves[len(tried) :]
        pruning = Pruning(alpha, beta, *_known_range(position.turn, tried, cut))
        if depth <= 0:
            return Node(position, choice, [], pruning)
        self._rows += len(tried) + bool(cut)
        if self._rows > MAX_ROWS:
            raise _FullError
        branches = [Branch([move], node) for move, node in zip(moves, tried, strict=False)]
        return Node(position, choice, branches, pruning._replace(cut=cut))


def _known_range(turn: Mark, tried: list[Node], cut: tuple[int, ...]) -> tuple[float, float]:
    ranges = [(node.pruning.lowest, node.pruning.highest) for node in tried if node.pruning]
    if cut:
        ranges.append((-1, +1))  # A move that was not tried may have any value.
    best = max if turn is Mark.X else min
    return best(low for low, _ in ranges), best(high for _, high in ranges)


class Effort(NamedTuple):
    plain: int
    alpha_beta: int
    memoised: int


def count_effort(position: Position) -> Effort:
    """Every search tries the cells in order, and counts the position that it starts from."""
    return Effort(
        plain=_count_visits(minimax, position),
        alpha_beta=_count_visits(alpha_beta, position),
        memoised=_count_visits(minimax, position, remember=True),
    )


def _count_visits(
    algorithm: Callable[..., Choice], position: Position, *, remember: bool = False
) -> int:
    visits = 0

    def visit(*arguments: object) -> Choice:
        nonlocal visits
        visits += 1
        return algorithm(*arguments, search=search)

    search: Callable[..., Choice] = cache(visit) if remember else visit
    search(position)
    return visits
