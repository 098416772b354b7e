"""One other symbol, used for every free cell, means free: `X+++O++++`.

Such a symbol has other jobs too. Here `+` is a free cell, and it is also part of the rule:

     X | + | +
    ---+---+---

So, while we look for a board, a symbol that may be a cell is swapped for a stand-in, which has no
other job. The symbol comes back before the marks are read.
"""

import unicodedata
from collections import Counter

from tictactoe.game.position import Mark
from tictactoe.reading.cells import (
    STAND_INS,
    Rows,
    is_blank,
    is_run,
    mark_in,
    number_in,
    plain,
)
from tictactoe.text import InputError, quoted

SEPARATORS = set(",;:|¦/\\'\"()[]{}<>←→")

_LINE_DRAWING = range(0x2500, 0x2580)
_LOST_CHARACTER = "\N{REPLACEMENT CHARACTER}"  # Any unreadable byte becomes this, even a mark.


def is_symbol(word: str) -> bool:
    """One character such as `+` or `~`. Not a letter, a digit, a mark or a separator."""
    sign = plain(word)
    if len(sign) != 1 or mark_in(sign):
        return False
    if sign in SEPARATORS or sign == _LOST_CHARACTER or ord(sign) in _LINE_DRAWING:
        return False
    return unicodedata.category(sign).startswith(("P", "S"))  # Punctuation, or a symbol.


def stand_ins_for(text: str) -> dict[str, str]:
    """A stand-in for each of the commonest symbols that cannot be in a run as they are."""
    commonest_first = [char for char, _count in Counter(text).most_common()]
    symbols = [char for char in commonest_first if is_symbol(char) and not is_run(char * 3)]
    return dict(zip(symbols, STAND_INS, strict=False))


def swapped(rows: Rows, swaps: dict[str, str]) -> Rows:
    table = str.maketrans(swaps)
    swapped_rows = []
    for row in rows:
        swapped_rows.append([word.translate(table) for word in row])
    return swapped_rows


def restored(rows: Rows, stand_ins: dict[str, str]) -> Rows:
    return swapped(rows, {stand_in: symbol for symbol, stand_in in stand_ins.items()})


def free_symbol(words: list[str]) -> str | None:
    """The other symbol among these cells, if there is one. Raises InputError if it is unclear."""
    symbols = [plain(word) for word in words if is_symbol(word) and not is_blank(word)]
    if not symbols:
        return None
    symbol = symbols[0]
    for other in symbols:
        if other != symbol:
            raise InputError(
                f"{quoted(symbol)} or {quoted(other)} may be a player's mark: "
                "write X and O, and one symbol for every free cell"
            )
    if any(is_blank(word) or number_in(word) is not None for word in words):
        raise InputError(
            f"{quoted(symbol)} may be a player's mark, since other cells look free too: "
            "write X and O, and one symbol for every free cell"
        )

    marks = [mark_in(word) for word in words]
    for side in Mark:
        if marks.count(side) > 1 and side.other not in marks:
            raise InputError(
                f"{quoted(symbol)} may be the other player's mark, since there is no {side.other}: "
                f"write {side.other}, or . if the cell is free"
            )
    return symbol
