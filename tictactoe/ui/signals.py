"""Leaving in good order when the system asks the program to stop."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from prompt_toolkit import Application

T = TypeVar("T")

# Windows has no SIGHUP. It sends SIGBREAK when the window is closed, and for Ctrl-Break.
_STATUSES = {
    getattr(signal, name): status
    for name, status in (("SIGTERM", 143), ("SIGHUP", 129), ("SIGBREAK", 129))
    if hasattr(signal, name)
}


@contextmanager
def on_termination(
    stop: Callable[[int], object] = sys.exit, statuses: Mapping[int, int] = _STATUSES
) -> Iterator[None]:
    """Call `stop` with the exit status on SIGTERM or SIGHUP.

    Left alone, those signals end the process without running any clean-up.
    """
    previous = {
        number: signal.signal(number, lambda number, _: stop(statuses[number]))
        for number in statuses
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def fail(app: Application[Any], error: BaseException) -> None:
    """End a prompt_toolkit application, which restores the terminal and then raises `error`."""
    if app.future and not app.future.done():
        app.exit(exception=error)


def run_until_terminated(app: Application[Any], run: Callable[[], T]) -> T:
    """Call `run`, which runs `app`, and let a signal end it as a key would."""
    received: list[int] = []

    def stop(status: int) -> None:
        received.append(status)
        if app.loop:
            app.loop.call_soon_threadsafe(fail, app, SystemExit(status))

    # An early signal waits for the loop, since leaving a half-built loop prints a traceback.
    app.pre_run_callables.append(lambda: stop(received[0]) if received else None)
    with on_termination(stop, _STATUSES | {signal.SIGINT: 130}):
        result = run()
    if received:  # It came while the application was ending anyway.
        sys.exit(received[0])
    return result
