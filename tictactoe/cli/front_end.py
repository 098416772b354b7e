"""Chooses between the live screen and the line dialogue."""

from argparse import Namespace

from tictactoe.match.match import Match
from tictactoe.ui.terminal import can_draw


def uses_screen(arguments: Namespace) -> bool:
    return not arguments.plain and can_draw()


def run_match(match: Match, arguments: Namespace) -> None:
    if uses_screen(arguments):
        from tictactoe.ui.screen.app import Screen

        Screen(match).run()
    else:
        from tictactoe.ui.dialogue import Dialogue

        Dialogue(match).run()
