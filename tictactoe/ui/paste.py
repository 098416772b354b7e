"""`--paste`: standard input is read until it holds a whole board, and then falls quiet."""

import sys
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from tictactoe.game.notation import Reading
from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.reading.errors import UnfinishedError
from tictactoe.reading.reader import MAX_LENGTH, TOO_LONG, read
from tictactoe.text import InputError
from tictactoe.ui.terminal import is_terminal, lines_of, standard_input

# Lines that follow the board may say whose turn it is. Left unread, the shell would run them.
QUIET_SECONDS = 0.25
_MAY_BE_A_HEADING = "123456"  # `1 2 3` is a game, but it also numbers a board's columns.


def read_pasted(rules: Rules, turn: Mark | None) -> Reading:
    if is_terminal(sys.stdin):
        print("Paste the board or the game, then press Enter.", file=sys.stderr)
    arrivals: Queue[str | OSError | None] = Queue(maxsize=100)
    Thread(target=_pass_on, args=(arrivals,), daemon=True).start()
    text, is_new = "", False
    while len(text) <= MAX_LENGTH:
        try:
            line = arrivals.get(timeout=QUIET_SECONDS)
        except Empty:
            if is_new and text.strip() and text.endswith("\n\n\n"):
                break  # Enter, pressed again and again, asks what is missing.
            if is_new and "".join(text.split()) not in ("", _MAY_BE_A_HEADING[: rules.width]):
                with suppress(UnfinishedError):
                    return read(text, rules, turn)
            is_new = False
            continue
        if line is None:
            break
        if isinstance(line, OSError):
            raise line
        text, is_new = f"{text}{line}\n", True
    else:
        raise InputError(TOO_LONG)
    if not text.strip():
        raise InputError("nothing was pasted: give a board or a game on standard input")
    return read(text, rules, turn)


def _pass_on(arrivals: Queue[str | OSError | None]) -> None:
    try:
        for line in lines_of(standard_input()):
            arrivals.put(line)
    except OSError as error:
        arrivals.put(error)
    finally:
        arrivals.put(None)
