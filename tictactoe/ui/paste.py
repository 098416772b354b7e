"""`--paste`: standard input is read until it holds a whole board, and then falls quiet."""

import sys
from collections.abc import Iterator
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
_COLUMN_NUMBERS = "123456"

Arrivals = Queue[str | OSError | None]  # A line, a failure to read, or None at the end.


def read_pasted(rules: Rules, turn: Mark | None) -> Reading:
    if is_terminal(sys.stdin):
        print("Paste the board or the game, then press Enter.", file=sys.stderr)
    text = ""
    for text in _text_at_each_pause():
        if text.strip() and text.endswith("\n\n\n"):
            break  # Enter, pressed again and again, asks what is missing.
        if _is_worth_reading(text, rules):
            with suppress(UnfinishedError):
                return read(text, rules, turn)
    if not text.strip():
        raise InputError("nothing was pasted: give a board or a game on standard input")
    return read(text, rules, turn)


def _is_worth_reading(text: str, rules: Rules) -> bool:
    """`1 2 3` is a game, but it may also begin a board, so we wait for more."""
    bare = "".join(char for char in text if not char.isspace() and char not in "[,]")
    return bare not in ("", _COLUMN_NUMBERS[: rules.width])


def _text_at_each_pause() -> Iterator[str]:
    """All that has come so far: each time that the input falls quiet, and at its end."""
    arrivals: Arrivals = Queue(maxsize=100)
    Thread(target=_pass_on, args=(arrivals,), daemon=True).start()
    text = ""
    has_grown = False
    while len(text) <= MAX_LENGTH:
        try:
            arrival = arrivals.get(timeout=QUIET_SECONDS)
        except Empty:
            if has_grown:
                yield text
            has_grown = False
            continue
        if arrival is None:
            yield text
            return
        if isinstance(arrival, OSError):
            raise arrival
        text += arrival + "\n"
        has_grown = True
    raise InputError(TOO_LONG)


def _pass_on(arrivals: Arrivals) -> None:
    """Reading waits for ever, so it has a thread of its own."""
    try:
        for line in lines_of(standard_input()):
            arrivals.put(line)
    except OSError as error:
        arrivals.put(error)
    finally:
        arrivals.put(None)
