"""The minimax tree of a 3x3 position, and a person's place in it.

               top             MAX: this side takes the highest value of the row below.
        +-------+-------+
      board   board   board    MIN: the other side takes the lowest.
            +---+---+
          board   board

Nothing here searches. The values come from the solver that gives the hints.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import CLASSIC
from tictactoe.players.unbeatable import choose_best
from tictactoe.solver import best_outcome
from tictactoe.solver.verdict import Outcome, expected_winner

FULL_BOARD = 0b111_111_111
ENDGAME_CELLS = 3  # With so few free cells, all that can follow fits on one screen.

TreePath = tuple[int, ...]  # A board of the tree, by the moves that lead to it from the top.


@dataclass(frozen=True)
class Tree:
    top: Position
    side: Mark  # Every value is for this side, which is MAX.
    chosen: TreePath = ()

    def board(self, path: TreePath) -> Position:
        return _after(self.top, path)

    def value(self, path: TreePath) -> Outcome:
        return _value_of(self.board(path), self.side)

    def replies(self, path: TreePath) -> list[TreePath]:
        return [(*path, cell) for cell in self.board(path).legal_moves]

    def best_reply(self, path: TreePath) -> TreePath:
        """Its value goes up to the board at `path`, which must not be finished."""
        return (*path, _best_move(self.board(path)))

    def is_max(self, path: TreePath) -> bool:
        return self.board(path).turn is self.side

    def is_endgame(self, path: TreePath = ()) -> bool:
        taken = sum(bitboards(self.board(path))).bit_count()
        return CLASSIC.size - taken <= ENDGAME_CELLS

    def leads_to_chosen(self, path: TreePath) -> bool:
        return self.chosen[: len(path)] == path

    def is_on_open_line(self, path: TreePath) -> bool:
        return self.open_line[: len(path)] == path

    def choose(self, path: TreePath) -> Tree:
        return replace(self, chosen=path)

    @cached_property
    def open_line(self) -> TreePath:
        """The chosen moves, and then the principal variation: the best moves to the end."""
        path = self.chosen
        while not self.board(path).is_over:
            path = self.best_reply(path)
        return path

    def level(self, depth: int) -> list[TreePath]:
        """All the boards that are so many moves under the top, from left to right."""
        paths: list[TreePath] = [()]
        for _ in range(depth):
            below = []
            for path in paths:
                below += self.replies(path)
            paths = below
        return paths


@lru_cache(maxsize=1_000)  # A frame asks about the same few boards many times.
def _after(top: Position, path: TreePath) -> Position:
    return _after(top, path[:-1]).play(path[-1]) if path else top


_best_move = cache(choose_best)


def _value_of(position: Position, side: Mark) -> Outcome:
    """What a board is worth to `side`, whoever is to move."""
    winner = position.winner
    if not position.is_over:
        winner = expected_winner(position.turn, best_outcome(position))
    if winner is None:
        return Outcome.DRAW
    return Outcome.WIN if winner is side else Outcome.LOSS


def games_from(position: Position) -> int:
    """How many different games can follow. A finished board is one game."""
    return _count_games(*bitboards(position))


@cache
def _count_games(mine: int, theirs: int) -> int:
    """With bitboards, since it visits all 5,478 positions while a person waits."""
    taken = mine | theirs
    if taken == FULL_BOARD or CLASSIC.has_line(theirs):
        return 1
    games = 0
    for bit in CLASSIC.cell_bitboards:
        if not bit & taken:
            games += _count_games(theirs, mine | bit)
    return games
