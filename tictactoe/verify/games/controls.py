"""Learns which keys take which cell, and the two marks, by seeing where a mark lands."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product

from tictactoe.verify.games.boards import SPACINGS, Board, find_boards
from tictactoe.verify.games.console import Console
from tictactoe.verify.games.output import Output, Steps
from tictactoe.verify.games.questions import is_pause

Move = tuple[str, ...]  # One answer, or two if the row and the column are asked apart.
Order = list[int]  # For each of nine keys, the cell that it takes.
Landings = dict[int, int]  # The same, for the keys that were tried and made a mark.


def _singles(keys: str) -> list[Move]:
    return [(key,) for key in keys]


def _pairs(firsts: str, between: str, seconds: str) -> list[Move]:
    """If a new line is `between` them, they are two answers."""
    typed = [first + between + second for first, second in product(firsts, seconds)]
    return [tuple(each.split("\n")) for each in typed]


def _key_sets() -> list[list[Move]]:
    """The most common come first."""
    sets = [_singles("123456789"), _singles("012345678")]
    for between in (" ", ",", "\n", "", ", "):
        sets += [_pairs("012", between, "012"), _pairs("123", between, "123")]
    for between in ("", "\n"):
        sets += [_pairs("abc", between, "123"), _pairs("ABC", between, "123")]
    sets += [_pairs("123", "", "abc"), _pairs("123", "", "ABC")]
    sets += [_singles("abcdefghi"), _singles("qweasdzxc")]
    return sets


def _orders() -> list[Order]:
    """The eight ways to turn or flip the keys. The number pad is one of them."""
    directions = ((0, 1, 2), (2, 1, 0))
    row_first = []
    column_first = []
    for firsts, seconds in product(directions, directions):
        row_first.append([3 * row + column for row, column in product(firsts, seconds)])
        column_first.append([3 * row + column for column, row in product(firsts, seconds)])
    return row_first + column_first


KEY_SETS = _key_sets()
ORDERS = _orders()
# The centre, a side and a corner settle the order. The fourth is for when one is taken.
TRIED = (4, 1, 8, 3)
LANDINGS_NEEDED = 3
MOST_PAUSES = 2


@dataclass(frozen=True)
class GameControls:
    moves: list[Move]  # For each cell.
    spacing: int
    our_mark: str
    its_mark: str | None  # None if no computer moved.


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
        if console.keeps_hanging:
            break
        controls = _try_keys(console, question, keys)
        if controls:
            return controls
    return None


def _try_keys(console: Console, question: Output, keys: list[Move]) -> GameControls | None:
    """Any symbol, at any spacing, may be our mark. Ours is the one that lands where we aim."""
    printed: dict[int, str] = {}
    guesses: dict[tuple[int, str], Landings] = defaultdict(dict)
    for key in TRIED:
        printed[key] = enter_move(console, question.steps, keys[key]).text
        for spacing in SPACINGS:
            for mark, cell in _lone_marks(find_boards(printed[key], spacing)).items():
                guesses[spacing, mark][key] = cell

        is_promising = len(printed) == 1
        for (spacing, mark), landings in guesses.items():
            misses = len(printed) - len(landings)
            # One key may miss, as the program may have taken that cell.
            order = _order_that_fits(landings) if misses <= 1 else None
            if order is None:
                continue
            is_promising = True
            if len(landings) >= LANDINGS_NEEDED:
                shown = [find_boards(printed[each], spacing) for each in landings]
                moves = [keys[order.index(cell)] for cell in range(9)]
                its_mark = _other_mark(shown, mark, moves)
                return GameControls(moves, spacing, our_mark=mark, its_mark=its_mark)
        if not is_promising:
            break
    return None


def _order_that_fits(landings: Landings) -> Order | None:
    for order in ORDERS:
        if all(order[key] == cell for key, cell in landings.items()):
            return order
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
