"""Keeps a game's writing inside its copy. It runs beside `worker.py`, and so stands alone.

It can stop only what Python announces. This is no sandbox.
"""

import os
import re
import sys
from pathlib import Path
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Python announces these before they happen. The numbers say which arguments name what would change.
CHANGES = {"os.rename": (0, 1), "os.link": (0, 1), "os.symlink": (1,), "_winapi.CopyFile2": (1,)}
CHANGES |= dict.fromkeys(("open", "os.remove", "os.mkdir", "os.rmdir", "os.truncate"), (0,))
CHANGES |= dict.fromkeys(("os.chmod", "os.chown", "os.utime", "shutil.rmtree"), (0,))
CHANGES["sqlite3.connect"] = (0,)


def stay_in_the_copy(root: str, folder: str, home: str, temp: str) -> list[str]:
    """Returns a list, which gets the name of each file whose change is stopped."""
    os.chdir(folder)
    homes = [name for name in os.environ if re.fullmatch(r"XDG_\w+_HOME|\w*APPDATA", name)]
    os.environ.update(dict.fromkeys(["HOME", "USERPROFILE", *homes], home))
    os.environ.update(TMPDIR=temp, TEMP=temp, TMP=temp, PWD=folder)
    stopped: list[str] = []

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in CHANGES or (event == "open" and not arguments[2] & WRITING):
            return
        for given in (arguments[place] for place in CHANGES[event]):
            name = os.devnull if isinstance(given, int) else os.fsdecode(given)
            path = Path(name.removeprefix("file:")).resolve()  # A database may be given as a URI.
            if not (name == os.devnull or path.is_relative_to(root) or path.is_char_device()):
                if "__pycache__" not in path.parts:  # That is Python's doing, not the game's.
                    stopped.append(str(path))
                raise PermissionError(f"verify did not let the game change {path}")

    sys.addaudithook(check)
    return stopped
