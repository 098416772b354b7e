"""Runs a user's whole game, in a process of its own.

A request is its length in five digits, and then JSON with a `key` to type, or a null key to start
the game afresh. The reply holds what the game printed until it next asked, or ended.

With `fork`, a copy of this process takes each key, and an empty request ends that copy. So an
earlier question can be answered in another way, and nothing is computed twice.
"""

import builtins
import errno
import gc
import io
import json
import math
import os
import random
import re
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from tictactoe.bots.errors import Reply, describe_error, is_library, place_of
from tictactoe.bots.guard import Guard
from tictactoe.verify.games.chance import Chance

HEAD_BYTES, TAIL_BYTES = 8_000, 16_000  # Kept of each step's printing.
CHECK_SECONDS = 0.1
KNOWN_LOOP_SECONDS = 1.0  # How long it may stay in a loop that has been waited out once.
WENT_BACK = 77  # The exit status of a copy that was told to end.
ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|.)|[\x00-\x08\x0b-\x1f]")
# `cls`, `["clear"]` or nothing at all, which switches colours on in Windows. But not `echo`.
SCREEN_COMMAND = re.compile(r"\W*($|(cls|clear|pause|color|title|mode)\b)", re.IGNORECASE)
OPENS_A_WINDOW = {"_tkinter": "create", "pygame.display": "set_mode"}  # turtle uses tkinter.
exit_at_once, sleep = os._exit, time.sleep  # The game gets others in their place.


class Terminal(io.RawIOBase):
    """The game's keyboard and screen. A search may print megabytes, so the middle is dropped."""

    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask
        self._printed = bytearray()

    def readable(self) -> bool:
        return True

    writable = isatty = readable

    def close(self) -> None:
        """It stays open for the next run."""

    def readinto(self, buffer: Any) -> int:
        line = f"{self._ask()}\n".encode()
        buffer[: len(line)] = line
        return len(line)

    def write(self, data: Any) -> int:
        self._printed += data
        if len(self._printed) > 8 * TAIL_BYTES:
            del self._printed[HEAD_BYTES:-TAIL_BYTES]
        return len(data)

    def take_printed(self) -> str:
        kept, self._printed = self._printed, bytearray()
        if len(kept) > HEAD_BYTES + TAIL_BYTES:
            kept[HEAD_BYTES:-TAIL_BYTES] = b"\n(more)\n"
        return ESCAPE_CODE.sub("", kept.decode(errors="replace"))


class Worker:
    def __init__(self, path: str, scratch_folder: str, *, can_fork: bool, is_steered: bool) -> None:
        self._path, self._can_fork = Path(path).resolve(), can_fork
        # The pipes move to private numbers, so that the game cannot disturb them.
        self._requests, self._replies = os.dup(0), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._terminal, self._chance = Terminal(self._ask), Chance() if is_steered else None
        self._keyboards: list[object] = []
        self._typed, self._began, self._request = "", math.inf, dict[str, Any](timeout=0)
        self._guard = Guard(scratch_folder, self._stop, allows_programs=False)
        self._guard.begin()
        self._our_modules = dict(sys.modules)
        self._folder = Path.cwd()
        sys.path.insert(0, str(self._path.parent))
        sys.argv = [path]
        os._exit = lambda status: self._finish(ending="exit")
        when_a_window_opens(lambda *_, **__: self._finish(ending="window"))
        if not can_fork:  # Only the main thread may set a handler, and we never press Ctrl-C.
            vars(signal).update(signal=lambda number, handler: signal.getsignal(number))

    def next_key(self) -> str:
        """Wait for a key for the game. A request to start afresh never returns here."""
        request = self._next_request()
        if request["key"] is not None:
            self._begin_step(request)
            return str(request["key"])
        if self._can_fork:
            self._run(request)
        # The old game is left waiting for ever. A bare `except:` would catch any error we raised.
        threading.Thread(target=self._run, args=[request]).start()
        while threading.current_thread() is not threading.main_thread():
            threading.Event().wait()
        while True:  # The main thread runs no game, so it keeps time.
            sleep(CHECK_SECONDS)
            self._check_time()

    def _next_request(self) -> Any:  # noqa: RET503
        while length := int(os.read(self._requests, 5) or 0):
            line = os.read(self._requests, length)
            if not self._can_fork or self._fork():
                return json.loads(line)
        exit_at_once(WENT_BACK)

    def _fork(self) -> bool:
        """True in the copy. The original waits for the copy to end, and undoes what it wrote."""
        if sys.platform == "win32":
            raise OSError("Windows cannot fork")
        scratch = self._guard.scratch
        random_state = random.getstate()
        contents = scratch.contents()
        places = {file: os.lseek(file, 0, os.SEEK_CUR) for file in _open_files()}
        with scratch.at_work():
            copy = os.fork()
        if not copy:
            random.setstate(random_state)  # Python gives a copy new random numbers.
            return True
        if os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1]) != WENT_BACK:
            self._send({"is_gone": True})
        scratch.go_back_to(contents)
        for file, place in places.items():
            os.lseek(file, place, os.SEEK_SET)
        return False

    def _run(self, request: Any) -> NoReturn:
        self._forget_the_games_modules()
        self._guard.scratch.start_afresh()
        os.chdir(self._folder)
        game = sys.modules["__main__"] = ModuleType("__main__")
        game.__file__ = str(self._path)
        terminal: Any = self._terminal
        self._keyboards.append(sys.stdin)  # Closing one that an old run waits in would hang.
        sys.stdin = io.TextIOWrapper(io.BufferedReader(terminal), "utf-8")
        sys.stdout = sys.stderr = io.TextIOWrapper(terminal, "utf-8", "replace", "\n")
        self._typed = ""
        if self._chance:
            self._chance.new_run()
        else:
            random.seed()  # As in a new process.
        self._begin_step(request)
        try:
            exec(_compiled(self._path), vars(game))
        except SystemExit:
            pass
        except BaseException as error:
            if _lacks_a_window_library(error, self._path):
                self._finish(ending="window")
            ending = "terminal" if _needs_terminal(error) else "crash"
            self._finish(ending=ending, **describe_error(error))
        self._finish(ending="exit")

    def _forget_the_games_modules(self) -> None:
        """The game's other files may hold its board, so each run loads them again."""
        for name in sys.modules.keys() - self._our_modules.keys():
            facts = getattr(sys.modules[name], "__dict__", {})
            file = facts.get("__file__") or ""
            is_own_file = file.endswith(".py") and not is_library(file)
            is_own_folder = not file and not all(map(is_library, facts.get("__path__", ())))
            if is_own_file or is_own_folder:
                del sys.modules[name]

    def _begin_step(self, request: Any) -> None:
        if self._chance:
            self._chance.begin_step(request["seed"], self._typed)
        self._typed += f"{request['key']}\n"
        self._thread = threading.get_ident()
        self._request, self._began = request, time.monotonic()
        self._set_alarm(CHECK_SECONDS)

    def _set_alarm(self, seconds: float) -> None:
        """0 turns it off. A process that forks should have no threads, so it uses a signal."""
        if sys.platform != "win32" and self._can_fork:
            signal.signal(signal.SIGALRM, lambda *_: self._check_time())
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def _end_step(self, **reply: object) -> None:
        self._began = math.inf
        self._set_alarm(0)
        if not sys.stdout.closed:
            sys.stdout.flush()
        ways = self._chance.ways() if self._chance else 1
        self._send(reply | {"text": self._terminal.take_printed(), "ways": ways})

    def _ask(self) -> str:
        self._end_step(ending="cannot fork" if self._can_fork and _cannot_be_copied() else "asks")
        return self.next_key()

    def _stop(self, reply: Reply) -> NoReturn:
        self._send(reply)
        exit_at_once(WENT_BACK)

    def _finish(self, **reply: object) -> NoReturn:
        self._end_step(**reply)
        self.next_key()
        exit_at_once(1)  # A game that has ended is never sent a key.

    def _check_time(self) -> None:
        waited, timeout = time.monotonic() - self._began, self._request["timeout"]
        if waited > min(KNOWN_LOOP_SECONDS, timeout):
            place = place_of(traceback.extract_stack(sys._current_frames()[self._thread]))
            if waited > timeout or place == self._request["loop"]:
                self._end_step(ending="hang", place=place)
                exit_at_once(WENT_BACK)

    def _send(self, reply: dict[str, object]) -> None:
        self._replies.write(f"{json.dumps(reply, ensure_ascii=False)}\n".encode(errors="replace"))
        self._replies.flush()


