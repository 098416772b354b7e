"""Find the forced win, on 3x3."""

from argparse import ArgumentParser, Namespace

from tictactoe.cli import options
from tictactoe.cli.front_end import run_match
from tictactoe.cli.status import DONE
from tictactoe.coach.puzzles import deal, find_puzzles
from tictactoe.game.notation import Numbering
from tictactoe.match.puzzle import Puzzle
from tictactoe.match.sitting import Sitting
from tictactoe.text import InputError, listed

EXAMPLE = "tictactoe puzzle --win-in 3"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--win-in",
        type=int,
        metavar="N",
        help="how many moves of your own the win takes (default: 2 or more)",
    )
    options.add_front_end(parser)
    options.refuse_board(parser)


def run(arguments: Namespace) -> int:
    by_length = find_puzzles()
    if arguments.win_in is None:
        puzzles = [game for length in by_length if length > 1 for game in by_length[length]]
    elif arguments.win_in in by_length:
        puzzles = by_length[arguments.win_in]
    else:
        raise InputError(
            f"no puzzle is a win in {arguments.win_in}: "
            f"there are puzzles for --win-in {listed(by_length, 'or')}"
        )
    sitting = Sitting(Numbering(), arguments.seed)
    run_match(Puzzle(sitting, deal(puzzles, sitting.rng)), arguments)
    return DONE
