"""easyAI's value of the empty 4x4 board with four in a row: the yardstick T."""

from easyAI import AI_Player, Negamax, TranspositionTable, TwoPlayerGame

ROWS = [0b1111 << 4 * row for row in range(4)]
COLUMNS = [0x1111 << column for column in range(4)]
LINES = [*ROWS, *COLUMNS, 0x8421, 0x1248]
CELLS = [1 << cell for cell in range(16)]


class FourByFour(TwoPlayerGame):
    def __init__(self, players: list[AI_Player]) -> None:
        self.players = players
        self.current_player = 1
        self.mine = self.theirs = 0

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
        return self.mine | self.theirs == 0xFFFF or self.is_lost()

    def scoring(self) -> int:
        return -100 if self.is_lost() else 0

    def ttentry(self) -> int:
        return self.mine << 16 | self.theirs


if __name__ == "__main__":
    search = Negamax(16, win_score=100, tt=TranspositionTable())
    search(FourByFour([AI_Player(search), AI_Player(search)]))
    print("draw" if search.alpha == 0 else "not a draw")
