"""Which words can be a cell of a board."""

import re

from tictactoe.game.position import Mark
from tictactoe.game.rules import SIDES

Rows = list[list[str]]  # A board that was found, as one word for each cell.

# Unicode keeps these characters for use inside a program. `symbols.py` says why we need them.
STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"

# Keyboards for Russian and Greek have letters that look the same.
_SIGNS_FOR_X = set("x\u0445\u03c7\u00d7✕✖✗❌")
_SIGNS_FOR_O = set("o\u043e\u03bf○◯⭕")
_SIGNS_FOR_FREE = set("._-*?be·□⬜\N{EN DASH}\N{EM DASH}" + STAND_INS)
_WORDS_FOR_FREE = {"", "__", "___", "empty", "blank", "none", "null", "nil", "undefined"}

_SIGNS_IN_A_RUN = _SIGNS_FOR_X | _SIGNS_FOR_O | _SIGNS_FOR_FREE | set("0123456789 ")

# `-1.0` or `1000200`, but not `120`.
_ONE_LONG_NUMBER = r"-?\d+\.\d*|\d{7,}"
# The `mark.` of `mark.x`, but not the `x.` of `x.o`.
_NAME_OF_AN_ENUM = r"^\w{2,}\.(?=[A-Za-z]+$)"
# `-1`, `2.` or `1.0e+00`, but not `1.5`.
_WHOLE_NUMBER = r"(?P<digits>[-+]?[0-9]{1,2})(\.0*(e\+00)?)?"


def plain(word: str) -> str:
    """`Mark.X` and ` X ` both become `x`."""
    word = re.sub(_NAME_OF_AN_ENUM, "", word.strip().lower())
    return word.removesuffix("\N{VARIATION SELECTOR-16}")


def mark_in(word: str) -> Mark | None:
    sign = plain(word)
    if sign in _SIGNS_FOR_X:
        return Mark.X
    if sign in _SIGNS_FOR_O:
        return Mark.O
    return None


def number_in(word: str) -> int | None:
    match = re.fullmatch(_WHOLE_NUMBER, plain(word))
    return int(match["digits"]) if match else None


def is_blank(word: str) -> bool:
    """Whether it is one of the usual ways to write a free cell."""
    sign = plain(word)
    return sign in _SIGNS_FOR_FREE or sign in _WORDS_FOR_FREE


def is_cell(word: str) -> bool:
    return mark_in(word) is not None or is_blank(word) or number_in(word) is not None


def is_run(word: str) -> bool:
    """Whether it is several cells with nothing between them, as in `XO.`."""
    has_only_cells = len(word) >= SIDES[0] and set(word.lower()) <= _SIGNS_IN_A_RUN
    return has_only_cells and not re.fullmatch(_ONE_LONG_NUMBER, word)


def is_flat(rows: Rows) -> bool:
    """Whether a single row is too long to be anything but the whole board."""
    return len(rows) == 1 and len(rows[0]) > SIDES[-1]


def unpacked(row: list[str]) -> Rows:
    """A row of runs, as in `XO. .X. ...`, is really several rows."""
    if all(map(is_run, row)) and not is_flat([row]):
        return [list(word) for word in row]
    return [row]


def words_of(rows: Rows) -> list[str]:
    """One word for each cell, row by row."""
    words = []
    for row in rows:
        words.extend(row)
    return words
