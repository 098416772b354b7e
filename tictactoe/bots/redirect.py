"""Makes Python's own functions for files use the scratch copies.

Nothing here keeps a file safe. A change that these functions miss is stopped by the guard.
"""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, wraps
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from tictactoe.bots.imports import after_import
from tictactoe.bots.listing import Listing, as_seen_in
from tictactoe.bots.scratch import Name, Scratch

Function = Callable[..., Any]
Lead = Callable[[Name], Name]  # From the name that the program gave, to the name to use.

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
TOUCH = Path.touch  # It counts as writing, though it only changes the time of a file that exists.
# One database may be several files.
DBM_ENDINGS = ("", ".db", ".dat", ".dir", ".bak", ".pag", "-wal", "-journal")
SQLITE_ENDINGS = ("", "-wal", "-journal")


class Redirection:
    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self._open = io.open
        self._os_open = os.open
        self._scandir = os.scandir

    def begin(self) -> None:
        read = self._scratch.to_read
        write = self._scratch.to_write
        change = self._scratch.to_change
        self._redirect("os", ["stat", "lstat", "access", "chdir", "listxattr", "getxattr"], read)
        self._redirect("os.path", ["exists", "lexists", "isfile", "isdir"], read)
        self._redirect("os", ["mkdir"], write)
        self._redirect("os", ["remove", "unlink", "rmdir", "truncate"], change)
        self._redirect("os", ["chmod", "utime", "setxattr"], change)
        self._redirect("os", ["rename", "replace"], change, write)
        self._redirect("_winapi", ["CopyFile2"], read, write)
        Path.touch = self._with_leads(_touch, write)  # type: ignore[method-assign]
        for module in ("dbm", "dbm.dumb", "dbm.gnu", "dbm.ndbm"):
            self._redirect(module, ["open"], self._to_dbm)
        for module in ("sqlite3", "sqlite3.dbapi2"):
            self._redirect(module, ["connect"], self._to_sqlite)
        for module in ("builtins", "io"):
            vars(import_module(module)).update(open=self.open)
        vars(os).update(open=self.os_open, scandir=self.scandir, listdir=self.listdir)
        after_import("pygame.image", self._redirect_pictures)
        if sys.version_info[:2] == (3, 13):  # Its pathlib keeps the two original functions.
            globber = import_module("glob")._StringGlobber
            globber.scandir = staticmethod(os.scandir)
            globber.lstat = staticmethod(os.lstat)
        # shutil is imported last. It then sees that our functions lack `dir_fd`, and uses paths.
        self._redirect("shutil", ["rmtree"], change)

    def open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        lead = self._scratch.to_write if is_for_writing(mode) else self._scratch.to_read
        return self._with_leads(self._open, lead)(file, mode, *more, **options)

    def os_open(self, path: Any, flags: int, *more: Any, **options: Any) -> Any:
        lead = self._scratch.to_write if flags & WRITING else self._scratch.to_read
        return self._with_leads(self._os_open, lead)(path, flags, *more, **options)

    def listdir(self, path: Any = None) -> list[str]:
        with self.scandir(path) as entries:
            return [entry.name for entry in entries]

    def scandir(self, path: Any = None) -> Any:
        folder = path or "."
        entries = self._with_leads(self._scandir, self._scratch.to_read)(folder)
        if self._scratch.is_at_work or isinstance(path, int):
            return entries
        with self._scratch.at_work():
            swapped, copies = self._scratch.changes_in(folder)
        found = [entry for entry in entries if entry.name not in swapped]
        if swapped:
            found += [entry for entry in self._scandir(copies) if entry.name in swapped]
        return Listing([as_seen_in(folder, entry) for entry in found])

    def _redirect_pictures(self, image: Any) -> None:
        """pygame opens their files from C."""

        def save_a_copy(save: Function, surface: object, file: object, namehint: str = "") -> None:
            to_file = self._with_leads(partial(save, surface), self._scratch.to_write)
            to_file(file, namehint)

        image.save = partial(save_a_copy, image.save)
        image.save_extended = partial(save_a_copy, image.save_extended)
        image.load = self._with_leads(image.load, self._scratch.to_read)

    def _redirect(self, module_name: str, functions: list[str], *leads: Lead) -> None:
        """Each system lacks some of these modules and functions."""
        with suppress(ImportError):
            module = import_module(module_name)
            for name in functions:
                if hasattr(module, name):
                    setattr(module, name, self._with_leads(getattr(module, name), *leads))

    def _with_leads(self, function: Function, *leads: Lead) -> Function:
        """The same function, with a lead for each of its first arguments."""

        @wraps(function)
        def redirected(*given: Any, **options: Any) -> Any:
            is_in_an_open_folder = any(options[key] for key in options if key.endswith("dir_fd"))
            if self._scratch.is_at_work or is_in_an_open_folder:
                return function(*given, **options)
            used = self._follow_leads(leads, given)
            try:
                return function(*used, **options)
            except OSError as error:
                if given and error.filename:
                    error.filename = given[0]  # The user knows nothing of the copy.
                raise

        return redirected

    def _follow_leads(self, leads: Sequence[Lead], given: Sequence[object]) -> list[object]:
        used = list(given)
        with self._scratch.at_work():
            for place, name in enumerate(given[: len(leads)]):
                if isinstance(name, str | bytes | os.PathLike):
                    lead = leads[place]
                    used[place] = os.fspath(lead(name))
        return used

    def _to_dbm(self, name: Name) -> Name:
        for ending in DBM_ENDINGS:
            self._scratch.to_write(os.fsdecode(name) + ending)
        return self._scratch.to_write(name)

    def _to_sqlite(self, database: Name) -> Name:
        """Even reading a database may write beside it, so it is always swapped."""
        file = sqlite_file(database)
        if file is None:
            return database
        for ending in SQLITE_ENDINGS:
            self._scratch.to_write(file + ending)
        copy = Path(os.fsdecode(self._scratch.to_write(file)))
        address = os.fsdecode(database)
        if address.startswith("file:"):
            return f"{copy.as_uri()}?{urlsplit(address).query}"
        return copy


def is_for_writing(mode: str) -> bool:
    return any(letter in mode for letter in "wax+")


def _touch(name: str, *more: Any, **options: Any) -> None:
    TOUCH(Path(name), *more, **options)


def sqlite_file(database: Name) -> str | None:
    """The file of `scores.db` or of `file:scores.db?mode=ro`. None if it is kept in memory."""
    file = os.fsdecode(database)
    if file.startswith("file:"):
        address = urlsplit(file)
        if "mode=memory" in address.query:
            return None
        file = unquote(address.path)
        if Path(file[1:]).drive:  # `file:///C:/scores.db`
            file = file[1:]
    return None if file in ("", ":memory:") else file
