"""Turning and mirroring the board, which changes nothing about a position's value."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from tictactoe.game.history import Game
from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import Rules

Symmetry = tuple[int, ...]  # Where each cell goes.


@cache
def symmetries(rules: Rules) -> list[Symmetry]:
    """Eight for a square board, four for any other. The first changes nothing.

    0 1 2      2 1 0      6 7 8      0 3 6
    3 4 5      5 4 3      3 4 5      1 4 7
    6 7 8      8 7 6      0 1 2      2 5 8
    as it is   mirrored   upside     rows become
                          down       columns
    """
    as_it_is = [range(start, start + rules.width) for start in range(0, rules.size, rules.width)]
    upside_down = as_it_is[::-1]
    found = []
    for rows in (as_it_is, upside_down):
        mirrored = [row[::-1] for row in rows]
        for grid in (rows, mirrored):
            found.append(_in_reading_order(grid))
            if rules.width == rules.height:
                columns = zip(*grid, strict=True)
                found.append(_in_reading_order(columns))
    return found


def _in_reading_order(rows: Iterable[Iterable[int]]) -> Symmetry:
    return tuple(chain.from_iterable(rows))


def transformed(bitboard: int, symmetry: Symmetry) -> int:
    """The bitboard, with each of its cells moved to where the symmetry sends it."""
    return sum(1 << image for cell, image in enumerate(symmetry) if bitboard >> cell & 1)


def turned(game: Game, symmetry: Symmetry) -> Game:
    """A game that began on an empty board, turned or mirrored."""
    return Game.starting(game.positions[0], [symmetry[cell] for cell in game.moves])


def canonical(rules: Rules, mine: int, theirs: int) -> tuple[int, int]:
    """The same pair of bitboards for every turned or mirrored form of a position."""
    return min((transformed(mine, each), transformed(theirs, each)) for each in symmetries(rules))


def own_symmetries(rules: Rules, mine: int, theirs: int) -> list[Symmetry]:
    """Those that leave this position as it is."""
    return [
        symmetry
        for symmetry in symmetries(rules)
        if transformed(mine, symmetry) == mine and transformed(theirs, symmetry) == theirs
    ]


def fold_moves(position: Position) -> list[list[int]]:
    """The legal moves, grouped with those that the position's own symmetry makes the same."""
    own = own_symmetries(position.rules, *bitboards(position))
    groups = []
    for cell in position.legal_moves:
        group = sorted({symmetry[cell] for symmetry in own})
        if cell == group[0]:  # Each group is added once, at its first cell.
            groups.append(group)
    return groups
