"""Boards in brackets, as Python, JSON, NumPy, Java and C write them, and (row, column) pairs."""

import re

from tictactoe.game.history import Game
from tictactoe.game.notation import MoveError, Numbering, Reading, parse_game
from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.reading.cells import Rows, is_cell, is_run, unpacked
from tictactoe.reading.errors import OtherBoardError
from tictactoe.reading.marks import is_whole_board
from tictactoe.text import InputError

# `[X, O]`, but not `[[X], [O]]` as a whole.
_INNERMOST_BRACKETS = r"[\[({](?P<inside>[^\[\](){}]*)[\])}]"
# `[X, O]`, but not `(X, O)`.
_SQUARE_BRACKETS = r"\[[^\[\]]*\]"
# `[5, 1, 9]` or `moves = [5 1 9]`, but not `[[5, 1], [9]]`.
_LIST_OF_NUMBERS = r"(?:[\w ]+[=:])?\s*\[(?P<numbers>[0-9\s,]+)\];?"
# `, ` or ` then `, but not ` or `.
_BETWEEN_ROWS = r"(?:[\s,;>→\[\](){}]|->|then|and)*"
# The ` # top` of `[X, O], # top`, but nothing of `[X, #]`.
_COMMENT_AFTER_A_ROW = r"(?m)(?<=[\],}])[ \t]+(#|//).*"
# `'X'` or `" "`, but not `'X"`.
_QUOTED = r"""'[^']*'|"[^"]*\""""
# `X` or `" "`, but not `X O`.
_WORD = rf"{_QUOTED}|\S+"
# `12`, but not `-1`.
_ROW_OR_COLUMN = r"[0-9]{1,2}"


def find_lists(text: str, rules: Rules) -> list[Rows]:
    """Brackets that follow each other are the rows of one board."""
    text = re.sub(_COMMENT_AFTER_A_ROW, "", text)
    boards: list[Rows] = []
    end_of_last_row = 0
    for brackets in re.finditer(_INNERMOST_BRACKETS, text):
        row = fields(brackets["inside"], rules)
        if not _is_mostly_cells(row):
            continue
        gap = text[end_of_last_row : brackets.start()]
        end_of_last_row = brackets.end()
        if not boards or not re.fullmatch(_BETWEEN_ROWS, gap):
            boards.append([row])
        elif len(row) == 1 and is_cell(row[0]) and not gap.strip(" "):
            last_row = boards[-1][-1]
            last_row.extend(row)  # As in `[X][ ][O]`.
        else:
            boards[-1].append(row)
    return [tidied(rows) for rows in boards]


def without_lists(text: str, rules: Rules) -> str:
    """So that a list on several lines is not found again, as a grid."""

    def emptied(brackets: re.Match[str]) -> str:
        row = fields(brackets["inside"], rules)
        return "()" if is_whole_board([row], rules) else brackets.group()

    text = re.sub(_SQUARE_BRACKETS, "()", text)
    return re.sub(_INNERMOST_BRACKETS, emptied, text)


def _is_mostly_cells(row: list[str]) -> bool:
    cells = [word for word in row if is_cell(word) or is_run(word)]
    return len(cells) > len(row) / 2


def tidied(rows: Rows) -> Rows:
    """Split the runs in `["XO ", " X ", "   "]` and in `[["XO "], [" X "], ["   "]]`."""
    if len(rows) > 1 and any(len(row) != 1 for row in rows):
        return rows
    split_rows = []
    for row in rows:
        split_rows.extend(unpacked(row))
    return split_rows


def fields(text: str, rules: Rules) -> list[str]:
    """The words of one row. Between commas a word may be empty, as when a shell took its quotes."""
    separator = _separator_in(text)
    if separator:
        words = [word.strip() for word in text.split(separator)]
        is_full = len(words) - 1 in (rules.width, rules.size) or is_run(words[0].strip("'\""))
        if is_full and words[-1] == "":
            words.pop()  # A comma after the last cell.
    else:
        words = re.findall(_WORD, text) or [""]
    return [_unquoted(word) for word in words]


def _separator_in(text: str) -> str | None:
    """None if spaces separate the words."""
    if "," in text:
        return ","
    if ";" in text:
        return ";"
    tabs = text.count("\t")
    if tabs > 0 and len(text.split()) <= tabs + 1:
        return "\t"
    return None


def _unquoted(word: str) -> str:
    return word[1:-1] if re.fullmatch(_QUOTED, word) else word


def are_pairs(rows: Rows) -> bool:
    return all(map(_is_pair, rows))


def _is_pair(words: list[str]) -> bool:
    return len(words) == 2 and all(re.fullmatch(_ROW_OR_COLUMN, word) for word in words)


def bare_pairs(text: str) -> Rows:
    """`1,1 0,0`, or a row and a column on each line. Nothing if the text is neither."""
    for pieces in (text.split(), text.strip().splitlines()):
        rows = [piece.replace(",", " ").split() for piece in pieces]
        if len(rows) > 1 and are_pairs(rows):
            return rows
    return []


def read_pairs(rows: Rows, turn: Mark | None, rules: Rules) -> Reading:
    """X starts, unless `turn` needs O to. Raises InputError."""
    if turn is None:
        first = Mark.X
    elif len(rows) % 2 == 0:
        first = turn
    else:
        first = turn.other

    from_zero = _as_moves(rows, rules, first=first, counted_from=0)
    from_one = _as_moves(rows, rules, first=first, counted_from=1)
    if from_zero is not None and from_one is not None:
        raise InputError(
            "rows and columns may count from 0 or from 1 here: "
            f"write {from_zero} if from 0, or {from_one} if from 1"
        )
    moves = from_zero or from_one
    if moves is None:
        raise OtherBoardError(
            f"these (row, column) pairs do not fit a {rules.width}x{rules.height} board, "
            "counted from 0 or from 1"
        )
    note = f"Read as (row, column) pairs, counted from {0 if from_zero else 1}: {moves}."
    return Reading(parse_game(moves, rules), notes=(note,))


def moves_in_brackets(text: str, rules: Rules) -> Game | None:
    """`[5, 1, 9]`. None if it is no such game, or if it is also a board. Raises InputError."""
    found = re.fullmatch(_LIST_OF_NUMBERS, text.strip())
    numbers = found["numbers"].replace(",", " ").split() if found else []
    if not numbers or is_whole_board([numbers], rules):
        return None
    moves = " ".join(numbers)
    try:
        game = parse_game(moves, rules)
    except MoveError:
        return None
    if _is_pair(numbers) and _as_moves([numbers], rules, first=Mark.X, counted_from=1):
        raise InputError(
            f"this may be two moves, or one row and column: write {moves} for the moves, "
            f"or ({', '.join(numbers)}) for the row and column"
        )
    return game


def _as_moves(pairs: Rows, rules: Rules, *, first: Mark, counted_from: int) -> str | None:
    """The pairs as MOVES. None if one of them is off the board."""
    cells = []
    for row_word, column_word in pairs:
        row = int(row_word) - counted_from
        column = int(column_word) - counted_from
        if not (0 <= row < rules.height and 0 <= column < rules.width):
            return None
        cells.append(row * rules.width + column)
    return Numbering(rules).moves(first, cells)
