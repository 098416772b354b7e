"""A progress bar on standard error, for work that takes long enough to need one."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO, cast

from tictactoe.ui.signals import on_termination
from tictactoe.ui.terminal import is_dumb, is_in_background, is_terminal

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE_SECONDS = 0.2  # Work that is done sooner gets no bar.
BAR_WIDTH = 20


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each step. Off a terminal, nothing is shown."""
    if not is_terminal(sys.stderr) or is_dumb():
        yield lambda: None
        return

    bar = _Bar(label, total)
    timer = Timer(PATIENCE_SECONDS, bar.show)
    with on_termination():
        timer.start()
        try:
            yield bar.step
        finally:
            timer.cancel()
            timer.join()  # It may be in the middle of showing the bar.
            bar.hide()


class _Bar:
    """Counts steps from the start. After `show`, Rich draws them: `Solving ━━━╺━━━ 4/9, 2 s`."""

    def __init__(self, label: str, total: int | None) -> None:
        self._label = label
        self._total = total
        self._done = 0
        self._began = monotonic()
        self._display: Progress | None = None

    def step(self) -> None:
        self._done += 1
        self._update()

    def show(self) -> None:
        display = _new_display()
        display.add_task(self._label, total=self._total, count="")
        display.tasks[0].start_time = self._began  # The work began before the bar did.
        self._display = display
        self._update()
        # Starting hides the cursor, and Ctrl-Z would then leave the shell without it.
        with display.console:  # All in one write, so that Ctrl-Z cannot come between.
            display.start()
            display.console.show_cursor()

    def hide(self) -> None:
        if self._display is not None:
            self._display.stop()

    def _update(self) -> None:
        if self._display is not None:
            task = self._display.task_ids[0]
            self._display.update(task, completed=self._done, count=self._count())

    def _count(self) -> str:
        if self._total:
            return f"{self._done:,}/{self._total:,}, "
        if self._done:
            return f"{self._done:,}, "
        return ""


class _OnlyInForeground:
    """A job can move to the background at any time, and must not draw over the shell's prompt."""

    def __init__(self, terminal: TextIO) -> None:
        self._terminal = terminal

    def __getattr__(self, name: str) -> Any:
        return getattr(self._terminal, name)

    def write(self, text: str) -> int:
        return 0 if is_in_background(self._terminal) else self._terminal.write(text)


def _new_display() -> Progress:
    # Imported here, since it would double the time that `assess` takes.
    from rich.progress import BarColumn, Progress, TextColumn

    from tictactoe.ui.theme import new_console

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(BAR_WIDTH),
        TextColumn("{task.fields[count]}{task.elapsed:.0f} s"),
        console=new_console(cast(TextIO, _OnlyInForeground(sys.stderr))),
        get_time=monotonic,
        transient=True,  # The bar is wiped away at the end.
        redirect_stdout=False,
    )
