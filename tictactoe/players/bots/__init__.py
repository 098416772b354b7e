"""Users' own bots, each in a process of its own. They are trusted code, and not sandboxed."""

from tictactoe.players.bots.function import FunctionBot
from tictactoe.players.bots.program import ProgramBot
from tictactoe.players.player import Player


def start_bot(name: str, timeout: float) -> Player:
    if name.startswith("exec:"):
        return ProgramBot(name.removeprefix("exec:"), timeout)
    path, _, function = f"{name}:".rpartition(".py:")
    return FunctionBot(f"{path}.py", function.removesuffix(":"), timeout)
