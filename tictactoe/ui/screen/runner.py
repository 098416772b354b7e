"""Runs tasks without ever making the screen wait: slow ones go to one worker thread."""

import asyncio
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread

from tictactoe.modes.mode import Task
from tictactoe.solver.cancellation import is_stale
from tictactoe.ui.progress import PATIENCE_SECONDS

SPINNER_SECONDS = 0.125
LONGEST_TURN_SECONDS = 0.001  # How long the worker may keep the screen waiting at a time.
SHORTEST_WAIT_SECONDS = 0.001  # Even a watched step with no delay waits, so that keys are read.


class TaskRunner:
    def __init__(self, tasks: Callable[[], Iterator[Task]], changed: Callable[[], None]) -> None:
        """`changed` is called when a wait or a job has ended, and must call `catch_up`."""
        self._tasks = tasks
        self._changed = changed
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        # A daemon, unlike an executor's threads, does not hold up quitting.
        self._worker = Thread(target=self._serve, daemon=True)
        self._job: Task | None = None  # The only one whose result is still wanted.
        self._busy_since: float | None = None
        self._awaited: Hashable = None  # The key of the watched step that comes next.
        self._awaited_since = 0.0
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
            due = [task for task in self._tasks() if self._is_due(task)]
            instant = next((task for task in due if task.instant), None)
            if instant is None:
                break
            instant.run()
        if due:
            self._work_on(due[0])
        else:
            self._job = None
            self._busy_since = None

    def _is_due(self, task: Task) -> bool:
        if task.delay is None:
            return True
        now = asyncio.get_running_loop().time()
        if self._awaited != task.key:
            self._awaited = task.key
            self._awaited_since = now
        left = self._awaited_since + max(task.delay, SHORTEST_WAIT_SECONDS) - now
        if left > 0:
            self._wake_in(left)
        return left <= 0

    def _work_on(self, task: Task) -> None:
        loop = asyncio.get_running_loop()
        if self._job is None or self._job.key != task.key:
            self._job = task
            self._jobs.put(partial(self._work, task, loop))
        if not self._worker.is_alive():
            sys.setswitchinterval(LONGEST_TURN_SECONDS)
            self._worker.start()
        self._busy_since = self._busy_since or loop.time()
        self._wake_in(SPINNER_SECONDS if self.spinner_frame is not None else PATIENCE_SECONDS / 4)

    def _wake_in(self, seconds: float) -> None:
        self._timers.append(asyncio.get_running_loop().call_later(seconds, self._changed))

    def _serve(self) -> None:
        while True:
            self._jobs.get()()

    def _work(self, task: Task, loop: asyncio.AbstractEventLoop) -> None:
        """On the worker's thread. The result, or the error, goes back to the screen's."""
        if task is not self._job:
            return
        is_stale.set(lambda: task is not self._job)
        try:
            result = task.work()
        except Exception as error:
            result = error
        with suppress(RuntimeError):  # The screen has closed.
            loop.call_soon_threadsafe(self._finish, task, result)

    def _finish(self, task: Task, result: object) -> None:
        if task is not self._job:
            return
        if isinstance(result, Exception):
            raise result
        self._job = None
        task.finish(result)
        self._changed()
