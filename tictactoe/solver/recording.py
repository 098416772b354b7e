"""The searches of `solver/minimax.py` again, but they record what they do, to be drawn as a tree.

The tests check that they agree. On 3x3 the search goes on below the tree, to the end of the game.
On larger boards it could not finish, so the fast solver values the ends of the branches.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import inf
from typing import NamedTuple

from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_3x3
from tictactoe.game.symmetry import fold_moves
from tictactoe.solver import best_outcome
from tictactoe.solver.minimax import FINAL_VALUE, Choice
from tictactoe.solver.verdict import expected_winner

MAX_ROWS = 2_000
MAX_ROWS_AT_BEST = 4_000  # For alpha-beta on a larger board.


class Pruning(NamedTuple):
    alpha: float  # Both as they were when the search reached the position.
    beta: float
    lowest: float  # The search has shown only that the true value is from `lowest` to `highest`.
    highest: float
    cut: tuple[int, ...] = ()  # The moves that it did not try.


class Node(NamedTuple):
    """A position in the tree, what the search chose there, and the moves that it tried."""

    position: Position
    choice: Choice
    branches: list[Branch]
    pruning: Pruning | None = None  # Only alpha-beta has it.


class Branch(NamedTuple):
    cells: list[int]  # A move, then the moves that are symmetric to it.
    node: Node


class Effort(NamedTuple):
    """How many positions each search visits."""

    minimax: int
    alpha_beta: int
    memoised: int  # Minimax, if it remembers each answer.


class TooManyRowsError(Exception):
    def __init__(self, depth_that_fits: int) -> None:
        self.depth_that_fits = depth_that_fits


def minimax_tree(position: Position, depth: int) -> Node:
    """Symmetric moves share a branch. Raises TooManyRowsError."""
    level = [position]
    rows = 1
    for depth_that_fits in range(min(depth, position.rules.size)):
        level = _next_level(level)
        rows += len(level)
        if rows > MAX_ROWS:
            raise TooManyRowsError(depth_that_fits)
    return _record_minimax(position, depth)


def _next_level(level: list[Position]) -> list[Position]:
    following = []
    for position in level:
        for cells in fold_moves(position):
            following.append(position.play(cells[0]))
    return following


def _record_minimax(position: Position, depth: int) -> Node:
    if position.is_over or depth == 0:
        return Node(position, _value_alone(position), branches=[])
    branches = []
    for cells in fold_moves(position):
        node = _record_minimax(position.play(cells[0]), depth - 1)
        branches.append(Branch(cells, node))
    return Node(position, _first_best(position.turn, branches), branches)


def _first_best(turn: Mark, branches: list[Branch]) -> Choice:
    choose = max if turn is Mark.X else min
    best = choose(branches, key=lambda branch: branch.node.choice.value)
    return Choice(value=best.node.choice.value, move=best.cells[0])


def _value_alone(position: Position) -> Choice:
    """The true value, from the fast solver, with no move."""
    winner = expected_winner(position.turn, best_outcome(position))
    return Choice(value=FINAL_VALUE[winner], move=None)


def _always_a_tie(position: Position) -> Choice:
    return Choice(value=0, move=None)


def alpha_beta_tree(position: Position, depth: int) -> Node:
    """Each move has its own branch, as symmetric moves may be cut differently.

    Raises TooManyRowsError.
    """
    if not _fits(position, depth):
        depth_that_fits = 0
        while _fits(position, depth_that_fits + 1):
            depth_that_fits += 1
        raise TooManyRowsError(depth_that_fits)
    return _AlphaBetaRecorder(_value_alone).record(position, depth)


def whole_search(position: Position, *, cuts: bool) -> Node:
    """Every move to the end of a small endgame. With no `cuts`, alpha-beta is plain minimax."""
    recorder = _AlphaBetaRecorder(_value_alone, cuts=cuts)
    return recorder.record(position, depth=len(position.legal_moves))


def _fits(position: Position, depth: int) -> bool:
    """On a larger board the values are slow to find, so it counts the best case of alpha-beta.

    That is when every value is a tie: then the first move is always as good as any other.
    """
    recorder = _AlphaBetaRecorder(_always_a_tie, MAX_ROWS_AT_BEST)
    if is_3x3(position.rules):
        recorder = _AlphaBetaRecorder(_value_alone, MAX_ROWS)
    try:
        recorder.record(position, depth)
    except _NoMoreRowsError:
        return False
    return True


class _NoMoreRowsError(Exception):
    pass


class _AlphaBetaRecorder:
    def __init__(
        self, value_of: Callable[[Position], Choice], most_rows: float = inf, cuts: bool = True
    ) -> None:
        """`value_of` gives the values at the ends of the branches."""
        self.visits = 0
        self._value_of = value_of
        self._cuts = cuts
        self._rows_left = most_rows - 1  # The root takes a row.

    def record(
        self, position: Position, depth: int, alpha: float = -inf, beta: float = +inf
    ) -> Node:
        """`depth` is how many more levels are drawn."""
        self.visits += 1
        is_drawn = depth > 0
        if position.is_over or not (is_drawn or is_3x3(position.rules)):
            choice = self._value_of(position)
            exact = Pruning(alpha, beta, lowest=choice.value, highest=choice.value)
            return Node(position, choice, branches=[], pruning=exact)

        tried: list[Branch] = []
        new_alpha = alpha
        new_beta = beta
        for move in position.legal_moves:
            node = self.record(position.play(move), depth - 1, new_alpha, new_beta)
            tried.append(Branch([move], node))
            if position.turn is Mark.X:
                new_alpha = max(new_alpha, node.choice.value)
            else:
                new_beta = min(new_beta, node.choice.value)
            if self._cuts and new_alpha >= new_beta:
                break

        choice = _first_best(position.turn, tried)
        cut = position.legal_moves[len(tried) :]
        lowest, highest = _known_range(position.turn, tried, cut)
        if not is_drawn:
            pruning = Pruning(alpha, beta, lowest, highest)
            return Node(position, choice, branches=[], pruning=pruning)
        self._count_rows(tried, cut)
        pruning = Pruning(alpha, beta, lowest, highest, cut)
        return Node(position, choice, branches=tried, pruning=pruning)

    def _count_rows(self, tried: list[Branch], cut: tuple[int, ...]) -> None:
        self._rows_left -= len(tried)
        if cut:  # All the cut moves share one row.
            self._rows_left -= 1
        if self._rows_left < 0:
            raise _NoMoreRowsError


def _known_range(turn: Mark, tried: list[Branch], cut: tuple[int, ...]) -> tuple[float, float]:
    """The lowest and the highest that the true value can be, after these moves were tried."""
    known = [branch.node.pruning for branch in tried if branch.node.pruning]
    lows = [pruning.lowest for pruning in known]
    highs = [pruning.highest for pruning in known]
    if cut:  # A move that was not tried may have any value.
        lows.append(-1)
        highs.append(+1)
    choose = max if turn is Mark.X else min
    return choose(lows), choose(highs)


def count_effort(position: Position) -> Effort:
    @cache
    def minimax_visits(position: Position) -> int:
        return 1 + sum(minimax_visits(position.play(move)) for move in position.legal_moves)

    recorder = _AlphaBetaRecorder(_value_alone)
    recorder.record(position, depth=0)
    visits = minimax_visits(position)
    different_positions = minimax_visits.cache_info().currsize
    return Effort(minimax=visits, alpha_beta=recorder.visits, memoised=different_positions)
