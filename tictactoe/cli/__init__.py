"""The command line. `main` runs a command, and turns each kind of error into an exit status.

Only that command's module is loaded, since imports are most of the time that `assess` takes.
"""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, NoReturn

from tictactoe import __version__
from tictactoe.cli import options
from tictactoe.text import BotError, InputError, listed, quoted, shortened, visible
from tictactoe.ui.terminal import lacks_unicode, until_pipe_closes, use_ascii


class Subcommand(NamedTuple):
    module: str  # The file in this folder that runs it.
    job: str


COMMANDS = {
    "play": Subcommand("games", "play a game (the default)"),
    "learn": Subcommand("games", "learn never to lose, and prove it"),
    "watch": Subcommand("games", "watch the computer play itself"),
    "tree": Subcommand("games", "see how the computer thinks, as a tree of boards"),
    "assess": Subcommand("assess", "rate every cell of a batch of positions"),
    "explain": Subcommand("reports", "every move of one position, with reasons"),
    "review": Subcommand("reports", "judge every move of a game"),
    "puzzle": Subcommand("games", "find a forced win"),
    "verify": Subcommand("verify", "prove a player unbeatable, or beat it"),
}
DEFAULT_COMMAND = "play"
LONGEST_COMPLAINT = 300
# Imports make many objects and no garbage. Looking for it less often brings the first frame sooner.
OBJECTS_BETWEEN_COLLECTIONS = 150_000


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _make_streams_forgiving()
    words = list(sys.argv[1:] if argv is None else argv)
    had_terminal = sys.stdout.isatty()  # Asked now, since the window may be closed later.
    status = options.DONE
    try:
        with until_pipe_closes():
            run, arguments = parse(words)
            if arguments.ascii or (had_terminal and lacks_unicode()):
                use_ascii()
            status = run(arguments)
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = options.INTERRUPTED
    except _UsageError as error:
        status = _report(str(error), options.BAD_INPUT)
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


class _UsageError(Exception):
    """The arguments do not fit the command."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=79)
        super().__init__(prog, allow_abbrev=False, formatter_class=formatter, **texts)
        self.add_argument("--version", action="version", version=f"tictactoe {__version__}")

    def error(self, message: str) -> NoReturn:
        complaint = shortened(options.unprotected(message), LONGEST_COMPLAINT)
        raise _UsageError(f"{self.prog}: {complaint}\nFor the options, run: {self.prog} --help")


def parse(words: list[str]) -> tuple[options.Run, argparse.Namespace]:
    """Return the function that runs the command, and the arguments to give it."""
    words = [options.protected(word) for word in words]
    if words[:1] == ["help"]:
        words[0] = "--help"
    place = _place_of_command(words)
    if place is None and words[:1] in (["-h"], ["--help"]):
        _overview().parse_args(["--help"])  # This prints the help, and ends the program.
    run, parser = _parser_for(DEFAULT_COMMAND if place is None else words.pop(place))
    return run, parser.parse_intermixed_args(words)


def _place_of_command(words: list[str]) -> int | None:
    """Options may come first. In `--answers play verify`, "play" is a value, and no command."""
    if words and not options.unprotected(words[0]).startswith("-"):
        return 0
    places = [place for place, word in enumerate(words) if word in COMMANDS]
    for place in places:
        _, parser = _parser_for(words[place])
        with suppress(_UsageError):
            parser.parse_intermixed_args(words[:place])
            return place
    return places[-1] if places else None  # Its parser will say what is wrong.


def _parser_for(name: str) -> tuple[options.Run, _Parser]:
    if name not in COMMANDS:
        raise InputError(f"there is no command {quoted(name)}: choose {listed(COMMANDS, 'or')}")
    module = import_module(f"tictactoe.cli.{COMMANDS[name].module}")
    fill_in = module.SUBCOMMANDS[name]  # It adds the options, and an example as the epilog.
    parser = _Parser(f"tictactoe {name}")
    run: options.Run = fill_in(parser)
    parser.epilog = f"example:\n  {parser.epilog}"
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    return run, parser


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
