"""Times whole processes, from start to exit."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

PEERS = Path(__file__).parent / "peers"
TICTACTOE = [sys.executable, "-m", "tictactoe"]
# As in a normal installation, bytecode is cached and output is buffered.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}


class Run(NamedTuple):
    seconds: float
    output: str
    peak_megabytes: float


def timed(*command: object) -> Run:
    began = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, env=ENVIRONMENT)
    assert child.stdout
    output = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"failed with status {child.returncode}: {command}")
    return Run(seconds, output, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def medians(jobs: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The jobs take turns, so that a busy spell slows them alike. A first round warms the disk."""
    samples = [{name: job() for name, job in jobs.items()} for _ in range(rounds + 1)][1:]
    return {name: statistics.median(sample[name] for sample in samples) for name in jobs}


def check(holds: bool, claim: str) -> None:
    if not holds:
        raise SystemExit(f"wrong answer: expected that {claim}")
