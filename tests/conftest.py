import gc
import signal
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests remember millions of small things, and searching those for garbage doubles their time.
gc.set_threshold(200_000)

# A script that runs `pytest &` has Ctrl-C ignored, and every program that we start would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def terminal():
    """Starts the program in a pseudo-terminal, and sees that it does not outlive the test."""
    if sys.platform == "win32":
        pytest.skip("it needs a POSIX pseudo-terminal")
    from tests.support.terminal import Terminal

    started = []

    def start(*arguments, **options):
        started.append(Terminal(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)
