"""Options that several commands share."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from tictactoe.game.rules import Rules
from tictactoe.text import InputError, is_number, quoted

LONGEST_WAIT = 86_400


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


def rules_from(arguments: Namespace) -> Rules:
    width, height = arguments.board
    try:
        return Rules(width, height, arguments.line)
    except ValueError as error:
        raise InputError(str(error)) from None


def add_front_end(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the random choices repeatable")
    parser.add_argument(
        "--plain", action="store_true", help="a line dialogue instead of the live screen"
    )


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
