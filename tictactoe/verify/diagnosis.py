"""Names the slip in a player's minimax.

One textbook minimax is run with each classic slip switched on in turn. A slip is named only if it
explains every move that was seen, since a wrong cause would send someone the wrong way.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from math import log
from statistics import fmean
from typing import NamedTuple

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import CLASSIC, Line
from tictactoe.solver import outcome_of, outlook
from tictactoe.text import listed
from tictactoe.verify.record import Record

CLEARLY = log(1_000_000)  # A slip must fit so much better than luck, and than any other slip.
ANY, FIRST, LAST = slice(None), slice(1), slice(-1, None)
Pick = Callable[[Iterable[int]], int]
Moves = Sequence[tuple[Position, Iterable[int]]]


class Slip(NamedTuple):
    """With no change to these values, the search is right. Scores are for the player."""

    cause: str
    at_the_top: Pick = max
    on_its_turn: Pick = max
    on_the_other_turn: Pick = min
    win: int = 1
    loss: int = -1
    tie: int = 0
    depth: int = 9
    forgotten: tuple[Line, ...] = ()
    tie_first: bool = False
    moves_twice: bool = False
    takes: tuple[slice, ...] = (ANY, FIRST, LAST)  # Which of its equally good moves it may take.


def _forgetting(*lines: Line) -> Slip:
    named = listed(map(Numbering().line, lines))
    return Slip(f"the check for a winner leaves out {named}", forgotten=lines)


SWAPPED = "max and min are swapped inside the search"
LIKES_LOSING = (
    "it likes a loss more than a win, "
    "as when the signs of a win and a loss are swapped, or every max and min is"
)
SHALLOW = "it does not see a fork coming, as when a search stops too soon"
SLIPS = [
    Slip("it takes the first free cell, whatever its score", win=0, loss=0, takes=(FIRST,)),
    Slip("it takes the last free cell that it tries", win=0, loss=0, takes=(LAST,)),
    Slip(SWAPPED, on_its_turn=min, on_the_other_turn=max),
    # If the best score so far still starts at infinity, the swapped search never changes it.
    Slip(SWAPPED, on_the_other_turn=lambda _: 100),
    Slip("max and min are swapped where the move is chosen", at_the_top=min),
    *(Slip(LIKES_LOSING, win=-1, loss=1, tie=tie) for tie in (-100, -1, 0, 1, 100)),
    Slip("the search takes the max on both sides' turns", on_the_other_turn=max),
    Slip("the search takes the min on both sides' turns", on_its_turn=min),
    Slip("a full board is called a tie before the winner is looked for", tie_first=True),
    Slip("the search starts with the wrong side, so the computer moves twice", moves_twice=True),
    Slip("a tie and a loss get the same score", tie=-1),
    Slip("a tie and a win get the same score", tie=1),
    Slip("a tie scores more than a win", tie=100),
    Slip("a tie scores less than a loss", tie=-100),
    Slip("it never looks at the other side's reply", depth=1),
    *(Slip(SHALLOW, depth=depth) for depth in (2, 3, 4, 5)),
    *(_forgetting(line) for line in CLASSIC.lines),
    *(_forgetting(*CLASSIC.lines[start : start + 3]) for start in (0, 3, 6)),  # One direction.
]


def diagnose(record: Record) -> str | None:
    """The cause of its mistakes. If they are all with one mark, the slip may be in that part."""
    marks = {mistake.mark for mistake in record.mistakes()}
    seen = sorted(record.answers.items(), key=lambda each: len(each[0].legal_moves))
    cause = _likeliest(seen) if marks else None
    if cause or len(marks) != 1:
        return cause
    cause = _likeliest([each for each in seen if each[0].turn in marks])
    return cause and f"when it plays {marks.pop()}, {cause}"


def _likeliest(seen: Moves) -> str | None:
    """Of the slips that explain every move, the one that leaves the least to chance."""
    fits = []
    for slip, hurries in product(SLIPS, (False, True)):
        best = cache(_player_with(slip, hurries))
        for part in slip.takes:
            if all(set(cells) <= set(best(position)[part]) for position, cells in seen):
                allowed = [(position, best(position)[part]) for position, _ in seen]
                # A loose slip allows nearly anything. So the player must also make its mistakes.
                if 2 * _mistakes(seen) >= _mistakes(allowed):
                    fit = sum(log(len(each.legal_moves) / len(cells)) for each, cells in allowed)
                    fits.append((fit, slip.cause))
    best_fit, cause = max(fits, default=(0, ""))
    next_best = max((fit for fit, other in fits if other != cause), default=0)
    return cause if best_fit - next_best > CLEARLY else None


def _mistakes(moves: Moves) -> float:
    return sum(fmean(outcome_of(each, c) < outlook(each) for c in cells) for each, cells in moves)


def _player_with(slip: Slip, hurries: bool) -> Callable[[Position], list[int]]:
    """It gives all its equally good moves. If it `hurries`, a sooner win scores more."""
    lines = [sum(1 << c for c in line) for line in CLASSIC.lines if line not in slip.forgotten]

    @cache
    def score(its: int, other: int, is_its_turn: bool, depth: int) -> int:
        free = [bit for bit in CLASSIC.cell_bitboards if not bit & (its | other)]
        if slip.tie_first and not free:
            return slip.tie
        for cells, result in ((its, slip.win), (other, slip.loss)):
            if any(cells & line == line for line in lines):
                return result * (2 + depth) if hurries else result
        if not free or not depth:
            return slip.tie
        if is_its_turn:
            return slip.on_its_turn(score(its | bit, other, False, depth - 1) for bit in free)
        return slip.on_the_other_turn(score(its, other | bit, True, depth - 1) for bit in free)

    def choices(position: Position) -> list[int]:
        (its, other), free = bitboards(position), position.legal_moves
        depth = min(slip.depth, len(free)) - 1
        scores = {cell: score(its | 1 << cell, other, slip.moves_twice, depth) for cell in free}
        return [cell for cell in free if scores[cell] == slip.at_the_top(scores.values())]

    return choices
