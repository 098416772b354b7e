"""Starts the bot that a name stands for: `exec:COMMAND`, or `FILE.py:FUNCTION`."""

from pathlib import Path

from tictactoe.bots.function_bot import FunctionBot
from tictactoe.bots.program_bot import ProgramBot
from tictactoe.players import Player
from tictactoe.text import InputError, quoted


def start_bot(name: str, timeout: float, scratch_folder: str) -> Player:
    """With a `scratch_folder`, a Python function writes there, and cannot change any real file."""
    kind, _, command = name.partition(":")
    if kind == "exec":
        return ProgramBot(command.strip(), timeout)

    path, function = _path_and_function(name)
    if Path(path).is_file():
        return FunctionBot(path, function, timeout, scratch_folder)

    remedy = "check the bot's path"
    if " " in name and name.endswith(".py"):  # It looks like `python bot.py`.
        remedy += f". To run a program, type {quoted(f'exec:{name}', 200)}"
    raise InputError(f"there is no file {quoted(path, 200)}: {remedy}")


def _path_and_function(name: str) -> tuple[str, str]:
    """A path may have a colon of its own, as `C:/bot.py:move` does."""
    if name.endswith(".py"):
        return name, ""
    stem, _, function = name.rpartition(".py:")
    return f"{stem}.py", function
