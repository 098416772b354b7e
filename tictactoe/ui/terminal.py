"""The streams that the program was given. How Windows differs in them is kept here."""

import codecs
import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

KEY_CHECK_SECONDS = 0.02
LONGEST_READ = 1 << 16


def open_text(file: str | int) -> TextIO:
    """The one place where bytes become text: UTF-8, or UTF-16 with a byte-order mark."""
    data = open(file, "rb", closefd=isinstance(file, str))  # noqa: SIM115
    is_utf16 = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(data, "utf-16" if is_utf16 else "utf-8", errors="replace")


def standard_input() -> TextIO:
    """A stream of its own, since Python cannot exit while a thread waits in `sys.stdin`."""
    try:
        return open_text(sys.stdin.fileno()) if sys.stdin else io.StringIO()
    except io.UnsupportedOperation:  # IDLE's input is text already.
        return sys.stdin


def lines_of(text: TextIO) -> Iterator[str]:
    """The lines without their ends. An endless line comes in pieces, which are too long to use."""
    while line := text.readline(LONGEST_READ):
        if "\r" in line and len(line) < LONGEST_READ:  # Only `open_text` has changed those.
            yield from line.strip("\ufeff\r\n").split("\r")
        else:
            yield line.strip("\ufeff\n")


def is_terminal(stream: TextIO | None) -> bool:
    """`isatty` alone is not enough: IDLE's streams say yes, and on Windows so does NUL."""
    try:
        if stream is None or not os.isatty(stream.fileno()):
            return False
    except (OSError, ValueError):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def is_dumb() -> bool:
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_draw() -> bool:
    """Whether a person is at a terminal that understands escape codes."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and not is_dumb()


def is_watched() -> bool:
    """Whether keys that are typed now are meant for us, and not for the shell."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return False
    if sys.platform != "win32":
        try:
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()  # Not in the background.
        except OSError:
            return False
    return True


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
    _typed_so_far: list[str] = []

    def line_typed_within(seconds: float) -> str | None:
        """Windows cannot say whether a whole line is waiting, so this gathers it key by key."""
        import ctypes
        import msvcrt

        # Wine's console reads no keys until something has waited on it.
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        ctypes.windll.kernel32.WaitForSingleObject(console, 0)
        deadline = time.monotonic() + seconds
        while True:
            while msvcrt.kbhit():
                key = msvcrt.getwche()
                if key in "\r\n":
                    print()
                    line, _typed_so_far[:] = "".join(_typed_so_far), []
                    return f"{line}\n"
                if key in "\x04\x1a":  # Ctrl-D and Ctrl-Z end the input.
                    return ""
                if key in "\0\xe0":  # An arrow or the like, which comes in two parts.
                    msvcrt.getwch()
                elif key == "\b":
                    del _typed_so_far[-1:]
                else:
                    _typed_so_far.append(key)
            if (left := deadline - time.monotonic()) <= 0:
                return None
            time.sleep(min(left, KEY_CHECK_SECONDS))

else:

    def line_typed_within(seconds: float) -> str | None:
        """None if no line came in time, and "" at the end of input."""
        import select

        return sys.stdin.readline() if select.select([sys.stdin], [], [], seconds)[0] else None
