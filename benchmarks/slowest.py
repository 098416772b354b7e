"""The slowest positions on all 50 boards, as ratios to easyAI's time T in the same run.

python benchmarks/slowest.py [GAMES [BOARD...]]     for example: slowest.py 300 6x6-5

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
from typing import NamedTuple

from larger import ROUNDS, peer_seconds
from timing import timed

from tictactoe import Position, Rules, assess, best_move, solver
from tictactoe.game.tactics import sensible_moves

GAMES = 45
MOST_MARKS = 12  # Later positions are far quicker.
SIDES = range(3, 7)


class Wait(NamedTuple):
    seconds: float
    moves: list[int]  # The moves that led to the position, counted from 1.


def all_boards() -> list[str]:
    """Names such as `6x5-4`: 6 wide, 5 high, and 4 in a row wins."""
    boards = []
    for width, height in product(SIDES, SIDES):
        for line in range(3, max(width, height) + 1):
            boards.append(f"{width}x{height}-{line}")
    return boards


def rules_of(board: str) -> Rules:
    sides, line = board.split("-")
    width, height = sides.split("x")
    return Rules(int(width), int(height), int(line))


def is_on_the_edge(cell: int, rules: Rules) -> bool:
    row, column = divmod(cell, rules.width)
    return row in (0, rules.height - 1) or column in (0, rules.width - 1)


def on_the_edge(position: Position, rng: Random) -> int:
    cells = sensible_moves(position)
    edge = [cell for cell in cells if is_on_the_edge(cell, position.rules)]
    return rng.choice(edge or cells)


def at_random(position: Position, rng: Random) -> int:
    return rng.choice(sensible_moves(position))


def well(position: Position, rng: Random) -> int:
    return best_move(position, rng=rng)


PAIRINGS = list(product((on_the_edge, at_random, well), repeat=2))


def computers_move(position: Position) -> int:
    return best_move(position, rng=Random(1))


def seconds_for(work: Callable[[Position], object], position: Position) -> float:
    solver._prover.cache_clear()
    began = process_time()
    work(position)
    return process_time() - began


def waits_on(board: str, games: int) -> dict[str, list[Wait]]:
    """Every wait for the computer's move, and every wait for the hints."""
    waits: dict[str, list[Wait]] = {"move": [], "hints": []}
    for seed in range(games):
        rng = Random(seed)
        players = PAIRINGS[seed % len(PAIRINGS)]
        position = Position(rules=rules_of(board))
        moves: list[int] = []
        while len(moves) < MOST_MARKS and not position.is_over:
            waits["move"].append(Wait(seconds_for(computers_move, position), moves))
            waits["hints"].append(Wait(seconds_for(assess, position), moves))
            player = players[len(moves) % 2]
            cell = player(position, rng)
            position = position.play(cell)
            moves = [*moves, cell + 1]  # A new list, since the waits keep the old one.
    return waits


def summary(waits: list[Wait], unit: float) -> str:
    longest = max(waits)
    slow = [wait for wait in waits if wait.seconds > unit]
    return f"{longest.seconds / unit:.2f} T {longest.moves}, {len(slow)} of {len(waits)} over T"


def measure(boards: list[str], games: int) -> None:
    unit = median(peer_seconds() for _ in range(ROUNDS))
    print(f"T is {unit:.2f} s")
    for board in boards:
        # Each board gets a process of its own, so that its memory can be measured.
        run = timed(sys.executable, __file__, "one", board, games)
        parts = []
        for name, pairs in json.loads(run.output).items():
            waits = [Wait(seconds, moves) for seconds, moves in pairs]
            parts.append(f"{name} {summary(waits, unit)}")
        print(f"{board}: {'; '.join(parts)}; {run.peak_megabytes:.0f} MB", flush=True)


def main(words: list[str]) -> None:
    if not words:
        measure(all_boards(), GAMES)
    elif words[0] == "one":
        _, board, games = words
        print(json.dumps(waits_on(board, int(games))))
    else:
        games, *boards = words
        measure(boards or all_boards(), int(games))


if __name__ == "__main__":
    main(sys.argv[1:])
