"""Runs a user's whole game, in a process of its own.

A request is its length in five digits, and then JSON with a `key` to type, or a null key to start
the game afresh. The reply holds what the game printed until it next asked, or ended.

With `fork`, a copy of this process takes each key, and an empty request ends that copy. So an
earlier question can be answered in another way, and nothing is computed twice.
"""

import gc
import json
import math
import os
import random
import signal
import sys
import threading
import time
import traceback
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import NoReturn, TypedDict

from tictactoe.bots.errors import Reply, describe_error, is_library, place_of
from tictactoe.bots.guard import Guard
from tictactoe.bots.imports import import_first_from
from tictactoe.bots.scratch import Scratch
from tictactoe.verify.games.chance import Chance
from tictactoe.verify.games.forking import cannot_be_copied, fork_and_wait
from tictactoe.verify.games.terminal import (
    Terminal,
    lacks_a_window_library,
    needs_a_real_terminal,
    stand_in_for_the_screen,
    when_a_window_opens,
)

LENGTH_DIGITS = 5
CHECK_SECONDS = 0.1
KNOWN_LOOP_SECONDS = 1.0  # How long it may stay in a loop that has been waited out once.
WENT_BACK = 77  # The exit status of a copy that was told to end.

# We replace these two for the game, so we keep the originals for ourselves.
exit_at_once = os._exit
sleep = time.sleep


class Request(TypedDict):
    key: str | None
    seed: int
    timeout: float
    loop: str  # Where the game last hung.


