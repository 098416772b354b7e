"""Runs a match's tasks without ever making the screen wait."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from tictactoe.match.task import Task


class TaskRunner:
    def __init__(
        self, tasks: Callable[[], Iterator[Task[Any]]], changed: Callable[[], None]
    ) -> None:
        """`changed` is called when a wait has ended, and must call `catch_up`."""
        self._tasks = tasks
        self._changed = changed
        self._waiting: tuple[Hashable, float] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def catch_up(self) -> None:
        """Do all that can be done at once, and arrange to be called when more can."""
        if self._timer:
            self._timer.cancel()
        while task := next(filter(self._is_due, self._tasks()), None):
            task.run()

    def _is_due(self, task: Task[Any]) -> bool:
        if task.delay is None:
            return True
        loop = asyncio.get_running_loop()
        is_new = self._waiting is None or self._waiting[0] != task.key
        if self._waiting is None or is_new:
            self._waiting = task.key, loop.time()
        left = self._waiting[1] + task.delay - loop.time()
        # Even with no delay a watched step waits one turn of the loop, so that keys are read.
        if left <= 0 and not is_new:
            return True
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(max(left, 0), self._changed)
        return False
