"""The player that cannot be beaten, and that sets traps.

Minimax leaves many moves tied, since it expects a perfect reply to each. This player breaks the
ties by expectimax: it takes the moves most likely to win against `blocker`, who sees one move
ahead as a casual player does. Only tied moves are compared, so a trap never costs anything.
"""

from fractions import Fraction
from functools import cache

from tictactoe.game.position import Position
from tictactoe.players.player import Player
from tictactoe.players.simple import BLOCKER
from tictactoe.solver import best_moves, outlook
from tictactoe.solver.verdict import Outcome


@cache
def _choices(position: Position) -> list[int]:
    chances = {cell: _chance_after(position.play(cell)) for cell in best_moves(position)}
    best = max(chances.values())
    return [cell for cell in chances if chances[cell] == best]


@cache
def _chance_after(position: Position) -> Fraction:
    """Our chance of winning, having just moved. Exact, so that equal moves stay equal."""
    if position.is_over:
        return Fraction(position.winner is not None)
    replies = BLOCKER.choices(position)
    return Fraction(sum(_chance_before(position.play(cell)) for cell in replies), len(replies))


@cache
def _chance_before(position: Position) -> Fraction:
    if position.is_over:
        return Fraction(0)
    if outlook(position) is Outcome.WIN:
        return Fraction(1)
    return _chance_after(position.play(_choices(position)[0]))


PERFECT = Player("perfect", _choices)
