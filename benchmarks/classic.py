"""Speed on 3x3, as ratios from one run: `python benchmarks/classic.py`."""

import itertools
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from dataclasses import dataclass
from pathlib import Path

from timing import ENVIRONMENT, PEERS, TICTACTOE, check, medians, timed

from tictactoe import Position

ROUNDS = 45
UNFINISHED_POSITIONS = 4520
ROWS_AND_COLUMNS = (24, 80)
LONGEST_READ = 65_536
PATIENCE_SECONDS = 10
REACTION_SECONDS = 0.2  # A quick person takes this long to see the screen and press a key.
IMPORTS = "import prompt_toolkit, rich.console; print('ready', flush=True)"


@dataclass(frozen=True)
class Step:
    """Press these keys, then wait until the screen shows this text."""

    keys: bytes
    until: bytes


def unfinished_games() -> list[str]:
    """One game for each position in which somebody can still move."""
    moves_to: dict[Position, list[int]] = {Position(): []}
    queue = [Position()]
    for position in queue:  # The queue grows as we go through it.
        for cell in position.legal_moves:
            after = position.play(cell)
            if after not in moves_to and not after.is_over:
                moves_to[after] = [*moves_to[position], cell]
                queue.append(after)
    return [" ".join(map(str, moves)) or "-" for moves in moves_to.values()]


def write_batch(folder: Path, games: list[str], count: int) -> Path:
    """A file of `count` games. When the games run out, they start again."""
    path = folder / f"{count}.txt"
    with path.open("w") as file:
        print(count, file=file)
        for game in itertools.islice(itertools.cycle(games), count):
            print(game, file=file)
    return path


def measure_assess(folder: Path) -> None:
    games = unfinished_games()
    check(len(games) == UNFINISHED_POSITIONS, "there are 4,520 unfinished positions")
    once = write_batch(folder, games, len(games))
    tenfold = write_batch(folder, games, 10 * len(games))
    hundredfold = write_batch(folder, games, 100 * len(games))
    million = write_batch(folder, games, 1_000_000)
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


def seconds_until(command: list[str], *steps: Step) -> float:
    """Run the command in a terminal, go through the steps, and time the last one."""
    our_end, programs_end = pty.openpty()
    termios.tcsetwinsize(programs_end, ROWS_AND_COLUMNS)
    began = time.perf_counter()
    environment = ENVIRONMENT | {"TERM": "xterm"}
    child = subprocess.Popen(command, stdin=programs_end, stdout=programs_end, env=environment)
    os.close(programs_end)
    try:
        for step in steps:
            if step.keys:
                time.sleep(REACTION_SECONDS)
                began = time.perf_counter()
                os.write(our_end, step.keys)
            wait_for(step.until, our_end)
        return time.perf_counter() - began
    finally:
        child.kill()
        child.wait()
        os.close(our_end)


def wait_for(text: bytes, terminal: int) -> None:
    seen = b""
    while text not in seen:
        ready, _, _ = select.select([terminal], [], [], PATIENCE_SECONDS)
        check(bool(ready), f"the screen shows {text.decode()!r}")
        seen += os.read(terminal, LONGEST_READ)


def measure_screen(rounds: int = ROUNDS) -> None:
    imported = Step(keys=b"", until=b"ready")
    first_frame = Step(keys=b"", until=b"quit")
    go_first = Step(keys=b"y", until=b"1-9")
    go_second = Step(keys=b"n", until=b"plays")
    show_hints = Step(keys=b"h", until=b"1 tie")
    open_tree = Step(keys=b"e", until=b"MAX")
    go_right = Step(keys=b"\x1b[C", until="┃".encode())
    go_deeper = Step(keys=b"\x1b[B", until="┃".encode())
    open_menu = Step(keys=b"m", until=b"Command")
    tree = [*TICTACTOE, "tree"]  # From the empty board, which has the most to work out and draw.
    times = medians(
        {
            "imports": lambda: seconds_until([sys.executable, "-c", IMPORTS], imported),
            "first frame": lambda: seconds_until(TICTACTOE, first_frame),
            "a key alone": lambda: seconds_until(TICTACTOE, first_frame, go_first),
            "first reply": lambda: seconds_until(TICTACTOE, first_frame, go_second),
            "hints": lambda: seconds_until(TICTACTOE, first_frame, go_first, show_hints),
            "menu": lambda: seconds_until(TICTACTOE, first_frame, open_menu),
            "tree, opening": lambda: seconds_until(TICTACTOE, first_frame, go_first, open_tree),
            "tree, right": lambda: seconds_until(tree, first_frame, go_right),
            "tree, down": lambda: seconds_until(tree, first_frame, go_deeper),
        },
        rounds,
    )
    show(times)
    print(f"first frame / imports: {times['first frame'] / times['imports']:.2f}")
    print(f"first reply / imports: {times['first reply'] / times['imports']:.2f}")
    slower_key = max(times["tree, right"], times["tree, down"])
    print(f"a key in the tree / a key alone: {slower_key / times['a key alone']:.2f} (the aim: 2)")


def show(times: dict[str, float]) -> None:
    for name, seconds in times.items():
        print(f"  {name:<14}{seconds * 1000:6.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure_assess(Path(scratch))
    measure_screen()
