"""The minimax tree of a 3x3 position, and a person's place in it.

                 top              Every value is for the side to move at the top.
          +-------+-------+
       branch  branch  branch     A row. That side takes the highest value.
              +---+---+
           branch  branch         The next row. The other side takes the lowest.

Nothing here searches. The values come from the solver that gives the hints.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property

from tictactoe.coach.reasons import best_line
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import CLASSIC
from tictactoe.players.unbeatable import choose_best
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome, expected_winner

FULL_BOARD = 0b111_111_111


@dataclass(frozen=True)
class Branch:
    """A move, the board after it, and what that board is worth."""

    cell: int
    position: Position
    value: Outcome


@dataclass(frozen=True)
class Row:
    """Every move that can follow the board `above`."""

    above: Position
    branches: tuple[Branch, ...]
    taken: Branch  # The best move. Its value goes up to the board above.
    takes_highest: bool

    def branch(self, cell: int) -> Branch:
        return next(branch for branch in self.branches if branch.cell == cell)


@dataclass(frozen=True)
class Tree:
    top: Position
    way_down: tuple[int, ...]  # The moves from the top to the row that the person is in.
    chosen: int | None  # A move of that row. None under a finished board, which has no row.

    @classmethod
    def at(cls, top: Position, cell: int | None = None) -> Tree:
        """It starts on `cell`, or else on the best move."""
        return cls(top, way_down=(), chosen=_best_or_none(top) if cell is None else cell)

    @property
    def side(self) -> Mark:
        """The values are for this side."""
        return self.top.turn

    @property
    def depth(self) -> int:
        """The row that the person is in. The first is 0."""
        return len(self.way_down)

    @property
    def chosen_moves(self) -> tuple[int, ...]:
        return self.way_down if self.chosen is None else (*self.way_down, self.chosen)

    @property
    def chosen_board(self) -> Position:
        return self.boards[len(self.chosen_moves)]

    @cached_property
    def _game(self) -> Game:
        """The chosen moves, and then the best ones, to the end."""
        chosen = Game.starting(self.top, self.chosen_moves)
        return Game.starting(self.top, [*chosen.moves, *best_line(chosen.position)])

    @property
    def moves(self) -> tuple[int, ...]:
        """The moves whose replies are shown."""
        return self._game.moves

    @property
    def boards(self) -> tuple[Position, ...]:
        """The top, and the board after each of `moves`. The last one is finished."""
        return self._game.positions

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """`rows[n]` is under `boards[n]`, and holds `moves[n]`."""
        return tuple(row_under(board, self.side) for board in self.boards[:-1])

    def choose(self, depth: int, cell: int) -> Tree:
        return replace(self, way_down=self.moves[:depth], chosen=cell)

    def deeper(self) -> Tree:
        return replace(self, way_down=self.chosen_moves, chosen=_best_or_none(self.chosen_board))

    def back(self) -> Tree:
        return replace(self, way_down=self.way_down[:-1], chosen=self.way_down[-1])


def _best_or_none(position: Position) -> int | None:
    return None if position.is_over else choose_best(position)


@cache
def row_under(position: Position, side: Mark) -> Row:
    branches = {}
    for cell in position.legal_moves:
        after = position.play(cell)
        branches[cell] = Branch(cell, after, value_of(after, side))
    return Row(
        above=position,
        branches=tuple(branches.values()),
        taken=branches[choose_best(position)],
        takes_highest=position.turn is side,
    )


def value_of(position: Position, side: Mark) -> Outcome:
    """What a board is worth to `side`, whoever is to move."""
    winner = position.winner
    if not position.is_over:
        winner = expected_winner(position.turn, outlook(position))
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
