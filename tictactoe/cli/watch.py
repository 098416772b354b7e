"""Watch the computer play itself."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from tictactoe.cli import options
from tictactoe.cli.front_end import run_front_end
from tictactoe.cli.players import describe_players, make_player
from tictactoe.cli.status import DONE
from tictactoe.game.position import Mark
from tictactoe.modes.controller import Controller
from tictactoe.modes.settings import DEFAULT_DELAY, Activity, Settings
from tictactoe.modes.view import GameEnded
from tictactoe.ui.progress import progress

EXAMPLE = "tictactoe watch --games 1000 --quiet"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--x", default="unbeatable", metavar="PLAYER", help="who plays X (default: unbeatable)")
    add("--o", default="unbeatable", metavar="PLAYER", help="who plays O (default: unbeatable)")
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
    settings = Settings(
        Activity.WATCH,
        options.rules_from(arguments),
        hints=arguments.hints,
        seed=arguments.seed,
        x=arguments.x,
        o=arguments.o,
        starts=Mark(arguments.starts),
        games=arguments.games or (1 if arguments.quiet else None),
        quiet=arguments.quiet,
    )
    return _run_quietly(settings) if arguments.quiet else run_front_end(settings, arguments)


def _run_quietly(settings: Settings) -> int:
    with closing(Controller(settings, make_player)) as controller:
        try:
            with progress("Playing", settings.games) as step:
                while task := next(controller.tasks(), None):
                    task.run()
                    if any(isinstance(news, GameEnded) for news in controller.take_news()):
                        step()
        finally:
            print(controller.activity.farewell)
    return DONE
