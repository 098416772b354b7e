"""Minimax and alpha-beta, as a textbook gives them. Start reading here.

A value is +1 if X wins, 0 for a draw, and -1 if O wins. So X maximises, and O minimises.

Each function calls itself on the position after a move. `--opponent minimax` plays by this code.
"""

from functools import cache
from math import inf
from typing import NamedTuple

from tictactoe.game.position import Mark, Position

FINAL_VALUE = {Mark.X: +1, None: 0, Mark.O: -1}  # By the winner.


class Choice(NamedTuple):
    value: float
    move: int | None  # The first move with that value, or None if the game is over.


@cache  # A transposition table: many orders of moves reach the same position.
def minimax(position: Position) -> Choice:
    """Try every move, and choose the best one for the side to move."""
    if position.is_over:
        return Choice(FINAL_VALUE[position.winner], None)

    if position.turn is Mark.X:  # X wants the largest value.
        best = Choice(-inf, None)
        for move in position.legal_moves:
            value = minimax(position.play(move)).value
            if value > best.value:
                best = Choice(value, move)
    else:  # O wants the smallest value.
        best = Choice(+inf, None)
        for move in position.legal_moves:
            value = minimax(position.play(move)).value
            if value < best.value:
                best = Choice(value, move)
    return best


def alpha_beta(
    position: Position,
    alpha: float = -inf,  # X can already get this value, or more.
    beta: float = +inf,  # O can already get this value, or less.
) -> Choice:
    """Choose the same move as minimax, but skip the moves that cannot change the choice."""
    if position.is_over:
        return Choice(FINAL_VALUE[position.winner], None)

    if position.turn is Mark.X:
        best = Choice(-inf, None)
        for move in position.legal_moves:
            value = alpha_beta(position.play(move), alpha, beta).value
            if value > best.value:
                best = Choice(value, move)
            if value >= beta:  # O has another way that is at least as good for O.
                break
            alpha = max(alpha, value)
    else:
        best = Choice(+inf, None)
        for move in position.legal_moves:
            value = alpha_beta(position.play(move), alpha, beta).value
            if value < best.value:
                best = Choice(value, move)
            if value <= alpha:  # X has another way that is at least as good for X.
                break
            beta = min(beta, value)
    return best
