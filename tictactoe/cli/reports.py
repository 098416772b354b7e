"""The commands that print a report on one game: explain and review."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli import given, options
from tictactoe.cli.options import DONE, Run
from tictactoe.coach.judging import deciding_mistake, judge
from tictactoe.coach.reasons import Reason, principal_variation, reason_for
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.solver import recording
from tictactoe.solver.recording import Node, TooManyRowsError
from tictactoe.text import InputError
from tictactoe.ui.printed_tree import tree_report
from tictactoe.ui.printing import print_report
from tictactoe.ui.progress import progress
from tictactoe.ui.reports import explanation_json, explanation_report, review_json, review_report

DEFAULT_DEPTH = 2
NEEDS_MOVES = (
    "review needs the moves in order, such as 5 1 9, and a board does not show the order. "
    "For a board, use: tictactoe explain"
)


def _explain(parser: ArgumentParser) -> Run:
    parser.description = "Rate every move of one position, and say why."
    parser.epilog = "tictactoe explain 1 5 9 --tree"
    options.add_moves_or_paste(parser, "the game so far (5 1 9), or a board (XO..X....)")
    options.add_turn(parser)
    parser.add_argument(
        "--tree", action="store_true", help="draw the search, in place of the reasons"
    )
    parser.add_argument(
        "--depth",
        type=options.at_least(1),
        metavar="N",
        help=f"how many moves deep to draw the tree (default: {DEFAULT_DEPTH}); implies --tree",
    )
    parser.add_argument(
        "--prune", action="store_true", help="draw the alpha-beta search; implies --tree"
    )
    options.add_json(parser)
    options.add_board(parser)
    return _run_explain


def _run_explain(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    numbering = Numbering(rules)
    reading = given.read_given(arguments.moves, rules, turn=arguments.turn, paste=arguments.paste)
    position = reading.game.position

    wants_tree = arguments.tree or arguments.depth or arguments.prune
    if wants_tree:
        if arguments.json:
            raise InputError("the tree has no JSON form: leave out --json, or the tree's options")
        tree = _search(position, depth=arguments.depth or DEFAULT_DEPTH, prune=arguments.prune)
        # The hints stay out: their 0 is a loss, and the tree's 0 is a tie.
        print_report(tree_report(tree, numbering, reading.notes))
        return DONE

    reasons = _reasons_for_every_move(position)
    if arguments.json:
        print(json.dumps(explanation_json(position, reasons, numbering)))
        return DONE
    with progress("Searching"):
        report = explanation_report(
            position,
            reasons,
            line=list(principal_variation(position)),
            numbering=numbering,
            notes=reading.notes,
        )
    print_report(report)
    return DONE


def _search(position: Position, *, depth: int, prune: bool) -> Node:
    search = recording.alpha_beta_tree if prune else recording.minimax_tree
    try:
        with progress("Searching"):
            return search(position, depth)
    except TooManyRowsError as error:
        raise InputError(
            f"a tree of depth {depth} is too large to draw: "
            f"--depth {error.depth_that_fits} would fit"
        ) from None


def _reasons_for_every_move(position: Position) -> list[Reason]:
    reasons = []
    with progress("Solving", total=len(position.legal_moves)) as step:
        for cell in position.legal_moves:
            reasons.append(reason_for(position, cell))
            step()
    return reasons


def _review(parser: ArgumentParser) -> Run:
    parser.description = "Judge every move of a game, finished or not."
    parser.epilog = "tictactoe review O1 X5 O9 X3 O2 X7"
    options.add_moves_or_paste(parser, "the game, or its Moves: line")
    options.add_json(parser)
    options.add_board(parser)
    return _run_review


def _run_review(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    numbering = Numbering(rules)
    if not (arguments.moves or arguments.paste):
        raise InputError("one of these is required: MOVES, such as 5 1 9, or --paste")
    reading = given.read_given(arguments.moves, rules, paste=arguments.paste, no_turn=NEEDS_MOVES)
    if reading.is_board:
        raise InputError(NEEDS_MOVES)

    game = reading.game
    played = dict(game.turns())
    moves = []
    with progress("Reviewing", total=len(game.moves)) as step:
        for position, cell in game.turns():
            moves.append(judge(position, cell, played))
            step()
        deciding = deciding_mistake(game)
    if arguments.json:
        print(json.dumps(review_json(moves, deciding, numbering)))
    else:
        report = review_report(game, moves, deciding=deciding, numbering=numbering)
        print_report([*reading.notes, *report])
    return DONE


SUBCOMMANDS = {"explain": _explain, "review": _review}
