"""Times whole processes, from start to exit."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

PEERS = Path(__file__).parent / "peers"
TICTACTOE = [sys.executable, "-m", "tictactoe"]
# As in a normal installation, bytecode is cached and output is buffered.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}
# macOS counts memory in bytes, and Linux in kilobytes.
UNITS_IN_A_MEGABYTE = 1024 * 1024 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str
    peak_megabytes: float


def timed(*command: object) -> Run:
    words = [str(word) for word in command]
    began = time.perf_counter()
    child = subprocess.Popen(words, stdout=subprocess.PIPE, env=ENVIRONMENT)
    assert child.stdout
    output = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)  # Unlike `child.wait`, it tells the memory used.
    seconds = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"failed with status {child.returncode}: {command}")
    return Run(seconds, output, peak_megabytes=usage.ru_maxrss / UNITS_IN_A_MEGABYTE)


def medians(jobs: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The jobs take turns, so that a busy spell slows them alike."""
    for job in jobs.values():
        job()  # Not counted: the first run has to wait for the disk.
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            times[name].append(job())
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def check(holds: bool, claim: str) -> None:
    if not holds:
        raise SystemExit(f"wrong answer: expected that {claim}")
