"""Which cells to try first. This decides how long a search takes, and never its answer."""

from operator import getitem

from tictactoe.solver.proof.lines import Shelves

# What a cell scores for each line through it that lacks two cells, three, and so on: first for the
# mover's lines, and then for the other side's. They were found by trial on hard positions. A score
# must fit in a byte: at most 14 short lines pass through a cell, or 8 long ones.
Weights = tuple[int, ...]
FOR_SHORT_LINES = ((8, 9, 2), (8, 1, 3)), ((18, 7, 2), (7, 4, 2))  # To attack, and to defend.
FOR_LONG_LINES = ((24, 8, 5, 4, 2), (3, 1, 1, 1, 1)), ((27, 7, 2, 1, 1), (13, 9, 7, 3, 2))


class Ordering:
    """Scores are packed a byte to a cell, so that one addition scores every cell of a line."""

    def __init__(self, shelves: Shelves, weights: tuple[Weights, Weights]) -> None:
        self._bits = list(shelves.through)
        self._cells = range(len(self._bits))
        self._tables = [table for side in weights for table in _byte_tables(_scores(shelves, side))]
        self._size = len(self._tables) // 2
        self._masks = _byte_tables([0xFF << 8 * cell for cell in self._cells])

    def best_first(self, mine: int, theirs: int, free: int) -> list[int]:
        """The bits of the free cells that are in an open line."""
        size, bits, masks = self._size, self._bits, self._masks
        lines = (theirs << 8 * size | mine).to_bytes(2 * size, "little")
        packed = sum(map(getitem, self._tables, lines))
        packed &= sum(map(getitem, masks, free.to_bytes(len(masks), "little")))
        scores = packed.to_bytes(len(bits), "little")
        cells = sorted(self._cells, key=scores.__getitem__, reverse=True)
        return [bits[cell] for cell in cells[: len(bits) - scores.count(0)]]


def _scores(shelves: Shelves, weights: Weights) -> list[int]:
    """The packed scores of each line on each shelf."""
    ones = [
        sum(1 << 8 * cell for cell in range(line.bit_length()) if line >> cell & 1)
        for line in shelves.lines
    ]
    by_shelf = [weights[0], *weights][: shelves.count]
    return [weight * line for weight in by_shelf for line in ones]


def _byte_tables(values: list[int]) -> list[list[int]]:
    """Given a value for each bit of a number: for each of its bytes, the sum for all 256 cases."""
    tables = []
    for start in range(0, len(values), 8):
        table = [0]
        for value in values[start : start + 8]:
            table += [total + value for total in table]
        tables.append(table)
    return tables
