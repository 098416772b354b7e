"""Lets one thread stop another's search, without every function passing a flag along."""

from collections.abc import Callable
from contextvars import ContextVar

# Each thread has its own value. The thread that searches sets it to a question to keep asking.
is_stale: ContextVar[Callable[[], bool]] = ContextVar("is_stale", default=lambda: False)


class CancelledError(Exception):
    """Nobody wants this search's answer any more."""


def stop_if_stale() -> None:
    nobody_is_waiting = is_stale.get()
    if nobody_is_waiting():
        raise CancelledError
