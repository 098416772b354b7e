"""Cells and games as people write them. The only place where cells count from 1."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tictactoe.game.history import Game, alternated
from tictactoe.game.position import Mark, Position, cells_of, how_it_ended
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
        words = []
        mark = first
        for cell in cells:
            words.append(f"{mark}{self.number(cell)}")
            mark = mark.other
        return " ".join(words)

    def cell(self, text: str) -> int:
        """The cell that `text` names. Raises InputError."""
        if not is_number(text.removeprefix("-")):
            raise InputError(f"{quoted(text)} is not a cell: cells are {self.span}")
        is_zero = text.strip("-0") == ""
        if is_zero:
            raise InputError(f"there is no cell 0: cells count from 1 ({self.span})")
        # The length comes first because `int` refuses thousands of digits.
        if len(text) > 9 or not 1 <= int(text) <= self.rules.size:
            raise InputError(f"there is no cell {shortened(text, 9)}: cells are {self.span}")
        return self._flipped(int(text) - 1)

    def _flipped(self, cell: int) -> int:
        """On a number pad the top row is 7 8 9, so the rows are turned upside down."""
        if not self.numpad:
            return cell
        row, column = divmod(cell, self.rules.width)
        flipped_row = self.rules.height - 1 - row
        return flipped_row * self.rules.width + column


def format_game(game: Game) -> str:
    """A game as MOVES, which is always in standard order, whatever the screen shows.

    Marks that were there from the start come first. They hold no line, so any order is legal.
    """
    start = game.positions[0]
    mine = cells_of(start, start.turn)
    theirs = cells_of(start, start.turn.other)
    first, given = alternated(start.turn, mine, theirs)
    return Numbering(start.rules).moves(first, [*given, *game.moves])


def parse_game(text: str, rules: Rules = CLASSIC) -> Game:
    """Read MOVES: `5 1 9`, `o5,x1,o9` or `519`. Raises MoveError."""
    words = _split_moves(text, rules)
    first = Mark.O if words and words[0].startswith(("O", "o")) else Mark.X
    game = Game.starting(Position(first=first, rules=rules))
    for place, word in enumerate(words, start=1):
        try:
            game = game.play(_read_move(word, game.position))
        except InputError as error:
            raise MoveError(place, str(error), _fits_larger_board(word, rules)) from None
    return game


def _fits_larger_board(word: str, rules: Rules) -> bool:
    """Whether the move names a cell that this board lacks, but a larger one has."""
    larger_numbers = [str(number) for number in range(rules.size + 1, MOST_CELLS + 1)]
    return word.lstrip("XOxo") in larger_numbers


def _split_moves(text: str, rules: Rules) -> list[str]:
    text = re.sub(r"(?i)^\s*moves\s*:", "", text)  # Drops a leading `Moves:`.
    text = re.sub(r"(?<=[0-9])(?=[XOxo][0-9])", " ", text)  # `X5O1` becomes `X5 O1`.
    words = re.findall(r"[^\s,;]+", text)  # Spaces, commas and semicolons part the moves.
    if words == ["-"]:  # A game with no moves.
        return []
    if len(words) == 1 and is_number(words[0]) and Numbering(rules).is_one_digit:
        return list(words[0])  # `519` is three moves.
    return words


def _read_move(word: str, position: Position) -> int:
    numbering = Numbering(position.rules)
    letter = word[0]
    digits = word[1:]
    has_mark = letter in "XOxo" and is_number(digits)
    cell = numbering.cell(digits if has_mark else word)
    if position.is_over:
        raise InputError(f"the game is already over: {how_it_ended(position)}")
    if has_mark and letter.upper() != position.turn:
        raise InputError(f"it is {position.turn}'s turn, not {position.turn.other}'s")
    if position[cell]:
        raise InputError(f"cell {numbering.number(cell)} is taken")
    return cell


def state_text(position: Position) -> str:
    if not position.is_over:
        return f"{position.turn} to move."
    return f"{position.winner} wins." if position.winner else "It's a tie."
