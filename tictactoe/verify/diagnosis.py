"""Names the slip in a player's minimax.

One textbook minimax is run with each classic slip switched on in turn. A slip is named only if it
explains every move that was seen, since a wrong cause would send someone the wrong way.
"""

from collections.abc import Collection, Iterator
from itertools import product
from math import log

from tictactoe.game.position import Position
from tictactoe.solver import best_outcome, outcome_of
from tictactoe.verify.record import Record
from tictactoe.verify.slips import SLIPS, player_with

Moves = dict[Position, Collection[int]]  # The cells that a player takes, in each position.

CLEARLY = log(1_000_000)  # A slip must fit so much better than luck, and than any other slip.


def diagnose(record: Record) -> str | None:
    """The cause of its mistakes. If they are all with one mark, the slip may be in that part."""
    marks = {mistake.mark for mistake in record.mistakes()}
    if not marks:
        return None
    # Full boards are quick to search, so they come first, and rule out most slips.
    positions = sorted(record.answers, key=lambda position: len(position.legal_moves))
    cause = _likeliest({each: record.answers[each] for each in positions})
    if cause or len(marks) > 1:
        return cause
    mark = marks.pop()
    cause = _likeliest({each: record.answers[each] for each in positions if each.turn is mark})
    return f"when it plays {mark}, {cause}" if cause else None


def _likeliest(seen: Moves) -> str | None:
    """Of the slips that explain every move, the one that leaves the least to chance."""
    fits = []
    for cause, allowed in _explanations(seen):
        # Some slips allow nearly any move. So the player must also make half of their mistakes.
        if 2 * _mistakes(seen) >= _mistakes(allowed):
            fits.append((_fit(allowed), cause))
    if not fits:
        return None
    best_fit, best_cause = max(fits)
    next_best = max((fit for fit, cause in fits if cause != best_cause), default=0)
    return best_cause if best_fit - next_best > CLEARLY else None


def _explanations(seen: Moves) -> Iterator[tuple[str, Moves]]:
    """Each cause that allows every move that was seen, with all the moves that it allows."""
    for slip, hurries in product(SLIPS, (False, True)):
        choices = player_with(slip, hurries=hurries)
        for part in slip.takes:
            if all(set(seen[position]) <= set(choices(position)[part]) for position in seen):
                yield slip.cause, {position: choices(position)[part] for position in seen}


def _fit(allowed: Moves) -> float:
    """The fewer of the free cells a slip allows, the less likely it is to fit by luck."""
    return sum(log(len(position.legal_moves) / len(cells)) for position, cells in allowed.items())


def _mistakes(moves: Moves) -> float:
    """How many to expect, if one of the cells is taken by chance in each position."""
    return sum(_share_wrong(position, cells) for position, cells in moves.items())


def _share_wrong(position: Position, cells: Collection[int]) -> float:
    wrong = [cell for cell in cells if outcome_of(position, cell) < best_outcome(position)]
    return len(wrong) / len(cells)
