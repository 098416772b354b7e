"""Runs a user's Python function, in a process of its own.

It reads `load`, then boards (`X...O....`), and answers each with a line of JSON. `where` asks
which line a busy function has got to, and `reseed` sets its seeds aside.
"""

import _thread
import importlib.util
import json
import operator
import os
import signal
import sys
import threading
import traceback
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NoReturn

from tictactoe.bots.errors import Reply, describe_error, place_of
from tictactoe.bots.guard import Guard
from tictactoe.bots.imports import import_first_from
from tictactoe.bots.scratch import Scratch
from tictactoe.bots.screen_commands import skip_screen_commands
from tictactoe.bots.seeds import reseed_every_generator


class Conversation:
    """Reads requests on a thread of its own, which still works while the function is busy."""

    def __init__(self) -> None:
        # The pipes move to private numbers, so that print() and input() cannot disturb them.
        self._input = os.dup(0)
        self._output = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.requests: SimpleQueue[str | None] = SimpleQueue()
        self._is_busy = False
        # `interrupt_main` does nothing if we were started with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=self._read, args=[threading.get_ident()], daemon=True).start()

    def reply(self, reply: Reply) -> None:
        self._is_busy = False
        self._write(reply)

    def end(self, reply: Reply) -> NoReturn:
        self._write(reply)
        os._exit(1)

    def _write(self, reply: Reply) -> None:
        os.write(self._output, f"{json.dumps(reply)}\n".encode())

    def _read(self, main_thread: int) -> None:
        with os.fdopen(self._input) as lines:
            for line in lines:
                if line == "where\n":
                    stack = traceback.extract_stack(sys._current_frames()[main_thread])
                    self._write({"place": place_of(stack)})
                else:
                    self._is_busy = True
                    self.requests.put(line)
        self.requests.put(None)
        if self._is_busy:  # Stop the function, so that Python can exit and save open files.
            _thread.interrupt_main()


def main(path: str, function: str, scratch_folder: str) -> None:
    """With no `scratch_folder` there is no guard, and the function may save its files."""
    conversation = Conversation()
    if scratch_folder:
        skip_screen_commands()
        Guard(Scratch(scratch_folder), conversation.end).begin()
    module = None
    for request in iter(conversation.requests.get, None):
        reply: Reply
        try:
            if module is None:
                module = _load(os.path.abspath(path))  # noqa: PTH100
                reply = {"has_function": callable(getattr(module, function, None))}
            elif request == "reseed\n":
                reply = {"old_states": reseed_every_generator()}
            else:
                answer = getattr(module, function)(_rows(request))
                reply = {"cell": _cell_of(answer), "answer": ascii(answer)[:60]}
        except BaseException as error:
            reply = describe_error(error)
        conversation.reply(reply)


def _load(path: str) -> ModuleType:
    file = Path(path)
    name = file.name.removesuffix(".py")
    import_first_from(file.parent)
    sys.argv = [path]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    spec.loader.exec_module(module)
    return module


def _rows(cells: str) -> list[list[str | None]]:
    marks = [None if mark == "." else mark for mark in cells]
    return [marks[0:3], marks[3:6], marks[6:9]]


def _cell_of(answer: Any) -> int | None:
    """None unless the answer is a (row, column). NumPy's whole numbers count too."""
    try:
        row = operator.index(answer[0])
        column = operator.index(answer[1])
        if len(answer) == 2 and 0 <= row < 3 and 0 <= column < 3:
            return row * 3 + column
    except (TypeError, LookupError):
        pass
    return None
