"""Keeps the computer from repeating a game when it plays itself.

A perfect game is one in which nobody makes a mistake. From the empty 3x3 board there are 448, if
turned and mirrored games count as one. Nothing here judges a move: the player offers the moves
that it finds best, and this only breaks the tie between them.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from tictactoe.game.history import Game
from tictactoe.game.position import Position, bitboards
from tictactoe.game.symmetry import own_symmetries
from tictactoe.solver import best_moves

Moves = tuple[int, ...]  # Those that were made since the start.


class Count:
    """Of the perfect games that begin in one way."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.played = 0


class GamesSeen:
    """The games that have been played from one start."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._symmetries = own_symmetries(start.rules, *bitboards(start))
        self._counts: dict[Moves, Count] = {}
        self.total = self.count(()).games
        self.different = 0
        self.are_all_ties = True

    def add(self, moves: Moves, end: Position) -> None:
        if self.count(moves).played == 0:
            self.different += 1
        for length in range(1, len(moves) + 1):
            self.count(moves[:length]).played += 1
        if end.winner:
            self.are_all_ties = False

    def count(self, moves: Moves) -> Count:
        """Turned and mirrored forms of these moves share one count."""
        if moves not in self._counts:
            count = Count(self._games_after(moves))
            for form in self._forms(moves):
                self._counts[form] = count
        return self._counts[moves]

    def _games_after(self, moves: Moves) -> int:
        position = Game.starting(self._start, moves).position
        if position.is_over:
            return 1
        different = {min(self._forms((*moves, cell))) for cell in best_moves(position)}
        return sum(self.count(longer).games for longer in different)

    def _forms(self, moves: Moves) -> Iterator[Moves]:
        for symmetry in self._symmetries:
            yield tuple([symmetry[cell] for cell in moves])


class NewGameFirst:
    """It stands in for chance, and takes the cell whose games have been seen least.

    So every first move comes before any comes again, and so does every whole game.
    """

    def __init__(self, seen: GamesSeen, moves: Moves, seed: int) -> None:
        self._seen = seen
        self._moves = moves
        self._seed = seed

    def choice(self, cells: Sequence[Any]) -> Any:
        if len(cells) == 1:
            return cells[0]
        by_share_seen: dict[float, list[int]] = {}
        for cell in cells:
            count = self._seen.count((*self._moves, cell))
            by_share_seen.setdefault(count.played / count.games, []).append(cell)
        least_seen = by_share_seen[min(by_share_seen)]
        # A move has only this one choice, so its seed is all the luck that it needs.
        return least_seen[self._seed % len(least_seen)]
