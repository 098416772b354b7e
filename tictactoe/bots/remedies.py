"""What to do about a function that fails before it has made a single move."""

import json
import shutil
import sys
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

from tictactoe.bots.process import BotFaultError, RaisedError, WrongFormError
from tictactoe.bots.source import Source
from tictactoe.text import InputError, as_argument, quoted, shortened

WRONG_BOARD_ERRORS = ("IndexError", "ValueError", "TypeError")
HOW_IT_IS_CALLED = (
    'A function gets three rows of "X", "O" or None, and returns (row, column) from 0.'
)


class NoFunctionError(InputError):
    def __init__(self, source: Source, wanted: str) -> None:
        """`wanted` is empty if no function was named."""
        path = shortened(source.path, 200)
        method = wanted.rpartition(".")[2]
        names = [name for name in source.functions if name != wanted]
        self.summary = f"has no function {quoted(wanted, 60)}" if wanted else "needs :FUNCTION"
        advice = "Write one in it, such as: def move(board)"
        if owner := source.class_with_method(method):
            self.summary = f"has {method} as a method of the class {owner}"
            advice = (
                "Add a function that calls it, and change that to fit:\n"
                "  def choose_move(rows):\n"
                f"      return {owner}().{method}(rows)\n"
                f'Then type "{path}:choose_move"'
            )
        elif names:  # A file's main function usually comes after its helpers.
            likely = (get_close_matches(wanted, names) or names[-1:])[0]
            advice = f'Its functions: {", ".join(names)}. Type, say, "{path}:{likely}"'
        super().__init__(f"{path} {self.summary}. {advice}")


def remedy(source: Source, function: str, fault: BotFaultError, *, is_loading: bool) -> str:
    """Empty if the fault lies in the function's own code: then its error and line say it all."""
    does_not_fit = isinstance(fault, WrongFormError)
    if isinstance(fault, RaisedError):
        if fault.missing:
            return how_to_install(fault.missing)
        if fault.kind == "EOFError" or (is_loading and fault.kind == "SystemExit"):
            command = _verify_command(source.path)
            return f"The file starts a game of its own. To test that whole game, run:\n  {command}"
        is_from_the_board = fault.kind in WRONG_BOARD_ERRORS and source.has_another_kind_of_board
        does_not_fit = not is_loading and (fault.is_from_the_call or is_from_the_board)
    return _how_to_make_it_fit(source, function) if does_not_fit else ""


def _how_to_make_it_fit(source: Source, function: str) -> str:
    """It never tries other ways to call the function: many wrong guesses give legal moves."""
    if source.asks_questions:
        return f"The file is a whole game. To test it, run:\n  {_verify_command(source.path)}"
    if source.gives_a_score(function):
        callers = [name for name in source.callers_of(function) if name != function]
        command = _verify_command(f"{source.path}:{callers[0] if callers else 'FUNCTION'}")
        return (
            f"{function} returns a score, not a move. Give the function that picks the move:\n"
            f"  {command}"
        )
    module = Path(source.path).stem
    if module == "adapter":
        return HOW_IT_IS_CALLED
    return (
        f"{HOW_IT_IS_CALLED}\n"
        "If yours works another way, write adapter.py beside it, and change it to fit:\n"
        f"  from {module if module.isidentifier() else 'your_file'} import {function} as yours\n"
        "  def move(rows):\n"
        '      return divmod(yours([mark or " " for row in rows for mark in row]), 3)\n'
        "Pass it any other arguments that it needs. Then verify adapter.py:move."
    )


def _verify_command(player: str) -> str:
    return f"tictactoe verify {as_argument(player)}"


def as_a_program(script: str) -> str:
    """The player that runs a Python script, with a command that exists on this computer."""
    commands = filter(shutil.which, ("py", "python", "python3"))
    return f"exec:{next(commands, as_argument(sys.executable))} {script}"


def how_to_install(package: str) -> str:
    """Empty for a part of Python itself, such as tkinter, which pip cannot install."""
    if package in sys.stdlib_module_names:
        return ""
    from importlib.metadata import distribution  # It is slow to load.

    package, home = shortened(package, 60), Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        command = f"pipx inject tictactoe {package}"
    elif find_spec("pip"):
        command = f"{as_argument(sys.executable)} -m pip install {package}"
    elif any((folder / "CACHEDIR.TAG").exists() for folder in home.parents):  # uvx's own cache.
        source = json.loads(distribution("tictactoe").read_text("direct_url.json") or "{}")
        command = f"uvx --with {package} --from {source.get('url', '.')} tictactoe verify ..."
    else:  # uv makes its environments without pip.
        command = f"uv pip install --python {as_argument(sys.executable)} {package}"
    return (
        f"If {package} is a package, install it into the Python that runs your code:\n"
        f"  {command}\n"
        "If it is a file of yours, put it in the same folder."
    )
