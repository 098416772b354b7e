"""Lets a user's program import the files beside it. This runs in the program's process."""

import sys
from pathlib import Path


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
