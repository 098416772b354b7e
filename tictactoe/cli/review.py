"""Judge every move of a game, finished or not."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli import given, options
from tictactoe.cli.status import DONE
from tictactoe.coach.judging import deciding_mistake, judge
from tictactoe.game.notation import Numbering
from tictactoe.text import InputError
from tictactoe.ui.printing import print_report
from tictactoe.ui.progress import progress
from tictactoe.ui.reports import review_json, review_report

EXAMPLE = "tictactoe review O1 X5 O9 X3 O2 X7"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("moves", nargs="*", metavar="MOVES", help="the game, or its Moves: line")
    given.allow_leading_dashes(parser)
    given.add_paste(parser)
    options.add_json(parser)
    options.add_board(parser)


def run(arguments: Namespace) -> int:
    numbering = Numbering(options.rules_from(arguments))
    if not (arguments.moves or arguments.paste):
        raise InputError("one of these is required: MOVES, such as 5 1 9, or --paste")
    game, notes, is_board = given.read_given(
        arguments.moves, numbering.rules, paste=arguments.paste
    )
    if is_board:
        raise InputError(
            "review needs the moves in order, such as 5 1 9, and a board does not show the order. "
            "For a board, use: tictactoe explain"
        )
    moves = []
    with progress("Reviewing", len(game.moves)) as step:
        for position, cell in game.turns():
            moves.append(judge(position, cell))
            step()
        deciding = deciding_mistake(game)
    if arguments.json:
        print(json.dumps(review_json(moves, deciding, numbering)))
    else:
        print_report([*notes, *review_report(game, moves, deciding, numbering)])
    return DONE
