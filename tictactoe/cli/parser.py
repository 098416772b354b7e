"""Finds the command, and loads only its module: imports are most of the start-up time."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NoReturn

from tictactoe import __version__
from tictactoe.cli.options import BAD_INPUT, Command, protected, unprotected
from tictactoe.text import InputError, listed, quoted, shortened

# Each command's module, and its job.
COMMANDS = {
    "play": ("games", "play a game (the default)"),
    "learn": ("games", "learn never to lose, and prove it"),
    "watch": ("games", "watch the computer play itself"),
    "assess": ("assess", "rate every cell of a batch of positions"),
    "explain": ("reports", "every move of one position, with reasons"),
    "review": ("reports", "judge every move of a game"),
    "puzzle": ("games", "find a forced win"),
    "verify": ("verify", "prove a player unbeatable, or beat it"),
}
DEFAULT_COMMAND = "play"


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, example: str, usage: str | None = None) -> None:
        super().__init__(
            prog=prog,
            usage=usage,
            description=description,
            epilog=f"example:\n  {example}",
            allow_abbrev=False,
            # A fixed width spares importing shutil to measure the terminal.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        )
        self.add_argument("--version", action="version", version=f"tictactoe {__version__}")

    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}: {shortened(unprotected(message), 300)}", file=sys.stderr)
        self.exit(BAD_INPUT, f"For the options, run: {self.prog} --help\n")


def parse(words: list[str]) -> tuple[Callable[[argparse.Namespace], int], argparse.Namespace]:
    if words[:1] == ["help"]:
        words[0] = "--help"
    name = DEFAULT_COMMAND
    if words and not words[0].startswith("-"):
        name = words.pop(0)
    elif named := [word for word in words if word in COMMANDS]:  # Its options came before it.
        name = named[0]
        words.remove(name)
    elif words[:1] in (["-h"], ["--help"]):
        _overview().parse_args(words[:1])
    if name not in COMMANDS:
        raise InputError(f"there is no command {quoted(name)}: choose {listed(COMMANDS, 'or')}")
    module, _ = COMMANDS[name]
    command: Command = getattr(import_module(f"tictactoe.cli.{module}"), name.upper())
    parser = _Parser(f"tictactoe {name}", command.description, command.example)
    command.add_arguments(parser)
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    return command.run, parser.parse_intermixed_args([protected(word) for word in words])


def _overview() -> _Parser:
    commands = "\n".join(f"  {name:<10}{job}" for name, (_, job) in COMMANDS.items())
    return _Parser(
        "tictactoe",
        f"Tic-tac-toe against a computer that cannot be beaten.\n\ncommands:\n{commands}\n\n"
        "For a command's options, run: tictactoe COMMAND --help",
        "tictactoe --hints",
        usage="tictactoe [COMMAND] [OPTIONS]",
    )
