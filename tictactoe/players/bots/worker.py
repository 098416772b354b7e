"""The script that runs a user's Python function: `worker.py FILE FUNCTION`.

It reads `load`, then boards (`X...O....`), and answers each with a line of JSON. It must not
import the tictactoe package, because the user's file may have that very name.
"""

import importlib.util
import json
import operator
import os
import signal
import sys
import traceback
from types import FunctionType, ModuleType
from typing import Any

Reply = dict[str, object]
FRAMES_SHOWN = 4


def main(path: str, function: str) -> None:
    # The conversation moves to private channels, so that print() and input() cannot disturb it.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # How a hung bot is asked where it is.
    module = None
    for request in requests:
        reply: Reply = {}
        try:
            if module is None:
                module = _load(os.path.abspath(path))  # noqa: PTH100
                if not callable(getattr(module, function, None)):
                    reply = {"functions": _function_names(module)}
            else:
                reply = _describe(getattr(module, function)(_rows(request)))
        except BaseException as error:
            reply = _describe_error(error)
        replies.write(json.dumps(reply) + "\n")


def _load(path: str) -> ModuleType:
    folder, file = os.path.split(path)
    name = file.removesuffix(".py")
    sys.path.insert(0, folder)
    sys.argv = [path]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    spec.loader.exec_module(module)
    return module


def _function_names(module: ModuleType) -> list[str]:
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


def _describe_error(error: BaseException) -> Reply:
    frames = [
        f"{frame.filename}, line {frame.lineno}, in {frame.name}: {(frame.line or '')[:100]}"
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and not frame.filename.startswith("<frozen")
    ]
    if isinstance(error, SyntaxError):
        frames.append(f"{error.filename}, line {error.lineno}: {(error.text or '').strip()[:100]}")
    cause = f"{type(error).__name__}: {str(error)[:500]}".removesuffix(": ")
    return {"error": cause, "place": "\n".join(f"  {line}" for line in frames[-FRAMES_SHOWN:])}


if __name__ == "__main__":
    main(*sys.argv[1:])
