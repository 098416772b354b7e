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

LONGEST_WAIT = 86_400  # A day, in seconds.

# A dash, then only marks, digits and signs. Takes "-X--O----", but not "--hints".
_DASH_AND_CELLS = r"-[xo\W\d_]+"
# What looks like that, but is an option or a number. Takes "--x" and "-5", but not "--x--o---".
_OPTION_OR_NUMBER = r"--?[xo]?|-[\d.]+"
# Takes "4x3", but not "4 by 3".
_WIDTH_AND_HEIGHT = r"(?P<width>[0-9]{1,9})[xX](?P<height>[0-9]{1,9})"
_SHIELD = "\0"  # Nobody can type this character in a command.

Run = Callable[[Namespace], int]  # It runs a command, and gives the exit status.


# Options that several commands have.


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        type=_sides,
        default=(3, 3),
        metavar="WxH",
        help="width and height, each from 3 to 6 (default: 3x3)",
    )
    parser.add_argument(
        "--line",
        type=at_least(0),
        metavar="K",
        help="marks in a row that win (default: the shorter side, but at most 4)",
    )


def refuse_board(parser: ArgumentParser) -> None:
    """Say why `--board` does not apply, instead of calling it unknown."""

    def refuse(_: str) -> None:
        raise ArgumentTypeError("this command is for 3x3 only: leave the option out")

    parser.add_argument("--board", "--line", type=refuse, help=SUPPRESS)


def add_front_end(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the random choices repeatable")
    parser.add_argument("--plain", action="store_true", help="a line dialogue, not the live screen")


def add_numpad(parser: ArgumentParser) -> None:
    parser.add_argument("--numpad", action="store_true", help="put 7-8-9 on the top row (3x3 only)")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a report")


def add_turn(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--turn",
        type=mark,
        choices=["X", "O"],
        help="who is to move on a board with equal marks (default: X)",
    )


def add_moves_or_paste(parser: ArgumentParser, about_moves: str) -> None:
    parser.add_argument("moves", nargs="*", type=unprotected, metavar="MOVES", help=about_moves)
    parser.add_argument("--paste", action="store_true", help="read it from standard input")


# From what was typed to a value.


def rules_from(arguments: Namespace) -> Rules:
    width, height = arguments.board
    try:
        return Rules(width, height, arguments.line)
    except ValueError as error:
        raise InputError(str(error)) from None


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not is_number(text) or int(text) < least:
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number of {least} or more")
        return int(text)

    return whole_number


def mark(text: str) -> str:
    return text.upper().replace("0", "O")  # As on a board.


def seconds(text: str) -> float:
    complaint = f"{quoted(text)} is not a number of seconds from 0 to {LONGEST_WAIT}"
    try:
        number = float(text)
    except ValueError:
        raise ArgumentTypeError(complaint) from None
    if not 0 <= number <= LONGEST_WAIT:
        raise ArgumentTypeError(complaint)
    return number


def _sides(text: str) -> tuple[int, int]:
    sides = re.fullmatch(_WIDTH_AND_HEIGHT, text)
    if not sides:
        raise ArgumentTypeError(f"{quoted(text)} is not a board: give width and height, as in 4x3")
    return int(sides["width"]), int(sides["height"])


# Boards that start with a dash.


def protected(word: str) -> str:
    """argparse takes a word that starts with a dash for an option, so a board gets a shield."""
    return _SHIELD + word if _is_board_with_a_dash(word) else word


def unprotected(text: str) -> str:
    return text.replace(_SHIELD, "")


def _is_board_with_a_dash(word: str) -> bool:
    if not word.startswith("-"):
        return False
    if not re.fullmatch(_DASH_AND_CELLS, word, re.IGNORECASE):
        return False
    return not re.fullmatch(_OPTION_OR_NUMBER, word, re.IGNORECASE)
