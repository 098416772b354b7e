"""Pairings: the cheapest proof that a side can never complete a line.

Give each of the attacker's open lines a pair of its free cells, with no cell in two pairs. Whenever
the attacker takes a cell of a pair, the defender takes the other. Then no line is ever completed.

    a a X      Three in a row wins, and X attacks. X has two open lines: the top row
    X O b      and the right column. They get the pairs a and b, so X can never win.
    O X b
"""

from functools import cache, reduce
from itertools import chain
from operator import or_

from tictactoe.solver.proof.lines import Shelves


class Pairer:
    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves
        self._groups_in_row = cache(self._find_groups_in_row)
        self._rows = _whole_rows(shelves)

    def groups(self, lines: int, free: int) -> list[int]:
        """The sets of cells from which a pair each must be chosen. No line may lack just one."""
        state = (free << self._shelves.width) | self._shelves.on_any_shelf(lines)
        # `state & row` for each row. This runs very often, and `map` is faster than `for`.
        row_states = map(state.__and__, self._rows)
        return list(chain.from_iterable(map(self._groups_in_row, row_states)))

    def _find_groups_in_row(self, state: int) -> list[int]:
        """Lines of one row that share two free cells can share a pair, so they make one group."""
        free = state >> self._shelves.width
        groups: list[int] = []
        for number, line in enumerate(self._shelves.lines):
            if state >> number & 1:
                lacking = line & free
                if groups and (groups[-1] & lacking).bit_count() >= 2:
                    groups[-1] &= lacking
                else:
                    groups.append(lacking)
        return groups


def _whole_rows(shelves: Shelves) -> list[int]:
    """A row here is any whole row, column or diagonal: its cells, above the bits of its lines."""
    rows: list[int] = []
    for number, line in enumerate(shelves.lines):
        new_row = (line << shelves.width) | (1 << number)
        # Lines that share two cells lie in the same row.
        overlapping = [row for row in rows if (row & new_row).bit_count() >= 2]
        for row in overlapping:
            rows.remove(row)
            new_row |= row
        rows.append(new_row)
    return rows


def paired_cells(groups: list[int], avoid: int = 0) -> int | None:
    """The cells of a pairing, or None if there is none. A bipartite matching, two cells a group.

    Where it has a choice, it leaves out the cells of `avoid`.
    """
    cells = reduce(or_, groups, 0)  # All the cells that are in any group.
    if 2 * len(groups) > cells.bit_count():
        return None
    liked = ~avoid
    spare = cells  # Those that no group holds yet.
    holder: dict[int, int] = {}  # For the bit of a cell, the group that holds it.
    visited = 0  # The cells that `take_from_another` has tried, so that it does not go in circles.

    def take_from_another(group: int) -> bool:
        """Give `group` a cell whose holder can be given another instead."""
        nonlocal spare, visited
        options = group & ~visited
        visited |= group
        while options:
            bit = options & -options
            options ^= bit
            other = holder[bit]
            others_spare = other & spare
            if others_spare:
                instead = others_spare & -others_spare
                spare ^= instead
                holder[instead] = other
            elif not take_from_another(other):
                continue
            holder[bit] = group
            return True
        return False

    for group in groups:
        for _ in ("first cell", "second cell"):
            options = group & spare
            if options:
                options = (options & liked) or options
                bit = options & -options
                spare ^= bit
                holder[bit] = group
            else:
                visited = 0
                if not take_from_another(group):
                    return None
    return cells ^ spare
