"""The command line. `main` runs a command, and turns each kind of error into an exit status."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from tictactoe.cli.options import BAD_INPUT, BOT_FAILED, CRASHED, DONE, HUNG_UP, INTERRUPTED
from tictactoe.cli.parser import parse
from tictactoe.text import BotError, InputError, visible
from tictactoe.ui.terminal import until_pipe_closes, use_ascii


def main(argv: Sequence[str] | None = None) -> int:
    _make_streams_forgiving()
    status, had_terminal = DONE, sys.stdout.isatty()
    try:
        with until_pipe_closes():
            run, arguments = parse(list(sys.argv[1:] if argv is None else argv))
            if arguments.ascii:
                use_ascii()
            status = run(arguments)
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except InputError as error:
        status = _report(f"tictactoe: {error}", BAD_INPUT)
    except BotError as error:
        status = _report(f"tictactoe: {error}", BOT_FAILED)
    except OSError as error:
        if had_terminal and error.errno == errno.EIO:
            status = HUNG_UP
        else:
            status = _report(f"tictactoe: cannot read or write: {error}", BAD_INPUT)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status = _report(
            f"tictactoe: internal error: {error!r}\n"
            "This is a bug. To see where, run again with PYTHONDEVMODE=1.",
            CRASHED,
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
