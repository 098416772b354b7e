"""Exact values of moves, with best play afterwards.

    minimax   the algorithm, as a textbook gives it: read this first
    bitboard  the same search, fast, for 3x3
    proof     the same answers on larger boards
    book      the answers that `proof` gave for the first moves, kept in a file

This file has the questions that the rest of the program asks. Its answers are for the side to move.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from tictactoe.game.position import Position, bitboards, check_position
from tictactoe.game.rules import CLASSIC, Rules, is_searched_at_once
from tictactoe.solver.bitboard import DRAW, LOSS, WIN, BitboardSolver
from tictactoe.solver.verdict import Outcome, Verdict

if TYPE_CHECKING:
    from tictactoe.solver.proof import Prover

_OUTCOMES = {WIN: Outcome.WIN, DRAW: Outcome.DRAW, LOSS: Outcome.LOSS}
_DIGITS = {value: f"{outcome:d}" for value, outcome in _OUTCOMES.items()}
_CLASSIC_SOLVER = BitboardSolver(CLASSIC)


def _engine(rules: Rules) -> BitboardSolver | Prover:
    return _CLASSIC_SOLVER if is_searched_at_once(rules) else _prover(rules)


@lru_cache(maxsize=1)  # A prover's table may be large, so only the latest board keeps one.
def _prover(rules: Rules) -> Prover:
    from tictactoe.solver.book import prover_for

    return prover_for(rules)


def outcome_of(position: Position, cell: int) -> Outcome:
    """The outcome of one legal move, which may be much cheaper to find than its distance."""
    return _OUTCOMES[_engine(position.rules).move_value(*bitboards(position), 1 << cell)]


def verdict_of(position: Position, cell: int) -> Verdict:
    outcome = outcome_of(position, cell)
    if outcome is Outcome.DRAW:
        return Verdict(outcome, None)
    return Verdict(outcome, _engine(position.rules).move_plies(*bitboards(position), 1 << cell))


def analyze(position: Position) -> dict[int, Verdict]:
    """Return the verdict on every legal move, by cell. Empty once the game is over."""
    check_position(position)
    return {cell: verdict_of(position, cell) for cell in position.legal_moves}


def is_best(position: Position, cell: int) -> bool:
    """Whether this is a fastest win; failing that a tie; failing that a slowest loss."""
    return _engine(position.rules).is_best(*bitboards(position), 1 << cell)


def best_moves(position: Position) -> list[int]:
    engine, (mine, theirs) = _engine(position.rules), bitboards(position)
    return [cell for cell in position.legal_moves if engine.is_best(mine, theirs, 1 << cell)]


def wins_within(position: Position, cell: int, moves: int) -> bool:
    """Whether this move forces a win within so many moves of one's own, itself included."""
    return _engine(position.rules).wins(*bitboards(position), 1 << cell, moves)


def can_win_within(position: Position, moves: int) -> bool:
    """Far cheaper than `outlook`, if `moves` is small. The game must not be over."""
    return _engine(position.rules).can_win(*bitboards(position), moves)


def outlook(position: Position) -> Outcome:
    """The outcome for the side to move."""
    return _OUTCOMES[_engine(position.rules).value(*bitboards(position))]


def assess(position: Position) -> str:
    """Return a digit for each cell: 2 wins, 1 draws, 0 loses or is taken.

    A finished game is all zeros.
    """
    check_position(position)
    return assessor(position.rules)(*bitboards(position))


def assessor(rules: Rules) -> Callable[[int, int], str]:
    """`assess` as a function of two bitboards, which spares a batch the cost of Positions."""
    value, has_line, cells = _engine(rules).move_value, rules.has_line, rules.cell_bitboards

    def assess_bitboards(mine: int, theirs: int) -> str:
        if has_line(theirs):
            return "0" * len(cells)
        taken = mine | theirs
        digits = ["0" if cell & taken else _DIGITS[value(mine, theirs, cell)] for cell in cells]
        return "".join(digits)

    return assess_bitboards
