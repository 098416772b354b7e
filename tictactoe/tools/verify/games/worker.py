"""The script that runs a user's whole game: `worker.py FILE fork|rerun`.

A request is a line of JSON with a `key` to type, or a null key to start the game afresh. The
reply holds what the game printed until it next asked, or ended.

With `fork`, a copy of this process takes each key, and the request `back` ends that copy. So an
earlier question can be answered in another way, and nothing is computed twice.

It must not import the tictactoe package, because the user's file may have that very name.
"""

import builtins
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
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from tictactoe.tools.verify.games.chance import Chance
else:
    sys.path.insert(0, str(Path(__file__).parent))
    from chance import Chance

    del sys.path[0], sys.modules["chance"]

HEAD_BYTES, TAIL_BYTES = 8_000, 16_000  # Kept of each step's printing.
FRAMES_SHOWN = 4
CHECK_SECONDS = 0.1
ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|.)|[\x00-\x08\x0b-\x1f]")
SCREEN_COMMAND = re.compile(r"\W*(cls|clear|pause|color|title|mode)\b", re.IGNORECASE)
exit_at_once, sleep = os._exit, time.sleep  # The game gets others in their place.


class Printed(io.BytesIO):
    """The game's output. A search may print megabytes, so the middle is dropped."""

    def __init__(self) -> None:
        self._kept = bytearray()

    def write(self, data: Any) -> int:
        self._kept += data
        if len(self._kept) > 8 * TAIL_BYTES:
            del self._kept[HEAD_BYTES:-TAIL_BYTES]
        return len(data)

    def close(self) -> None:
        """It stays open for the next run."""

    def take(self) -> str:
        kept, self._kept = self._kept, bytearray()
        if len(kept) > HEAD_BYTES + TAIL_BYTES:
            kept[HEAD_BYTES:-TAIL_BYTES] = b"\n(more)\n"
        return ESCAPE_CODE.sub("", kept.decode(errors="replace"))


class Keyboard(io.TextIOBase):
    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        return f"{input()}\n"


class Worker:
    def __init__(self, path: str, can_fork: bool) -> None:
        self._path, self._can_fork = Path(path).absolute(), can_fork
        # The pipes move to private numbers, so that the game cannot disturb them.
        self._requests, self._replies = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._printed, self._chance = Printed(), Chance()
        self._our_modules = dict(sys.modules)
        self._typed, self._deadline = "", math.inf
        sys.path.insert(0, str(self._path.parent))
        sys.argv = [path]
        builtins.input = self._input
        os._exit = lambda status: self._finish(ending="exit")

    def next_key(self) -> str:  # noqa: RET503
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
        while time.monotonic() < self._deadline:  # The main thread runs no game, so it keeps time.
            sleep(CHECK_SECONDS)
        self._hang()

    def _next_request(self) -> Any:  # noqa: RET503
        while (line := self._requests.readline().strip()) not in (b"", b"back"):
            if sys.platform != "win32" and self._can_fork:
                state = random.getstate()
                if copy := os.fork():
                    os.waitpid(copy, 0)
                    self._send({"is_gone": True})
                    continue
                random.setstate(state)  # Python gives a copy new random numbers.
            return json.loads(line)
        exit_at_once(0)

    def _run(self, request: Any) -> NoReturn:
        self._forget_the_games_modules()
        game = sys.modules["__main__"] = ModuleType("__main__")
        game.__file__ = str(self._path)
        sys.stdin = Keyboard()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self._printed, "utf-8", "replace", "\n", write_through=True
        )
        self._typed = ""
        self._chance.new_run()
        self._begin_step(request)
        try:
            exec(_compiled(self._path), vars(game))
        except SystemExit:
            pass
        except BaseException as error:
            self._finish(ending="crash", **_describe(error))
        self._finish(ending="exit", functions=_function_names(game))

    def _forget_the_games_modules(self) -> None:
        """Files beside the game may hold its board, so each run loads them again."""
        for name in sys.modules.keys() - self._our_modules.keys():
            file = str(getattr(sys.modules[name], "__file__", ""))
            top = self._path.parent / name.partition(".")[0]
            if file == f"{top}.py" or file.startswith(f"{top}{os.sep}"):
                del sys.modules[name]

    def _begin_step(self, request: Any) -> None:
        self._chance.begin_step(request["seed"], self._typed)
        self._typed += f"{request['key']}\n"
        self._thread = threading.get_ident()
        self._set_alarm(request["timeout"])

    def _set_alarm(self, seconds: float) -> None:
        """0 turns it off. A process that forks should have no threads, so it uses a signal."""
        self._deadline = time.monotonic() + seconds if seconds else math.inf
        if sys.platform != "win32" and self._can_fork:
            signal.signal(signal.SIGALRM, lambda *_: self._hang())
            signal.setitimer(signal.ITIMER_REAL, seconds)

    def _end_step(self, **reply: object) -> None:
        self._set_alarm(0)
        if not sys.stdout.closed:
            sys.stdout.flush()
        self._send(reply | {"text": self._printed.take(), "ways": self._chance.ways()})

    def _input(self, prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        self._end_step(ending="asks")
        return self.next_key()

    def _finish(self, **reply: object) -> NoReturn:
        self._end_step(**reply)
        self.next_key()
        exit_at_once(1)  # A game that has ended is never sent a key.

    def _hang(self) -> NoReturn:
        place = _place(traceback.extract_stack(sys._current_frames()[self._thread]))
        self._send({"ending": "hang", "place": place, "text": self._printed.take()})
        exit_at_once(0)

    def _send(self, reply: dict[str, object]) -> None:
        self._replies.write(f"{json.dumps(reply, ensure_ascii=False)}\n".encode(errors="replace"))
        self._replies.flush()


def skip_waiting_and_clearing() -> None:
    def unless_for_the_screen(run: Any, result: object) -> Any:
        def instead(args: object, *more: Any, **options: Any) -> object:
            return result if SCREEN_COMMAND.match(str(args)) else run(args, *more, **options)

        return instead

    time.sleep = lambda seconds: None
    os.system = unless_for_the_screen(os.system, 0)
    subprocess.call = unless_for_the_screen(subprocess.call, 0)
    subprocess.run = unless_for_the_screen(subprocess.run, subprocess.CompletedProcess("", 0))


@cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), path, "exec")


def _function_names(game: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(game).items()
        if isinstance(value, FunctionType) or (callable(value) and hasattr(value, "__wrapped__"))
        if value.__module__ == game.__name__
    ]


def _describe(error: BaseException) -> dict[str, str]:
    stack = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SyntaxError):
        file, text = str(error.filename), error.text or ""
        stack.append(traceback.FrameSummary(file, error.lineno, "<module>", line=text))
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return {
        "error": f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": "),
        "place": _place(stack),
        "missing": (missing or "").partition(".")[0],
    }


def _place(stack: traceback.StackSummary) -> str:
    ours = (str(Path(__file__).parent), threading.__file__, random.__file__, "<frozen")
    lines = [
        f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}: {frame.line}"[:200]
        for frame in stack
        if not frame.filename.startswith(ours)
    ]
    return "\n".join(lines[-FRAMES_SHOWN:])


if __name__ == "__main__":
    skip_waiting_and_clearing()
    Worker(sys.argv[1], sys.argv[2] == "fork").next_key()
