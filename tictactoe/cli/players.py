"""The list of players in `--help`."""

from argparse import ArgumentParser

from tictactoe.players.roster import LADDER, USERS_BOTS


def describe_players(parser: ArgumentParser) -> None:
    for title, players in (("players, from easiest to hardest", LADDER), ("or", USERS_BOTS)):
        parser.add_argument_group(
            title, "\n".join(f"{name:<20}{nature}" for name, nature in players.items())
        )
