"""Watch the computer play itself."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from tictactoe.cli import options
from tictactoe.cli.front_end import run_match, uses_screen
from tictactoe.cli.players import describe_players
from tictactoe.cli.status import DONE
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.match.sitting import GameEnded, Sitting
from tictactoe.match.watch import DEFAULT_DELAY, Watch
from tictactoe.players.roster import find_player
from tictactoe.ui.progress import progress
from tictactoe.ui.terminal import is_terminal

EXAMPLE = "tictactoe watch --games 1000 --quiet"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--x", default="perfect", metavar="PLAYER", help="who plays X (default: perfect)")
    add("--o", default="perfect", metavar="PLAYER", help="who plays O (default: perfect)")
    add("--starts", type=str.upper, choices=["X", "O"], default="X", help="who starts (default: X)")
    add(
        "--games",
        type=options.at_least(1),
        metavar="N",
        help="how many games (default: until you quit on the live screen, otherwise 1)",
    )
    add(
        "--delay",
        type=options.seconds,
        metavar="SECONDS",
        help=f"the wait before each move (default: {DEFAULT_DELAY} on a terminal, otherwise 0)",
    )
    add("--hints", action="store_true", help="start with the hints on")
    add("--quiet", action="store_true", help="play at full speed, and print only the tally")
    options.add_board(parser)
    options.add_front_end(parser)
    describe_players(parser)


def run(arguments: Namespace) -> int:
    rules = options.rules_from(arguments)
    endless = uses_screen(arguments) and not arguments.quiet
    games = arguments.games or (None if endless else 1)
    default_delay = DEFAULT_DELAY if is_terminal(sys.stdout) else 0
    match = Watch(
        Sitting(Numbering(rules), arguments.seed),
        Game.starting(Position(first=Mark(arguments.starts), rules=rules)),
        x=find_player(arguments.x, rules),
        o=find_player(arguments.o, rules),
        games=games,
        delay=default_delay if arguments.delay is None else arguments.delay,
        hints=arguments.hints and not arguments.quiet,
        narrate=not arguments.quiet,
    )
    with closing(match):
        if arguments.quiet:
            _run_quietly(match, games)
        else:
            run_match(match, arguments)
    return DONE


def _run_quietly(match: Watch, games: int | None) -> None:
    try:
        with progress("Playing", games) as step:
            while not match.sitting.is_over:
                next(match.tasks()).run()
                if any(isinstance(event, GameEnded) for event in match.sitting.take_events()):
                    step()
    finally:
        print(match.farewell)
