"""Every move that a strategy might make, found by asking it as a game does."""

from collections.abc import Sequence

from tictactoe.game.position import Position
from tictactoe.players import Strategy, T

Picks = tuple[int, ...]  # For each call of `choice`: the index of the option that is taken.


def every_move(choose: Strategy, position: Position) -> list[int]:
    """It is asked once for each way that its luck could go."""
    cells = set()
    ways: list[Picks] = [()]
    while ways:
        luck = _FixedLuck(ways.pop())
        cells.add(choose(position, luck))
        ways += luck.other_ways
    return sorted(cells)


class _FixedLuck:
    """It makes the given picks. After those it takes each first option, and notes the others."""

    def __init__(self, picks: Picks) -> None:
        self.other_ways: list[Picks] = []
        self._picks = picks
        self._calls = 0

    def choice(self, options: Sequence[T]) -> T:
        if self._calls == len(self._picks):
            self.other_ways += [(*self._picks, index) for index in range(1, len(options))]
            self._picks += (0,)
        index = self._picks[self._calls]
        self._calls += 1
        return options[index]
