"""The solver for 3x3: negamax on bitboards, with a transposition table.

A position is two bitboards: `mine`, the cells of the side to move, and `theirs`. Values are
from the view of the side to move. What is good for one side is exactly as bad for the other,
so where `minimax.py` has one side maximise and the other minimise, here both maximise, and the
value changes sign with the turn.

A move is a `bit`: a bitboard of one cell. After it, the sides change places, so the next position
is `theirs, mine | bit`.
"""

from functools import cache

from tictactoe.game.rules import Rules

WIN = +1
DRAW = 0
LOSS = -1


class BitboardSolver:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # The caches are transposition tables: many orders of moves reach the same position.
        self.value = cache(self._value)
        self.plies_left = cache(self._plies_left)
        self._free_cells = cache(self._find_free_cells)

    def _value(self, mine: int, theirs: int) -> int:
        """WIN, DRAW or LOSS for the side to move, if both sides play their best."""
        if self._rules.has_line(theirs):
            return LOSS
        free_cells = self._free_cells(mine | theirs)
        if not free_cells:  # A full board without a line is a draw.
            return DRAW
        best = LOSS
        for bit in free_cells:
            value = -self.value(theirs, mine | bit)
            if value == WIN:  # Nothing is better, so stopping here keeps the value exact.
                return WIN
            if value > best:
                best = value
        return best

    def _plies_left(self, mine: int, theirs: int) -> int:
        """How long a game that is not a draw will last: the fastest win, or the slowest loss."""
        if self._rules.has_line(theirs):
            return 0
        value = self.value(mine, theirs)
        lengths = [
            1 + self.plies_left(theirs, mine | bit)
            for bit in self._free_cells(mine | theirs)
            if self.move_value(mine, theirs, bit) == value
        ]
        return min(lengths) if value == WIN else max(lengths)

    def move_value(self, mine: int, theirs: int, bit: int) -> int:
        """WIN, DRAW or LOSS for the side to move, if it plays `bit`."""
        return -self.value(theirs, mine | bit)

    def move_plies(self, mine: int, theirs: int, bit: int) -> int:
        """How long the game will last, counting this move, which must not be a draw."""
        return 1 + self.plies_left(theirs, mine | bit)

    def is_best(self, mine: int, theirs: int, bit: int) -> bool:
        """Whether playing `bit` keeps both the value of the position and its length."""
        value = self.value(mine, theirs)
        if self.move_value(mine, theirs, bit) != value:
            return False
        return value == DRAW or self.move_plies(mine, theirs, bit) == self.plies_left(mine, theirs)

    def can_win(self, mine: int, theirs: int, moves: int) -> bool:
        """Whether the side to move can win within `moves` moves of its own."""
        return self.value(mine, theirs) == WIN and self.plies_left(mine, theirs) < 2 * moves

    def wins(self, mine: int, theirs: int, bit: int, moves: int) -> bool:
        """Whether this move wins within `moves` moves, itself included."""
        is_won = self.move_value(mine, theirs, bit) == WIN
        return is_won and self.plies_left(theirs, mine | bit) < 2 * moves

    def _find_free_cells(self, taken: int) -> list[int]:
        return [bit for bit in self._rules.cell_bitboards if not bit & taken]
