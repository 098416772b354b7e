"""The one thread that does slow work, so that the screen's thread never has to."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from tictactoe.match.task import Task
from tictactoe.solver.cancellation import CancelledError, is_stale


class Job:
    def __init__(self, task: Task[Any], on_done: Callable[[Any], None]) -> None:
        self.task = task
        self.cancelled = Event()
        self._on_done = on_done
        self._loop = asyncio.get_running_loop()
        self.began = self._loop.time()

    def work(self) -> None:
        """On the worker's thread. The result, or the error, goes back to the screen's."""
        if self.cancelled.is_set():
            return
        result = failure = None
        is_stale.set(self.cancelled.is_set)
        try:
            result = self.task.work()
        except CancelledError:
            return
        except Exception as error:
            failure = error
        with suppress(RuntimeError):  # The screen has closed.
            self._loop.call_soon_threadsafe(self._deliver, result, failure)

    def _deliver(self, result: object, failure: Exception | None) -> None:
        if failure:
            raise failure
        if not self.cancelled.is_set():
            self._on_done(result)


class Worker:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        # A daemon, unlike an executor's threads, does not hold up quitting.
        self._thread = Thread(target=self._serve, daemon=True)

    def submit(self, job: Job) -> None:
        if not self._thread.is_alive():
            self._thread.start()
        self._jobs.put(job)

    def _serve(self) -> None:
        while True:
            self._jobs.get().work()
