"""The solver for boards too large for plain minimax. It has the methods of `BitboardSolver`.

Each answer is pieced together from yes-or-no questions, which `search.py` settles.

    lines     how a position is held: read this first
    search    can the attacker force a win?
    pairing   a quick proof that it cannot
    ordering  which cells to try first
"""

from functools import lru_cache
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
        if self._can_attack(mine, theirs, inf):
            return WIN
        if self._cannot_defend(mine, theirs, inf):
            return LOSS
        return DRAW

    def plies_left(self, mine: int, theirs: int) -> int:
        """The winner is allowed one more move at a time, until that is enough."""
        if self.rules.has_line(theirs):
            return 0
        moves = 1
        if self.value(mine, theirs) == WIN:
            while not self._can_attack(mine, theirs, moves):
                moves += 1
            return 2 * moves - 1  # The winner makes both the first move and the last.
        while not self._cannot_defend(mine, theirs, moves):
            moves += 1
        return 2 * moves

    def move_value(self, mine: int, theirs: int, bit: int) -> int:
        """Asks about the position first, as one answer there can settle all of its moves."""
        if self._can_attack(mine, theirs, inf) and self.wins(mine, theirs, bit, inf):
            return WIN
        my_lines, their_lines, free = self._lines(mine, theirs)
        passing_loses, zone = self.search.attack(their_lines, my_lines, free, inf)
        if not passing_loses:  # No move is worse than a pass.
            return DRAW
        if not bit & zone:  # A move outside the zone is no better than a pass.
            return LOSS
        return LOSS if self.loses(mine, theirs, bit, inf) else DRAW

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
        # The slowest loss is any move that the winner cannot punish sooner.
        return winners_moves == 1 or not self.loses(mine, theirs, bit, winners_moves - 1)

    def can_win(self, mine: int, theirs: int, moves: int) -> bool:
        return self._can_attack(mine, theirs, moves)

    def wins(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        """Whether this move wins within `moves` moves, itself included."""
        if self.rules.has_line(mine | bit):
            return True
        if moves == 1:
            return False
        return self._cannot_defend(theirs, self._after(mine, theirs, bit), moves - 1)

    def loses(self, mine: int, theirs: int, bit: int, moves: float) -> bool:
        """Whether the other side can then win within `moves` moves."""
        return self._can_attack(theirs, self._after(mine, theirs, bit), moves)

    def _can_attack(self, mine: int, theirs: int, moves: float) -> bool:
        """Whether the side to move can force a win within `moves` moves."""
        my_lines, their_lines, free = self._lines(mine, theirs)
        i_win, _zone = self.search.attack(my_lines, their_lines, free, moves)
        return i_win

    def _cannot_defend(self, mine: int, theirs: int, moves: float) -> bool:
        """Whether the other side wins within `moves` moves, whatever the side to move does."""
        my_lines, their_lines, free = self._lines(mine, theirs)
        they_win, _zone = self.search.defend(their_lines, my_lines, free, moves)
        return they_win

    def _lines(self, mine: int, theirs: int) -> tuple[int, int, int]:
        """The position as the search takes it: each side's open lines, and the free cells."""
        my_lines = self.search.shelves.open_lines(mine, theirs)
        their_lines = self.search.shelves.open_lines(theirs, mine)
        every_cell = (1 << self.rules.size) - 1
        return my_lines, their_lines, every_cell & ~(mine | theirs)

    def _after(self, mine: int, theirs: int, bit: int) -> int:
        """Of moves that symmetry makes the same, it plays the first, so they share a search."""
        cell = bit.bit_length() - 1
        first = min(symmetry[cell] for symmetry in _symmetries(self.rules, mine, theirs))
        return mine | (1 << first)


# Every move of a position asks for them, so the latest are remembered.
_symmetries = lru_cache(maxsize=100)(own_symmetries)
