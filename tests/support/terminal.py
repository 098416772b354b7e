"""Runs the real program in a pseudo-terminal whose screen can be read. POSIX only."""

import termios
import time
from functools import cached_property

import pexpect
import pyte

from tests.support.program import COMMAND, PATIENCE, environment


class Terminal:
    def __init__(self, *arguments, size=(80, 24), command=COMMAND, **extra):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            dimensions=size[::-1],
            env=environment(**extra),
            timeout=PATIENCE,
        )
        self.child.delaybeforesend = None

    @cached_property
    def text(self):
        """Drawing it is slow, so it is kept until the screen changes."""
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.child.send(keys)
        return self

    def wait_until(self, condition, what="a condition"):
        deadline = time.monotonic() + PATIENCE
        while not condition() or self._is_drawing():
            assert time.monotonic() < deadline, f"waited for {what!r} on:\n{self.text}"
            assert self._read() or condition(), f"it ended without {what!r}:\n{self.text}"
        return self

    def _is_drawing(self):
        """A frame may come in pieces. The live screen ends each with a reset of the style."""
        is_live = self.raw.rfind(b"\x1b[?1049h") > self.raw.rfind(b"\x1b[?1049l")
        return is_live and not self.raw.endswith(b"\x1b[0m") and self.child.isalive()

    def see(self, *texts):
        return self.wait_until(lambda: all(text in self.text for text in texts), texts)

    def lose(self, text):
        return self.wait_until(lambda: text not in self.text, f"no {text}")

    def find(self, text):
        row = next(row for row, line in enumerate(self.screen.display) if text in line)
        return self.screen.display[row].index(text) + 1, row

    def click(self, text):
        return self.click_at(*self.find(text))

    def point_at(self, text):
        column, row = self.find(text)
        return self.send(f"\x1b[<35;{column + 1};{row + 1}M")

    def click_at(self, column, row):
        return self.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        vars(self).pop("text", None)
        self.child.setwinsize(rows, columns)
        return self

    def finish(self):
        """Wait for the end, check that the terminal is as it was, and return the exit status."""
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        flags = termios.tcgetattr(self.child.child_fd)[3]
        assert flags & termios.ECHO
        assert flags & termios.ICANON
        for mode in (b"1049", b"1000", b"2004"):  # Alternate screen, mouse, bracketed paste.
            assert self.raw.rfind(b"\x1b[?%bh" % mode) <= self.raw.rfind(b"\x1b[?%bl" % mode)
        assert self.raw.rfind(b"\x1b[?25l") <= self.raw.rfind(b"\x1b[?25h")
        assert b"Traceback" not in self.raw
        return self.exit_status()

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self.child.isalive():
            assert time.monotonic() < deadline, "still running"
            time.sleep(0.01)
        return self.child.exitstatus

    @property
    def left_behind(self):
        """What was printed after the live screen closed."""
        return self.raw.rpartition(b"\x1b[?1049l")[2].decode()

    def _read(self):
        try:
            data = self.child.read_nonblocking(1 << 16, timeout=0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        vars(self).pop("text", None)
        return True
