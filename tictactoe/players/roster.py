"""Players by the names that the command line gives them."""

from tictactoe.game.rules import Rules, is_searched_at_once
from tictactoe.players import Player
from tictactoe.players.levels import BLOCKER, EASY, HARD, MEDIUM, RANDOM
from tictactoe.players.rule_of_thumb import RULES
from tictactoe.players.textbook import MINIMAX, lookahead
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.text import InputError, counted, shortened

# From the easiest to the hardest.
LEVELS = {
    "easy": "takes a win, but does not watch your moves",
    "medium": "takes a win and blocks yours, but plans no attack",
    "hard": "plays very well, but is careless now and then",
    "unbeatable": "never makes a mistake",
}
OTHER_PLAYERS = {
    "random": "plays any free cell",
    "blocker": "takes a win and blocks yours, and does nothing more",
    "minimax": "runs the plain minimax of the docs, and never loses (3x3)",
    "lookahead:N": "looks N moves ahead (1 to 9; to 4 beyond 3x3)",
    "rules": "follows rules that you can learn, and never loses (3x3)",
}
DEFAULT_PLAYER = "unbeatable"
OTHER_NAMES = {"perfect": "unbeatable"}
DEEPEST_LOOKAHEAD = 9
DEEPEST_LOOKAHEAD_ON_LARGER_BOARDS = 4
_PLAYERS = EASY, BLOCKER, MEDIUM, HARD, UNBEATABLE, RANDOM, MINIMAX, RULES
_BY_NAME = {player.name: player for player in _PLAYERS}


def level_name(name: str) -> str:
    return OTHER_NAMES.get(name, name)


def find_player(name: str, rules: Rules) -> Player:
    """Raises InputError if there is no player of this name for this board."""
    if fault := why_not(name, rules):
        raise InputError(fault)
    if name.startswith("lookahead:"):
        return lookahead(int(name[-1]))
    return _BY_NAME[level_name(name)]


def title_of(name: str) -> str:
    return name.capitalize() if name.isalpha() else shortened(name, 20)


def is_built_in(name: str) -> bool:
    return name in _BY_NAME or name in OTHER_NAMES or name.partition(":")[0] == "lookahead"


def describe(name: str) -> str:
    if not is_built_in(name):
        return f"Your own bot, {shortened(name, 80)}. It plays 3x3 only."
    kind, _, depth = name.partition(":")
    if kind == "lookahead":
        return f"It looks {counted(int(depth), 'move')} ahead."
    return f"It {(LEVELS | OTHER_PLAYERS)[name]}."


def why_not(name: str, rules: Rules) -> str | None:
    """Why this player cannot play on this board, or None if it can."""
    kind, _, depth = name.partition(":")
    if kind == "lookahead":
        deepest = (
            DEEPEST_LOOKAHEAD if is_searched_at_once(rules) else DEEPEST_LOOKAHEAD_ON_LARGER_BOARDS
        )
        where = "" if is_searched_at_once(rules) else " on this board (deeper is for 3x3 only)"
        fault = f"lookahead needs a depth from 1 to {deepest}{where}: lookahead:2"
        return None if depth in map(str, range(1, deepest + 1)) else fault
    if is_searched_at_once(rules) or level_name(name) in (*LEVELS, RANDOM.name, BLOCKER.name):
        return None
    who = f"the {name} player" if is_built_in(name) else "a bot of your own"
    return f"{who} plays 3x3 only: choose another player, or leave out --board"
