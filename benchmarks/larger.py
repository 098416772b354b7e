"""Speed on the larger boards, as ratios to easyAI's time T in the same run.

`python benchmarks/larger.py [N]` searches every 5x5 opening of up to N moves (default: 2).
"""

import itertools
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median

from timing import PEERS, TICTACTOE, check, timed

from tictactoe import Position, Rules
from tictactoe.game.position import bitboards
from tictactoe.game.symmetry import canonical

Moves = Sequence[int]

FIVE = Rules(5, 5, 4)
JOBS = [sys.executable, Path(__file__).parent / "jobs.py"]
ROUNDS = 5
HARDEST_TIMED_AGAIN = 5
STAGES = {"early": range(2, 7), "middle": range(7, 14), "late": range(14, 21)}
POSITIONS_PER_STAGE = 40
KNOWN = {
    (4, ()): "1" * 16,
    (5, ()): "1" * 25,
    (5, (12,)): "".join("1" if cell in (6, 8, 16, 18) else "0" for cell in range(25)),
    (5, (6,)): "0" * 12 + "1" + "0" * 12,
    (5, (0,)): "0" + "1" * 24,
}


def peer_seconds() -> float:
    run = timed(sys.executable, PEERS / "easyai_value.py")
    check(run.output == "draw\n", "easyAI finds 4x4 a draw")
    return run.seconds


def solve(side: int, moves: Moves) -> tuple[float, float]:
    """The seconds that `assess` takes, and the seconds to find the distances as well."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(1, " ".join(map(str, moves)) or "-", sep="\n", file=file, flush=True)
        digits = timed(*TICTACTOE, "assess", "--board", f"{side}x{side}", file.name)
    full = timed(*JOBS, "distances", side, *moves)
    expected = KNOWN.get((side, tuple(moves)), digits.output.strip())
    check(digits.output == full.output == f"{expected}\n", f"{moves} is {expected}")
    return digits.seconds, full.seconds


def openings(longest: int) -> list[Moves]:
    """One of each set of turned and mirrored forms."""
    found: dict[tuple[int, int], Moves] = {}
    for length in range(longest + 1):
        for moves in itertools.permutations(range(FIVE.size), length):
            position = Position.from_moves(moves, rules=FIVE)
            found.setdefault(canonical(FIVE, *bitboards(position)), moves)
    return list(found.values())


def random_moves(lengths: range, rng: Random) -> Moves:
    while True:
        moves = rng.sample(range(FIVE.size), rng.choice(lengths))
        if not any(FIVE.has_line(sum(1 << cell for cell in moves[side::2])) for side in (0, 1)):
            return moves


def measure_positions(positions: dict[str, tuple[int, Moves]]) -> None:
    """Each round times the peer and then every position, so that a busy spell slows all alike."""
    rounds = [
        (peer_seconds(), {name: solve(*position) for name, position in positions.items()})
        for _ in range(ROUNDS)
    ]
    peer = median(seconds for seconds, _ in rounds)
    print(f"T = {peer:.2f} s")
    for name in positions:
        digits, full = (median(times[name][which] for _, times in rounds) for which in (0, 1))
        print(f"  {name:<28}{digits / peer:6.3f} T, with distances {full / peer:6.3f} T")


def measure_stages(rng: Random) -> None:
    for name, lengths in STAGES.items():
        before = peer_seconds()
        times = [solve(5, random_moves(lengths, rng)) for _ in range(POSITIONS_PER_STAGE)]
        peer = median([before, peer_seconds()])
        digits, full = (summary([each[which] for each in times], peer) for which in (0, 1))
        print(f"  {name:<8}{digits}; with distances {full}")


def measure_games(starts: list[Moves]) -> None:
    peers, seconds = [], []
    for opponent in ("perfect", "blocker"):
        peers.append(peer_seconds())
        for seed, opening in enumerate(starts):
            seconds += map(float, timed(*JOBS, "game", opponent, seed, *opening).output.split())
    peers.append(peer_seconds())
    print(f"  {len(seconds):,} moves in {2 * len(starts)} games: {summary(seconds, median(peers))}")


def summary(seconds: list[float], peer: float) -> str:
    return f"median {median(seconds) / peer:.4f} T, worst {max(seconds) / peer:.3f} T"


def main(longest_opening: int) -> None:
    times = {moves: solve(5, moves) for moves in openings(longest_opening)}
    hardest = [
        *sorted(times, key=lambda moves: times[moves][0])[-HARDEST_TIMED_AGAIN:],
        max(times, key=lambda moves: times[moves][1]),
    ]
    print(f"The empty boards, and the hardest of {len(times):,} openings")
    measure_positions(
        {"4x4, 16 cells": (4, ()), "5x5, 25 cells": (5, ())}
        | {f"5x5 after {' '.join(map(str, moves))}": (5, moves) for moves in hardest}
    )
    print("Seeded 5x5 positions")
    measure_stages(Random(1))
    print("The computer's move on 5x5")
    measure_games(openings(2))
    print(f"With the table filled twice: {timed(*JOBS, 'overfill').peak_megabytes:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
