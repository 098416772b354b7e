"""What a player waits for on the larger boards, as ratios to easyAI's time T in the same run."""

import itertools
import json
import sys
from functools import partial
from pathlib import Path
from statistics import median

from timing import PEERS, check, medians, timed

JOBS = [sys.executable, Path(__file__).parent / "jobs.py"]
ROUNDS = 3
PUZZLES_TIMED = 11
GAMES = 100
BOARDS = ("5x5", "6x5", "6x6")
SOURCES = ("book", "search")  # With the opening book, and without it.
PUZZLE_LENGTHS = (3, 5, 6, 7)
# The search's hardest. Moves count from 0. Each has its assessment, to catch a change of answer.
OPENINGS = {
    "5x5 2 15": "1101111111111110111111111",
    "6x5 2 11": "120221112110112210111111011110",
    "6x6": "000000022220022220022220022220000000",
    "6x6 2 34": "020220000200022221022221002210000000",
}
LATER = {
    "6x5 24 11 4": "001101012110012211112212010111",
    "6x6 30 24 2 5": "020210022220022221022222001201001100",
}


def peer_seconds() -> float:
    run = timed(sys.executable, PEERS / "easyai_value.py")
    check(run.output == "draw\n", "easyAI finds 4x4 a draw")
    return run.seconds


def checked_seconds(source: str, job: str, position: str) -> float:
    run = timed(*JOBS, source, job, *position.split())
    expected = (OPENINGS | LATER)[position]
    check(run.output.strip() == expected, f"{position} is {expected}")
    return run.seconds


def in_both_units(seconds: float, unit: float) -> str:
    return f"{seconds:.2f} s, {seconds / unit:.2f} T"


def measure_positions() -> float:
    """Returns T, in seconds."""
    jobs = {"T": peer_seconds}
    for position in OPENINGS | LATER:
        job = "everything" if position in OPENINGS else "digits"
        for source in SOURCES:
            name = f"{source:<7}{job:<11}{position}"
            jobs[name] = partial(checked_seconds, source, job, position)
    times = medians(jobs, ROUNDS)
    unit = times["T"]
    for name, seconds in times.items():
        print(f"{name:<32}{seconds:6.2f} s {seconds / unit:6.2f} T", flush=True)
    return unit


def measure_games(unit: float) -> None:
    for board, source in itertools.product(BOARDS, SOURCES):
        run = timed(*JOBS, source, "games", board, GAMES)
        longest = json.loads(run.output)
        waits = [f"{kind} {in_both_units(seconds, unit)}" for kind, seconds in longest.items()]
        print(f"{board}, {source}: {'; '.join(waits)}", flush=True)


def measure_puzzles(unit: float) -> None:
    for board, length in itertools.product(BOARDS, PUZZLE_LENGTHS):
        times = []
        for seed in range(PUZZLES_TIMED):
            run = timed(*JOBS, "book", "puzzle", board, length, seed)
            times.append(run.seconds)
        typical = in_both_units(median(times), unit)
        print(f"{board}, win in {length}: median {typical}; worst {max(times):.2f} s", flush=True)


def measure_memory() -> None:
    run = timed(*JOBS, "search", "overfill", "6x6")
    print(f"With a table filled three times: {run.peak_megabytes:.0f} MB")


def main() -> None:
    unit = measure_positions()
    measure_games(unit)
    measure_puzzles(unit)
    measure_memory()


if __name__ == "__main__":
    main()
