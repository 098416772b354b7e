"""Hunts for the longest waits on all 50 boards, as ratios to easyAI's time T in the same run.

python benchmarks/hunt.py [GAMES [BOARD...]]     for example: hunt.py 300 6x6-5

Each side plays on the edge, at random, or as well as it can, in all nine pairings. Every wait is
timed with an empty table, as after `--from`. In a real game, earlier answers make it shorter.
"""

import json
import sys
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import median
from time import process_time

from larger import peer_seconds
from timing import timed

from tictactoe import Position, Rules, assess, best_move, solver
from tictactoe.game.tactics import sensible_moves

GAMES = 45
MOST_MARKS = 12  # Later positions are far quicker.
BOARDS = [
    f"{width}x{height}-{line}"
    for width, height in product(range(3, 7), repeat=2)
    for line in range(3, max(width, height) + 1)
]


def on_the_edge(position: Position, rng: Random) -> int:
    width, height = position.rules.width, position.rules.height
    cells = sensible_moves(position)
    edge = [c for c in cells if c % width in (0, width - 1) or c // width in (0, height - 1)]
    return rng.choice(edge or cells)


def at_random(position: Position, rng: Random) -> int:
    return rng.choice(sensible_moves(position))


def well(position: Position, rng: Random) -> int:
    return best_move(position, rng=rng)


def seconds_for(work: Callable[[Position], object], position: Position) -> float:
    solver._prover.cache_clear()
    began = process_time()
    work(position)
    return process_time() - began


def hunt(board: str, games: int) -> dict[str, list[tuple[float, list[int]]]]:
    """For the move and for the hints: each wait, with the moves that led to it, counted from 1."""
    rules = Rules(*map(int, board.replace("-", "x").split("x")))
    pairings = list(product((on_the_edge, at_random, well), repeat=2))
    jobs = {"move": lambda position: well(position, Random(1)), "hints": assess}
    waits: dict[str, list[tuple[float, list[int]]]] = {name: [] for name in jobs}
    for seed in range(games):
        rng, position, moves = Random(seed), Position(rules=rules), []
        while len(moves) < MOST_MARKS and not position.is_over:
            for name, work in jobs.items():
                waits[name].append((seconds_for(work, position), [cell + 1 for cell in moves]))
            moves.append(pairings[seed % len(pairings)][len(moves) % 2](position, rng))
            position = position.play(moves[-1])
    return waits


def main(games: int, boards: list[str]) -> None:
    peer = median(peer_seconds() for _ in range(3))
    print(f"T is {peer:.2f} s")
    for board in boards:
        run, words = timed(sys.executable, __file__, "one", board, games), []
        for name, waits in json.loads(run.output).items():
            seconds, moves = max(waits)
            slow = sum(each > peer for each, _ in waits)
            words.append(f"{name} {seconds / peer:.2f} T {moves}, {slow} of {len(waits)} over T")
        print(f"{board}: {'; '.join(words)}; {run.peak_megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["one"]:
        print(json.dumps(hunt(sys.argv[2], int(sys.argv[3]))))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else GAMES, sys.argv[2:] or BOARDS)
