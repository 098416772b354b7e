"""The streams that the program was given. How Windows differs in them is kept here."""

import codecs
import errno
import io
import locale
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt
else:
    import select

KEY_CHECK_SECONDS = 0.02
LONGEST_READ = 65_536
BYTE_ORDER_MARK = "\ufeff"  # Some Windows programs start their text with it. It is not seen.


def open_text(file: str | int) -> TextIO:
    """The one place where bytes become text: UTF-8, or UTF-16 with a byte-order mark."""
    is_path = isinstance(file, str)  # If not, it is the number of a file that must stay open.
    data = open(file, "rb", closefd=is_path)  # noqa: SIM115
    first_bytes = data.peek(2)
    if not first_bytes:  # At a terminal, to read again would wait for a second Ctrl-D.
        data.close()
        return io.StringIO()
    is_utf16 = first_bytes.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_utf16 else "utf-8"
    return io.TextIOWrapper(data, encoding, errors="replace")


def standard_input() -> TextIO:
    """A stream of its own, since Python cannot exit while a thread waits in `sys.stdin`."""
    if not sys.stdin:
        return io.StringIO()
    try:
        return open_text(sys.stdin.fileno())
    except io.UnsupportedOperation:  # IDLE's input is text already.
        return sys.stdin


def lines_of(text: TextIO) -> Iterator[str]:
    """The lines without their ends. An endless line comes in pieces, which are too long to use."""
    while True:
        line = text.readline(LONGEST_READ)
        if not line:
            return
        # `open_text` turns every kind of line end into "\n". Another stream may leave "\r" in.
        if "\r" in line and len(line) < LONGEST_READ:
            yield from line.strip(BYTE_ORDER_MARK + "\r\n").split("\r")
        else:
            yield line.strip(BYTE_ORDER_MARK + "\n")
        if len(line) < LONGEST_READ and not line.endswith(("\n", "\r")):
            return  # The input ended in the middle of a line. A terminal says so only once.


def is_terminal(stream: TextIO | None) -> bool:
    """`isatty` alone is not enough: IDLE's streams say yes, and on Windows so does NUL."""
    try:
        if stream is None or not os.isatty(stream.fileno()):
            return False
    except (OSError, ValueError):
        return False
    if sys.platform == "win32":
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        # Only a real console has a mode.
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def is_dumb() -> bool:
    """Whether the terminal can only print text, with no colours and no moving cursor."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_draw() -> bool:
    """Whether a person is at a terminal that understands escape codes."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and not is_dumb()


def is_watched() -> bool:
    """Whether keys that are typed now are meant for us, and not for the shell."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and not is_in_background(sys.stdin)


def is_in_background(terminal: TextIO) -> bool:
    """Whether the shell, or another job, has this terminal now."""
    if sys.platform == "win32":
        return False
    try:
        return os.tcgetpgrp(terminal.fileno()) != os.getpgrp()
    except OSError:  # It is not the terminal that we were started from.
        return True


def lacks_unicode() -> bool:
    """The fonts of Linux's own console lack some of the blocks and lines.

    Under `LC_ALL=C` Python still writes UTF-8, so only the locale says that the terminal is ASCII.
    """
    is_ascii = codecs.lookup(locale.getencoding()).name == "ascii"  # It has many spellings.
    return is_ascii or os.environ.get("TERM") == "linux"


def use_ascii() -> None:
    """Everything that draws looks at the encoding of its stream."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="backslashreplace")


@contextmanager
def until_pipe_closes() -> Iterator[None]:
    """A reader that stops early, as `head` does, is not an error."""
    try:
        yield
    except OSError as error:
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if not (isinstance(error, BrokenPipeError) or is_closed_on_windows):
            raise


if sys.platform == "win32":

    def has_input_within(seconds: float) -> bool:
        """Wait for typing, but read none of it. Windows tells us at the first key of a line."""
        # Wine's console sees no keys until something has waited on it.
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        ctypes.windll.kernel32.WaitForSingleObject(console, 0)
        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit():
            seconds_left = deadline - time.monotonic()
            if seconds_left <= 0:
                return False
            time.sleep(min(seconds_left, KEY_CHECK_SECONDS))
        return True

else:

    def has_input_within(seconds: float) -> bool:
        """Wait for typing, but read none of it. The terminal tells us when a line is whole."""
        ready, _, _ = select.select([sys.stdin], [], [], seconds)
        return bool(ready)
