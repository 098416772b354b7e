"""Rate every move of one position, and say why."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli import given, options
from tictactoe.cli.status import DONE
from tictactoe.coach.reasons import best_line, reason_for
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC
from tictactoe.text import InputError
from tictactoe.tools.tree import (
    MAX_ROWS,
    Node,
    TooManyRowsError,
    alpha_beta_tree,
    count_effort,
    minimax_tree,
)
from tictactoe.tools.tree.report import tree_report
from tictactoe.ui.printing import print_report
from tictactoe.ui.progress import progress
from tictactoe.ui.reports import explanation_json, explanation_report

EXAMPLE = "tictactoe explain 1 5 9 --tree"
DEFAULT_DEPTH = 2


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("moves", nargs="*", metavar="MOVES", help="the game so far (5 1 9), or a board (XO..X....)")
    given.allow_leading_dashes(parser)
    given.add_paste(parser)
    given.add_turn(parser)
    add("--tree", action="store_true", help="draw the search as well")
    add(
        "--depth",
        type=options.at_least(1),
        metavar="N",
        help=f"how many moves deep to draw the tree (default: {DEFAULT_DEPTH}); implies --tree",
    )
    add("--prune", action="store_true", help="draw the alpha-beta search; implies --tree")
    options.add_json(parser)
    options.add_board(parser)


def run(arguments: Namespace) -> int:
    numbering = Numbering(options.rules_from(arguments))
    game, notes, _ = given.read_given(
        arguments.moves, numbering.rules, arguments.turn, paste=arguments.paste
    )
    position = game.position
    tree = _tree(arguments, position)
    reasons = []
    with progress("Solving", len(position.legal_moves)) as step:
        for cell in position.legal_moves:
            reasons.append(reason_for(position, cell))
            step()
    if arguments.json:
        print(json.dumps(explanation_json(position, reasons, numbering)))
        return DONE
    with progress("Searching"):
        report = explanation_report(position, reasons, list(best_line(position)), numbering, notes)
        if tree:
            effort = count_effort(position) if position.rules == CLASSIC else None
            report += tree_report(tree, effort, numbering)
    print_report(report)
    return DONE


def _tree(arguments: Namespace, position: Position) -> Node | None:
    if not (arguments.tree or arguments.depth or arguments.prune):
        return None
    if arguments.json:
        raise InputError(
            "the tree has no JSON form: leave out --json, or --tree, --depth and --prune"
        )
    depth: int = arguments.depth or DEFAULT_DEPTH
    try:
        with progress("Searching"):
            return (alpha_beta_tree if arguments.prune else minimax_tree)(position, depth)
    except TooManyRowsError as error:
        raise InputError(
            f"a tree of depth {depth} has more than {MAX_ROWS:,} rows: "
            f"--depth {error.depth_that_fits} would fit"
        ) from None
