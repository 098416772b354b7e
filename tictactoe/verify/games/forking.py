"""Copies the game's process, so that a question can be answered again in another way."""

import os
import random
import sys
import threading

from tictactoe.bots.scratch import Scratch


def fork_and_wait(scratch: Scratch) -> int | None:
    """This returns twice. In the copy, it gives None at once.

    In the original, it waits for the copy to end, undoes what it wrote, and gives its exit status.
    """
    if sys.platform == "win32":
        raise OSError("Windows cannot fork")
    random_state = random.getstate()
    contents = scratch.contents()
    places = {file: os.lseek(file, 0, os.SEEK_CUR) for file in _open_files()}

    with scratch.at_work():
        copy = os.fork()
    if copy == 0:
        random.setstate(random_state)  # Python gives a copy new random numbers.
        return None

    _, status = os.waitpid(copy, 0)
    scratch.go_back_to(contents)
    for file, place in places.items():
        os.lseek(file, place, os.SEEK_SET)
    return os.waitstatus_to_exitcode(status)


def cannot_be_copied() -> bool:
    """A copy of this process would lack the game's other threads, and its locks on a database."""
    if sys.platform == "win32" or threading.active_count() > 1:
        return True
    import fcntl

    return any(fcntl.fcntl(file, fcntl.F_GETFL) & os.O_RDWR for file in _open_files())


def _open_files() -> list[int]:
    numbers = (int(name) for name in os.listdir("/dev/fd"))  # noqa: PTH208
    return list(filter(os.path.isfile, numbers))
