"""A user's program is started more than once, since it may choose how to play as it starts."""

from collections.abc import Iterator
from time import monotonic

STARTS_FOR_EACH_SAMPLE = 10  # Thirty starts miss a choice made one time in ten in 4% of cases.
# How long to go on starting a program again, with a sign that its starts differ, and with none.
SECONDS_FOR_A_DRAW = 10.0
SECONDS_FOR_LUCK = 0.5


def more_starts(most: int, seconds: float) -> Iterator[int]:
    """Counts from 1, until there have been enough or the time is up. There is at least one."""
    deadline = monotonic() + seconds
    for number in range(1, most + 1):
        yield number
        if monotonic() > deadline:
            return
