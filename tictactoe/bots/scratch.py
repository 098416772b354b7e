"""The scratch copies of the files that a user's program writes.

    real     /home/sam/game/scores.txt
    scratch  SCRATCH/2f/home/sam/game/scores.txt      `2f` stands for `/`, or for a drive

A file is *swapped* when the program first opens it for writing. From then on, its name leads to
the copy. Every other name still leads to the real file.
"""

import os
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

Name = str | bytes | os.PathLike[str]
Contents = dict[Path, bytes | None]  # The bytes of each file, and None for a folder.


class Scratch:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder).resolve()
        self._starts = count()
        self._thread = threading.local()
        self._root = self._new_root()
        self._swapped: set[Path] = set()

    def start_afresh(self) -> None:
        """Every name leads to the real file again."""
        with suppress(OSError):  # On Windows, an earlier run may still hold its copies.
            self.go_back_to({})
        self._root = self._new_root()
        self._swapped = set()

    def _new_root(self) -> Path:
        return self._folder / f"{os.getpid()}-{next(self._starts)}"

    def holds(self, name: Name) -> bool:
        path = Path(os.path.normpath(os.fsdecode(name)))
        return path.is_relative_to(self._folder)

    @property
    def is_at_work(self) -> bool:
        """While this is true, the names that this thread uses are left as they are."""
        return getattr(self._thread, "is_at_work", False)

    @contextmanager
    def at_work(self) -> Iterator[None]:
        before = self.is_at_work
        self._thread.is_at_work = True
        try:
            yield
        finally:
            self._thread.is_at_work = before

    # Where a name leads

    def to_read(self, name: Name) -> Name:
        if not self._swapped:
            return name
        real = self._real(name)
        if self._is_swapped(real):
            return self._copy_of(real)
        # From inside a new folder, `..` must lead back to the real files.
        return real if self.holds(os.path.realpath(name)) else name

    def to_write(self, name: Name) -> Name:
        if is_device(name):
            return name
        real = self._real(name)
        copy = self._copy_of(real)
        if self._is_swapped(real) or not real.parent.is_dir():
            return copy
        copy.parent.mkdir(parents=True, exist_ok=True)
        if real.is_dir():  # The real folder stays in use, or its files would be hidden.
            copy.mkdir(exist_ok=True)
            return copy
        if real.exists():
            _copy_file(real, copy)
        self._swapped.add(real)
        return copy

    def to_change(self, name: Name) -> Name:
        """For deleting and the like. A real file keeps its name, so the guard will stop that."""
        real = self._real(name)
        if self._is_swapped(real) or not real.exists():
            return self._copy_of(real)
        return real

    def changes_in(self, folder: Name) -> tuple[set[str], Path]:
        """The names in a real folder that are swapped, and the folder that has their copies."""
        real = self._real(folder)
        names = {each.name for each in self._swapped if each.parent == real}
        return names, self._copy_of(real)

    def _is_swapped(self, real: Path) -> bool:
        return not self._swapped.isdisjoint([real, *real.parents])

    def _copy_of(self, real: Path) -> Path:
        anchor = real.anchor.encode().hex()
        return self._root / anchor / real.relative_to(real.anchor)

    def _real(self, name: Name) -> Path:
        """The program may have come by the name of a copy, as in `file.name`."""
        path = Path(os.path.realpath(os.fsdecode(name)))
        if not path.is_relative_to(self._root):
            return path
        anchor, *parts = path.relative_to(self._root).parts
        return Path(bytes.fromhex(anchor).decode(), *parts)

    # Going back to an earlier question

    def contents(self) -> Contents:
        with self.at_work():
            paths = self._root.rglob("*")
            return {path: None if path.is_dir() else path.read_bytes() for path in paths}

    def go_back_to(self, earlier: Contents) -> None:
        now = self.contents()
        with self.at_work():
            new_paths = now.keys() - earlier.keys()
            for path in sorted(new_paths, reverse=True):  # A folder comes after what is in it.
                if path.is_dir():
                    path.rmdir()
                else:
                    path.unlink()
            for path, data in sorted(earlier.items()):
                if data is None:
                    path.mkdir(exist_ok=True)
                elif data != now.get(path):
                    path.write_bytes(data)


def _copy_file(real: Path, copy: Path) -> None:
    facts = real.stat()
    copy.write_bytes(real.read_bytes())
    copy.chmod(facts.st_mode)
    os.utime(copy, ns=(facts.st_atime_ns, facts.st_mtime_ns))


def is_device(name: Name) -> bool:
    """Writing to the screen, to a pipe or to `os.devnull` changes no file."""
    try:
        mode = os.stat(name).st_mode  # noqa: PTH116
    except OSError:
        return False
    return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode)
