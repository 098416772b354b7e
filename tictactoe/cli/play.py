"""Play tic-tac-toe. You are O, unless you choose otherwise."""

from argparse import ArgumentParser, Namespace

from tictactoe.cli import given, options
from tictactoe.cli.front_end import run_front_end
from tictactoe.cli.players import describe_players
from tictactoe.game.position import Mark
from tictactoe.modes.settings import Activity, Settings
from tictactoe.text import InputError

EXAMPLE = "tictactoe play --first computer --hints"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--first", type=str.lower, choices=["human", "computer"], help="who starts every game")
    add("--mark", type=str.upper, choices=["O", "X"], help="your mark (default: O)")
    add(
        "--opponent",
        default="unbeatable",
        metavar="PLAYER",
        help="a player below (default: unbeatable), or human for two people",
    )
    add("--hints", action="store_true", help="start with the hints on")
    options.add_numpad(parser)
    add(
        "--from",
        dest="opening",
        nargs="+",
        metavar="MOVES",
        help="start after these moves, or on this board, as the side to move",
    )
    given.allow_leading_dashes(parser)
    given.add_turn(parser)
    options.add_board(parser)
    options.add_front_end(parser)
    describe_players(parser)


def run(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    if arguments.turn and not arguments.opening:
        raise InputError("--turn goes with --from BOARD: to choose who starts, use --first")
    try:
        reading = arguments.opening and given.read_given(arguments.opening, rules, arguments.turn)
    except InputError as error:
        raise InputError(f"--from: {error}") from None
    opening = reading.game if reading else None
    settings = Settings(
        rules=rules,
        hints=arguments.hints,
        mark=Mark(arguments.mark or (opening.position.turn if opening else "O")),
        first=arguments.first,
        opening=opening,
        opening_notes=reading.notes if reading else (),
        numpad=arguments.numpad,
    )
    if arguments.opponent == "human":
        return run_front_end(settings._replace(activity=Activity.TWO_PLAYERS), arguments)
    return run_front_end(settings._replace(opponent=arguments.opponent), arguments)
