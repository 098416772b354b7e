"""The command line. `main` runs a command, and turns each kind of error into an exit status.

Only that command's module is loaded, since imports are most of the start-up time.
"""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Any, NoReturn

from tictactoe import __version__
from tictactoe.cli import options
from tictactoe.text import BotError, InputError, listed, quoted, shortened, visible
from tictactoe.ui.terminal import until_pipe_closes, use_ascii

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
SWITCHES = {"--ascii", "--help", "--hints", "--json", "--numpad", "--paste", "--plain", "--prune"}
SWITCHES |= {"--quiet", "--test", "--tree", "--version"}


def main(argv: Sequence[str] | None = None) -> int:
    _make_streams_forgiving()
    status, had_terminal = options.DONE, sys.stdout.isatty()
    try:
        with until_pipe_closes():
            run, arguments = parse(list(sys.argv[1:] if argv is None else argv))
            # The fonts of Linux's own console lack some of the blocks and lines.
            if arguments.ascii or (had_terminal and os.environ.get("TERM") == "linux"):
                use_ascii()
            status = run(arguments)
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = options.INTERRUPTED
    except InputError as error:
        status = _report(f"tictactoe: {error}", options.BAD_INPUT)
    except BotError as error:
        status = _report(f"tictactoe: {error}", options.BOT_FAILED)
    except OSError as error:
        if had_terminal and error.errno == errno.EIO:
            status = options.HUNG_UP
        else:
            status = _report(f"tictactoe: cannot read or write: {error}", options.BAD_INPUT)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status = _report(
            f"tictactoe: internal error: {error!r}\n"
            "This is a bug. To see where, run again with PYTHONDEVMODE=1.",
            options.CRASHED,
        )
    finally:
        _drop_unwritable_output()
    return status


def _report(message: str, status: int) -> int:
    with suppress(OSError):
        print(*map(visible, message.split("\n")), sep="\n", file=sys.stderr)
    return status


def _make_streams_forgiving() -> None:
    """Neither a closed stream nor a character that one cannot carry is worth a crash."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="backslashreplace", newline=None)


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain about a closed pipe."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        # A fixed width spares importing shutil to measure the terminal.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=79)
        super().__init__(prog, allow_abbrev=False, formatter_class=formatter, **texts)
        self.add_argument("--version", action="version", version=f"tictactoe {__version__}")

    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}: {shortened(options.unprotected(message), 300)}", file=sys.stderr)
        self.exit(options.BAD_INPUT, f"For the options, run: {self.prog} --help\n")


def parse(words: list[str]) -> tuple[options.Run, argparse.Namespace]:
    if words[:1] == ["help"]:
        words[0] = "--help"
    name = DEFAULT_COMMAND
    if words and not words[0].startswith("-"):
        name = words.pop(0)
    elif places := _places_of_commands(words):  # Its options came before it.
        name = words.pop(places[0])
    elif words[:1] in (["-h"], ["--help"]):
        _overview().parse_args(words[:1])
    if name not in COMMANDS:
        raise InputError(f"there is no command {quoted(name)}: choose {listed(COMMANDS, 'or')}")
    module, _ = COMMANDS[name]
    parser = _Parser(f"tictactoe {name}")
    # Each function there fills in the parser, with an example for its epilog.
    run: options.Run = import_module(f"tictactoe.cli.{module}").SUBCOMMANDS[name](parser)
    parser.epilog = f"example:\n  {parser.epilog}"
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    return run, parser.parse_intermixed_args([options.protected(word) for word in words])


def _places_of_commands(words: list[str]) -> list[int]:
    """The word after an option is its value, as in `--answers play`, unless it takes none."""
    return [
        place
        for place, (before, word) in enumerate(pairwise(words), start=1)
        if word in COMMANDS
        if before in SWITCHES or not re.fullmatch(r"--[a-z-]+", before)
    ]


def _overview() -> _Parser:
    commands = "\n".join(f"  {name:<10}{job}" for name, (_, job) in COMMANDS.items())
    more = "For a command's options, run: tictactoe COMMAND --help"
    about = "Tic-tac-toe against a computer that cannot be beaten."
    return _Parser(
        "tictactoe",
        description=f"{about}\n\ncommands:\n{commands}\n\n{more}",
        epilog="example:\n  tictactoe --hints",
        usage="tictactoe [COMMAND] [OPTIONS]",
    )
