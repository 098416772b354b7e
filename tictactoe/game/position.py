"""The marks on the board, and whose turn it is."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from enum import StrEnum

from tictactoe.game.rules import CLASSIC, Line, Rules


class Mark(StrEnum):
    X = "X"
    O = "O"  # noqa: E741

    @property
    def other(self) -> Mark:
        return _OTHER[self]


_OTHER = {Mark.X: Mark.O, Mark.O: Mark.X}


class IllegalMoveError(ValueError):
    """The cell is taken or off the board, or the game is over."""


class Position:
    """A board and the side to move. Immutable and hashable; `Position()` is the empty board."""

    __slots__ = ("_mine", "_rules", "_theirs", "_turn", "_winner")

    def __init__(self, *, first: Mark = Mark.X, rules: Rules = CLASSIC) -> None:
        self._turn = Mark(first)
        if not isinstance(rules, Rules):
            raise wrong_type("rules", rules, "Rules", "Use rules=Rules(4, 4) for a 4x4 board")
        self._rules = rules
        self._mine = 0  # A bitboard: the cells of the side to move.
        self._theirs = 0  # The cells of the other side.
        self._winner: Mark | None = None

    @classmethod
    def from_moves(
        cls, moves: Iterable[int], *, first: Mark = Mark.X, rules: Rules = CLASSIC
    ) -> Position:
        """Play `moves` on an empty board. Raises IllegalMoveError at the first illegal one."""
        position = cls(first=first, rules=rules)
        try:
            cells = iter(moves)
        except TypeError:
            remedy = "Use Position.from_moves([1, 8, 7]), or [4] for one move"
            raise wrong_type("moves", moves, "a list of cells", remedy) from None
        for cell in cells:
            position = position.play(cell)
        return position

    @classmethod
    def from_board(
        cls, board: str | Sequence[object], *, turn: Mark | None = None, rules: Rules = CLASSIC
    ) -> Position:
        """Read a board from text or from lists. Raises ValueError if unclear or impossible.

        With equal marks X is to move, unless `turn` or the text says otherwise.
        """
        # Imported here, since the reader itself needs `Position`.
        from tictactoe.reading.library import position_from

        return position_from(board, turn, rules)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def turn(self) -> Mark:
        """The side to move; in a finished game, the side that would have been next."""
        return self._turn

    @property
    def winner(self) -> Mark | None:
        return self._winner

    @property
    def is_over(self) -> bool:
        taken = self._mine | self._theirs
        return self._winner is not None or taken.bit_count() == self._rules.size

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The free cells in ascending order; none once the game is over."""
        if self._winner:
            return ()
        taken = self._mine | self._theirs
        return tuple([cell for cell in range(self._rules.size) if not taken >> cell & 1])

    def play(self, cell: int) -> Position:
        """Return the position after the side to move takes `cell`. Raises IllegalMoveError."""
        after = object.__new__(Position)  # Skips `__init__`, which makes an empty board.
        after._rules = self._rules
        after._turn = _OTHER[self._turn]
        after._mine = self._theirs  # "Mine" is always the side to move, so the two change places.
        after._theirs = self._mine | self._bit_of_legal_move(cell)
        after._winner = self._turn if self._rules.has_line(after._theirs) else None
        return after

    def _bit_of_legal_move(self, cell: int) -> int:
        if self.is_over:
            raise IllegalMoveError("the game is over")
        try:
            index = operator.index(cell)  # It takes any kind of whole number, but not 4.0 or "4".
        except TypeError:
            index = -1  # Off the board, so it gets the error below.
        if not 0 <= index < self._rules.size:
            last = self._rules.size - 1
            raise IllegalMoveError(f"there is no cell {cell!r}: cells are 0-{last}")
        bit = 1 << index
        if bit & (self._mine | self._theirs):
            raise IllegalMoveError(f"cell {index} is taken")
        return bit

    def __getitem__(self, cell: int) -> Mark | None:
        """The mark in `cell`, or None where it is empty. Raises IndexError off the board."""
        try:
            if not 0 <= cell < self._rules.size:
                raise IndexError(f"there is no cell {cell!r}: cells are 0-{self._rules.size - 1}")
            if self._mine >> cell & 1:
                return self._turn
        except TypeError:
            remedy = f"Use position[row * {self._rules.width} + column], counting from 0"
            raise wrong_type("cell", cell, "an int", remedy) from None
        return _OTHER[self._turn] if self._theirs >> cell & 1 else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (
            self._mine == other._mine
            and self._theirs == other._theirs
            and self._turn is other._turn
            and (self._rules is other._rules or self._rules == other._rules)
        )

    def __hash__(self) -> int:
        return hash((self._mine, self._theirs))

    def __repr__(self) -> str:
        cells = cell_string(self)
        width = self._rules.width
        rows = "/".join(cells[start : start + width] for start in range(0, len(cells), width))
        state = "over" if self.is_over else f"{self._turn} to move"
        return f"<Position {rows}, {state}>"


# Functions, not methods, because every method of Position is public API.


def wrong_type(name: str, given: object, expected: str, remedy: str) -> TypeError:
    kind = f"the class {given.__name__} itself" if isinstance(given, type) else type(given).__name__
    return TypeError(f"{name} must be {expected}, not {kind}. {remedy}.")


def check_position(given: object) -> None:
    if not isinstance(given, Position):
        remedy = "Make one with Position.from_moves([1, 8, 7]), or Position() for the empty board"
        raise wrong_type("position", given, "a Position", remedy)


def bitboards(position: Position) -> tuple[int, int]:
    """The cells of the side to move, and of the other side."""
    return position._mine, position._theirs


def is_empty(position: Position) -> bool:
    return bitboards(position) == (0, 0)


def cells_of(position: Position, mark: Mark) -> list[int]:
    """The cells that hold `mark`, in ascending order."""
    return [cell for cell in range(position.rules.size) if position[cell] is mark]


def cell_string(position: Position) -> str:
    """The board as one character a cell: `X...O....`."""
    return "".join(position[cell] or "." for cell in range(position.rules.size))


def how_it_ended(position: Position) -> str:
    return f"{position.winner} has won" if position.winner else "the board is full"


def completed_lines(position: Position) -> list[Line]:
    """The winner's lines. The last move may have completed more than one."""
    rules = position.rules
    return [
        line
        for line, bitboard in zip(rules.lines, rules.line_bitboards, strict=True)
        if position._theirs & bitboard == bitboard
    ]


def winning_cells(position: Position) -> set[int]:
    return set().union(*completed_lines(position))
