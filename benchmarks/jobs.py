"""Work that `larger.py` times in a fresh process: `python jobs.py NAME BOARD MOVE...`."""

import sys
from random import Random

from tictactoe import Position, Rules, analyze, assess, best_move, solver
from tictactoe.coach.puzzles import try_to_make


def rules_of(board: str) -> Rules:
    return Rules(*map(int, board.split("x")), 4)


def digits(position: Position) -> None:
    print(assess(position))


def move(position: Position) -> None:
    print(best_move(position, rng=Random(1)))


def distances(position: Position) -> None:
    print(*(verdict.plies for verdict in analyze(position).values()))


def overfill(position: Position) -> None:
    """Solve openings until a table has filled up three times."""
    rules, rng, fillings = position.rules, Random(1), 0
    table = solver._prover(rules).search.table
    while fillings < 3:
        before = len(table)
        assess(Position.from_moves(rng.sample(range(rules.size), 2), rules=rules))
        fillings += len(table) < before


def puzzle(board: str, length: str, seed: str) -> None:
    rng = Random(seed)
    while not try_to_make(rules_of(board), int(length), rng):
        pass


if __name__ == "__main__":
    name, board, *numbers = sys.argv[1:]
    if name == "puzzle":
        puzzle(board, *numbers)
    else:
        job = {each.__name__: each for each in (digits, move, distances, overfill)}[name]
        job(Position.from_moves(map(int, numbers), rules=rules_of(board)))
