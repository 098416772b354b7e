"""The solver for boards too large for plain minimax. It has the methods of `BitboardSolver`.

Each answer is pieced together from yes-or-no questions, which `search.py` settles.
"""

from functools import lru_cache
from itertools import count
from math import inf

from tictactoe.game.rules import Rules
from tictactoe.game.symmetry import own_symmetries
from tictactoe.solver.bitboard import DRAW, LOSS, WIN
from tictactoe.solver.proof.search import Search


class Prover:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.search = Search(rules)

    def value(self, mine: int, theirs: int) -> int:
        if self.rules.has_line(theirs):
            return LOSS
        own, other, free = self._lines(mine, theirs)
        if self.search.attack(own, other, free, inf)[0]:
            return WIN
        return LOSS if self.search.defend(other, own, free, inf)[0] else DRAW

    def plies_left(self, mine: int, theirs: int) -> int:
        """The winner is allowed one more move at a time, until that is enough."""
        if self.rules.has_line(theirs):
            return 0
        own, other, free = self._lines(mine, theirs)
        if self.value(mine, theirs) == WIN:
            return next(2 * n - 1 for n in count(1) if self.search.attack(own, other, free, n)[0])
        return next(2 * n for n in count(1) if self.search.defend(other, own, free, n)[0])

    def move_value(self, mine: int, theirs: int, bit: int) -> int:
        """Asks about the position first, as one answer there can settle all of its moves."""
        own, other, free = self._lines(mine, theirs)
        if self.search.attack(own, other, free, inf)[0] and self.wins(mine, theirs, bit, inf):
            return WIN
        # If passing would not lose, no move does; if it would, so does any move outside the zone.
        passing_loses, zone = self.search.attack(other, own, free, inf)
        if passing_loses and (not bit & zone or self.loses(mine, theirs, bit, inf)):
            return LOSS
        return DRAW

    def move_plies(self, mine: int, theirs: int, bit: int) -> int:
        return 1 + self.plies_left(theirs, self._after(mine, theirs, bit))

    def is_best(self, mine: int, theirs: int, bit: int) -> bool:
        """One more question settles this, where the move's own distance would take several."""
        value = self.value(mine, theirs)
        if value == DRAW:
            return not self.loses(mine, theirs, bit, inf)
        winners_moves = (self.plies_left(mine, theirs) + 1) // 2
        if value == WIN:
            return self.wins(mine, theirs, bit, winners_moves)
        return winners_moves == 1 or not self.loses(mine, theirs, bit, winners_moves - 1)

    def can_win(self, mine: int, theirs: int, moves: int) -> bool:
        return self.search.attack(*self._lines(mine, theirs), moves)[0]

    def wins(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        """Whether this move wins within `moves` moves, itself included."""
        if (is_line := self.rules.has_line(mine | bit)) or moves == 1:
            return is_line
        own, other, free = self._lines(self._after(mine, theirs, bit), theirs)
        return self.search.defend(own, other, free, moves - 1)[0]

    def loses(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        """Whether the other side can then win within `moves` moves."""
        own, other, free = self._lines(self._after(mine, theirs, bit), theirs)
        return self.search.attack(other, own, free, moves)[0]

    def _lines(self, mine: int, theirs: int) -> tuple[int, int, int]:
        open_lines, board = self.search.shelves.open_lines, (1 << self.rules.size) - 1
        return open_lines(mine, theirs), open_lines(theirs, mine), board ^ mine ^ theirs

    def _after(self, mine: int, theirs: int, bit: int) -> int:
        """Of moves that symmetry makes the same, it plays the first, so they share a search."""
        cell = bit.bit_length() - 1
        first = min(symmetry[cell] for symmetry in _symmetries(self.rules, mine, theirs))
        return mine | 1 << first


_symmetries = lru_cache(100)(own_symmetries)
