"""A side's prospects, as the cells that it still lacks in each line that is open to it.

Such a set of cells is a *need*: take them all and you have won. The two sides' needs are all that
matters about a position, so positions with the same needs share one search, and a cell that is in
no need is never tried.
"""

from tictactoe.game.rules import Rules

# Bitboards, in order. None contains another: the smaller would always be complete first.
Needs = tuple[int, ...]


def needs_of(rules: Rules, own: int, other: int) -> Needs:
    lacking = sorted({line & ~own for line in rules.line_bitboards if not line & other})
    needs: list[int] = []
    for need in lacking:  # A subset sorts before the sets that contain it.
        if all(need & smaller != smaller for smaller in needs):
            needs.append(need)
    return tuple(needs)


def advanced(needs: Needs, cell: int) -> Needs:
    """A side's needs once it has taken `cell`, which is a bitboard."""
    shrunk = [need ^ cell for need in needs if need & cell]
    others = [need for need in needs if not need & cell]
    for smaller in shrunk:
        others = [need for need in others if need & smaller != smaller]
    return tuple(sorted(shrunk + others))


def blocked(needs: Needs, cell: int) -> Needs:
    """A side's needs once the other side has taken `cell`."""
    return tuple([need for need in needs if not need & cell])


def survey(needs: Needs) -> tuple[int, int, int, int]:
    """Four bitboards: the cells that are in a need, that win, that threaten, and of one fork.

    A fork's cells are the one to play and the two threats that it makes; 0 if there is no fork.
    """
    live = winning = threatening = fork = 0
    for need in needs:
        live |= need
        size = need.bit_count()
        if size == 1:
            winning |= need
        elif size == 2:
            if need & threatening and not fork:
                for earlier in needs:
                    if earlier & need and earlier.bit_count() == 2:
                        fork = earlier | need
                        break
            threatening |= need
    return live, winning, threatening, fork


def widened(zone: int, needs: Needs, cells_each: int) -> int:
    """`zone`, with enough added to hold `cells_each` cells of every need, or all that it has."""
    for need in needs:
        while (need & zone).bit_count() < cells_each and (outside := need & ~zone):
            zone |= outside & -outside
    return zone
