"""Players by the names that the command line gives them."""

from tictactoe.game.rules import Rules, is_3x3
from tictactoe.players import Player
from tictactoe.players.levels import LEVELS
from tictactoe.players.rule_of_thumb import RULE_FOLLOWER
from tictactoe.players.simple import BLOCKER, RANDOM
from tictactoe.players.textbook import MINIMAX, deepest_lookahead, lookahead
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.text import InputError, shortened

OTHER_PLAYERS = (RANDOM, BLOCKER, MINIMAX, RULE_FOLLOWER)
DEFAULT_PLAYER = UNBEATABLE.name
OTHER_NAMES = {"perfect": UNBEATABLE.name}
_BY_NAME = {player.name: player for player in LEVELS + OTHER_PLAYERS}


def usual_name(name: str) -> str:
    return OTHER_NAMES.get(name, name)


def is_built_in(name: str) -> bool:
    return usual_name(name) in _BY_NAME or _is_lookahead(name)


def find_player(name: str, rules: Rules) -> Player:
    """Raises InputError if there is no player of this name for this board."""
    fault = why_not(name, rules)
    if fault:
        raise InputError(fault)
    return _built_in(name)


def title_of(name: str) -> str:
    return name.capitalize() if name.isalpha() else shortened(name, 20)


def describe(name: str) -> str:
    if is_built_in(name):
        return f"It {_built_in(name).about}."
    return f"Your own bot, {shortened(name, 80)}. It plays 3x3 only."


def why_not(name: str, rules: Rules) -> str | None:
    """Why this player cannot play on this board, or None if it can."""
    if _is_lookahead(name):
        return _why_not_lookahead(name, rules)
    if is_3x3(rules):
        return None
    remedy = "choose another player, or leave out --board"
    if not is_built_in(name):
        return f"a bot of your own plays 3x3 only: {remedy}"
    if not _built_in(name).plays_larger_boards:
        return f"the {name} player plays 3x3 only: {remedy}"
    return None


def _built_in(name: str) -> Player:
    if _is_lookahead(name):
        return lookahead(int(name.removeprefix("lookahead:")))
    return _BY_NAME[usual_name(name)]


def _is_lookahead(name: str) -> bool:
    return name == "lookahead" or name.startswith("lookahead:")


def _why_not_lookahead(name: str, rules: Rules) -> str | None:
    deepest = deepest_lookahead(rules)
    if name in [f"lookahead:{depth}" for depth in range(1, deepest + 1)]:
        return None
    where = "" if is_3x3(rules) else " on this board (deeper is for 3x3 only)"
    return f"lookahead needs a depth from 1 to {deepest}{where}: lookahead:2"
