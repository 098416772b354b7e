"""Puts back each file that the program changed. The worker loads this too, so it stands alone."""

import filecmp
import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Python announces these before they happen. The number says how many arguments are paths.
CHANGES = {"os.remove": 1, "os.rename": 2, "os.mkdir": 1, "os.truncate": 1, "sqlite3.connect": 1}
DATABASE_FILES = ("", "-journal", "-wal", "-shm")  # One that is left would spoil the database.


def save_before_changes(copies: Path) -> None:
    """In the program's process. Each note `N.path` names a file, and `N.copy` is how it was."""

    def save(path: Path) -> None:
        note = copies / f"{hashlib.sha256(bytes(path)).hexdigest()}.path"
        if copies in path.parents or note.exists() or (path.exists() and not path.is_file()):
            return
        if path.exists():
            _copy(path, note.with_suffix(".copy"))
        note.write_bytes(bytes(path))

    def notice(event: str, arguments: tuple[Any, ...]) -> None:
        is_writing = event == "open" and arguments[2] & WRITING
        for path in arguments[: 1 if is_writing else CHANGES.get(event, 0)]:
            if not isinstance(path, int):
                for ending in DATABASE_FILES if event == "sqlite3.connect" else ("",):
                    save(Path(os.fsdecode(path) + ending).resolve())

    sys.addaudithook(notice)


@contextmanager
def put_back_afterwards() -> Iterator[str]:
    """In our own process. Gives the folder for the copies."""
    import tempfile  # Not in the worker, where it would keep random numbers of its own.

    copies = Path(tempfile.mkdtemp(prefix="tictactoe-")).resolve()
    try:
        yield str(copies)
    finally:
        notes = {Path(os.fsdecode(note.read_bytes())): note for note in copies.glob("*.path")}
        for path in sorted(notes, reverse=True):  # A new folder comes after the files in it.
            if not (copy := notes[path].with_suffix(".copy")).exists():
                with suppress(OSError):
                    path.rmdir() if path.is_dir() else path.unlink()
            elif not (path.exists() and filecmp.cmp(copy, path)):  # It may be one that is locked.
                path.parent.mkdir(parents=True, exist_ok=True)
                _copy(copy, path)
        shutil.rmtree(copies)


def _copy(source: Path, target: Path) -> None:
    """With its date. `shutil.copy2` does the same, but it crashes under Wine."""
    shutil.copyfile(source, target)
    shutil.copystat(source, target)