class Worker:
    def __init__(self, path: str, scratch_folder: str, flags: tuple[str, ...]) -> None:
        self._path = Path(path).resolve()
        self._folder = Path.cwd()
        self._can_fork = "fork" in flags

        # The pipes move to private numbers, so that the game cannot disturb them.
        self._requests = os.dup(0)
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

        self._typed = ""
        self._request = Request(key=None, seed=0, timeout=0, loop="")
        self._step_began = math.inf  # Between steps, no time passes.
        self._games_thread = threading.get_ident()

        self._terminal = Terminal(self._ask)
        self._chance = Chance(obeys_seeds="obey-seeds" in flags) if "steer" in flags else None
        self._scratch = Scratch(scratch_folder)
        if "guard" in flags:
            Guard(self._scratch, self._stop).begin()
        self._keep_the_game_from_leaving()

        import_first_from(self._path.parent)
        self._our_modules = dict(sys.modules)
        sys.argv = [path]

    def _keep_the_game_from_leaving(self) -> None:
        os._exit = lambda status: self._finish({"ending": "exit"})
        when_a_window_opens(lambda *_, **__: self._finish({"ending": "window"}))
        if not self._can_fork:  # Only the main thread may set a handler, and we never press Ctrl-C.
            vars(signal).update(signal=lambda number, handler: signal.getsignal(number))

    # Requests

    def next_key(self) -> str:
        """Wait for a key for the game. A request to start afresh never returns here."""
        request = self._next_request()
        if request["key"] is None:
            if self._can_fork:
                self._run(request)
            else:
                self._run_in_a_new_thread(request)
        self._begin_step(request)
        return request["key"]

    def _next_request(self) -> Request:
        while True:
            length = int(os.read(self._requests, LENGTH_DIGITS) or 0)
            if length == 0:
                exit_at_once(WENT_BACK)
            line = os.read(self._requests, length)
            if not self._can_fork or self._fork():
                request: Request = json.loads(line)
                return request

    def _fork(self) -> bool:
        """True in the copy. False in the original, when the copy has ended."""
        status = fork_and_wait(self._scratch)
        if status is None:
            return True
        if status != WENT_BACK:
            self._send({"is_gone": True})
        return False

    # One run of the game

    def _run_in_a_new_thread(self, request: Request) -> NoReturn:
        """The old game is left waiting for ever. Its `except:` could catch any error we raised."""
        threading.Thread(target=self._run, args=[request]).start()
        while threading.current_thread() is not threading.main_thread():
            threading.Event().wait()
        while True:  # The main thread runs no game, so it keeps time.
            sleep(CHECK_SECONDS)
            self._check_time()

    def _run(self, request: Request) -> NoReturn:
        self._start_afresh()
        game = ModuleType("__main__")
        game.__file__ = str(self._path)
        sys.modules["__main__"] = game
        self._begin_step(request)
        try:
            exec(_compiled(self._path), vars(game))
        except SystemExit:
            pass
        except BaseException as error:
            self._finish(self._reply_for(error))
        self._finish({"ending": "exit"})

    def _start_afresh(self) -> None:
        # The game's other files may hold its board, so each run loads them again.
        for name in sys.modules.keys() - self._our_modules.keys():
            if _is_the_games_own(sys.modules[name]):
                del sys.modules[name]
        self._scratch.start_afresh()
        os.chdir(self._folder)
        self._terminal.connect()
        self._typed = ""
        if self._chance:
            self._chance.new_run()
        else:
            random.seed()  # As in a new process.

    def _reply_for(self, error: BaseException) -> Reply:
        if lacks_a_window_library(error, self._path):
            return {"ending": "window"}
        ending = "terminal" if needs_a_real_terminal(error) else "crash"
        return describe_error(error) | {"ending": ending}

    # One step: from a key to the next question

    def _begin_step(self, request: Request) -> None:
        if self._chance:
            self._chance.begin_step(request["seed"], self._typed)
        self._typed += f"{request['key']}\n"
        self._games_thread = threading.get_ident()
        self._request = request
        self._step_began = time.monotonic()
        self._set_alarm(CHECK_SECONDS)

    def _end_step(self, reply: Reply) -> None:
        self._step_began = math.inf
        self._set_alarm(0)
        if not sys.stdout.closed:
            sys.stdout.flush()
        if self._chance:
            reply |= {"ways": self._chance.ways(), "own_seed": self._chance.own_seed}
        self._send(reply | {"text": self._terminal.take_printed()})

    def _ask(self) -> str:
        ending = "cannot fork" if self._can_fork and cannot_be_copied() else "asks"
        self._end_step({"ending": ending})
        return self.next_key()

    def _finish(self, reply: Reply) -> NoReturn:
        self._end_step(reply)
        self.next_key()
        exit_at_once(1)  # A game that has ended is never sent a key.

    def _stop(self, reply: Reply) -> NoReturn:
        self._send(reply)
        exit_at_once(WENT_BACK)

    def _send(self, reply: Reply) -> None:
        line = json.dumps(reply, ensure_ascii=False) + "\n"
        self._replies.write(line.encode(errors="replace"))
        self._replies.flush()

    # Keeping time

    def _set_alarm(self, seconds: float) -> None:
        """0 turns it off. A process that forks should have no threads, so it uses a signal."""
        if sys.platform != "win32" and self._can_fork:
            signal.signal(signal.SIGALRM, lambda *_: self._check_time())
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def _check_time(self) -> None:
        waited = time.monotonic() - self._step_began
        timeout = self._request["timeout"]
        if waited <= min(KNOWN_LOOP_SECONDS, timeout):
            return
        frame = sys._current_frames()[self._games_thread]
        place = place_of(traceback.extract_stack(frame))
        if waited > timeout or place == self._request["loop"]:
            self._end_step({"ending": "hang", "place": place})
            exit_at_once(WENT_BACK)


def _is_the_games_own(module: object) -> bool:
    facts = getattr(module, "__dict__", {})
    file = facts.get("__file__")
    if file:
        return file.endswith(".py") and not is_library(file)
    folders = facts.get("__path__", ())  # A package with no __init__.py has only these.
    return any(not is_library(folder) for folder in folders)


@cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), path, "exec")


def main(path: str, scratch_folder: str, *flags: str) -> None:
    stand_in_for_the_screen()
    worker = Worker(path, scratch_folder, flags)
    gc.freeze()  # A copy then shares more of its memory, and is made sooner.
    worker.next_key()
