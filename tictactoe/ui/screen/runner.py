"""Runs a match's tasks without ever making the screen wait."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from tictactoe.match.task import Task
from tictactoe.ui.progress import PATIENCE_SECONDS
from tictactoe.ui.screen.worker import Job, Worker

SPINNER_SECONDS = 0.125


class TaskRunner:
    def __init__(
        self, tasks: Callable[[], Iterator[Task[Any]]], changed: Callable[[], None]
    ) -> None:
        """`changed` is called when a wait or a job has ended, and must call `catch_up`."""
        self._tasks = tasks
        self._changed = changed
        self._worker = Worker()
        self._job: Job | None = None
        self._busy_since: float | None = None
        self._waiting: tuple[Hashable, float] | None = None
        self._timers: list[asyncio.TimerHandle] = []

    @property
    def spinner_frame(self) -> int | None:
        """Counts up while slow work goes on, once that has lasted long enough to be noticed."""
        if self._busy_since is None:
            return None
        overdue = asyncio.get_running_loop().time() - self._busy_since - PATIENCE_SECONDS
        return int(overdue / SPINNER_SECONDS) if overdue >= 0 else None

    def catch_up(self) -> None:
        """Do what is instant, hand the most urgent slow task to the worker, and drop stale work."""
        while self._timers:
            self._timers.pop().cancel()
        while True:
            due = list(filter(self._is_due, self._tasks()))
            instant = next((task for task in due if task.instant), None)
            if instant is None:
                break
            instant.run()
        self._work_on(due[0] if due else None)

    def _is_due(self, task: Task[Any]) -> bool:
        if task.delay is None:
            return True
        now = asyncio.get_running_loop().time()
        if self._waiting is None or self._waiting[0] != task.key:
            self._waiting = task.key, now
        # Even with no delay a watched step waits a moment, so that keys are read meanwhile.
        left = self._waiting[1] + max(task.delay, 0.001) - now
        if left > 0:
            self._wake_in(left)
        return left <= 0

    def _work_on(self, task: Task[Any] | None) -> None:
        if self._job and (task is None or task.key != self._job.task.key):
            self._job.cancelled.set()
            self._job = None
        if task is None:
            self._busy_since = None
            return
        if self._job is None:
            self._job = Job(task, self._finish)
            self._worker.submit(self._job)
        self._busy_since = self._busy_since or self._job.began
        self._wake_in(SPINNER_SECONDS if self.spinner_frame is not None else PATIENCE_SECONDS / 4)

    def _finish(self, result: object) -> None:
        assert self._job
        task, self._job = self._job.task, None
        task.finish(result)
        self._changed()

    def _wake_in(self, seconds: float) -> None:
        self._timers.append(asyncio.get_running_loop().call_later(seconds, self._changed))
