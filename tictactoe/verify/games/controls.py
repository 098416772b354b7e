"""Learns which keys take which cell, and the two marks, by seeing where a mark lands."""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from tictactoe.verify.games.boards import SPACINGS, Board, find_boards
from tictactoe.verify.games.console import Console, Output, Steps

Move = tuple[str, ...]  # One answer, or two if the row and the column are asked apart.


def _singles(keys: str) -> list[Move]:
    return [(key,) for key in keys]


def _pairs(form: str, firsts: str, seconds: str) -> list[Move]:
    return [tuple(form.format(*pair).split("\n")) for pair in product(firsts, seconds)]


# Tried in this order, the most common first.
KEY_SETS: list[list[Move]] = [
    *(_singles(keys) for keys in ("123456789", "012345678")),
    *(
        _pairs(form, digits, digits)
        for form in ("{} {}", "{},{}", "{}\n{}", "{}{}", "{}, {}")
        for digits in ("012", "123")
    ),
    *(_pairs(form, letters, "123") for form in ("{}{}", "{}\n{}") for letters in ("abc", "ABC")),
    *(_pairs("{}{}", "123", letters) for letters in ("abc", "ABC")),
    *(_singles(keys) for keys in ("abcdefghi", "qweasdzxc")),
]
DIRECTIONS = ((0, 1, 2), (2, 1, 0))
# The eight ways to turn or flip the keys. The number pad is one, and "column, then row" another.
ORDERS = [
    [3 * b + a if swap else 3 * a + b for a, b in product(firsts, seconds)]
    for swap, firsts, seconds in product((False, True), DIRECTIONS, DIRECTIONS)
]
# The centre, a side and a corner settle the order. The fourth is for when one is taken.
TRIED = (4, 1, 8, 3)
MOST_PAUSES = 2


class GameControls(NamedTuple):
    moves: list[Move]  # For each cell.
    spacing: int
    our_mark: str
    its_mark: str | None  # None if no computer moved.


PAUSE = re.compile(r"\W*(press|hit)\W+(enter|return|any key)\b", re.IGNORECASE)


def is_pause(output: Output) -> bool:
    """It only waits for Enter."""
    return output.asks and bool(PAUSE.match(output.question))


def enter_move(console: Console, after: Steps, move: Move, seed: int = 0) -> Output:
    """Type a move, and Enter wherever the program only waits for that."""
    output = console.enter(after, move, seed)
    for _ in range(MOST_PAUSES):
        if is_pause(output):
            output = output.followed_by(console.enter(output.steps, [""], seed))
    return output


def learn_controls(console: Console, question: Output) -> GameControls | None:
    """None if no known kind of key makes a move here."""
    for keys in KEY_SETS:
        if not console.keeps_hanging and (controls := _try_keys(console, question, keys)):
            return controls
    return None


def _try_keys(console: Console, question: Output, keys: list[Move]) -> GameControls | None:
    outputs: dict[int, Output] = {}
    landings: dict[tuple[int, str], dict[int, int]] = {}
    for index in TRIED:
        outputs[index] = enter_move(console, question.steps, keys[index])
        for spacing in SPACINGS:
            for mark, cell in _lone_marks(find_boards(outputs[index].text, spacing)).items():
                landings.setdefault((spacing, mark), {})[index] = cell
        # One key may miss, as the program may have taken that cell.
        fitting = [
            (spacing, mark, order, list(cells))
            for (spacing, mark), cells in landings.items()
            for order in ORDERS
            if len(cells) >= len(outputs) - 1
            if all(order[key] == cell for key, cell in cells.items())
        ]
        if not fitting and len(outputs) > 1:
            return None
        for spacing, mark, order, landed in fitting:
            if len(landed) >= 3:
                shown = [find_boards(outputs[key].text, spacing) for key in landed]
                moves = [keys[order.index(cell)] for cell in range(9)]
                return GameControls(moves, spacing, mark, _other_mark(shown, mark, moves))
    return None


def _lone_marks(boards: tuple[Board, ...]) -> dict[str, int]:
    """The cell of each symbol, on the first board that has it just once."""
    cells: dict[str, int] = {}
    for board in reversed(boards):
        cells |= {mark: cell for cell, mark in enumerate(board) if board.count(mark) == 1}
    return cells


def _other_mark(shown: list[tuple[Board, ...]], ours: str, moves: list[Move]) -> str | None:
    """The symbol that is too rare on the boards to stand for a free cell."""
    seen: Counter[str] = Counter()
    for boards in shown:
        board = next(board for board in reversed(boards) if ours in board)
        # A cell that shows its own key is free.
        marks = [mark for mark, move in zip(board, moves, strict=True) if (mark,) != move]
        rare = {mark for mark in marks if mark and mark != ours and board.count(mark) <= 3}
        if len(rare) > 1:  # The free cells or the rows have numbers.
            rare = rare & {"X", "O"} or {mark for mark in rare if not mark.isdigit()}
        seen.update(rare)
    return max(seen, key=seen.__getitem__, default=None)
