"""What the words in a board's cells mean, and whether a game could leave such marks."""

import re

from tictactoe.game.history import alternated
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.errors import OtherBoardError, UnfinishedError
from tictactoe.text import InputError, counted, quoted

Rows = list[list[str]]  # A board that was found, as one word for each cell.
Marks = tuple[Mark | None, ...]

# Keyboards for Russian and Greek have letters that look the same.
_MARKS = dict.fromkeys("x\u0445\u03c7\u00d7✕✖✗❌", Mark.X)
_MARKS |= dict.fromkeys("o\u043e\u03bf○◯⭕", Mark.O)
_BLANKS = {"", "__", "___", "empty", "blank", "none", "null", "nil", "undefined"}
_BLANKS |= set("._-*?#be·□⬜\u2013\u2014")
_RUN = r"(?i)[-xo._*?0-9be· \u0445\u043e]{3,}"  # `XO.`, but not `X,O`.


def is_cell(word: str) -> bool:
    word = _plain(word)
    return word in _MARKS or word in _BLANKS or _number(word) is not None


def is_run(word: str) -> bool:
    """Whether it is several cells with nothing between them, as in `XO.`."""
    return bool(re.fullmatch(_RUN, word)) and not re.fullmatch(r"-?\d+\.\d*|\d{7,}", word)


def is_flat(rows: Rows) -> bool:
    """Whether a single row is too long to be anything but the whole board."""
    return len(rows) == 1 and len(rows[0]) > SIDES[-1]


def unpacked(row: list[str]) -> Rows:
    """A row of runs, as in `XO. .X. ...`, is really several rows."""
    if all(map(is_run, row)) and not is_flat([row]):
        return [list(word) for word in row]
    return [row]


def read_marks(rows: Rows, rules: Rules) -> tuple[Marks, str]:
    """The marks, and a note on how numbers were taken, if they stood for marks."""
    words = [_plain(word) for row in rows for word in row]
    if "*" in words and "." in words:
        raise InputError(
            "a * on the card is a move to make: copy one board, "
            "and change its * to . (before the move) or to your mark (after it)"
        )
    for word in (word for row in rows for word in row if not is_cell(word)):
        raise InputError(f"{quoted(word.strip())} is not X, O or a free cell, such as . or _")
    _check_shape(rows, rules)
    marks = [_MARKS.get(word) for word in words]
    numbers = {cell: n for cell, word in enumerate(words) if (n := _number(word)) is not None}
    # Beside other signs for a free cell, a 0 is no cell's number, and nor are 1 and 2 alone.
    has_blanks = marks.count(None) > len(numbers)
    may_be_marks = 0 in numbers.values() if any(marks) else set(numbers.values()) <= {1, 2}
    if _are_labels(numbers, rules) and not (numbers and has_blanks and may_be_marks):
        return tuple(marks), ""
    values = set(numbers.values())
    if not any(marks) and values != {0} and not (has_blanks and 0 in values):
        for for_o in (-1, 2):
            if set(numbers.values()) <= {0, 1, for_o}:
                code: dict[int | None, Mark] = {1: Mark.X, for_o: Mark.O}
                note = f"1 is read as X, and {for_o if for_o in numbers.values() else '-1 or 2'}"
                coded = tuple(code.get(numbers.get(cell)) for cell in range(rules.size))
                return coded, f"{note} as O."
    if not _are_labels({cell: n for cell, n in numbers.items() if n}, rules):
        raise InputError("the numbers do not count the cells in order: write X, O, and . if free")
    zeros = [cell for cell, number in numbers.items() if not number]
    shows_free_cells = marks.count(None) > len(zeros)
    if shows_free_cells and Mark.O in marks:
        raise InputError("a 0 here may be an O or a free cell: write O, or . if it is free")
    if Mark.O in marks or (not shows_free_cells and marks.count(Mark.X) < 2):
        return tuple(marks), ""
    return tuple(Mark.O if c in zeros else m for c, m in enumerate(marks)), "0 is read as O."


def is_whole_board(rows: Rows, rules: Rules) -> bool:
    try:
        return bool(rows and read_marks(rows, rules))
    except InputError:
        return False


def _plain(word: str) -> str:
    word = re.sub(r"^\w{2,}\.(?=[A-Za-z]+$)", "", word.strip().lower())  # As in `Mark.X`.
    return word.strip("_ \ufe0f") or word  # `_X_` is an X with a line under it.


def _number(word: str) -> int | None:
    whole = re.fullmatch(r"([-+]?[0-9]{1,2})(\.0*(e\+00)?)?", word)  # `-1`, `2.` or `1.0e+00`.
    return int(whole[1]) if whole else None


def _are_labels(numbers: dict[int, int], rules: Rules) -> bool:
    """Whether each number names its own cell: from 1, from 0, or as on a number pad."""
    ways = (Numbering(rules).number, int, Numbering(rules, numpad=True).number)
    return any(all(way(cell) == number for cell, number in numbers.items()) for way in ways)


def _check_shape(rows: Rows, rules: Rules) -> None:
    width, height = len(rows[0]), len(rows)
    if is_flat(rows):
        if width != rules.size:
            cause = f"this board has {width} cells, not {rules.size}"
            if fitting := [(w, h) for w in SIDES for h in SIDES if w * h == width]:
                raise OtherBoardError(cause, *fitting)
            raise InputError(f"{cause}: write . for each free cell")
        return
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            raise InputError(
                f"row {number} has {counted(len(row), 'cell')}, but row 1 has {width}: "
                "write . for each free cell"
            )
    if (width, height) == (rules.width, rules.height):
        return
    if height < rules.height and width == rules.width:
        raise UnfinishedError(f"this board has {counted(height, 'row')}, not {rules.height}")
    cause = f"this board is {width}x{height}, not {rules.width}x{rules.height}"
    if width in SIDES and height in SIDES:
        raise OtherBoardError(cause, (width, height))
    raise InputError(f"{cause}: give one whole board")


def arranged(marks: Marks, turn: Mark | None, rules: Rules) -> Position:
    """Either side may have started. If nothing tells which, and `turn` is None, X is to move."""
    cells = {side: [cell for cell, mark in enumerate(marks) if mark is side] for side in Mark}
    lead = len(cells[Mark.X]) - len(cells[Mark.O])
    counts = f"X has {counted(len(cells[Mark.X]), 'mark')} and O has {len(cells[Mark.O])}"
    if abs(lead) > 1:
        raise InputError(f"{counts}, but the sides take turns: one can be only one mark ahead")
    due = None if not lead else Mark.O if lead > 0 else Mark.X
    cause = counts
    lines = [set(line) for line in rules.lines if {marks[c] for c in line} in ({"X"}, {"O"})]
    winners = [side for side in Mark if any(marks[min(line)] is side for line in lines)]
    if len(winners) > 1:
        raise InputError("both sides have a line, but a game ends at the first line")
    for winner in winners:
        if due is winner:
            raise InputError(f"{winner} has a line, but {winner.other} moved after that: {counts}")
        if not (shared := set.intersection(*lines)):
            raise InputError(f"{winner} has lines that no single move could have completed")
        cells[winner].sort(key=shared.__contains__)  # The winning move comes last.
        due, cause = winner.other, f"{winner} has won"
    if turn and due and turn is not due:
        raise InputError(f"it cannot be {turn}'s turn: {cause}")
    turn = due or turn or Mark.X
    first, moves = alternated(turn, cells[turn], cells[turn.other])
    return Position.from_moves(moves, first=first, rules=rules)
