"""Which mark stands in each cell. What a number means depends on the rest of the board."""

from itertools import product
from math import prod

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.cells import (
    Rows,
    is_blank,
    is_cell,
    is_flat,
    mark_in,
    number_in,
    plain,
    words_of,
)
from tictactoe.reading.errors import OtherBoardError, UnfinishedError
from tictactoe.reading.symbols import SEPARATORS, free_symbol, is_symbol
from tictactoe.text import InputError, counted, quoted

Marks = tuple[Mark | None, ...]  # One for each cell. None is a free cell.
Numbers = dict[int, int]  # For each cell that shows a number, that number.

CODES = ({0, 1, -1}, {0, 1, 2})  # The numbers that programs keep a board in.


def marks_of(position: Position) -> Marks:
    return tuple(position[cell] for cell in range(position.rules.size))


def is_whole_board(rows: Rows, rules: Rules) -> bool:
    if not rows:
        return False
    try:
        read_marks(rows, rules)
    except InputError:
        return False
    return True


def read_marks(rows: Rows, rules: Rules) -> tuple[Marks, str]:
    """The marks, and a note on what was assumed, which may be empty. Raises InputError."""
    words = words_of(rows)
    _check_words(words)
    _check_shape(rows, rules)

    marks = tuple(mark_in(word) for word in words)
    symbol = free_symbol(words)
    if symbol:
        return marks, f"{quoted(symbol)} is read as a free cell."
    numbers = _numbers_among(words)
    if not numbers:
        return marks, ""
    has_blanks = any(is_blank(word) for word in words)

    # Beside other signs for a free cell, a 0 is no cell's number, and nor are 1 and 2 alone.
    values = set(numbers.values())
    may_be_marks = 0 in values if any(marks) else values <= {1, 2}
    if _are_labels(numbers, rules) and not (has_blanks and may_be_marks):
        return marks, ""

    is_zero_free = not (has_blanks and 0 in values)
    is_code = values != {0} and any(values <= code for code in CODES)
    if is_code and is_zero_free and not any(marks):
        return _read_code(numbers, rules)
    return _read_zeros(marks, numbers, rules)


def _numbers_among(words: list[str]) -> Numbers:
    numbers = {}
    for cell, word in enumerate(words):
        number = number_in(word)
        if number is not None:
            numbers[cell] = number
    return numbers


def _are_labels(numbers: Numbers, rules: Rules) -> bool:
    """Whether each number names its own cell: from 0, from 1, or as on a number pad."""
    number_pad = Numbering(rules, numpad=True)
    return (
        all(number == cell for cell, number in numbers.items())
        or all(number == cell + 1 for cell, number in numbers.items())
        or all(number == number_pad.number(cell) for cell, number in numbers.items())
    )


def _read_code(numbers: Numbers, rules: Rules) -> tuple[Marks, str]:
    """A board as programs keep it: 0 is free, 1 is X, and -1 or 2 is O."""
    meanings = {0: None, 1: Mark.X, -1: Mark.O, 2: Mark.O}
    marks = tuple(meanings[numbers.get(cell, 0)] for cell in range(rules.size))
    for number_for_o in (-1, 2):
        if number_for_o in numbers.values():
            return marks, f"1 is read as X, and {number_for_o} as O."
    return marks, "1 is read as X, and -1 or 2 as O."


def _read_zeros(marks: Marks, numbers: Numbers, rules: Rules) -> tuple[Marks, str]:
    """A 0 is a free cell in `X O 0 0`, but it is an O in `X 0 . .`."""
    zeros = [cell for cell, number in numbers.items() if number == 0]
    other_numbers = {cell: number for cell, number in numbers.items() if number != 0}
    if not _are_labels(other_numbers, rules):
        raise InputError("the numbers do not count the cells in order: write X, O, and . if free")

    has_other_free_cells = marks.count(None) > len(zeros)
    if Mark.O in marks:
        if has_other_free_cells:
            raise InputError("a 0 here may be an O or a free cell: write O, or . if it is free")
        return marks, ""
    if not has_other_free_cells and marks.count(Mark.X) < 2:
        return marks, ""
    with_zeros_as_o = tuple(Mark.O if cell in zeros else mark for cell, mark in enumerate(marks))
    return with_zeros_as_o, "0 is read as O."


def _check_words(words: list[str]) -> None:
    signs = {plain(word) for word in words}
    if "*" in signs and "." in signs:
        raise InputError(
            "a * on the card is a move to make: copy one board, "
            "and change its * to . (before the move) or to your mark (after it)"
        )
    for word in words:
        if not is_cell(word) and not is_symbol(word):
            raise InputError(_why_not_a_cell(word.strip()))


def _why_not_a_cell(word: str) -> str:
    fault = f"{quoted(word)} is not X, O or a free cell, such as . or _"
    if len(word) == 1 and word.isalpha():
        return f"{fault} (a letter may be a player's mark)"
    if word in SEPARATORS:
        return f"{fault} (it may stand between cells)"
    return fault


def _check_shape(rows: Rows, rules: Rules) -> None:
    width = len(rows[0])
    height = len(rows)
    if is_flat(rows):
        _check_number_of_cells(width, rules)
        return
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            raise InputError(
                f"row {number} has {counted(len(row), 'cell')}, but row 1 has {width}: "
                "write . for each free cell"
            )
    if width == rules.width and height == rules.height:
        return
    if width == rules.width and height < rules.height:
        raise UnfinishedError(f"this board has {counted(height, 'row')}, not {rules.height}")
    cause = f"this board is {width}x{height}, not {rules.width}x{rules.height}"
    if width in SIDES and height in SIDES:
        raise OtherBoardError(cause, (width, height))
    raise InputError(f"{cause}: give one whole board, with . for each free cell")


def _check_number_of_cells(count: int, rules: Rules) -> None:
    if count == rules.size:
        return
    cause = f"this board has {count} cells, not {rules.size}"
    shapes = [shape for shape in product(SIDES, SIDES) if prod(shape) == count]
    if shapes:
        raise OtherBoardError(cause, *shapes)
    raise InputError(f"{cause}: write . for each free cell")
