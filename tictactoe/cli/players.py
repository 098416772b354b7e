"""The players that the command line can name: those that are built in, and users' own bots."""

import re
from argparse import ArgumentParser

from tictactoe.game.rules import Rules
from tictactoe.players import Player, roster
from tictactoe.players.roster import LEVELS, OTHER_NAMES, OTHER_PLAYERS
from tictactoe.text import InputError, quoted

DEFAULT_TIMEOUT = 30.0  # Seconds that a user's bot may take over a move.
USERS_BOTS = {
    "FILE.py:FUNCTION": "your own bot, as a Python function (3x3)",
    "exec:COMMAND": "your own bot, as a program (3x3)",
}


def describe_players(parser: ArgumentParser) -> None:
    others = OTHER_PLAYERS | {name: f"the same as {level}" for name, level in OTHER_NAMES.items()}
    for title, players in (("levels", LEVELS), ("other players", others | USERS_BOTS)):
        parser.add_argument_group(
            title, "\n".join(f"{name:<20}{nature}" for name, nature in players.items())
        )


def make_player(
    name: str, rules: Rules, timeout: float = DEFAULT_TIMEOUT, scratch_folder: str = ""
) -> Player:
    """Raises InputError, or BotError if a user's bot cannot start. `close` the player after use."""
    if roster.is_built_in(name):
        return roster.find_player(name, rules)
    unknown = f"there is no player {quoted(name, 60)}"
    if meant := _mistyped_bot(name):
        raise InputError(f"{unknown}. For your own bot, type {quoted(meant, 200)}")
    if not _is_bot(name):
        raise InputError(f"{unknown}: choose from {', '.join(LEVELS | OTHER_PLAYERS | USERS_BOTS)}")
    if fault := roster.why_not(name, rules):
        raise InputError(fault)
    from tictactoe.bots.players import start_bot

    return start_bot(name, timeout, scratch_folder)


def _is_bot(name: str) -> bool:
    return name.partition(":")[0] == "exec" or ".py:" in name or name.endswith(".py")


def _mistyped_bot(name: str) -> str | None:
    """The bot that was probably meant by `exec python bot.py`, `bot.py move` or `bot:move`."""
    if slip := re.fullmatch(r"exec[ =;][ :]*(.+)", name):
        return None if ".py:" in name else f"exec:{slip[1]}"
    if _is_bot(name) or roster.is_built_in(name.partition(":")[0]):
        return None
    if slip := re.fullmatch(r"(.+)(?:\.py[ .;]|:)([A-Za-z_]\w*)", name):
        return f"{slip[1]}.py:{slip[2]}"
    return None
