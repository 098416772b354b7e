"""A progress bar on standard error, for work that takes long enough to need one."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from tictactoe.ui.terminal import is_dumb, is_terminal

PATIENCE_SECONDS = 0.2


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each step. Off a terminal, nothing is shown."""
    if not is_terminal(sys.stderr) or is_dumb():
        yield lambda: None
        return

    from threading import Timer

    from tictactoe.ui.signals import on_termination

    done = 0
    began = monotonic()

    def step() -> None:
        nonlocal done
        done += 1

    def show() -> None:
        # Imported only now: Rich takes longer to load than most jobs take to finish.
        from rich.console import RenderableType
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        from tictactoe.ui.theme import new_console

        def draw() -> RenderableType:
            count = f"{done:,}/{total:,}, " if total else f"{done:,}, " if done else ""
            row = Table.grid(padding=(0, 1))
            row.add_row(
                Text(label),
                ProgressBar(total, done, width=20),
                Text(f"{count}{monotonic() - began:.0f} s"),
            )
            return row

        live = Live(
            console=new_console(sys.stderr),
            get_renderable=draw,
            transient=True,
            refresh_per_second=10,
            redirect_stdout=False,
        )
        live.start()
        live.console.show_cursor()  # If it were hidden, Ctrl-Z would leave the shell without one.
        clean_up.callback(live.stop)

    with on_termination(), ExitStack() as clean_up:
        timer = Timer(PATIENCE_SECONDS, show)
        timer.start()
        try:
            yield step
        finally:
            timer.cancel()
            timer.join()
