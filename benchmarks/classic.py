"""Speed on 3x3, as ratios from one run: `python benchmarks/classic.py`."""

import itertools
import os
import pty
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

from timing import ENVIRONMENT, PEERS, TICTACTOE, check, medians, timed

from tictactoe import Position

ROUNDS = 45
IMPORTS = "import prompt_toolkit, rich.console; print('ready', flush=True)"


def unfinished_games() -> list[str]:
    found: dict[Position, list[int]] = {Position(): []}
    queue = list(found)
    for position in queue:
        for cell in position.legal_moves:
            if (after := position.play(cell)) not in found and not after.is_over:
                found[after] = [*found[position], cell]
                queue.append(after)
    return [" ".join(map(str, moves)) or "-" for moves in found.values()]


def write_batch(folder: Path, games: list[str], count: int) -> Path:
    path = folder / f"{count}.txt"
    with path.open("w") as file:
        print(count, file=file)
        file.writelines(f"{game}\n" for game in itertools.islice(itertools.cycle(games), count))
    return path


def measure_assess(folder: Path) -> None:
    games = unfinished_games()
    check(len(games) == 4520, "there are 4,520 unfinished positions")
    once, tenfold, hundredfold, million = (
        write_batch(folder, games, count) for count in (4520, 45_200, 452_000, 1_000_000)
    )
    ours = [*TICTACTOE, "assess"]
    peer = [sys.executable, PEERS / "openspiel_assess.py", once]
    check(timed(*ours, once).output == timed(*peer).output, "OpenSpiel gives the same answers")
    times = medians(
        {
            "empty Python": lambda: timed(sys.executable, "-c", "").seconds,
            "OpenSpiel": lambda: timed(*peer).seconds,
            "assess": lambda: timed(*ours, once).seconds,
            "assess, 10x": lambda: timed(*ours, tenfold).seconds,
            "assess, 100x": lambda: timed(*ours, hundredfold).seconds,
        },
        ROUNDS,
    )
    show(times)
    print(f"OpenSpiel / assess: {times['OpenSpiel'] / times['assess']:.2f}")
    print(f"10x input / 1x: {times['assess, 10x'] / times['assess']:.2f}")
    print(f"100x input / 10x: {times['assess, 100x'] / times['assess, 10x']:.2f}")
    print(f"1,000,000 positions: {timed(*ours, million).peak_megabytes:.0f} MB at the peak")


def seconds_until(command: list[str], *steps: tuple[bytes, bytes]) -> float:
    """In an 80x24 terminal, send each step's keys and wait for its text. Times the last step."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    began = time.perf_counter()
    environment = ENVIRONMENT | {"TERM": "xterm"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as child:
        os.close(theirs)
        for keys, text in steps:
            if keys:
                began = time.perf_counter()
                os.write(ours, keys)
            seen = b""
            while text not in seen:
                seen += os.read(ours, 1 << 16)
        seconds = time.perf_counter() - began
        child.kill()
    os.close(ours)
    return seconds


def measure_screen() -> None:
    first_frame = (b"", b"quit")
    times = medians(
        {
            "imports": lambda: seconds_until([sys.executable, "-c", IMPORTS], (b"", b"ready")),
            "first frame": lambda: seconds_until(TICTACTOE, first_frame),
            "a key alone": lambda: seconds_until(TICTACTOE, first_frame, (b"y", b"undo")),
            "first reply": lambda: seconds_until(TICTACTOE, first_frame, (b"n", b"undo")),
            "hints": lambda: seconds_until(
                TICTACTOE, first_frame, (b"y", b"undo"), (b"h", b"1 tie")
            ),
            "menu": lambda: seconds_until(TICTACTOE, first_frame, (b"m", b"Command")),
        },
        ROUNDS,
    )
    show(times)
    print(f"first frame / imports: {times['first frame'] / times['imports']:.2f}")
    print(f"first reply / imports: {times['first reply'] / times['imports']:.2f}")


def show(times: dict[str, float]) -> None:
    for name, seconds in times.items():
        print(f"  {name:<14}{seconds * 1000:6.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure_assess(Path(scratch))
    measure_screen()
