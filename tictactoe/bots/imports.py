"""What a user's program imports. This runs in the program's process."""

import builtins
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

_actions: list[tuple[str, Callable[[ModuleType], object]]] = []
_real_import = builtins.__import__


def import_first_from(folder: Path) -> None:
    """As Python does for a script. A `token.py` there must win over the one that we have loaded."""
    sys.path.insert(0, str(folder))
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        is_from_a_file = spec is not None and spec.has_location  # One built into Python still wins.
        if is_from_a_file and _has_module(folder, name):
            del sys.modules[name]


def _has_module(folder: Path, name: str) -> bool:
    package = name.partition(".")[0]
    return (folder / f"{package}.py").is_file() or (folder / package / "__init__.py").is_file()


def after_import(name: str, action: Callable[[ModuleType], object]) -> None:
    """Change a module once it is loaded. To load it ourselves would be slow, or might fail."""
    _actions.append((name, action))
    builtins.__import__ = _import_and_act
    _act()


def _import_and_act(*arguments: Any, **options: Any) -> ModuleType:
    module = _real_import(*arguments, **options)
    _act()
    return module


def _act() -> None:
    for name, action in _actions.copy():
        module = sys.modules.get(name)
        is_still_loading = getattr(getattr(module, "__spec__", None), "_initializing", False)
        if module and not is_still_loading:
            _actions.remove((name, action))
            action(module)
