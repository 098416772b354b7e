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
from typing import Any, NamedTuple, NoReturn

from tictactoe import __version__
from tictactoe.cli import options
from tictactoe.text import BotError, InputError, listed, quoted, shortened, visible
from tictactoe.ui.terminal import until_pipe_closes, use_ascii


class Command(NamedTuple):
    module: str  # The file in this folder that runs it.
    job: str


COMMANDS = {
    "play": Command("games", "play a game (the default)"),
    "learn": Command("games", "learn never to lose, and prove it"),
    "watch": Command("games", "watch the computer play itself"),
    "tree": Command("games", "see how the computer thinks, as a tree of boards"),
    "assess": Command("assess", "rate every cell of a batch of positions"),
    "explain": Command("reports", "every move of one position, with reasons"),
    "review": Command("reports", "judge every move of a game"),
    "puzzle": Command("games", "find a forced win"),
    "verify": Command("verify", "prove a player unbeatable, or beat it"),
}
DEFAULT_COMMAND = "play"
# The options that take no value.
SWITCHES = {
    "--ascii",
    "--help",
    "--hints",
    "--json",
    "--numpad",
    "--paste",
    "--plain",
    "--prune",
    "--quiet",
    "--test",
    "--tree",
    "--unguarded",
    "--version",
}
_OPTION_ALONE = r"--[a-z-]+"  # Takes "--board", but not "--board=4x4".
LONGEST_COMPLAINT = 300


def main(argv: Sequence[str] | None = None) -> int:
    _make_streams_forgiving()
    words = list(sys.argv[1:] if argv is None else argv)
    had_terminal = sys.stdout.isatty()  # Asked now, since the window may be closed later.
    # The fonts of Linux's own console lack some of the blocks and lines.
    is_linux_console = had_terminal and os.environ.get("TERM") == "linux"
    status = options.DONE
    try:
        with until_pipe_closes():
            run, arguments = parse(words)
            if arguments.ascii or is_linux_console:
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
        for line in message.split("\n"):
            print(visible(line), file=sys.stderr)
    return status


def _make_streams_forgiving() -> None:
    """Neither a closed stream nor a character that one cannot carry is worth a crash."""
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="backslashreplace", newline=None)


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain about a closed pipe."""
    try:
        sys.stdout.flush()
    except OSError:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        # A fixed width spares importing shutil to measure the terminal.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=79)
        super().__init__(prog, allow_abbrev=False, formatter_class=formatter, **texts)
        self.add_argument("--version", action="version", version=f"tictactoe {__version__}")

    def error(self, message: str) -> NoReturn:
        complaint = shortened(options.unprotected(message), LONGEST_COMPLAINT)
        print(f"{self.prog}: {complaint}", file=sys.stderr)
        self.exit(options.BAD_INPUT, f"For the options, run: {self.prog} --help\n")


def parse(words: list[str]) -> tuple[options.Run, argparse.Namespace]:
    """Return the function that runs the command, and the arguments to give it."""
    name, other_words = _split_off_command(words)
    if name not in COMMANDS:
        raise InputError(f"there is no command {quoted(name)}: choose {listed(COMMANDS, 'or')}")
    module = import_module(f"tictactoe.cli.{COMMANDS[name].module}")
    fill_in = module.SUBCOMMANDS[name]  # It adds the options, and an example as the epilog.
    parser = _Parser(f"tictactoe {name}")
    run: options.Run = fill_in(parser)
    parser.epilog = f"example:\n  {parser.epilog}"
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    arguments = parser.parse_intermixed_args([options.protected(word) for word in other_words])
    return run, arguments


def _split_off_command(words: list[str]) -> tuple[str, list[str]]:
    """Return the command's name, and the other words. Options may come before the name."""
    if not words:
        return DEFAULT_COMMAND, []
    if words[0] == "help":
        words = ["--help", *words[1:]]
    if not words[0].startswith("-"):
        return words[0], words[1:]
    for place in range(1, len(words)):
        # In `--answers play`, the word "play" is a value, and not the command.
        is_value = _takes_a_value(words[place - 1])
        if words[place] in COMMANDS and not is_value:
            return words[place], words[:place] + words[place + 1 :]
    if words[0] in ("-h", "--help"):
        _overview().parse_args(["--help"])  # This prints the help, and ends the program.
    return DEFAULT_COMMAND, words


def _takes_a_value(word: str) -> bool:
    return word not in SWITCHES and re.fullmatch(_OPTION_ALONE, word) is not None


def _overview() -> _Parser:
    lines = ["Tic-tac-toe against a computer that cannot be beaten.", "", "commands:"]
    for name, command in COMMANDS.items():
        lines.append(f"  {name:<10}{command.job}")
    lines.append("")
    lines.append("For a command's options, run: tictactoe COMMAND --help")
    return _Parser(
        "tictactoe",
        description="\n".join(lines),
        epilog="example:\n  tictactoe --hints",
        usage="tictactoe [COMMAND] [OPTIONS]",
    )
