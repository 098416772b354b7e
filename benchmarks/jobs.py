"""Work for `larger.py`, in a fresh process: `python jobs.py book|search NAME BOARD NUMBER...`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from time import perf_counter

from tictactoe import Mark, Position, Rules, analyze, assess, best_move, solver
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.players.levels import EASY, HARD, MEDIUM
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver import book

LINE = 4
PEOPLE = (EASY, MEDIUM, HARD)  # These levels take turns to play the person's side.
MARKS = list(Mark)


class Stopwatch:
    """Keeps the longest time of each kind of wait."""

    def __init__(self) -> None:
        self.longest = {"move": 0.0, "hints": 0.0, "star": 0.0, "reason": 0.0}

    @contextmanager
    def timing(self, kind: str) -> Iterator[None]:
        began = perf_counter()
        yield
        seconds = perf_counter() - began
        self.longest[kind] = max(self.longest[kind], seconds)


def rules_of(board: str) -> Rules:
    width, height = board.split("x")
    return Rules(int(width), int(height), LINE)


def digits(position: Position) -> None:
    print(assess(position))


def everything(position: Position) -> None:
    analyze(position)
    best_move(position, rng=Random(1))
    digits(position)


def games(rules: Rules, count: int) -> None:
    """Whole games against `unbeatable`, each with an empty table. Prints the longest waits."""
    stopwatch = Stopwatch()
    for seed in range(count):
        solver._prover.cache_clear()
        play_one_game(rules, seed, stopwatch)
    print(json.dumps(stopwatch.longest))


def play_one_game(rules: Rules, seed: int, stopwatch: Stopwatch) -> None:
    # Imported late, so that the jobs that are timed from the start do not wait for them.
    from tictactoe.coach.explanation import explain
    from tictactoe.coach.voice import Voice

    rng = Random(seed)
    person = PEOPLE[seed % len(PEOPLE)]
    persons_mark = MARKS[seed % len(MARKS)]
    voice = Voice(Numbering(rules))
    game = Game.starting(Position(rules=rules))
    while not game.position.is_over:
        position = game.position
        if position.turn is persons_mark:
            time_the_hints(position, stopwatch)
            cell = person.choose(position, rng)
            with stopwatch.timing("reason"):
                explain(game, cell, voice)
        else:
            with stopwatch.timing("move"):
                cell = UNBEATABLE.choose(position, rng)
        game = game.play(cell)


def time_the_hints(position: Position, stopwatch: Stopwatch) -> None:
    from tictactoe.coach.star import find_star

    with stopwatch.timing("hints"):
        assess(position)
    with stopwatch.timing("star"):
        find_star(position)


def overfill(rules: Rules) -> None:
    """Solve openings until a table has filled up three times."""
    rng = Random(1)
    table = solver._prover(rules).search.table
    fillings = 0
    while fillings < 3:
        size_before = len(table)
        opening = rng.sample(range(rules.size), 2)
        assess(Position.from_moves(opening, rules=rules))
        if len(table) < size_before:  # A table shrinks only when it was full.
            fillings += 1


def puzzle(rules: Rules, length: int, seed: int) -> None:
    from tictactoe.coach.puzzles import try_to_make

    rng = Random(seed)
    while not try_to_make(rules, length, rng):
        pass


def main(source: str, job: str, board: str, *words: str) -> None:
    if source == "search":
        book.BOARDS.clear()
    rules = rules_of(board)
    numbers = [int(word) for word in words]
    if job == "digits":
        digits(Position.from_moves(numbers, rules=rules))
    elif job == "everything":
        everything(Position.from_moves(numbers, rules=rules))
    elif job == "games":
        games(rules, count=numbers[0])
    elif job == "overfill":
        overfill(rules)
    elif job == "puzzle":
        puzzle(rules, length=numbers[0], seed=numbers[1])
    else:
        raise SystemExit(f"there is no job {job!r}")


if __name__ == "__main__":
    main(*sys.argv[1:])
