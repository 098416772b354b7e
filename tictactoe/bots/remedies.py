"""What to do about a function that fails before it has made a single move."""

import json
import shutil
import sys
from difflib import get_close_matches
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path

from tictactoe.bots.faults import BotFaultError, RaisedError, WrongFormError
from tictactoe.bots.source import Source
from tictactoe.text import InputError, as_argument, quoted, shortened

DISTRIBUTION = "tictactoe-coach"  # The name by which pip, pipx and uv know us.
WRONG_BOARD_ERRORS = ("IndexError", "ValueError", "TypeError")
HOW_IT_IS_CALLED = (
    'A function gets three rows of "X", "O" or None, and returns (row, column) from 0.'
)


class NoFunctionError(InputError):
    def __init__(self, source: Source, wanted: str) -> None:
        """`wanted` is empty if no function was named."""
        path = shortened(source.path, 200)
        method = wanted.rpartition(".")[2]
        owner = source.class_with_method(method)
        if owner:
            self.summary = f"has {method} as a method of the class {owner}"
            advice = _how_to_wrap(path, owner, method)
        else:
            self.summary = f"has no function {quoted(wanted, 60)}" if wanted else "needs :FUNCTION"
            advice = _which_function(path, source.functions, wanted)
        super().__init__(f"{path} {self.summary}. {advice}")


def _how_to_wrap(path: str, owner: str, method: str) -> str:
    return (
        "Add a function that calls it, and change that to fit:\n"
        "  def choose_move(rows):\n"
        f"      return {owner}().{method}(rows)\n"
        f'Then type "{path}:choose_move"'
    )


def _which_function(path: str, functions: list[str], wanted: str) -> str:
    names = [name for name in functions if name != wanted]
    if not names:
        return "Write one in it, such as: def move(board)"
    close = get_close_matches(wanted, names)
    likely = close[0] if close else names[-1]  # A file's main function usually comes last.
    return f'Its functions: {", ".join(names)}. Type, say, "{path}:{likely}"'


def remedy(source: Source, function: str, fault: BotFaultError, *, is_loading: bool) -> str:
    """Empty if the fault lies in the function's own code: then its error and line say it all."""
    if isinstance(fault, WrongFormError):
        return _how_to_make_it_fit(source, function)
    if not isinstance(fault, RaisedError):
        return ""
    if fault.missing:
        return how_to_install(fault.missing)
    if fault.kind == "EOFError" or (is_loading and fault.kind == "SystemExit"):
        command = _verify_command(source.path)
        return f"The file starts a game of its own. To test that whole game, run:\n  {command}"
    is_from_the_board = fault.kind in WRONG_BOARD_ERRORS and source.has_another_kind_of_board
    if not is_loading and (fault.is_from_the_call or is_from_the_board):
        return _how_to_make_it_fit(source, function)
    return ""


def _how_to_make_it_fit(source: Source, function: str) -> str:
    """It never tries other ways to call the function: many wrong guesses give legal moves."""
    if source.asks_questions:
        return f"The file is a whole game. To test it, run:\n  {_verify_command(source.path)}"
    if source.gives_a_score(function):
        callers = [name for name in source.callers_of(function) if name != function]
        caller = callers[0] if callers else "FUNCTION"
        command = _verify_command(f"{source.path}:{caller}")
        return (
            f"{function} returns a score, not a move. Give the function that picks the move:\n"
            f"  {command}"
        )
    module = Path(source.path).stem
    if module == "adapter":
        return HOW_IT_IS_CALLED
    if not module.isidentifier():
        module = "your_file"
    return (
        f"{HOW_IT_IS_CALLED}\n"
        "If yours works another way, write adapter.py beside it, and change it to fit:\n"
        f"  from {module} import {function} as yours\n"
        "  def move(rows):\n"
        '      return divmod(yours([mark or " " for row in rows for mark in row]), 3)\n'
        "Pass it any other arguments that it needs. Then verify adapter.py:move."
    )


def _verify_command(player: str) -> str:
    return f"tictactoe verify {as_argument(player)}"


def as_a_program(script: str) -> str:
    """The player that runs a Python script, with a command that exists on this computer."""
    for command in ("py", "python", "python3"):
        if shutil.which(command):
            return f"exec:{command} {script}"
    return f"exec:{as_argument(sys.executable)} {script}"


def how_to_install(package: str) -> str:
    """Empty for a part of Python itself, such as tkinter, which pip cannot install."""
    if package in sys.stdlib_module_names:
        return ""
    package = shortened(package, 60)
    return (
        f"If {package} is a package, install it into the Python that runs your code:\n"
        f"  {_install_command(package)}\n"
        "If it is a file of yours, put it in the same folder."
    )


def _install_command(package: str) -> str:
    home = Path(sys.prefix)
    python = as_argument(sys.executable)
    if (home / "pipx_metadata.json").exists():
        return f"pipx inject {DISTRIBUTION} {package}"
    if find_spec("pip"):
        return f"{python} -m pip install {package}"
    if any((folder / "CACHEDIR.TAG").exists() for folder in home.parents):  # uvx's own cache.
        return f"uvx --with {package} --from {_installed_from()} tictactoe verify ..."
    return f"uv pip install --python {python} {package}"  # uv makes its environments without pip.


def _installed_from() -> str:
    try:
        note = distribution(DISTRIBUTION).read_text("direct_url.json")
    except PackageNotFoundError:  # We are run from a folder, and are not installed.
        return "."
    return json.loads(note).get("url", ".") if note else "."
