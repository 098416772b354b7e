"""The games in which nobody makes a mistake. From the empty 3x3 board there are 448.

A trap is useless against a player who never falls for it. So when the unbeatable player meets
itself, it seeks none. It plays through all these games instead, in a random order.
"""

from collections.abc import Iterator
from random import Random

from tictactoe.game.position import Position, bitboards
from tictactoe.game.symmetry import Symmetry, own_symmetries
from tictactoe.solver import best_moves

Moves = tuple[int, ...]


class PerfectGames:
    """Like a pack of cards: no game comes again, even turned or mirrored, until all have come."""

    def __init__(self, start: Position, rng: Random) -> None:
        self._rng = rng
        self._symmetries = own_symmetries(start.rules, *bitboards(start))
        self._all = list(different_games(start, self._symmetries))
        self._pack: list[Moves] = []  # Those that are still to come.
        self.total = len(self._all)
        self.shown = 0  # How many different ones have been played to the end.
        self.current = self._take_one()

    def finish_current(self) -> None:
        self.shown = min(self.shown + 1, self.total)
        self.current = self._take_one()

    def _take_one(self) -> Moves:
        if not self._pack:
            self._pack = self._shuffled()
        moves = self._pack.pop(0)
        symmetry = self._rng.choice(self._symmetries)
        return tuple(symmetry[cell] for cell in moves)

    def _shuffled(self) -> list[Moves]:
        """It begins with one game for each first move, since few people watch for long."""
        first_of_their_kind: dict[int, Moves] = {}  # By the first move.
        the_rest = []
        for moves in self._rng.sample(self._all, self.total):
            if moves[0] in first_of_their_kind:
                the_rest.append(moves)
            else:
                first_of_their_kind[moves[0]] = moves
        return [*first_of_their_kind.values(), *the_rest]


def different_games(position: Position, symmetries: list[Symmetry]) -> Iterator[Moves]:
    """Every way to end the game with best moves. Turned and mirrored forms count as one.

    The `symmetries` are the ways to turn or mirror the board that change nothing so far.
    """
    if position.is_over:
        yield ()
    for cell in best_moves(position):
        twins = [symmetry[cell] for symmetry in symmetries]
        if cell == min(twins):
            still_hold = [symmetry for symmetry in symmetries if symmetry[cell] == cell]
            for later_moves in different_games(position.play(cell), still_hold):
                yield (cell, *later_moves)
