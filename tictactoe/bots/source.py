"""What a user's Python file holds. It is only read: running it might change their files."""

import ast
import re
import symtable
from pathlib import Path

# `from moves import *`, but not `from moves import best`.
MAKES_UNSEEN_NAMES = re.compile(r"import \*|\bglobals\(|\bexec\(")
# `input('Move: ')`, but not `read_input()`.
CALLS_INPUT = re.compile(r"\binput\(")
# `return -10`, but not `return (1, 1)`.
RETURNS_A_NUMBER = re.compile(r"return [-+]?\d+$", re.MULTILINE)


class Source:
    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self._tree: ast.Module | None = ast.parse(Path(path).read_bytes())
        except (SyntaxError, ValueError):  # Loading it will show the error and its line.
            self._tree = None
        self.code = ast.unparse(self._tree) if self._tree else ""  # With no comments.

    def may_have(self, name: str) -> bool:
        """False only if running the file cannot give it this name."""
        if self._tree is None or MAKES_UNSEEN_NAMES.search(self.code):
            return bool(name)
        try:
            symbol = symtable.symtable(self.code, self.path, "exec").lookup(name)
        except SyntaxError:
            return True
        except KeyError:
            return False
        return symbol.is_assigned() or symbol.is_imported() or symbol.is_declared_global()

    @property
    def functions(self) -> list[str]:
        return [each.name for each in _functions_in(self._tree)]

    @property
    def asks_questions(self) -> bool:
        return bool(CALLS_INPUT.search(self.code))

    @property
    def has_another_kind_of_board(self) -> bool:
        """Ours has three rows, and None in a free cell. Many have nine cells, and a space."""
        return "range(9)" in self.code or "' '" in self.code

    def class_with_method(self, name: str) -> str | None:
        if self._tree is None:
            return None
        for statement in self._tree.body:
            if not isinstance(statement, ast.ClassDef):
                continue
            if any(method.name == name for method in _functions_in(statement)):
                return statement.name
        return None

    def callers_of(self, name: str) -> list[str]:
        call = re.compile(rf"\b{re.escape(name)}\(")  # `best(board)`, but not `my_best(board)`.
        return [each.name for each in _functions_in(self._tree) if call.search(_body(each))]

    def gives_a_score(self, name: str) -> bool:
        """The usual `minimax(board, depth, is_max)` calls itself, and returns numbers such as 0."""
        calls_itself = name in self.callers_of(name)
        bodies = [_body(each) for each in _functions_in(self._tree) if each.name == name]
        return calls_itself and any(RETURNS_A_NUMBER.search(body) for body in bodies)


def _functions_in(parent: ast.Module | ast.ClassDef | None) -> list[ast.FunctionDef]:
    if parent is None:
        return []
    return [each for each in parent.body if isinstance(each, ast.FunctionDef)]


def _body(function: ast.FunctionDef) -> str:
    return "\n".join(map(ast.unparse, function.body))
