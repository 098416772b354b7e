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

# The exit status for each signal.
_STATUSES: dict[int, int] = {signal.SIGTERM: 143}
if sys.platform == "win32":
    _STATUSES[signal.SIGBREAK] = 129  # The window was closed, or Ctrl-Break was pressed.
else:
    _STATUSES[signal.SIGHUP] = 129  # The window was closed.
_STATUSES_WITH_CTRL_C = _STATUSES | {signal.SIGINT: 130}


@contextmanager
def on_termination(
    stop: Callable[[int], object] = sys.exit, statuses: Mapping[int, int] = _STATUSES
) -> Iterator[None]:
    """Call `stop` with the exit status on SIGTERM or SIGHUP.

    Left alone, those signals end the process without running any clean-up.
    """

    def handle(number: int, _frame: object) -> None:
        stop(statuses[number])

    old_handlers = {}
    for number in statuses:
        old_handlers[number] = signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in old_handlers.items():
            signal.signal(number, handler)


def fail(app: Application[Any], error: BaseException) -> None:
    """End a prompt_toolkit application, which restores the terminal and then raises `error`."""
    if app.future and not app.future.done():
        app.exit(exception=error)


def run_until_terminated(app: Application[Any], run: Callable[[], T]) -> T:
    """Call `run`, which runs `app`, and let a signal end it as a key would."""
    received: list[int] = []  # The exit status of each signal that came.

    def stop(status: int) -> None:
        received.append(status)
        if app.loop:
            app.loop.call_soon_threadsafe(fail, app, SystemExit(status))

    def stop_if_asked_already() -> None:
        if received:
            stop(received[0])

    # An early signal waits for the loop, since leaving a half-built loop prints a traceback.
    app.pre_run_callables.append(stop_if_asked_already)
    with on_termination(stop, _STATUSES_WITH_CTRL_C):
        result = run()
    if received:  # It came while the application was ending anyway.
        sys.exit(received[0])
    return result
