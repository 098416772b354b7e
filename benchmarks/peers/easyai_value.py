"""easyAI's value of the empty 4x4 board with four in a row: the yardstick T."""

from easyAI import AI_Player, Negamax, TranspositionTable, TwoPlayerGame

# A set of cells is one number, with a bit for each cell. Each four bits are a row.
FIRST_ROW = 0b0000_0000_0000_1111
FIRST_COLUMN = 0b0001_0001_0001_0001
DIAGONALS = [0b1000_0100_0010_0001, 0b0001_0010_0100_1000]
ROWS = [FIRST_ROW << (4 * row) for row in range(4)]
COLUMNS = [FIRST_COLUMN << column for column in range(4)]
LINES = [*ROWS, *COLUMNS, *DIAGONALS]
CELLS = [1 << cell for cell in range(16)]


class FourByFour(TwoPlayerGame):
    """`mine` holds the cells of the side to move, so it swaps with `theirs` at each move."""

    def __init__(self, players: list[AI_Player]) -> None:
        self.players = players
        self.current_player = 1
        self.mine = 0
        self.theirs = 0

    def possible_moves(self) -> list[int]:
        taken = self.mine | self.theirs
        return [cell for cell in CELLS if not cell & taken]

    def make_move(self, cell: int) -> None:
        self.mine, self.theirs = self.theirs, self.mine | cell

    def unmake_move(self, cell: int) -> None:
        self.mine, self.theirs = self.theirs ^ cell, self.mine

    def is_lost(self) -> bool:
        theirs = self.theirs
        for line in LINES:  # noqa: SIM110 (`any` would slow the peer down)
            if theirs & line == line:
                return True
        return False

    def is_over(self) -> bool:
        is_full = (self.mine | self.theirs) == 0b1111_1111_1111_1111
        return is_full or self.is_lost()

    def scoring(self) -> int:
        return -100 if self.is_lost() else 0

    def ttentry(self) -> int:
        """The key of this position in easyAI's table."""
        return (self.mine << 16) | self.theirs


if __name__ == "__main__":
    search = Negamax(depth=16, win_score=100, tt=TranspositionTable())
    search(FourByFour([AI_Player(search), AI_Player(search)]))
    print("draw" if search.alpha == 0 else "not a draw")
