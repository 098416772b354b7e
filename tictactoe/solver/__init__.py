"""Exact values of moves, with best play afterwards.

    minimax       the algorithm, as a textbook gives it: read this first
    recording     the same search, but it keeps its tree, for `explain --tree` and "Work it out"
    bitboard      the same search as negamax, fast, for 3x3
    proof         the same answers on larger boards
    book          the answers that `proof` gave for the first moves, kept in a file
    verdict       the form of an answer: win, tie or loss, and how soon
    cancellation  stops a search whose answer nobody wants any more

This file has the questions that the rest of the program asks. Its answers are for the side to move.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from tictactoe.game.position import Position, bitboards, check_position
from tictactoe.game.rules import CLASSIC, Rules, is_3x3
from tictactoe.solver.bitboard import DRAW, LOSS, WIN, BitboardSolver
from tictactoe.solver.verdict import Outcome, Verdict

if TYPE_CHECKING:
    from tictactoe.solver.proof import Prover

_OUTCOMES = {WIN: Outcome.WIN, DRAW: Outcome.DRAW, LOSS: Outcome.LOSS}
_DIGITS = {value: f"{outcome:d}" for value, outcome in _OUTCOMES.items()}
_CLASSIC_SOLVER = BitboardSolver(CLASSIC)


def _engine(rules: Rules) -> BitboardSolver | Prover:
    return _CLASSIC_SOLVER if is_3x3(rules) else _prover(rules)


@lru_cache(maxsize=1)  # A prover's table may be large, so only the latest board keeps one.
def _prover(rules: Rules) -> Prover:
    # Imported here, since it would add a quarter to the time that `assess` takes on 3x3.
    from tictactoe.solver.book import prover_for

    return prover_for(rules)


def outcome_of(position: Position, cell: int) -> Outcome:
    """The outcome of one legal move, which may be much cheaper to find than its distance."""
    mine, theirs = bitboards(position)
    value = _engine(position.rules).move_value(mine, theirs, 1 << cell)
    return _OUTCOMES[value]


def verdict_of(position: Position, cell: int) -> Verdict:
    outcome = outcome_of(position, cell)
    if outcome is Outcome.DRAW:
        return Verdict(outcome, plies=None)
    mine, theirs = bitboards(position)
    plies = _engine(position.rules).move_plies(mine, theirs, 1 << cell)
    return Verdict(outcome, plies)


def analyze(position: Position) -> dict[int, Verdict]:
    """Return the verdict on every legal move, by cell. Empty once the game is over."""
    check_position(position)
    return {cell: verdict_of(position, cell) for cell in position.legal_moves}


def is_best(position: Position, cell: int) -> bool:
    """Whether this is a fastest win; failing that a tie; failing that a slowest loss."""
    mine, theirs = bitboards(position)
    return _engine(position.rules).is_best(mine, theirs, 1 << cell)


def best_moves(position: Position) -> list[int]:
    engine = _engine(position.rules)
    mine, theirs = bitboards(position)
    return [cell for cell in position.legal_moves if engine.is_best(mine, theirs, 1 << cell)]


def wins_within(position: Position, cell: int, moves: int) -> bool:
    """Whether this move forces a win within so many moves of one's own, itself included."""
    mine, theirs = bitboards(position)
    return _engine(position.rules).wins(mine, theirs, 1 << cell, moves)


def can_win_within(position: Position, moves: int) -> bool:
    """Far cheaper than `best_outcome`, if `moves` is small. The game must not be over."""
    mine, theirs = bitboards(position)
    return _engine(position.rules).can_win(mine, theirs, moves)


def best_outcome(position: Position) -> Outcome:
    """The outcome for the side to move."""
    mine, theirs = bitboards(position)
    value = _engine(position.rules).value(mine, theirs)
    return _OUTCOMES[value]


def assess(position: Position) -> str:
    """Return a digit for each cell: 2 wins, 1 draws, 0 loses or is taken.

    A finished game is all zeros.
    """
    check_position(position)
    assess_bitboards = assessor(position.rules)
    return assess_bitboards(*bitboards(position))


def assessor(rules: Rules) -> Callable[[int, int], str]:
    """`assess` as a function of two bitboards, which spares a batch the cost of Positions."""
    # Looked up once, here, because a batch may have a million positions.
    move_value = _engine(rules).move_value
    has_line = rules.has_line
    bits = rules.cell_bitboards

    def assess_bitboards(mine: int, theirs: int) -> str:
        if has_line(theirs):
            return "0" * len(bits)
        taken = mine | theirs
        digits = ["0" if bit & taken else _DIGITS[move_value(mine, theirs, bit)] for bit in bits]
        return "".join(digits)

    return assess_bitboards
