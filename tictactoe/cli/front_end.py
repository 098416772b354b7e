"""Chooses between the live screen and the line dialogue."""

import gc
from argparse import Namespace

from tictactoe.match.match import Match
from tictactoe.ui.terminal import can_draw


def uses_screen(arguments: Namespace) -> bool:
    return not arguments.plain and can_draw()


def run_match(match: Match, arguments: Namespace) -> None:
    if uses_screen(arguments):
        # Starting up makes many objects and no garbage, so collecting only delays the first frame.
        gc.disable()
        from tictactoe.ui.screen.app import Screen

        screen = Screen(match)
        gc.freeze()
        gc.enable()
        screen.run()
    else:
        from tictactoe.ui.dialogue import Dialogue

        Dialogue(match).run()
