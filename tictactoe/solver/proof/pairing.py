"""Pairings: the cheapest proof that a side can never complete a line.

Give each of the attacker's needs a pair of its cells, with no cell in two pairs. Whenever the
attacker takes a cell of a pair, the defender takes the other. Then no need is ever completed.
"""

from functools import cache

from tictactoe.game.rules import Rules
from tictactoe.solver.proof.needs import Needs


class Pairer:
    def __init__(self, rules: Rules) -> None:
        self._lines = rules.line_bitboards
        self._row_of = cache(self._find_row)

    def groups(self, needs: Needs) -> list[int]:
        """The sets of cells from which a pair each must be chosen. No need may be a single cell.

        Needs in one row, column or diagonal that share two cells can share a pair. They become
        one group: the cells that they have in common.
        """
        groups: dict[int, int] = {}
        for need in needs:
            row = self._row_of(need)
            shared = groups.get(row, need) & need
            if shared & (shared - 1):
                groups[row] = shared
            else:
                groups[-need] = need
        return list(groups.values())

    def _find_row(self, need: int) -> int:
        """The same bitboard for every need in one row, column or diagonal."""
        row = need
        for line in 2 * self._lines:  # Twice, as the row grows in both directions.
            if (line & row).bit_count() >= 2:
                row |= line
        return row


def paired_cells(groups: list[int]) -> int | None:
    """The cells of a pairing, or None if there is none. A bipartite matching, two cells a group."""
    cells = 0
    for group in groups:
        cells |= group
    if 2 * len(groups) > cells.bit_count():
        return None
    spare, visited = cells, 0
    holder: dict[int, int] = {}

    def give_cell(group: int) -> bool:
        """A spare cell if it has one; else one whose holder can be given another instead."""
        nonlocal spare, visited
        if options := group & spare:
            cell = options & -options
            spare ^= cell
            holder[cell] = group
            return True
        options = group & ~visited
        visited |= group
        while options:
            cell = options & -options
            options ^= cell
            if give_cell(holder[cell]):
                holder[cell] = group
                return True
        return False

    for group in groups:
        for _ in (1, 2):
            visited = 0
            if not give_cell(group):
                return None
    return cells ^ spare
