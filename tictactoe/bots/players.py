"""Starts the bot that a name stands for: `exec:COMMAND`, or `FILE.py:FUNCTION`."""

from pathlib import Path

from tictactoe.bots.function_bot import FunctionBot
from tictactoe.bots.program_bot import ProgramBot
from tictactoe.players import Player
from tictactoe.text import BotError, InputError, quoted, visible


def start_bot(name: str, timeout: float, scratch_folder: str) -> Player:
    """With a `scratch_folder`, it must change no real file. A Python function then writes there."""
    kind, _, command = name.partition(":")
    if kind == "exec":
        if scratch_folder and command.strip():
            raise _cannot_be_guarded(name)
        return ProgramBot(command.strip(), timeout)

    path, function = _path_and_function(name)
    if Path(path).is_file():
        return FunctionBot(path, function, timeout, scratch_folder)

    remedy = "check the bot's path"
    if " " in name and name.endswith(".py"):  # It looks like `python bot.py`.
        remedy += f". To run a program, type {quoted(f'exec:{name}', 200)}"
    raise InputError(f"there is no file {quoted(path, 200)}: {remedy}")


def _cannot_be_guarded(name: str) -> BotError:
    argument = visible(f"'{name}'" if '"' in name else f'"{name}"')
    return BotError(
        "verify cannot keep an exec: bot from changing your files, so it was not started.\n"
        "To run it as it is, real files and all, do this in a copy of its folder:\n"
        f"  tictactoe verify --unguarded {argument}",
        summary="needs --unguarded: an exec: bot cannot be guarded",
    )


def _path_and_function(name: str) -> tuple[str, str]:
    """A path may have a colon of its own, as `C:/bot.py:move` does."""
    if name.endswith(".py"):
        return name, ""
    stem, _, function = name.rpartition(".py:")
    return f"{stem}.py", function
