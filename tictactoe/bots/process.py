"""A child process that is asked one line and answers with one, and that never outlives us."""

import os
import subprocess
import sys
from contextlib import suppress
from math import ceil
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Thread
from typing import IO

from tictactoe.bots.system import Child, Command
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.text import quoted, shortened

CHECK_SECONDS = 0.05  # How often a wait checks that the answer is still wanted.
EXIT_SECONDS = 2.0  # How long a bot gets to save its files and exit.
HURRIED_EXIT_SECONDS = 0.2  # The same in mid-move, when a person has pressed undo or quit.
SHORTEST_LOADING_TIMEOUT = 10.0  # Starting and importing should not count against a quick move.
LONGEST_ANSWER = 1 << 16
# Printing every board of a plain minimax comes to a few tens of megabytes, and is allowed.
MOST_BYTES_PER_MOVE = 128 << 20
STDERR_BYTES_KEPT = 4096
STDERR_LINES_SHOWN = 6


class BotFaultError(Exception):
    """The message continues the sentence "The bot ..."."""


class RaisedError(BotFaultError):
    """`kind` names the class of the bot's own error, and `missing` a module that it lacks."""

    def __init__(self, error: str, place: str, kind: str, missing: str) -> None:
        super().__init__(f"raised {error}\n{place}")
        self.kind = kind
        self.missing = missing
        # With no line of the bot's own, it was the call that failed: say, for want of arguments.
        self.is_from_the_call = kind == "TypeError" and not place


class WrongFormError(BotFaultError):
    """The answer is not a (row, column)."""


class NoAnswerError(BotFaultError):
    """The bot is still running, and shows no sign of answering."""


class StoppedError(Exception):
    """The guard stopped the program. What it would have done next is not known."""

    def __init__(self, stopped: str, file: str, place: str) -> None:
        self.summary = f"it tried to {stopped}"
        self.file = file  # Empty if it tried to start a program.
        super().__init__(
            f"the program tried to {stopped}\n"
            "That was not done. verify stopped it there, so there is no verdict.\n"
            f"It was at:\n{place}"
        )


def worker_command(module: str, *arguments: str) -> list[str]:
    # -P keeps our own folder off the import path of the user's code.
    return [sys.executable, "-P", str(Path(__file__).with_name("launch.py")), module, *arguments]


class BotProcess:
    def __init__(self, command: Command) -> None:
        self._changed = Condition()
        self._output = b""  # Never starts with white space, so blank lines are skipped.
        self._output_ended = False
        self._stderr_tail = b""
        self._bytes_this_move = 0
        self._is_mid_move = False
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._child = Child(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # On Windows, Python would use a code page that lacks most characters.
            env=os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"},
        )
        process = self._child.process
        self._readers = [
            Thread(target=self._read_stdout, args=[process.stdout], daemon=True),
            Thread(target=self._read_stderr, args=[process.stderr], daemon=True),
        ]
        # Writing has a thread too, so that a bot which never reads cannot stall us.
        writer = Thread(target=self._write_requests, args=[process.stdin], daemon=True)
        for thread in (*self._readers, writer):
            thread.start()

    def ask(self, request: str, timeout: float) -> str:
        """Raises BotFaultError if no answer comes."""
        with self._changed:
            if self._output:
                text = quoted(self._output.decode(errors="replace").strip(), 40)
                raise BotFaultError(f"printed {text} without being asked")
            self._bytes_this_move = 0
            self._is_mid_move = True
            self._requests.put(request)
            # Counting short waits, not reading a clock, leaves out time spent under Ctrl-Z.
            for _ in range(ceil(timeout / CHECK_SECONDS)):
                if self._changed.wait_for(self._has_news, CHECK_SECONDS):
                    break
                stop_if_stale()
            self._is_mid_move = False
            if self._is_flooding():
                raise NoAnswerError("flooded its output")
            if answer := self._take_line():
                return answer
            if not self._has_stopped():
                raise NoAnswerError(f"gave no answer within the timeout of {timeout:g} s")
        ending = self._how_it_stopped()
        self.close()  # Its last answer may still have been in the pipe.
        if answer := self._take_line():
            return answer
        raise BotFaultError(f"{ending} without answering")

    def ask_while_busy(self, request: str) -> str:
        """Send a line to a bot that has not answered. Returns its next line, if one comes soon."""
        with self._changed:
            self._requests.put(request)
            self._changed.wait_for(lambda: b"\n" in self._output or self._output_ended, 2)
            return self._take_line()

    def stderr_tail(self) -> str:
        """The last lines of its standard error, to add to a message."""
        lines = self._stderr_tail.decode(errors="replace").splitlines()
        kept = [line for line in lines if line.strip() and not line.startswith("Traceback (most")]
        tail = "".join(f"\n  {shortened(line, 200)}" for line in kept[-STDERR_LINES_SHOWN:])
        return f"\nIt last printed:{tail}" if tail else ""

    def close(self) -> None:
        """End its input, so that it may exit by itself, and then kill whatever is left."""
        self._requests.put(None)
        seconds = HURRIED_EXIT_SECONDS if self._is_mid_move else EXIT_SECONDS
        self._child.end(seconds)
        for reader in self._readers:
            reader.join(seconds)

    def _take_line(self) -> str:
        with self._changed:
            line, newline, rest = self._output.partition(b"\n")
            if not newline:
                return ""
            self._output = rest.lstrip()
            return line.strip().decode(errors="replace")

    def _has_news(self) -> bool:
        return b"\n" in self._output or self._is_flooding() or self._has_stopped()

    def _has_stopped(self) -> bool:
        # Its output stays open after it exits, if a process that it started still lives.
        return self._output_ended or self._child.process.poll() is not None

    def _is_flooding(self) -> bool:
        return len(self._output) > LONGEST_ANSWER or self._bytes_this_move > MOST_BYTES_PER_MOVE

    def _how_it_stopped(self) -> str:
        try:
            status = self._child.process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"

    def _write_requests(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If it has exited, `ask` will find that out.
            for request in iter(self._requests.get, None):
                pipe.write(f"{request}\n".encode())

    def _read_stdout(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(1 << 16):
                with self._changed:
                    self._output = (self._output + chunk).lstrip()[: LONGEST_ANSWER + 1]
                    self._bytes_this_move += len(chunk)
                    self._changed.notify()
        with self._changed:
            self._output_ended = True
            self._changed.notify()

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(1 << 16):
                with self._changed:
                    self._stderr_tail = (self._stderr_tail + chunk)[-STDERR_BYTES_KEPT:]
                    self._bytes_this_move += len(chunk)
                    if self._is_flooding():
                        self._changed.notify()
