"""Leaving in good order when the system asks the program to stop."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if sys.platform != "win32":
    import termios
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

    Left alone, those signals end the process without running any clean-up. One that is ignored, as
    under `nohup`, stays ignored.
    """

    def handle(number: int, _frame: object) -> None:
        stop(statuses[number])

    with _handling(statuses, handle):
        yield


@contextmanager
def _handling(numbers: Iterable[int], handler: Any) -> Iterator[None]:
    old_handlers = {}
    for number in numbers:
        if signal.getsignal(number) is not signal.SIG_IGN:
            old_handlers[number] = signal.signal(number, handler)
    try:
        yield
    finally:
        for number, old_handler in old_handlers.items():
            signal.signal(number, old_handler)


def suspend() -> None:
    """For Ctrl-Z, while the terminal is as the shell left it. It returns in the foreground.

    Meanwhile a signal ends us at once. To clean up we would need the terminal, and stop again.
    """
    if sys.platform != "win32":
        with _handling(_STATUSES, signal.SIG_DFL):
            os.kill(0, signal.SIGTSTP)
            termios.tcdrain(sys.stdout)  # In the background, this stops us again.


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
