"""The classic slips in a minimax, and one textbook minimax that can make each of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import CLASSIC, Line, bitboard_of
from tictactoe.text import listed

Pick = Callable[[Iterable[int]], int]

# Which of its equally good moves a player takes.
ANY = slice(None)
FIRST = slice(1)
LAST = slice(-1, None)


@dataclass(frozen=True)
class Slip:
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
    takes: tuple[slice, ...] = (ANY, FIRST, LAST)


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


def player_with(slip: Slip, *, hurries: bool) -> Callable[[Position], list[int]]:
    """It gives all its equally good moves. If it `hurries`, a sooner win scores more."""
    lines = [bitboard_of(line) for line in CLASSIC.lines if line not in slip.forgotten]

    def has_won(cells: int) -> bool:
        return any(cells & line == line for line in lines)

    @cache
    def score(its: int, other: int, is_its_turn: bool, depth: int) -> int:
        """`its` and `other` are bitboards of each side's cells."""
        free = [bit for bit in CLASSIC.cell_bitboards if not bit & (its | other)]
        weight = 2 + depth if hurries else 1
        if slip.tie_first and not free:
            return slip.tie
        if has_won(its):
            return slip.win * weight
        if has_won(other):
            return slip.loss * weight
        if not free or depth == 0:
            return slip.tie
        if is_its_turn:
            return slip.on_its_turn(score(its | bit, other, False, depth - 1) for bit in free)
        return slip.on_the_other_turn(score(its, other | bit, True, depth - 1) for bit in free)

    @cache
    def choices(position: Position) -> list[int]:
        its, other = bitboards(position)
        free = position.legal_moves
        depth = min(slip.depth, len(free)) - 1
        scores = {cell: score(its | 1 << cell, other, slip.moves_twice, depth) for cell in free}
        chosen = slip.at_the_top(scores.values())
        return [cell for cell in free if scores[cell] == chosen]

    return choices
