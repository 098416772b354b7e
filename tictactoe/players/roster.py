"""Players by the names that the command line gives them."""

from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.players.lookahead import lookahead
from tictactoe.players.perfect import PERFECT
from tictactoe.players.player import DEFAULT_TIMEOUT, Player
from tictactoe.players.rule_of_thumb import RULES
from tictactoe.players.simple import BLOCKER, RANDOM
from tictactoe.text import InputError, quoted

# From the easiest to the hardest.
LADDER = {
    "random": "any free cell",
    "blocker": "wins or blocks if it can, else plays at random",
    "lookahead:N": "minimax cut off after N plies (1 to 9; to 4 beyond 3x3)",
    "rules": "a strategy that a person can learn; never loses (3x3)",
    "perfect": "never makes a mistake, and on 3x3 sets traps",
}
USERS_BOTS = {
    "FILE.py:FUNCTION": "your own bot, as a Python function (3x3)",
    "exec:COMMAND": "your own bot, as a program (3x3)",
}
DEEPEST_LOOKAHEAD = 9
DEEPEST_LOOKAHEAD_ON_LARGER_BOARDS = 4


def find_player(name: str, rules: Rules, timeout: float = DEFAULT_TIMEOUT) -> Player:
    """Raises InputError, or BotError if a user's bot cannot start. `close` the player after use."""
    kind, _, detail = name.partition(":")
    if kind == "exec" or ".py:" in name or name.endswith(".py"):
        _require_classic("a bot of your own", rules)
        from tictactoe.players.bots import start_bot

        return start_bot(name, timeout)
    if kind == "lookahead":
        deepest = DEEPEST_LOOKAHEAD if rules == CLASSIC else DEEPEST_LOOKAHEAD_ON_LARGER_BOARDS
        if detail not in map(str, range(1, deepest + 1)):
            where = "" if rules == CLASSIC else " on this board (deeper is for 3x3 only)"
            raise InputError(f"lookahead needs a depth from 1 to {deepest}{where}: lookahead:2")
        return lookahead(int(detail))
    if name == RULES.name:
        _require_classic("the rules player", rules)
    for player in (RANDOM, BLOCKER, RULES, PERFECT):
        if name == player.name:
            return player
    raise InputError(
        f"there is no player {quoted(name, 60)}: choose from {', '.join(LADDER | USERS_BOTS)}"
    )


def _require_classic(who: str, rules: Rules) -> None:
    if rules != CLASSIC:
        raise InputError(f"{who} plays 3x3 only: choose another player, or leave out --board")
