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
    run, expected = timed(*JOBS, source, job, *position.split()), (OPENINGS | LATER)[position]
    check(run.output.strip() == expected, f"{position} is {expected}")
    return run.seconds


def measure_positions() -> float:
    work = [("everything", each) for each in OPENINGS] + [("digits", each) for each in LATER]
    jobs = {
        f"{source:<7}{job:<11}{position}": partial(checked_seconds, source, job, position)
        for job, position in work
        for source in ("book", "search")
    }
    times = medians({"T": peer_seconds} | jobs, ROUNDS)
    for name, seconds in times.items():
        print(f"{name:<32}{seconds:6.2f} s {seconds / times['T']:6.2f} T", flush=True)
    return times["T"]


def measure_games(peer: float) -> None:
    for board, source in itertools.product(BOARDS, ("book", "search")):
        longest = json.loads(timed(*JOBS, source, "games", board, GAMES).output)
        waits = (f"{name} {each:.2f} s, {each / peer:.2f} T" for name, each in longest.items())
        print(f"{board}, {source}: {'; '.join(waits)}", flush=True)


def measure_puzzles(peer: float) -> None:
    for board, length in itertools.product(BOARDS, (3, 5, 6, 7)):
        times = [
            timed(*JOBS, "book", "puzzle", board, length, seed).seconds
            for seed in range(PUZZLES_TIMED)
        ]
        typical = f"median {median(times):.2f} s, {median(times) / peer:.2f} T"
        print(f"{board}, win in {length}: {typical}; worst {max(times):.2f} s", flush=True)


if __name__ == "__main__":
    unit = measure_positions()
    measure_games(unit)
    measure_puzzles(unit)
    peak = timed(*JOBS, "search", "overfill", "6x6").peak_megabytes
    print(f"With a table filled three times: {peak:.0f} MB")
