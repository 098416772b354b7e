"""Chooses between the live screen and the line dialogue."""

import gc
import sys
from argparse import Namespace
from contextlib import closing

from tictactoe.cli.players import make_player
from tictactoe.cli.status import DONE
from tictactoe.modes.controller import Controller
from tictactoe.modes.settings import DEFAULT_DELAY, Settings
from tictactoe.ui.terminal import can_draw, is_terminal


def uses_screen(arguments: Namespace) -> bool:
    return not arguments.plain and can_draw()


def run_front_end(settings: Settings, arguments: Namespace) -> int:
    # The menu leads to watching from any command, so its pace is settled here.
    delay = getattr(arguments, "delay", None)
    if delay is None:
        delay = DEFAULT_DELAY if is_terminal(sys.stdout) else 0
    games = settings.games or (None if uses_screen(arguments) else 1)
    settings = settings._replace(seed=arguments.seed, games=games, delay=delay)
    with closing(Controller(settings, make_player)) as controller:
        if uses_screen(arguments):
            # Starting up makes no garbage, so collecting would only delay the first frame.
            gc.disable()
            from tictactoe.ui.screen.app import Screen

            screen = Screen(controller)
            gc.freeze()
            gc.enable()
            screen.run()
        else:
            from tictactoe.ui.dialogue import Dialogue

            Dialogue(controller).run()
    return DONE
