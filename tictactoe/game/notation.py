"""Cells and games as people write them. The only place where cells count from 1."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tictactoe.game.history import Game, alternated
from tictactoe.game.position import Mark, Position, how_it_ended
from tictactoe.game.rules import CLASSIC, MOST_CELLS, Line, Rules
from tictactoe.text import InputError, is_number, quoted, shortened


class Reading(NamedTuple):
    game: Game  # For a board, it starts there and has no moves.
    notes: tuple[str, ...] = ()  # What was assumed.
    is_board: bool = False


class MoveError(InputError):
    """A move in MOVES is wrong."""

    def __init__(self, place: int, cause: str, fits_larger_board: bool) -> None:
        super().__init__(f"move {place}: {cause}")
        self.fits_larger_board = fits_larger_board


class Numbering(NamedTuple):
    """The numbers that a person sees on the cells. `numpad` counts the rows from the bottom."""

    rules: Rules = CLASSIC
    numpad: bool = False

    @property
    def span(self) -> str:
        return f"1-{self.rules.size}"

    @property
    def is_one_digit(self) -> bool:
        """Whether a single digit is enough to name any cell."""
        return self.rules.size <= 9

    def number(self, cell: int) -> int:
        return self._flipped(cell) + 1

    def numbers(self, cells: Iterable[int]) -> list[int]:
        return sorted(map(self.number, cells))

    def line(self, line: Line) -> str:
        return "-".join(map(str, self.numbers(line)))

    def move(self, position: Position, cell: int) -> str:
        """`X5`, for a move by the side to move."""
        return self.moves(position.turn, [cell])

    def moves(self, first: Mark, cells: Iterable[int]) -> str:
        """Alternating moves with their marks: `O5 X1 O9`."""
        marks = (first, first.other)
        return " ".join(f"{marks[ply % 2]}{self.number(cell)}" for ply, cell in enumerate(cells))

    def cell(self, text: str) -> int:
        """The cell that `text` names. Raises InputError."""
        if not is_number(text.removeprefix("-")):
            raise InputError(f"{quoted(text)} is not a cell: cells are {self.span}")
        if not text.strip("-0"):
            raise InputError(f"there is no cell 0: cells count from 1 ({self.span})")
        # The length comes first because `int` refuses thousands of digits.
        if len(text) > 9 or not 1 <= int(text) <= self.rules.size:
            raise InputError(f"there is no cell {shortened(text, 9)}: cells are {self.span}")
        return self._flipped(int(text) - 1)

    def _flipped(self, cell: int) -> int:
        if not self.numpad:
            return cell
        row, column = divmod(cell, self.rules.width)
        return (self.rules.height - 1 - row) * self.rules.width + column


def format_game(game: Game) -> str:
    """A game as MOVES, which is always in standard order, whatever the screen shows.

    Marks that were there from the start come first. They hold no line, so any order is legal.
    """
    start = game.positions[0]
    mine, theirs = (
        [cell for cell in range(start.rules.size) if start[cell] is mark]
        for mark in (start.turn, start.turn.other)
    )
    first, given = alternated(start.turn, mine, theirs)
    return Numbering(start.rules).moves(first, [*given, *game.moves])


def parse_game(text: str, rules: Rules = CLASSIC) -> Game:
    """Read MOVES: `5 1 9`, `o5,x1,o9` or `519`. Raises MoveError."""
    words = _split_moves(text, rules)
    first = Mark.O if words and words[0][0] in "Oo" else Mark.X
    game = Game.starting(Position(first=first, rules=rules))
    for place, word in enumerate(words, start=1):
        try:
            game = game.play(_read_move(word, game.position))
        except InputError as error:
            number = word.lstrip("XOxo")
            fits_larger = number in map(str, range(rules.size + 1, MOST_CELLS + 1))
            raise MoveError(place, str(error), fits_larger) from None
    return game


def _split_moves(text: str, rules: Rules) -> list[str]:
    text = re.sub(r"(?i)^\s*moves\s*:", "", text)  # Drops a leading `Moves:`.
    text = re.sub(r"(?<=[0-9])(?=[XOxo][0-9])", " ", text)  # `X5O1` becomes `X5 O1`.
    words = re.findall(r"[^\s,;]+", text)
    if words == ["-"]:
        return []
    if len(words) == 1 and is_number(words[0]) and Numbering(rules).is_one_digit:
        return list(words[0])
    return words


def _read_move(word: str, position: Position) -> int:
    numbering = Numbering(position.rules)
    has_mark = word[0] in "XOxo" and is_number(word[1:])
    cell = numbering.cell(word[1:] if has_mark else word)
    if position.is_over:
        raise InputError(f"the game is already over: {how_it_ended(position)}")
    if has_mark and word[0].upper() != position.turn:
        raise InputError(f"it is {position.turn}'s turn, not {position.turn.other}'s")
    if position[cell]:
        raise InputError(f"cell {numbering.number(cell)} is taken")
    return cell


def state_text(position: Position) -> str:
    if not position.is_over:
        return f"{position.turn} to move."
    return f"{position.winner} wins." if position.winner else "It's a tie."
