"""The position that a command is given, in its arguments or pasted."""

from __future__ import annotations

import re
from argparse import ArgumentParser
from typing import TYPE_CHECKING

from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.text import InputError

if TYPE_CHECKING:
    from tictactoe.tools.read import Reading


def allow_leading_dashes(parser: ArgumentParser) -> None:
    """Let `-X--O----` through as argparse lets `-1` through. It has no public way to say so."""
    parser._negative_number_matcher = re.compile(r"(?i)-(?!-?[xo]$)[xo\W\d_]+$")


def add_turn(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--turn",
        type=str.upper,
        choices=["X", "O"],
        help="who is to move on a board with equal marks (default: X)",
    )


def add_paste(parser: ArgumentParser) -> None:
    parser.add_argument("--paste", action="store_true", help="read it from standard input")


def read_given(
    words: list[str], rules: Rules, turn: str | None = None, *, paste: bool = False
) -> Reading:
    # Imported late, so that a game from the empty board does not wait for them.
    from tictactoe.tools.read import read
    from tictactoe.tools.read.cells import UnfinishedError

    mark = Mark(turn) if turn else None
    if paste:
        from tictactoe.tools.read.paste import read_pasted

        if words:
            raise InputError("--paste reads standard input: leave out the moves or the board")
        return read_pasted(rules, mark)
    try:
        return read(" ".join(words), rules, mark)
    except InputError as error:
        may_be_split = len(words) > 1 and not str(error).startswith("move ")
        if not (may_be_split or isinstance(error, UnfinishedError)):
            raise
        raise InputError(
            f"{error}.\nA shell may change a board. Put it in quotes, "
            "or paste it into: tictactoe explain --paste"
        ) from None
