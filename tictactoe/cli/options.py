"""What the commands share: options, and exit statuses."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from tictactoe.game.rules import Rules
from tictactoe.text import InputError, is_number, quoted

DONE = 0
BEATEN = 1
BAD_INPUT = 2
BOT_FAILED = 3
CRASHED = 70
HUNG_UP = 129
INTERRUPTED = 130

LONGEST_WAIT = 86_400
# `-X--O----` is a board, but `--x` is an option and `-5` is a number.
_BOARD_WITH_A_DASH = r"(?i)(?!--?[xo]?$|-[\d.]+$)-[xo\W\d_]+"

Run = Callable[[Namespace], int]  # It runs a command, and gives the exit status.


def protected(word: str) -> str:
    """argparse takes a word that starts with a dash for an option, so a board gets a NUL first."""
    return f"\0{word}" if word.startswith("-") and re.fullmatch(_BOARD_WITH_A_DASH, word) else word


def unprotected(text: str) -> str:
    return text.replace("\0", "")


def add_board(parser: ArgumentParser) -> None:
    about = "width and height, each from 3 to 6 (default: 3x3)"
    parser.add_argument("--board", type=_sides, default=(3, 3), metavar="WxH", help=about)
    about = "marks in a row that win (default: the shorter side, but at most 4)"
    parser.add_argument("--line", type=at_least(0), metavar="K", help=about)


def refuse_board(parser: ArgumentParser) -> None:
    """Say why `--board` does not apply, instead of calling it unknown."""

    def refuse(_: str) -> None:
        raise ArgumentTypeError("this command is for 3x3 only: leave the option out")

    parser.add_argument("--board", "--line", type=refuse, help=SUPPRESS)


def rules_from(arguments: Namespace) -> Rules:
    width, height = arguments.board
    try:
        return Rules(width, height, arguments.line)
    except ValueError as error:
        raise InputError(str(error)) from None


def add_front_end(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the random choices repeatable")
    parser.add_argument("--plain", action="store_true", help="a line dialogue, not the live screen")


def add_numpad(parser: ArgumentParser) -> None:
    parser.add_argument("--numpad", action="store_true", help="put 7-8-9 on the top row (3x3 only)")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a report")


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not is_number(text) or int(text) < least:
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number of {least} or more")
        return int(text)

    return whole_number


def mark(text: str) -> str:
    return text.upper().replace("0", "O")  # As on a board.


def seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= LONGEST_WAIT:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds from 0 to {LONGEST_WAIT}")


def _sides(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)
    if not sides:
        raise ArgumentTypeError(f"{quoted(text)} is not a board: give width and height, as in 4x3")
    return int(sides[1]), int(sides[2])


def add_turn(parser: ArgumentParser) -> None:
    about = "who is to move on a board with equal marks (default: X)"
    parser.add_argument("--turn", type=mark, choices=["X", "O"], help=about)


def add_moves_or_paste(parser: ArgumentParser, about_moves: str) -> None:
    parser.add_argument("moves", nargs="*", type=unprotected, metavar="MOVES", help=about_moves)
    parser.add_argument("--paste", action="store_true", help="read it from standard input")
