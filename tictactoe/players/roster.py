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
    "lookahead:N": "minimax cut off after N plies (1 to 9)",
    "rules": "a strategy that a person can learn; never loses",
    "perfect": "never loses, never misses a win, and sets traps",
}
USERS_BOTS = {
    "FILE.py:FUNCTION": "your own bot, as a Python function",
    "exec:COMMAND": "your own bot, as a program",
}
DEEPEST_LOOKAHEAD = 9


def find_player(name: str, rules: Rules, timeout: float = DEFAULT_TIMEOUT) -> Player:
    """Raises InputError, or BotError if a user's bot cannot start. `close` the player after use."""
    kind, _, detail = name.partition(":")
    if kind == "exec" or ".py:" in name or name.endswith(".py"):
        _require_classic("a bot of your own", rules)
        from tictactoe.players.bots import start_bot

        return start_bot(name, timeout)
    if kind == "lookahead":
        if detail not in map(str, range(1, DEEPEST_LOOKAHEAD + 1)):
            raise InputError(f"lookahead needs a depth from 1 to {DEEPEST_LOOKAHEAD}: lookahead:2")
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