def stand_in_for_the_screen() -> None:
    """Waiting and clearing are skipped, and the screen has the usual size."""

    def unless_for_the_screen(run: Any, result: object) -> Any:
        def instead(args: object, *more: Any, **options: Any) -> object:
            return result if SCREEN_COMMAND.match(str(args)) else run(args, *more, **options)

        return instead

    time.sleep = lambda seconds: None
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
    os.system = unless_for_the_screen(os.system, 0)
    subprocess.call = unless_for_the_screen(subprocess.call, 0)
    subprocess.run = unless_for_the_screen(subprocess.run, subprocess.CompletedProcess("", 0))


def when_a_window_opens(instead: Callable[..., NoReturn]) -> None:
    """A game may import such a library and never open a window, so the import is allowed."""
    real_import = builtins.__import__

    def import_and_watch(*arguments: Any, **options: Any) -> ModuleType:
        module = real_import(*arguments, **options)
        for library, function in OPENS_A_WINDOW.items():
            if library in sys.modules:
                setattr(sys.modules[library], function, instead)
        return module

    builtins.__import__ = import_and_watch


def _lacks_a_window_library(error: BaseException, path: Path) -> bool:
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    if missing == "pygame":  # A game in the terminal may use it for sound alone.
        source = path.read_bytes()
        return b"display" in source or b"mixer" not in source
    return missing in ("tkinter", "_tkinter", "turtle")


def _cannot_be_copied() -> bool:
    """A copy of this process would lack the game's other threads, and its locks on a database."""
    if sys.platform == "win32" or threading.active_count() > 1:
        return True
    import fcntl

    return any(fcntl.fcntl(file, fcntl.F_GETFL) & os.O_RDWR for file in _open_files())


def _open_files() -> list[int]:
    numbers = (int(name) for name in os.listdir("/dev/fd"))  # noqa: PTH208
    return list(filter(os.path.isfile, numbers))


@cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), path, "exec")


def _needs_terminal(error: BaseException) -> bool:
    """Whether it comes from our pipes, which stand where a terminal would be."""
    is_ours = isinstance(error, io.UnsupportedOperation) or error.args[:1] == (errno.ENOTTY,)
    return is_ours or type(error).__module__ in ("termios", "_curses")


def main(path: str, scratch_folder: str, way: str, chance: str) -> None:
    stand_in_for_the_screen()
    worker = Worker(path, scratch_folder, can_fork=way == "fork", is_steered=chance == "steered")
    gc.freeze()  # A copy then shares more of its memory, and is made sooner.
    worker.next_key()
