"""A game: the moves made, and every position that they passed through."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tictactoe.game.position import Mark, Position, cells_of


class Game(NamedTuple):
    """`positions[n]` is the board after `n` moves, so `moves[n]` was played in it."""

    positions: tuple[Position, ...]
    moves: tuple[int, ...]

    @classmethod
    def starting(cls, position: Position, moves: Iterable[int] = ()) -> Game:
        game = cls(positions=(position,), moves=())
        for cell in moves:
            game = game.play(cell)
        return game

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def last_move(self) -> int | None:
        return self.moves[-1] if self.moves else None

    @property
    def given_marks(self) -> int:
        """How many marks were on the board before the first move."""
        start = self.positions[0]
        return len(cells_of(start, Mark.X)) + len(cells_of(start, Mark.O))

    def play(self, cell: int) -> Game:
        after = self.position.play(cell)
        return Game(positions=(*self.positions, after), moves=(*self.moves, cell))

    def rewound_to(self, move_count: int) -> Game:
        return Game(positions=self.positions[: move_count + 1], moves=self.moves[:move_count])

    def turns(self) -> Iterator[tuple[Position, int]]:
        """Each move, with the position that it was played in."""
        return zip(self.positions, self.moves, strict=False)


def alternated(turn: Mark, mine: list[int], theirs: list[int]) -> tuple[Mark, list[int]]:
    """Who starts, and moves that leave `turn` to move with the cells `mine`."""
    if len(mine) == len(theirs):
        return turn, _in_turns(mine, theirs)
    return turn.other, _in_turns(theirs, mine)


def _in_turns(first: list[int], second: list[int]) -> list[int]:
    """`[1, 2, 3]` and `[7, 8]` give `[1, 7, 2, 8, 3]`."""
    moves = [0] * (len(first) + len(second))
    moves[0::2] = first
    moves[1::2] = second
    return moves
