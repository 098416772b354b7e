"""Keeps a user's program from changing any file, while `verify` runs it.

The program reads the real files, and writes to scratch copies. Python announces each change before
it is made, and one that would reach a real file ends the program. So does anything that could write
unannounced: another program, or compiled code that we do not know and that cannot be done without.
This is for programs with ordinary habits. It is no sandbox for code that means harm.
"""

import os
import re
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from tictactoe.bots.errors import Reply, place_of
from tictactoe.bots.fallback import fail_import
from tictactoe.bots.imports import after_import
from tictactoe.bots.redirect import WRITING, Redirection, is_for_writing, sqlite_file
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
# These start a program only to ask about the system, and they manage without it.
ASK_ABOUT_THE_SYSTEM = ("platform", "uuid", "ctypes.util", "pygame.sysfont", "numpy.testing")

# Their compiled code saves only through Python, or through a function that we redirect or stop.
KNOWN_PACKAGES = {*sys.stdlib_module_names, "numpy", "pygame"}
# ctypes opens these itself. They are loaded already, so only the use of a function matters.
SYSTEM_LIBRARIES = (None, "kernel32")
# What colours text on Windows: `SetConsoleMode`, but not `CreateFileW`.
CONSOLE_FUNCTION = re.compile("Console|GetStdHandle|GetLastError")
# These functions of known packages can write, and Python does not announce them.
UNANNOUNCED = {
    ("os", "mkfifo"): "make a special file",
    ("os", "mknod"): "make a special file",
    ("readline", "write_history_file"): "save the history of readline",
    ("readline", "append_history_file"): "save the history of readline",
    ("_posixsubprocess", "fork_exec"): ANOTHER_PROCESS,
    ("_interpreters", "create"): "start a subinterpreter",
    ("_tkinter", "create"): "open a window",
    ("pygame.system", "get_pref_path"): "make a folder for its settings",
}


class Guard:
    def __init__(self, scratch: Scratch, end: Callable[[Reply], NoReturn]) -> None:
        """`end` gets what was stopped. It must not raise, since the program could catch that."""
        self._scratch = scratch
        self._end = end

    def begin(self) -> None:
        Redirection(self._scratch).begin()
        self._watch_databases()
        for (module, function), attempt in UNANNOUNCED.items():
            after_import(module, partial(self._forbid, function, attempt))
        sys.addaudithook(self._check)

    def _forbid(self, function: str, attempt: str, module: object) -> None:
        if hasattr(module, function):  # Each system lacks some of them.
            setattr(module, function, lambda *_, **__: self._stop(attempt))

    def _check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in CHANGES:
            self._check_change(event, arguments)
        elif event in STARTS:
            if _is_called_from(ASK_ABOUT_THE_SYSTEM):
                raise FileNotFoundError("verify starts no program")
            self._stop(f"start the program {_command_text(arguments[STARTS[event]])}")
        elif event in STARTS_ANOTHER_PROCESS and not self._scratch.is_at_work:
            self._stop(ANOTHER_PROCESS)
        elif event == "import":
            self._check_import(*arguments[:2])
        else:
            code = _unknown_library(event, arguments)
            if code:
                self._stop_loading(code)

    def _check_import(self, module: str, compiled_file: str | None) -> None:
        package = module.partition(".")[0]
        if compiled_file and package not in KNOWN_PACKAGES:
            fail_import(package, partial(self._stop_loading, package))

    def _stop_loading(self, code: str) -> NoReturn:
        self._stop(f"load {code}, which is compiled code that could write to your files")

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
            _, mode, flags = arguments  # `os.open` gives only flags, and C code only a mode.
            is_writing = bool(flags & WRITING) or is_for_writing(mode or "")
            return not is_writing or is_device(name) or self._scratch.holds(name)
        if event == "os.rename":
            new_name = arguments[1]
            return self._scratch.holds(name) and self._scratch.holds(new_name)
        if event in ("os.link", "os.symlink"):  # A link in the scratch would be a way out.
            return False
        return self._scratch.holds(name)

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


def _unknown_library(event: str, arguments: tuple[Any, ...]) -> str:
    """Its name, if this event is about to load compiled code without an import. Otherwise empty."""
    if event == "ctypes.dlopen" and arguments[0] not in SYSTEM_LIBRARIES:
        # On Windows, older versions of NumPy load their own library in this way.
        return "" if _is_called_from(("numpy._distributor_init",)) else str(arguments[0])
    if event == "ctypes.dlsym" and not CONSOLE_FUNCTION.search(str(arguments[1])):
        return str(arguments[1])
    return str(arguments[1]) if event == "sqlite3.load_extension" else ""


def _is_called_from(modules: tuple[str, ...]) -> bool:
    for frame, _ in traceback.walk_stack(sys._getframe()):
        name = frame.f_globals.get("__name__", "")
        if name in modules or ".".join(name.split(".")[:2]) in modules:
            return True
    return False


def _command_text(command: Name | list[Name] | tuple[Name, ...]) -> str:
    words = command if isinstance(command, list | tuple) else [command]
    text = " ".join(os.fsdecode(word) for word in words)
    return f'"{text[:100]}"'
