"""Work that a match needs done, kept apart so that a front end can time it, move it or drop it."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Task(NamedTuple, Generic[T]):
    """`work` leaves the match alone and may run on any thread; `finish` applies its result.

    Two tasks with the same `key` are the same job. One that the match no longer lists is stale,
    and must not be finished.
    """

    key: Hashable
    work: Callable[[], T]
    finish: Callable[[T], object]
    instant: bool
    # Set for a step that a person is watching: the seconds to wait before it, even if none.
    delay: float | None = None

    def run(self) -> None:
        self.finish(self.work())
