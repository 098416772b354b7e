"""What `verify` and `watch` make of a typical student's minimax, sound or faulty."""

import json
import re
import subprocess
import sys

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.program import PATIENCE, environment
from tictactoe import Position

# A student's bot, in two files, with a place for each fault.
HELPERS = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def won(cells):
    return any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES)

def moves(cells):
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    return {i: cells[:i] + (mark,) + cells[i + 1:] for i in range(9) if cells[i] is None}
"""
STUDENT = """
import random
from functools import cache
from helpers import moves, won

@cache
def worth(cells, depth):
    if won(cells):
        return 1
    if all(cells) or depth == 0:
        return {draw}
    return -max(worth(after, depth - 1) for after in moves(cells).values())

def minimax(board):
    print("thinking about", board)
    cells = tuple(mark for row in board for mark in row)
    scores = {{i: worth(after, {depth}) for i, after in moves(cells).items()}}
    best = [i for i in scores if scores[i] == max(scores.values())]
    board[0][0] = "spoilt"
    board.clear()
    return divmod({pick}, 3)
"""


def student(folder, draw=0, depth=9, pick="best[0]"):
    (folder / "helpers.py").write_text(HELPERS)
    (folder / "tictactoe.py").write_text(STUDENT.format(draw=draw, depth=depth, pick=pick))
    return f"{folder}/tictactoe.py:minimax"


@pytest.mark.slow
def test_a_students_bot_works_unchanged_from_its_own_folder(tmp_path):
    student(tmp_path, pick="random.choice(best)")
    # -P is how the installed script starts: without the current folder on the path.
    command = [sys.executable, "-P", "-m", "tictactoe", "verify", "tictactoe.py:minimax", "--json"]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment(), capture_output=True, timeout=2 * PATIENCE
    )
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["proof"]) == (0, b"", "sampled")
    assert report["unbeatable"] is report["optimal"] is report["varied"] is True


@pytest.mark.parametrize(
    ("fault", "key", "harm"),
    [
        ({"draw": -1}, "shortest_loss", 0),
        ({"pick": "list(scores)[-1]"}, "shortest_loss", 0),
        ({"depth": 1}, "shortest_loss", 0),
        ({"pick": "max(scores, key=lambda i: scores[i] >= 0)"}, "shortest_mistake", 1),
    ],
    ids=["a draw is a loss", "the last move", "no fork defence", "a win dropped"],
)
@pytest.mark.slow
def test_a_faulty_bot_is_caught_with_a_game_that_replays_to_the_fault(tmp_path, fault, key, harm):
    bot = student(tmp_path, **fault)
    done = call("verify", bot, "--samples", 1, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["unbeatable"], report["optimal"]) == (
        1 - harm,
        bool(harm),
        False,
    )

    moves = [int(move[1]) - 1 for move in report[key].split()]
    number = len(moves)
    if not harm:
        number = int(
            re.search(r"Move (\d), [XO]\d, ", call("verify", bot, "--samples", 1).stdout)[1]
        )
    outcomes = {
        cell: digit
        for cell, (digit, _) in oracle.judge(Position.from_moves(moves[: number - 1])).items()
    }
    assert outcomes[moves[number - 1]] == harm < max(outcomes.values())
    # Given the move before, the bot makes that very mistake in a real game.
    *opening, before, mistake = (cell + 1 for cell in moves[:number])
    replay = call("--opponent", bot, "--from", " ".join(map(str, opening)), typed=f"{before}\n")
    assert f"Computer plays {mistake}." in replay.stdout


def test_a_function_sees_the_marks_swapped_when_o_started(tmp_path):
    done = call("watch", "--x", student(tmp_path), "--starts", "O", "--games", 20, "--quiet")
    assert done.stdout == "X wins: 0, O wins: 0, ties: 20\n"
