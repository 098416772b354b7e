"""The opening book: the search's own answers for the first moves, which are its slowest.

`scripts/make_book.py` writes `book.txt`. Its first line is a checksum of the rest. Each other line
is a board, the moves so far, and a number for each cell:

    6x6 0 7: . -8 -8 ...

The number says how the game ends if the side to move plays there: +7 is a win and -8 a loss, in so
many plies, and 0 is a tie. A taken cell has a dot.
"""

from binascii import crc32
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tictactoe.game.rules import Rules
from tictactoe.game.symmetry import symmetries
from tictactoe.solver.bitboard import DRAW, LOSS, WIN
from tictactoe.solver.proof import Prover

PATH = Path(__file__).with_name("book.txt")
BOARDS = [Rules(5, 4, 4), Rules(6, 4, 4), Rules(5, 5, 4), Rules(6, 5, 4), Rules(6, 6, 4)]
MOST_MARKS = 2


def prover_for(rules: Rules) -> Prover:
    return _ProverWithBook(rules) if _lying_down(rules) in BOARDS else Prover(rules)


class _ProverWithBook(Prover):
    """It has every move of a position in the book, and so knows the positions after those too."""

    def value(self, mine: int, theirs: int) -> int:
        plies = self._look_up(mine, theirs)
        if plies is None:
            return super().value(mine, theirs)
        if plies == 0:
            return DRAW
        return WIN if plies > 0 else LOSS

    def plies_left(self, mine: int, theirs: int) -> int:
        plies = self._look_up(mine, theirs)
        if plies is None:
            return super().plies_left(mine, theirs)
        return abs(plies)

    def move_value(self, mine: int, theirs: int, bit: int) -> int:
        if (mine | theirs).bit_count() > MOST_MARKS:
            return super().move_value(mine, theirs, bit)
        return -self.value(theirs, mine | bit)

    def can_win(self, mine: int, theirs: int, moves: int) -> bool:
        plies = self._look_up(mine, theirs)
        if plies is None:
            return super().can_win(mine, theirs, moves)
        return 0 < plies < 2 * moves

    def wins(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        plies = self._look_up(theirs, mine | bit)
        if plies is None:
            return super().wins(mine, theirs, bit, moves)
        return plies < 0 and abs(plies) < 2 * moves  # The other side, now to move, loses in time.

    def loses(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        plies = self._look_up(theirs, mine | bit)
        if plies is None:
            return super().loses(mine, theirs, bit, moves)
        return 0 < plies < 2 * moves

    def _look_up(self, mine: int, theirs: int) -> int | None:
        """How the game ends for the side to move, in plies as above. None if it is not there."""
        if (mine | theirs).bit_count() > MOST_MARKS + 1:
            return None
        if not theirs:
            return self._look_up_empty_board()
        *earlier, last = standard_form(self.rules, self._moves_to(mine, theirs))
        plies = int(self._row(earlier)[last])
        # That is for the side that made the last move, and it counts that move.
        if plies > 0:
            return -(plies - 1)
        if plies < 0:
            return abs(plies) - 1
        return 0

    def _look_up_empty_board(self) -> int:
        """Going first never loses, so this is the fastest win, or else a tie."""
        openings = [int(number) for number in self._row([])]
        wins = [plies for plies in openings if plies > 0]
        return min(wins, default=0)

    def _moves_to(self, mine: int, theirs: int) -> list[int]:
        """One order of moves that leads to this position, which has from one to three marks."""
        cells = range(self.rules.size)
        my_cells = [cell for cell in cells if mine >> cell & 1]
        *their_earlier, their_last = [cell for cell in cells if theirs >> cell & 1]
        return [*their_earlier, *my_cells, their_last]

    def _row(self, moves: Sequence[int]) -> list[str]:
        """What the book has for each cell after these moves, which are in their standard form."""
        name = name_of(_lying_down(self.rules), moves)
        return _entries()[name].split()


def name_of(board: Rules, moves: Sequence[int]) -> str:
    """`6x6 0 7`: how a line of the book begins."""
    return " ".join([f"{board.width}x{board.height}", *map(str, moves)])


def standard_form(rules: Rules, moves: Sequence[int]) -> list[int]:
    """The same for each turned or mirrored form of the moves. A tall board is laid down first."""
    if rules.height > rules.width:
        moves = [_laid_down(cell, rules) for cell in moves]
    forms = []
    for symmetry in symmetries(_lying_down(rules)):
        forms.append([symmetry[cell] for cell in moves])
    return min(forms)


def _laid_down(cell: int, rules: Rules) -> int:
    """Where a cell of a tall board goes when its rows become columns."""
    row, column = divmod(cell, rules.width)
    return column * rules.height + row


def with_checksum(entries: str) -> str:
    return f"{crc32(entries.encode()):08x}\n{entries}"


@cache
def _lying_down(rules: Rules) -> Rules:
    longer = max(rules.width, rules.height)
    shorter = min(rules.width, rules.height)
    return Rules(width=longer, height=shorter, line=rules.line)


@cache
def _entries() -> dict[str, str]:
    text = PATH.read_text("ascii", errors="replace") if PATH.exists() else ""
    _checksum, _, entries = text.partition("\n")
    if not entries or text != with_checksum(entries):
        raise OSError(f"the opening book {PATH} is damaged or missing: install tictactoe again")
    return dict(line.split(":") for line in entries.splitlines())
