"""The player that cannot be beaten, and that sets traps.

Minimax leaves many moves equal, since it expects a perfect reply to each. Among those, this player
takes the moves most likely to win against a casual player, who wins and blocks but otherwise plays
at random. Only the best moves are compared, so a trap never costs anything.

That takes the value of every move, so it is for 3x3. On larger boards the player looks for one
best move, and stops there.
"""

from fractions import Fraction
from functools import cache
from random import Random

from tictactoe.game.position import Position, is_empty
from tictactoe.game.rules import is_searched_at_once
from tictactoe.game.symmetry import fold_moves
from tictactoe.game.tactics import by_promise, sensible_moves
from tictactoe.players import Player
from tictactoe.solver import is_best, outlook
from tictactoe.solver.verdict import Outcome

# The likeliest moves are tried in a random order, so that games differ by more than symmetry.
FAVOURITES = 3


def choose_best(position: Position, rng: Random | None = None) -> int:
    """The one way to choose a best move. With no `rng` it takes the likeliest, as the coach does.

    A lost game is still played well: if it cannot block two lines, it blocks one of them.
    """
    if is_searched_at_once(position.rules):
        traps = best_traps(position)
        return rng.choice(traps) if rng else by_promise(position, traps)[0]
    return next(cell for cell in _in_order_to_try(position, rng) if is_best(position, cell))


def _in_order_to_try(position: Position, rng: Random | None) -> list[int]:
    cells = sensible_moves(position)
    if rng is None:
        return by_promise(position, cells)
    likeliest_first = by_promise(position, rng.sample(cells, len(cells)))
    favourites = likeliest_first[:FAVOURITES]
    rng.shuffle(favourites)
    return favourites + likeliest_first[FAVOURITES:]


class _Unbeatable(Player):
    def choose(self, position: Position, rng: Random) -> int:
        return choose_best(position, rng)


@cache
def best_traps(position: Position) -> list[int]:
    """On 3x3, all the moves that this player might make."""
    cells = [cell for cell in sensible_moves(position) if is_best(position, cell)]
    chances = {cell: _chance_after(position.play(_twin(position, cell))) for cell in cells}
    best = max(chances.values())
    return [cell for cell in chances if chances[cell] == best]


def _twin(position: Position, cell: int) -> int:
    """On the empty board, only three moves really differ. Seeing that halves the first wait."""
    if not is_empty(position):
        return cell
    return next(group[0] for group in fold_moves(position) if cell in group)


@cache
def _chance_after(position: Position) -> Fraction:
    """Our chance of winning, having just moved. Exact, so that equal moves stay equal."""
    if position.is_over:
        return Fraction(1 if position.winner else 0)
    chances = [_chance_before(position.play(reply)) for reply in sensible_moves(position)]
    return Fraction(sum(chances), len(chances))


@cache
def _chance_before(position: Position) -> Fraction:
    if position.is_over:
        return Fraction(0)
    if outlook(position) is Outcome.WIN:
        return Fraction(1)
    return _chance_after(position.play(best_traps(position)[0]))


UNBEATABLE = _Unbeatable(
    "unbeatable",
    best_traps,
    about="never makes a mistake",
    plays_larger_boards=True,
)
