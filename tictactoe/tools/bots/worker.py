"""The script that runs a user's Python function: `worker.py FILE FUNCTION`.

It reads `load`, then boards (`X...O....`), and answers each with a line of JSON. `where` asks
which line a busy function has got to. It must not import the tictactoe package, because the
user's file may have that very name.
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
from queue import SimpleQueue
from types import FunctionType, ModuleType
from typing import Any

Reply = dict[str, object]
FRAMES_SHOWN = 4
TOOLS = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
NOT_THE_USERS = (TOOLS, threading.__file__, "<frozen")


class Conversation:
    """Reads requests on a thread of its own, which still works while the function is busy."""

    def __init__(self) -> None:
        # The pipes move to private numbers, so that print() and input() cannot disturb them.
        self._input, self._output = os.dup(0), os.dup(1)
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


def main(path: str, function: str) -> None:
    conversation = Conversation()
    module = None
    for request in iter(conversation.requests.get, None):
        reply: Reply = {}
        try:
            if module is None:
                module = _load(os.path.abspath(path))  # noqa: PTH100
                if not callable(getattr(module, function, None)):
                    reply = {"functions": function_names(module)}
            else:
                reply = _describe(getattr(module, function)(_rows(request)))
        except BaseException as error:
            reply = describe_error(error)
        conversation.reply(reply)


def _load(path: str) -> ModuleType:
    folder, file = os.path.split(path)
    name = file.removesuffix(".py")
    sys.path.insert(0, folder)
    sys.argv, sys.dont_write_bytecode = [path], True  # No cache is left in the user's folder.
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    spec.loader.exec_module(module)
    return module


def function_names(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if isinstance(value, FunctionType)
        or (callable(value) and hasattr(value, "__wrapped__"))  # As under @cache.
        if value.__module__ == module.__name__
    ]


def _rows(cells: str) -> list[list[str | None]]:
    return [[None if mark == "." else mark for mark in cells[row : row + 3]] for row in (0, 3, 6)]


def _describe(answer: Any) -> Reply:
    cell = None
    try:
        row, column = (operator.index(answer[place]) for place in (0, 1))
        if len(answer) == 2 and 0 <= row < 3 and 0 <= column < 3:
            cell = row * 3 + column
    except (TypeError, LookupError):
        pass
    return {"cell": cell, "answer": ascii(answer)[:60]}


def describe_error(error: BaseException) -> Reply:
    stack = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SyntaxError):
        file, text = str(error.filename), error.text or ""
        stack.append(traceback.FrameSummary(file, error.lineno, "<module>", line=text))
    cause = f"{type(error).__name__}: {' '.join(str(error)[:500].splitlines())}".removesuffix(": ")
    missing = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    return {
        "error": cause,
        "place": place_of(stack),
        "kind": type(error).__name__,
        "missing": missing,
    }


def place_of(stack: traceback.StackSummary) -> str:
    lines = [
        f"  {frame.filename}, line {frame.lineno}, in {frame.name}: {(frame.line or '')[:100]}"
        for frame in stack
        if not frame.filename.startswith(NOT_THE_USERS)
    ]
    return "\n".join(lines[-FRAMES_SHOWN:])


if __name__ == "__main__":
    main(*sys.argv[1:])
