"""Move ordering. It decides how long a search takes, and never its answer."""

from operator import getitem
from typing import NamedTuple

from tictactoe.solver.proof.lines import Shelves


class LineWeights(NamedTuple):
    """What a cell scores for each line through it that lacks two cells, three, and so on."""

    own: tuple[int, ...]  # For the lines of the side to move.
    other: tuple[int, ...]


class Weights(NamedTuple):
    attacking: LineWeights
    defending: LineWeights


# These were found by trial on hard positions. A cell's score must fit in a byte: at most 14 short
# lines pass through a cell, or 8 long ones.
FOR_SHORT_LINES = Weights(
    attacking=LineWeights(own=(8, 9, 2), other=(8, 1, 3)),
    defending=LineWeights(own=(18, 7, 2), other=(7, 4, 2)),
)
FOR_LONG_LINES = Weights(
    attacking=LineWeights(own=(24, 8, 5, 4, 2), other=(3, 1, 1, 1, 1)),
    defending=LineWeights(own=(27, 7, 2, 1, 1), other=(13, 9, 7, 3, 2)),
)


class Ordering:
    """Scores are packed a byte to a cell, so that one addition scores every cell of a line.

    cell            3    2    1    0
    a line          0    8    8    8
    another line    9    0    0    9
    their sum       9    8    8   17
    """

    def __init__(self, shelves: Shelves, weights: LineWeights) -> None:
        self._bits = list(shelves.through)
        self._cells = range(len(self._bits))
        own_tables = _byte_tables(_scores(shelves, weights.own))
        other_tables = _byte_tables(_scores(shelves, weights.other))
        self._tables = own_tables + other_tables
        self._bytes_a_side = len(own_tables)
        # These turn a bitboard into a number with a full byte for each of its cells.
        self._masks = _byte_tables([0xFF << (8 * cell) for cell in self._cells])

    def best_first(self, mine: int, theirs: int, free: int) -> list[int]:
        """The bits of the free cells that are in an open line.

        It runs at every step of the search, so `map` does its loops, which is faster than `for`.
        `sum(map(getitem, tables, data))` looks each byte up in its own table, and adds the results.
        """
        bits = self._bits
        both_sides = (theirs << (8 * self._bytes_a_side)) | mine
        line_bytes = both_sides.to_bytes(len(self._tables), "little")
        packed_scores = sum(map(getitem, self._tables, line_bytes))

        free_bytes = free.to_bytes(len(self._masks), "little")
        free_mask = sum(map(getitem, self._masks, free_bytes))

        scores = (packed_scores & free_mask).to_bytes(len(bits), "little")
        cells = sorted(self._cells, key=scores.__getitem__, reverse=True)
        worth_trying = len(bits) - scores.count(0)
        return [bits[cell] for cell in cells[:worth_trying]]


def _scores(shelves: Shelves, weights: tuple[int, ...]) -> list[int]:
    """The packed scores of each line on each shelf."""
    packed_lines = [_packed(line) for line in shelves.lines]
    by_shelf = [weights[0], *weights]  # A line that lacks one cell scores as if it lacked two.
    scores = []
    for weight in by_shelf[: shelves.count]:
        scores += [weight * line for line in packed_lines]
    return scores


def _packed(line: int) -> int:
    """A score of 1 in the byte of each cell of the line."""
    return sum(1 << (8 * cell) for cell in range(line.bit_length()) if line >> cell & 1)


def _byte_tables(values: list[int]) -> list[list[int]]:
    """Given a value for each bit of a number: for each of its bytes, the sum for all 256 cases."""
    tables = []
    for start in range(0, len(values), 8):
        table = [0]
        for value in values[start : start + 8]:
            table += [total + value for total in table]
        tables.append(table)
    return tables
