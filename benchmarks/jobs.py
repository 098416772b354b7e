"""Work for `larger.py`, in a fresh process: `python jobs.py book|search NAME BOARD NUMBER...`."""

import json
import sys
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Any

from tictactoe import Mark, Position, Rules, analyze, assess, best_move, solver
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.players.levels import EASY, HARD, MEDIUM
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver import book


def rules_of(board: str) -> Rules:
    return Rules(*map(int, board.split("x")), 4)


def digits(position: Position) -> None:
    print(assess(position))


def everything(position: Position) -> None:
    analyze(position)
    best_move(position, rng=Random(1))
    digits(position)


def games(board: str, count: str) -> None:
    """Whole games against `unbeatable`, each with an empty table. Prints the longest waits."""
    from tictactoe.coach.explanation import explain
    from tictactoe.coach.voice import Voice

    rules, longest = rules_of(board), dict.fromkeys(("move", "hints", "star", "reason"), 0.0)

    def wait(name: str, work: Callable[..., Any], *arguments: object) -> Any:
        began = perf_counter()
        result = work(*arguments)
        longest[name] = max(longest[name], perf_counter() - began)
        return result

    for seed in range(int(count)):
        solver._prover.cache_clear()
        rng, game = Random(seed), Game.starting(Position(rules=rules))
        person, mark = (EASY, MEDIUM, HARD)[seed % 3], list(Mark)[seed % 2]
        while not (position := game.position).is_over:
            if position.turn is not mark:
                game = game.play(wait("move", UNBEATABLE.choose, position, rng))
                continue
            if "2" in wait("hints", assess, position):
                wait("star", solver.best_moves, position)
            cell = person.choose(position, rng)
            wait("reason", explain, game, cell, Voice(Numbering(rules)))
            game = game.play(cell)
    print(json.dumps(longest))


def overfill(position: Position) -> None:
    """Solve openings until a table has filled up three times."""
    rules, rng, fillings = position.rules, Random(1), 0
    table = solver._prover(rules).search.table
    while fillings < 3:
        before = len(table)
        assess(Position.from_moves(rng.sample(range(rules.size), 2), rules=rules))
        fillings += len(table) < before


def puzzle(board: str, length: str, seed: str) -> None:
    from tictactoe.coach.puzzles import try_to_make

    rng = Random(seed)
    while not try_to_make(rules_of(board), int(length), rng):
        pass


if __name__ == "__main__":
    source, name, board, *numbers = sys.argv[1:]
    if source == "search":
        book.BOARDS.clear()
    if name in ("puzzle", "games"):
        (puzzle if name == "puzzle" else games)(board, *numbers)
    else:
        job = {each.__name__: each for each in (digits, everything, overfill)}[name]
        job(Position.from_moves(map(int, numbers), rules=rules_of(board)))
