"""What a user's program imports. This runs in the program's process."""

import sys
from collections.abc import Callable
from importlib.machinery import BuiltinImporter, ExtensionFileLoader, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

_actions: list[tuple[str, Callable[[ModuleType], object]]] = []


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
    """Change a module whenever it is loaded. To load it ourselves would be slow, or might fail."""
    if not _actions:
        _watch_the_loaders()
    _actions.append((name, action))
    if name in sys.modules:
        action(sys.modules[name])


def _watch_the_loaders() -> None:
    """Every way of importing ends in a loader's `exec_module`, which gets the module last."""

    def then_act(exec_module: Callable[..., None]) -> Callable[..., None]:
        def exec_and_act(*arguments: Any) -> None:
            exec_module(*arguments)
            module = arguments[-1]
            for name, action in _actions:
                if name == getattr(module, "__name__", ""):
                    action(module)

        return exec_and_act

    loaders: list[Any] = [BuiltinImporter, ExtensionFileLoader, SourceFileLoader]
    for loader in loaders:
        loader.exec_module = then_act(loader.exec_module)
