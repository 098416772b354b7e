"""The `assess` command."""

import sys
from argparse import ArgumentParser, Namespace

from tictactoe.cli import options
from tictactoe.cli.options import BAD_INPUT, DONE, Run
from tictactoe.game.rules import Rules
from tictactoe.reading.batch import BatchError, read_batch, unpack
from tictactoe.solver import assessor
from tictactoe.text import InputError, quoted
from tictactoe.ui.progress import progress
from tictactoe.ui.terminal import is_terminal, lines_of, open_text, standard_input

POSITIONS_PER_WRITE = 10_000


def _assess(parser: ArgumentParser) -> Run:
    parser.description = """Rate each cell of many positions: 2 wins, 1 ties, 0 loses or is taken.

The input is the number of positions, then one move sequence a line. Cells
count from 0, X moves first, and "-" is the empty board."""
    parser.epilog = "tictactoe assess examples/positions.txt"
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the input (default: standard input)"
    )
    options.add_board(parser)
    return _run_assess


def _run_assess(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    try:
        positions = _read(arguments.file, rules)
    except BatchError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    assessments = _assess_each_once(positions, rules)
    _print_in_one_line(positions, assessments)
    return DONE


def _assess_each_once(positions: list[int], rules: Rules) -> dict[int, str]:
    """A large batch has the same position many times."""
    assess = assessor(rules)
    assessments = dict.fromkeys(positions, "")
    with progress("Assessing", len(assessments)) as step:
        for packed in assessments:
            mine, theirs = unpack(packed, rules)
            assessments[packed] = assess(mine, theirs)
            step()
    return assessments


def _print_in_one_line(positions: list[int], assessments: dict[int, str]) -> None:
    """The line is written in pieces, since the whole of it would take much memory."""
    for start in range(0, len(positions), POSITIONS_PER_WRITE):
        if start > 0:
            sys.stdout.write(" ")
        piece = positions[start : start + POSITIONS_PER_WRITE]
        sys.stdout.write(" ".join([assessments[packed] for packed in piece]))
    print()


def _read(path: str, rules: Rules) -> list[int]:
    if path == "-":
        return _read_standard_input(rules)
    try:
        with open_text(path) as file:
            return read_batch(lines_of(file), rules)
    except OSError as error:
        raise InputError(
            f"cannot read {quoted(path, limit=200)}: {error.strerror}. Give a file of positions."
        ) from None


def _read_standard_input(rules: Rules) -> list[int]:
    if is_terminal(sys.stdin):
        end_of_input = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(
            "Waiting for positions: type how many, then one move sequence a line (cells from 0).\n"
            f"Finish with {end_of_input}.",
            file=sys.stderr,
        )
    return read_batch(lines_of(standard_input()), rules)


SUBCOMMANDS = {"assess": _assess}
