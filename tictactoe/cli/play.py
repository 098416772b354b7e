"""Play tic-tac-toe. You are O, unless you choose otherwise."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from tictactoe.cli import options
from tictactoe.cli.front_end import run_match
from tictactoe.cli.players import describe_players
from tictactoe.cli.status import DONE
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.position import Mark, how_it_ended
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.match.play import Play
from tictactoe.match.sitting import Sitting
from tictactoe.players.roster import find_player
from tictactoe.text import InputError

EXAMPLE = "tictactoe play --first computer --hints"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--first", type=str.lower, choices=["human", "computer"], help="who starts every game")
    add("--mark", type=str.upper, choices=["O", "X"], help="your mark (default: O)")
    add(
        "--opponent",
        default="perfect",
        metavar="PLAYER",
        help="a player below (default: perfect), or human for two people",
    )
    add("--hints", action="store_true", help="start with the hints on")
    add("--numpad", action="store_true", help="put 7-8-9 on the top row (3x3 only)")
    add(
        "--from",
        dest="opening",
        nargs="+",
        metavar="MOVES",
        help="start after these moves, as the side to move",
    )
    options.add_board(parser)
    options.add_front_end(parser)
    describe_players(parser)


def run(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    if arguments.numpad and rules != CLASSIC:
        raise InputError("--numpad is for 3x3 only: leave it out on this board")
    two_people = arguments.opponent == "human"
    if two_people and arguments.first == "computer":
        raise InputError("--opponent human leaves no computer to go first: use --mark instead")
    opening = _opening(arguments, rules)
    mark = opening.position.turn if opening else Mark(arguments.mark or "O")
    first = {"human": mark, "computer": mark.other}.get(arguments.first)
    match = Play(
        Sitting(Numbering(rules, arguments.numpad), arguments.seed),
        mark=mark,
        opponent=None if two_people else find_player(arguments.opponent, rules),
        first=None if two_people else first,
        opening=opening,
        hints=arguments.hints,
    )
    with closing(match):
        run_match(match, arguments)
    return DONE


def _opening(arguments: Namespace, rules: Rules) -> Game | None:
    if arguments.opening is None:
        return None
    try:
        game = parse_game(" ".join(arguments.opening), rules)
    except InputError as error:
        raise InputError(f"--from: {error}") from None
    position = game.position
    if position.is_over:
        raise InputError(f"--from: that game is over, as {how_it_ended(position)}: drop a move")
    if arguments.first == "computer":
        raise InputError("--from makes you the side to move: leave out --first computer")
    if arguments.mark not in (None, position.turn):
        raise InputError(
            f"--from makes you {position.turn}, the side to move: leave out --mark {arguments.mark}"
        )
    return game
