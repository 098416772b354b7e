"""The benchmarks use inner names, so a change in the package can break them. Nothing is timed."""

import json
import subprocess
import sys

import pytest

from tests.support.program import PATIENCE, ROOT, environment, posix_only

pytestmark = [pytest.mark.slow, posix_only("the benchmarks need a POSIX system")]


def printed_by(*words):
    return subprocess.check_output(
        [sys.executable, *words],
        cwd=ROOT / "benchmarks",
        env=environment(),
        text=True,
        timeout=PATIENCE,
    )


@pytest.mark.parametrize("job", ["book digits", "search everything"])
def test_a_position_is_solved(job):
    assert printed_by("jobs.py", *job.split(), "4x4", "5") == "1111101111111111\n"


def test_the_screen_shows_each_text_that_is_waited_for():
    assert "first reply / imports" in printed_by("-c", "import classic; classic.measure_screen(1)")


def test_a_puzzle_is_made():
    assert printed_by("jobs.py", "book", "puzzle", "5x5", "3", "0") == ""


def test_the_waits_of_a_game_are_timed():
    longest = json.loads(printed_by("jobs.py", "book", "games", "4x4", "1"))
    assert min(longest["move"], longest["hints"], longest["reason"]) > 0


def test_each_wait_comes_with_the_moves_before_it():
    waits = json.loads(printed_by("slowest.py", "one", "3x3-3", "1"))
    assert [len(moves) for _, moves in waits["hints"][:3]] == [0, 1, 2]


def test_each_padded_text_is_measured():
    code = "import reading as r; print(*(r.seconds_to_read(f(20), 3) for f in r.LINES.values()))"
    assert len(printed_by("-c", code).split()) == 5
