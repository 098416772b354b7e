import pytest
from hypothesis import settings

from tests.support.program import Terminal

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def terminal():
    """Starts the program in a pseudo-terminal, and sees that it does not outlive the test."""
    started = []

    def start(*arguments, **options):
        started.append(Terminal(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)
