"""Keeps a user's program from changing any file, while `verify` runs it.

The program reads the real files, and writes to scratch copies. Python announces each change before
it is made, and one that would reach a real file ends the program. This is no sandbox: it cannot see
what code in C does.
"""

import os
import platform
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from tictactoe.bots.errors import Reply, place_of
from tictactoe.bots.redirect import WRITING, Redirection, sqlite_file
from tictactoe.bots.scratch import Name, Scratch, is_device

# What Python announces, with our word for it. The first argument names the file.
CHANGES = {
    "open": "write to",
    "sqlite3.connect": "open the database",
    "os.remove": "delete",
    "os.rmdir": "delete",
    "shutil.rmtree": "delete",
    "os.mkdir": "make the folder",
    "os.rename": "rename",
    "os.link": "make a link to",
    "os.symlink": "make a link to",
    "os.truncate": "change",
    "os.chmod": "change",
    "os.chown": "change",
    "os.chflags": "change",
    "os.utime": "change",
    "os.setxattr": "change",
    "os.removexattr": "change",
}
# These start a program. The number says which argument is its command.
STARTS = {
    "os.system": 0,
    "os.startfile": 0,
    "os.exec": 1,
    "os.posix_spawn": 1,
    "os.spawn": 2,
    "subprocess.Popen": 1,
}
STARTS_ANOTHER_PROCESS = ("os.fork", "os.forkpty", "_winapi.CreateProcess")
ANOTHER_PROCESS = "start another process, as multiprocessing does"


class Guard:
    def __init__(
        self, folder: str, end: Callable[[Reply], NoReturn], *, allows_programs: bool
    ) -> None:
        """`end` gets what was stopped. It must not raise, since the program could catch that."""
        self.scratch = Scratch(folder)
        self._end = end
        self._allows_programs = allows_programs

    def begin(self) -> None:
        if not self._allows_programs:
            platform.uname()  # On Windows this may start a program. Its answer is remembered.
            self._watch_multiprocessing()
        Redirection(self.scratch).begin()
        self._watch_databases()
        sys.addaudithook(self._check)

    def _check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in CHANGES:
            self._check_change(event, arguments)
        elif not self._allows_programs:
            self._check_start(event, arguments)

    def _check_start(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in STARTS:
            command = arguments[STARTS[event]]
            self._stop(f"start the program {_command_text(command)}")
        if event in STARTS_ANOTHER_PROCESS and not self.scratch.is_at_work:
            self._stop(ANOTHER_PROCESS)

    def _check_change(self, event: str, arguments: tuple[Any, ...]) -> None:
        name = arguments[0]
        if event == "sqlite3.connect":
            name = sqlite_file(name)
        if name is None:
            return
        if isinstance(name, int):  # It is open already, and only a copy can be open for writing.
            if event not in ("open", "os.truncate"):
                self._stop("change a file that it had opened")
        elif not self._is_harmless(event, name, arguments):
            file = os.path.abspath(os.fsdecode(name))  # noqa: PTH100
            self._stop(f"{CHANGES[event]} {file}", file)

    def _is_harmless(self, event: str, name: Name, arguments: tuple[Any, ...]) -> bool:
        if event == "open":
            flags = arguments[2]
            is_writing = bool(flags & WRITING)
            return not is_writing or is_device(name) or self.scratch.holds(name)
        if event == "os.rename":
            new_name = arguments[1]
            return self.scratch.holds(name) and self.scratch.holds(new_name)
        if event in ("os.link", "os.symlink"):  # A link in the scratch would be a way out.
            return False
        return self.scratch.holds(name)

    def _watch_multiprocessing(self) -> None:
        """It may start a process with a function that Python does not announce."""
        with suppress(ImportError):
            import _posixsubprocess

            vars(_posixsubprocess).update(fork_exec=lambda *_: self._stop(ANOTHER_PROCESS))

    def _watch_databases(self) -> None:
        """SQL can name a second file, with ATTACH or VACUUM INTO. Only SQLite announces that."""
        try:
            import sqlite3
        except ImportError:
            return
        connect = sqlite3.connect

        def check(action: int, file: str | None, *_: object) -> int:
            if action == sqlite3.SQLITE_ATTACH and file not in ("", ":memory:"):
                self._stop("open a second database from SQL")
            return sqlite3.SQLITE_OK

        def connect_and_watch(database: Any, *more: Any, **options: Any) -> Any:
            connection = connect(database, *more, **options)
            connection.set_authorizer(check)
            return connection

        for module in (sqlite3, sqlite3.dbapi2):
            vars(module).update(connect=connect_and_watch)

    def _stop(self, attempt: str, file: str = "") -> NoReturn:
        place = place_of(traceback.extract_stack())
        self._end({"attempt": attempt, "file": file, "place": place})


def _command_text(command: Name | list[Name] | tuple[Name, ...]) -> str:
    words = command if isinstance(command, list | tuple) else [command]
    text = " ".join(os.fsdecode(word) for word in words)
    return f'"{text[:100]}"'
