"""Rate every move of one position, and say why."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli import options
from tictactoe.cli.status import DONE
from tictactoe.coach.best_line import best_line
from tictactoe.coach.effort import count_effort
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.tree import MAX_ROWS, depth_that_fits, search_tree
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC
from tictactoe.text import InputError
from tictactoe.ui.progress import progress
from tictactoe.ui.reports.explanation import explanation_json, explanation_report, tree_report
from tictactoe.ui.reports.printing import print_report

EXAMPLE = "tictactoe explain 1 5 9 --tree"
DEFAULT_DEPTH = 2


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("moves", nargs="*", metavar="MOVES", help="the game so far: 5 1 9, or O5 X1 O9")
    add("--tree", action="store_true", help="draw the search as well")
    add(
        "--depth",
        type=options.at_least(1),
        metavar="N",
        help=f"how many plies of the tree to draw (default: {DEFAULT_DEPTH}); implies --tree",
    )
    options.add_json(parser)
    options.add_board(parser)


def run(arguments: Namespace) -> int:
    numbering = Numbering(options.rules_from(arguments))
    position = parse_game(" ".join(arguments.moves), numbering.rules).position
    depth = _tree_depth(arguments, position)
    reasons = []
    with progress("Solving", len(position.legal_moves)) as step:
        for cell in position.legal_moves:
            reasons.append(reason_for(position, cell))
            step()
    if arguments.json:
        print(json.dumps(explanation_json(position, reasons, numbering)))
        return DONE
    with progress("Searching"):
        report = explanation_report(position, reasons, list(best_line(position)), numbering)
        if depth:
            effort = count_effort(position) if position.rules == CLASSIC else None
            report += tree_report(search_tree(position, depth), effort, numbering)
    print_report(report)
    return DONE


def _tree_depth(arguments: Namespace, position: Position) -> int | None:
    if not (arguments.tree or arguments.depth):
        return None
    if arguments.json:
        raise InputError("the tree has no JSON form: leave out --json, or --tree and --depth")
    wanted: int = arguments.depth or DEFAULT_DEPTH
    if (fits := depth_that_fits(position, wanted)) < wanted:
        raise InputError(
            f"a tree of depth {wanted} has more than {MAX_ROWS:,} rows: --depth {fits} would fit"
        )
    return wanted
