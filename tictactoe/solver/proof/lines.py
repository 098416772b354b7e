"""A side's open lines, held in one int so that a move updates them all at once.

The int has a *shelf* of bits for each number of cells that a line may still lack, and each shelf
has a bit for every line of the board. The lowest shelf has the lines that lack one cell, the next
those that lack two, and so on. A line that the other side has entered is on no shelf.

Here are X's shelves, on a board that is won by three in a row:

    X X .      lacks three:  3-6-9, 7-8-9
    . O .      lacks two:    1-4-7
    . . .      lacks one:    1-2-3

If X plays 4, then 1-4-7 moves down a shelf. If O plays 4, it is gone.

The files of this folder share a few tricks with bits. They are written out each time, because in
the search a call to a function would cost more than the trick itself:

    bits & -bits              the lowest bit alone
    bits & (bits - 1)         all but the lowest bit: it is not 0 if there are two bits or more
    bits ^ bit                without `bit`, which was there
    lines & lowest            the lines that lack one cell
    lines >> width & lowest   the lines that lack two. With `2 * width`, those that lack three
"""

from functools import cache, lru_cache

from tictactoe.game.rules import Rules

SETS_REMEMBERED = 1 << 15


class Shelves:
    def __init__(self, rules: Rules) -> None:
        self.lines = rules.line_bitboards
        self.width = len(self.lines)  # Shifting right by this moves every line down a shelf.
        self.count = rules.line
        self.lowest = (1 << self.width) - 1  # Every bit of the lowest shelf.
        # For the bit of each cell, the lines through it, on every shelf.
        self.through = {bit: self._lines_through(bit) for bit in rules.cell_bitboards}
        self.cells = lru_cache(SETS_REMEMBERED)(self._cells)
        self.open_lines = lru_cache(SETS_REMEMBERED)(self._open_lines)
        self._common_cells = cache(self._find_common_cells)

    def _lines_through(self, bit: int) -> int:
        lines = 0
        for number, line in enumerate(self.lines):
            if line & bit:
                for shelf in range(self.count):
                    lines |= 1 << (shelf * self.width + number)
        return lines

    def _open_lines(self, own: int, other: int) -> int:
        """For the side that has the cells `own`, and has not won."""
        lines = 0
        for number, line in enumerate(self.lines):
            if not line & other:
                lacking = line & ~own
                shelf = lacking.bit_count() - 1
                lines |= 1 << (shelf * self.width + number)
        return lines

    def play(self, mine: int, theirs: int, bit: int) -> tuple[int, int]:
        """Both sides' lines after I take a cell: mine through it move down, and theirs are gone."""
        through = self.through[bit]
        advanced = mine & through
        return (mine ^ advanced) | (advanced >> self.width), theirs & ~through

    def within_reach(self, lines: int, moves: float) -> tuple[int, int]:
        """The lines that so many moves could fill, and the cells of those that lack one more."""
        if moves >= self.count:
            return lines, 0
        shift = int(moves) * self.width
        in_reach = lines & ((1 << shift) - 1)
        next_shelf = lines >> shift & self.lowest
        return in_reach, self.cells(next_shelf)

    def on_any_shelf(self, lines: int) -> int:
        """The same lines, all put on the lowest shelf."""
        found = 0
        while lines:
            found |= lines & self.lowest
            lines >>= self.width
        return found

    def always_with(self, bit: int, shelf: int) -> int:
        """The cells that are in every one of these lines that the cell `bit` is in.

        Playing such a cell does all that playing `bit` does, for and against. So if it fails, there
        is no need to try `bit`.
        """
        return self._common_cells(shelf & self.through[bit])

    def _find_common_cells(self, shelf: int) -> int:
        common = -1  # Every bit is set.
        for number, line in enumerate(self.lines):
            if shelf >> number & 1:
                common &= line
        return common

    def _cells(self, shelf: int) -> int:
        """All the cells of the lines on one shelf, taken or not."""
        cells = 0
        while shelf:
            number = (shelf & -shelf).bit_length() - 1
            cells |= self.lines[number]
            shelf &= shelf - 1
        return cells
