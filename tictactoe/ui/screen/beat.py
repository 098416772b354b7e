"""The beat: a short pause in which a person's move stands alone, before the computer's reply.

The reply is chosen at once, but it is not played until the beat ends. So the game really is as the
screen shows it.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial
from time import monotonic

from tictactoe.modes.mode import Task

BEAT_SECONDS = 1 / 3


class Beat:
    def __init__(self, tasks: Callable[[], Iterator[Task]]) -> None:
        self._tasks = tasks
        self._reply_key: Hashable = None
        self._ends = 0.0
        self._held: Task | None = None  # It plays the reply that has been chosen.

    def tasks(self) -> Iterator[Task]:
        """The tasks of the game. A reply takes two: one chooses it, and one plays it."""
        tasks = list(self._tasks())
        self._follow(next((task.key for task in tasks if task.is_reply), None))
        for task in tasks:
            if not task.is_reply:
                yield task
            elif self._held:
                yield self._held
            else:
                yield replace(task, finish=partial(self._hold, task))

    def end(self) -> bool:
        """Play the reply now, if it is only waiting for the beat. Says whether it was."""
        held = self._held
        self._held = None
        if held:
            held.run()
        return held is not None

    def _follow(self, reply_key: Hashable) -> None:
        """A beat begins when its reply is first asked for, so thinking counts towards it."""
        if reply_key != self._reply_key:
            self._reply_key = reply_key
            self._ends = monotonic() + BEAT_SECONDS
            self._held = None

    def _hold(self, reply: Task, cell: int) -> None:
        seconds_left = max(self._ends - monotonic(), 0)
        self._held = replace(reply, work=lambda: cell, instant=True, delay=seconds_left)
