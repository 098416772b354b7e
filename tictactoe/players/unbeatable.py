"""The player that cannot be beaten, and that sets traps.

Minimax leaves many moves equal, since it expects a perfect reply to each. Among those, this player
takes the moves most likely to win against a casual player, who wins and blocks but otherwise plays
at random. Expectimax finds those chances. Only the best moves are compared, so a trap never costs
anything. Against itself a trap is useless, so there it may take any of the best moves.

That takes the value of every move, so it is for 3x3. On larger boards the player looks for one
best move, and stops there.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from tictactoe.game.position import Position, is_empty
from tictactoe.game.rules import is_3x3
from tictactoe.game.symmetry import fold_moves
from tictactoe.game.tactics import ordered_moves, sensible_moves
from tictactoe.players import Chance, Player
from tictactoe.solver import best_outcome, is_best
from tictactoe.solver.verdict import Outcome

# The likeliest moves are tried in a random order, so that games differ by more than symmetry.
FAVOURITES = 3


def choose_best(position: Position, rng: Chance | None = None) -> int:
    """A best move. With no `rng` it takes the likeliest, as the coach does.

    A lost game is still played well: if it cannot block two lines, it blocks one of them.
    """
    if not is_3x3(position.rules):
        return next(cell for cell in _in_order_to_try(position, rng) if is_best(position, cell))
    cells = best_traps(position)
    return rng.choice(cells) if rng else ordered_moves(position, cells)[0]


def choose_any_best(position: Position, rng: Chance) -> int:
    """It seeks no trap. For 3x3 only."""
    return rng.choice(_best_cells(position))


def _in_order_to_try(position: Position, rng: Chance | None) -> list[int]:
    cells = sensible_moves(position)
    if rng is None:
        return ordered_moves(position, cells)
    likeliest_first = ordered_moves(position, _shuffled(cells, rng))
    return _shuffled(likeliest_first[:FAVOURITES], rng) + likeliest_first[FAVOURITES:]


def _shuffled(cells: Sequence[int], rng: Chance) -> list[int]:
    left = list(cells)
    shuffled = []
    while left:
        index = rng.choice(range(len(left)))
        shuffled.append(left.pop(index))
    return shuffled


@cache
def _best_cells(position: Position) -> list[int]:
    return [cell for cell in sensible_moves(position) if is_best(position, cell)]


@cache
def best_traps(position: Position) -> list[int]:
    """On 3x3, all the moves that this player might make against someone else."""
    cells = _best_cells(position)
    chances = {cell: _expectimax(position.play(_twin(position, cell))) for cell in cells}
    best = max(chances.values())
    return [cell for cell in chances if chances[cell] == best]


def _twin(position: Position, cell: int) -> int:
    """On the empty board, only three moves really differ. Seeing that halves the first wait."""
    if not is_empty(position):
        return cell
    return next(group[0] for group in fold_moves(position) if cell in group)


@cache
def _expectimax(position: Position) -> Fraction:
    """Our chance of winning, averaged over the replies. Exact, so that equal moves stay equal."""
    if position.is_over:
        return Fraction(1 if position.winner else 0)
    chances = [_chance_on_our_turn(position.play(reply)) for reply in sensible_moves(position)]
    return Fraction(sum(chances), len(chances))


@cache
def _chance_on_our_turn(position: Position) -> Fraction:
    if position.is_over:
        return Fraction(0)
    if best_outcome(position) is Outcome.WIN:
        return Fraction(1)
    return _expectimax(position.play(best_traps(position)[0]))


UNBEATABLE = Player(
    "unbeatable",
    choose_best,
    choose_against_itself=choose_any_best,
    about="never makes a mistake",
    plays_larger_boards=True,
)
