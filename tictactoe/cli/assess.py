"""Rate every cell of a batch of positions: 2 wins, 1 draws, 0 loses or is taken.

The input is the number of positions, then one move sequence a line. Cells
count from 0, X moves first, and "-" is the empty board."""

import io
import sys
from argparse import ArgumentParser, Namespace

from tictactoe.cli import options
from tictactoe.cli.status import BAD_INPUT, DONE
from tictactoe.game.batch import BatchError, read_batch, unpack
from tictactoe.game.rules import Rules
from tictactoe.solver import assessor
from tictactoe.text import InputError, quoted
from tictactoe.ui.progress import progress
from tictactoe.ui.terminal import is_terminal

EXAMPLE = r"printf '2\n1 8 7\n7 2 1 3\n' | tictactoe assess"
POSITIONS_PER_WRITE = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the input (default: standard input)"
    )
    options.add_board(parser)


def run(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    try:
        positions = _read(arguments.file, rules)
    except BatchError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT

    assess = assessor(rules)
    assessments = dict.fromkeys(positions, "")
    with progress("Assessing", len(assessments)) as step:
        for packed in assessments:
            assessments[packed] = assess(*unpack(packed, rules))
            step()

    for start in range(0, len(positions), POSITIONS_PER_WRITE):
        batch = positions[start : start + POSITIONS_PER_WRITE]
        sys.stdout.write((" " if start else "") + " ".join(map(assessments.__getitem__, batch)))
    print()
    return DONE


def _read(path: str, rules: Rules) -> list[int]:
    if path != "-":
        try:
            with open(path, "rb") as file:
                return read_batch(file, rules)
        except OSError as error:
            raise InputError(
                f"cannot read {quoted(path, 200)}: {error.strerror}. Give a file of positions."
            ) from None
    if is_terminal(sys.stdin):
        print(
            "Waiting for positions: type how many, then one move sequence a line (cells from 0).\n"
            f"Finish with {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.",
            file=sys.stderr,
        )
    stream = sys.stdin.buffer if sys.stdin else None
    return read_batch(stream if isinstance(stream, io.BufferedIOBase) else io.BytesIO(), rules)
