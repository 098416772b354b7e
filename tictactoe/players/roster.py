"""Players by the names that the command line gives them."""

from tictactoe.game.rules import Rules
from tictactoe.players.perfect import PERFECT
from tictactoe.players.player import Player
from tictactoe.text import InputError, quoted


def find_player(name: str, rules: Rules) -> Player:
    if name != PERFECT.name:
        raise InputError(f"there is no player {quoted(name)}: choose perfect")
    return PERFECT
