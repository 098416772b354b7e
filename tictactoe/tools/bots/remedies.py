"""What to do about a function that fails before it has made a single move."""

import ast
import json
import re
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

from tictactoe.text import InputError, as_argument, quoted, shortened
from tictactoe.tools.bots.process import BotFaultError, RaisedError


class NoFunctionError(InputError):
    def __init__(self, path: str, wanted: str, names: Sequence[str]) -> None:
        """`names` are the functions that the file has. `wanted` is empty if none was named."""
        path = shortened(path, 200)
        self.summary = f"has no function {quoted(wanted, 60)}" if wanted else "needs :FUNCTION"
        advice = "Write one in it, such as: def move(board)"
        if names:  # A file's main function usually comes after its helpers.
            likely = (get_close_matches(wanted, names) or names[-1:])[0]
            advice = f'Its functions: {", ".join(names)}. Type, say, "{path}:{likely}"'
        super().__init__(f"{path} {self.summary}. {advice}")


def remedy(path: str, function: str, fault: BotFaultError, *, is_loading: bool) -> str:
    """It never guesses what the function expects: many wrong guesses give legal moves."""
    whole_game = f"tictactoe verify {as_argument(path)}"
    if isinstance(fault, RaisedError) and fault.missing:
        return how_to_install(fault.missing)
    kind = fault.kind if isinstance(fault, RaisedError) else ""
    if kind == "EOFError" or (is_loading and kind == "SystemExit"):
        return f"The file starts a game of its own. To test that whole game, run:\n  {whole_game}"
    if is_loading:
        return ""
    source = Path(path).read_bytes() if Path(path).is_file() else b""
    if re.search(rb"\binput\(", source):
        return f"The file is a whole game. To test it, run:\n  {whole_game}"
    if advice := _if_it_gives_a_score(source, path, function):
        return advice
    module = Path(path).stem if Path(path).stem.isidentifier() else "your_file"
    return (
        'A function gets three rows of "X", "O" or None, and returns (row, column) from 0.\n'
        "If yours works another way, write adapter.py beside it, and change it to fit:\n"
        f"  from {module} import {function}\n"
        "  def move(rows):\n"
        f'      return divmod({function}([mark or " " for row in rows for mark in row]), 3)\n'
        "Pass it any other arguments that it needs. Then verify adapter.py:move."
    )


def _if_it_gives_a_score(source: bytes, path: str, function: str) -> str:
    """The usual `minimax(board, depth, is_max)` calls itself, and returns numbers such as 0."""
    nodes = ast.walk(ast.parse(source))
    code = {
        each.name: ast.unparse(each).partition("\n")[2]
        for each in nodes
        if isinstance(each, ast.FunctionDef)
    }
    callers = [name for name in code if re.search(rf"\b{re.escape(function)}\(", code[name])]
    if function not in callers or not re.search(r"(?m)return [-+]?\d+$", code[function]):
        return ""
    picker = next((name for name in callers if name != function), "FUNCTION")
    return (
        f"{function} returns a score, not a move. Give the function that picks the move:\n"
        f"  tictactoe verify {as_argument(f'{path}:{picker}')}"
    )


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
