"""Boards in brackets, as Python, JSON, NumPy, Java and C write them, and (row, column) pairs."""

import re

from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.reading.cells import Rows, is_cell, is_run, unpacked
from tictactoe.reading.errors import OtherBoardError
from tictactoe.text import InputError

_INNERMOST = r"[\[({]([^\[\](){}]*)[\])}]"  # `[X, O]`, but not `[[X], [O]]` as a whole.
_BETWEEN_ROWS = r"(?:[\s,;>→\[\](){}]|->|then|and)*"  # `, ` or ` then `, but not ` or `.
_QUOTED = r"""'[^']*'|"[^"]*\""""


def find_lists(text: str, rules: Rules) -> list[Rows]:
    """Brackets that follow each other are the rows of one board."""
    text = re.sub(r"(?m)(?<=[\],}])[ \t]+(#|//).*", "", text)
    blocks: list[Rows] = []
    end = None
    for group in re.finditer(_INNERMOST, text):
        row = fields(group[1], rules)
        if 2 * sum(is_cell(word) or is_run(word) for word in row) <= len(row):
            continue
        if end is None or not re.fullmatch(_BETWEEN_ROWS, text[end : group.start()]):
            blocks.append([])
        elif len(row) == 1 and is_cell(row[0]) and not text[end : group.start()].strip(" "):
            blocks[-1][-1] += row  # As in `[X][ ][O]`.
            row = []
        blocks[-1] += [row] if row else []
        end = group.end()
    return [tidied(rows) for rows in blocks]


def tidied(rows: Rows) -> Rows:
    """Split the runs in `["XO ", " X ", "   "]` and in `[["XO "], [" X "], ["   "]]`."""
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        return [each for row in rows for each in unpacked(row)]
    return rows


def fields(text: str, rules: Rules) -> list[str]:
    """The words of one row. Between commas a word may be empty, as when a shell took its quotes."""
    separator = next((char for char in ",;\t" if char in text), None)
    if separator and not (separator == "\t" and len(text.split()) > text.count("\t") + 1):
        words = [word.strip() for word in text.split(separator)]
        is_full = len(words) - 1 in (rules.width, rules.size) or is_run(words[0].strip("'\""))
        if is_full and not words[-1]:
            words.pop()  # A comma after the last cell.
    else:
        words = re.findall(rf"{_QUOTED}|\S+", text) or [""]
    return [word[1:-1] if re.fullmatch(_QUOTED, word) else word for word in words]


def are_pairs(rows: Rows) -> bool:
    pair = r"[0-9]{1,2} [0-9]{1,2}"
    return all(len(row) == 2 and re.fullmatch(pair, " ".join(row)) for row in rows)


def bare_pairs(text: str) -> Rows:
    """`1,1 0,0`, or a row and a column on each line. Nothing if the text is neither."""
    for pieces in (text.split(), text.strip().splitlines()):
        rows = [piece.replace(",", " ").split() for piece in pieces]
        if len(rows) > 1 and are_pairs(rows):
            return rows
    return []


def read_pairs(rows: Rows, turn: Mark | None, rules: Rules) -> tuple[Game, str]:
    """The game, and a note on how it was read. X starts, unless `turn` needs O to."""
    first = Mark.X if not turn else turn.other if len(rows) % 2 else turn
    pairs = [(int(row), int(column)) for row, column in rows]
    readings = {
        base: Numbering(rules).moves(first, [(y - base) * rules.width + x - base for y, x in pairs])
        for base in (0, 1)
        if all(0 <= y - base < rules.height and 0 <= x - base < rules.width for y, x in pairs)
    }
    if not readings:
        raise OtherBoardError(
            f"these (row, column) pairs do not fit a {rules.width}x{rules.height} board, "
            "counted from 0 or from 1"
        )
    if len(readings) > 1:
        raise InputError(
            "rows and columns may count from 0 or from 1 here: "
            f"write {readings[0]} if from 0, or {readings[1]} if from 1"
        )
    [(base, moves)] = readings.items()
    return parse_game(moves, rules), f"Read as (row, column) pairs, counted from {base}: {moves}."
