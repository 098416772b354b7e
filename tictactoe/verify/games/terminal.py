"""Stands in for a game's keyboard and screen. This runs in the game's process."""

import errno
import io
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from tictactoe.bots.imports import after_import
from tictactoe.bots.screen_commands import skip_screen_commands

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

# So much is kept of the start and of the end of what one step prints.
HEAD_BYTES = 8_000
TAIL_BYTES = 16_000
# `\x1b[31m`, which means red, or a bell. But not a tab or a new line.
ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|.)|[\x00-\x08\x0b-\x1f]")


class Terminal(io.RawIOBase):
    """The game's keyboard and screen. A search may print megabytes, so the middle is dropped."""

    name = "<terminal>"

    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask
        self._printed = bytearray()
        self._old_keyboards: list[object] = []

    def connect(self) -> None:
        """From now on, `input` and `print` come here."""
        self._old_keyboards.append(sys.stdin)  # Closing one that an old run waits in would hang.
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self), encoding="utf-8")
        sys.stdout = io.TextIOWrapper(self, encoding="utf-8", errors="replace", newline="\n")
        sys.stderr = sys.stdout

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def close(self) -> None:
        """It stays open for the next run."""

    def readinto(self, buffer: "WriteableBuffer") -> int:
        line = f"{self._ask()}\n".encode()
        memoryview(buffer)[: len(line)] = line
        return len(line)

    def write(self, data: "ReadableBuffer") -> int:
        written = bytes(data)
        self._printed += written
        if len(self._printed) > 8 * TAIL_BYTES:
            del self._printed[HEAD_BYTES:-TAIL_BYTES]
        return len(written)

    def take_printed(self) -> str:
        kept = self._printed
        self._printed = bytearray()
        if len(kept) > HEAD_BYTES + TAIL_BYTES:
            kept[HEAD_BYTES:-TAIL_BYTES] = b"\n(more)\n"
        return ESCAPE_CODE.sub("", kept.decode(errors="replace"))


def stand_in_for_the_screen() -> None:
    """Waiting and clearing are skipped, and the screen has the usual size."""
    time.sleep = lambda seconds: None
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
    skip_screen_commands()


def when_a_window_opens(instead: Callable[..., NoReturn]) -> None:
    """A game may import such a library and never open a window, so the import is allowed."""
    after_import("_tkinter", lambda tk: vars(tk).update(create=instead))  # turtle uses it too.
    after_import("pygame.display", lambda display: vars(display).update(set_mode=instead))


def lacks_a_window_library(error: BaseException, path: Path) -> bool:
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    if missing == "pygame":  # A game in the terminal may use it for sound alone.
        source = path.read_bytes()
        return b"display" in source or b"mixer" not in source
    return missing in ("tkinter", "_tkinter", "turtle")


def needs_a_real_terminal(error: BaseException) -> bool:
    """Whether the error comes from our pipes, which stand where a terminal would be."""
    return (
        isinstance(error, io.UnsupportedOperation)
        or error.args[:1] == (errno.ENOTTY,)
        or type(error).__module__ in ("termios", "_curses")
    )
