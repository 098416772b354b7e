"""The players that the command line can name: those that are built in, and users' own bots."""

import re
from argparse import ArgumentParser

from tictactoe.game.rules import Rules
from tictactoe.players import Player, roster
from tictactoe.players.levels import LEVELS
from tictactoe.text import InputError, quoted

DEFAULT_TIMEOUT = 30.0  # Seconds that a user's bot may take over a move.
LEVELS_BY_NAME = {player.name: player.about for player in LEVELS}
OTHERS_BY_NAME = {player.name: player.about for player in roster.OTHER_PLAYERS} | {
    "lookahead:N": "looks N moves ahead (1 to 9; to 4 beyond 3x3)",
}
USERS_BOTS = {
    "FILE.py:FUNCTION": "your own bot, as a Python function (3x3)",
    "exec:COMMAND": "your own bot, as a program (3x3)",
}
# `exec python bot.py`, but not `execute.py`.
EXEC_WITHOUT_COLON = r"exec[ =;][ :]*(?P<command>.+)"
# `bot.py move` or `bot:move`, but not `bot move`.
FILE_AND_FUNCTION = r"(?P<file>.+)(?:\.py[ .;]|:)(?P<function>[A-Za-z_]\w*)"


def describe_players(parser: ArgumentParser) -> None:
    other_names = {name: f"the same as {usual}" for name, usual in roster.OTHER_NAMES.items()}
    parser.add_argument_group("levels", _table(LEVELS_BY_NAME))
    parser.add_argument_group("other players", _table(OTHERS_BY_NAME | other_names | USERS_BOTS))


def _table(players: dict[str, str]) -> str:
    return "\n".join(f"{name:<20}{about}" for name, about in players.items())


def make_player(
    name: str, rules: Rules, timeout: float = DEFAULT_TIMEOUT, scratch_folder: str = ""
) -> Player:
    """Raises InputError, or BotError if a user's bot cannot start. `close` the player after use."""
    if roster.is_built_in(name):
        return roster.find_player(name, rules)
    if _is_bot(name) and not _mistyped_bot(name):
        fault = roster.why_not(name, rules)
        if fault:
            raise InputError(fault)
        # Imported here, since it would add a tenth to the time to the first frame.
        from tictactoe.bots.players import start_bot

        return start_bot(name, timeout, scratch_folder)
    raise _unknown_player(name)


def _unknown_player(name: str) -> InputError:
    unknown = f"there is no player {quoted(name, 60)}"
    meant = _mistyped_bot(name)
    if meant:
        return InputError(f"{unknown}. For your own bot, type {quoted(meant, 200)}")
    names = ", ".join(LEVELS_BY_NAME | OTHERS_BY_NAME | USERS_BOTS)
    return InputError(f"{unknown}: choose from {names}")


def _is_bot(name: str) -> bool:
    return name.partition(":")[0] == "exec" or ".py:" in name or name.endswith(".py")


def _mistyped_bot(name: str) -> str | None:
    """The bot that was probably meant by `exec python bot.py`, `bot.py move` or `bot:move`."""
    program = re.fullmatch(EXEC_WITHOUT_COLON, name)
    if program:
        return None if ".py:" in name else f"exec:{program['command']}"
    if _is_bot(name) or roster.is_built_in(name.partition(":")[0]):
        return None
    function = re.fullmatch(FILE_AND_FUNCTION, name)
    return f"{function['file']}.py:{function['function']}" if function else None
