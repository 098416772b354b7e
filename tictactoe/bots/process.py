"""A child process that is asked one line and answers with one, and that never outlives us."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Thread
from typing import IO

from tictactoe.bots.faults import BotFaultError, NoAnswerError
from tictactoe.bots.system import Child, CommandLine
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.text import quoted, shortened

CHECK_SECONDS = 0.05  # How often a wait checks that the answer is still wanted.
EXIT_SECONDS = 2.0  # How long a bot gets to save its files and exit.
HURRIED_EXIT_SECONDS = 0.2  # The same, if a person pressed undo or quit while it was thinking.
SHORTEST_LOADING_TIMEOUT = 10.0  # Starting and importing should not count against a quick move.
BUSY_ANSWER_SECONDS = 2.0
LONGEST_ANSWER = 64 * 1024
# Printing every board of a plain minimax comes to a few tens of megabytes, and is allowed.
MOST_BYTES_PER_MOVE = 128 * 1024 * 1024
BYTES_READ_AT_ONCE = 64 * 1024
STDERR_BYTES_KEPT = 4096
STDERR_LINES_SHOWN = 6


def worker_command(module: str, *arguments: str) -> list[str]:
    launcher = Path(__file__).with_name("launch.py")
    # -P keeps our own folder off the import path of the user's code.
    return [sys.executable, "-P", str(launcher), module, *arguments]


class BotProcess:
    def __init__(self, command: CommandLine) -> None:
        self._changed = Condition()
        self._output = b""  # Never starts with white space, so blank lines are skipped.
        self._output_ended = False
        self._stderr_tail = b""
        self._bytes_this_move = 0
        self._is_mid_move = False
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        # On Windows, Python would use a code page that lacks most characters.
        self._child = Child(command, os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"})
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
            self._send_and_wait(request, timeout)
            if self._is_flooding():
                raise NoAnswerError("flooded its output")
            answer = self._take_line()
            if answer:
                return answer
            if not self._has_stopped():
                raise NoAnswerError(f"gave no answer within the timeout of {timeout:g} s")
        return self._last_answer()

    def ask_while_busy(self, request: str) -> str:
        """Send a line to a bot that has not answered. Returns its next line, if one comes soon."""
        with self._changed:
            self._requests.put(request)
            self._changed.wait_for(
                lambda: self._has_a_line() or self._output_ended, BUSY_ANSWER_SECONDS
            )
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

    def _send_and_wait(self, request: str, timeout: float) -> None:
        self._bytes_this_move = 0
        self._is_mid_move = True
        self._requests.put(request)
        # Counting short waits, not reading a clock, leaves out time spent under Ctrl-Z.
        for _ in range(ceil(timeout / CHECK_SECONDS)):
            if self._changed.wait_for(self._is_done_waiting, CHECK_SECONDS):
                break
            stop_if_stale()
        self._is_mid_move = False

    def _last_answer(self) -> str:
        """It has stopped, but its answer may still be in the pipe."""
        ending = self._how_it_stopped()
        self.close()
        answer = self._take_line()
        if not answer:
            raise BotFaultError(f"{ending} without answering")
        return answer

    def _take_line(self) -> str:
        with self._changed:
            line, newline, rest = self._output.partition(b"\n")
            if not newline:
                return ""
            self._output = rest.lstrip()
            return line.strip().decode(errors="replace")

    def _is_done_waiting(self) -> bool:
        return self._has_a_line() or self._is_flooding() or self._has_stopped()

    def _has_a_line(self) -> bool:
        return b"\n" in self._output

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
        if status < 0:
            return f"was killed by signal {-status}"
        return f"exited with status {status}"

    def _write_requests(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If it has exited, `ask` will find that out.
            for request in iter(self._requests.get, None):
                pipe.write(f"{request}\n".encode())

    def _read_stdout(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks_from(pipe):
            with self._changed:
                output = (self._output + chunk).lstrip()
                self._output = output[: LONGEST_ANSWER + 1]  # One byte more shows a flood.
                self._bytes_this_move += len(chunk)
                self._changed.notify()
        with self._changed:
            self._output_ended = True
            self._changed.notify()

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks_from(pipe):
            with self._changed:
                self._stderr_tail = (self._stderr_tail + chunk)[-STDERR_BYTES_KEPT:]
                self._bytes_this_move += len(chunk)
                if self._is_flooding():
                    self._changed.notify()


def _chunks_from(pipe: IO[bytes]) -> Iterator[bytes]:
    with pipe:
        while True:
            chunk = pipe.read(BYTES_READ_AT_ONCE)
            if not chunk:
                return
            yield chunk
