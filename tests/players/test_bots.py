import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import oracle
from tests.support.program import PATIENCE, environment, run
from tictactoe.game.notation import parse_game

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


def bot_doing(folder, body):
    (folder / "bot.py").write_text(f"import os, sys, time\ndef move(board):\n    {body}\n")
    return f"{folder}/bot.py:move"


def program_doing(folder, body):
    (folder / "bot.py").write_text(f"import os, sys, time\nfor line in sys.stdin:\n    {body}\n")
    return f"exec:{sys.executable} {folder}/bot.py"


def test_a_students_bot_works_unchanged_from_its_own_folder(tmp_path):
    student(tmp_path, pick="random.choice(best)")
    # -P is how the installed script starts: without the current folder on the path.
    command = [sys.executable, "-P", "-m", "tictactoe", "verify", "tictactoe.py:minimax", "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True)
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
def test_a_faulty_bot_is_caught_with_a_game_that_replays_to_the_fault(tmp_path, fault, key, harm):
    bot = student(tmp_path, **fault)
    done = run("verify", bot, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["unbeatable"], report["optimal"]) == (
        1 - harm,
        bool(harm),
        False,
    )

    number = int(re.search(r"Move (\d), [XO]\d, ", run("verify", bot).stdout)[1])
    game = parse_game(report[key])
    outcomes = {
        cell: digit for cell, (digit, _) in oracle.judge(game.positions[number - 1]).items()
    }
    assert outcomes[game.moves[number - 1]] == harm < max(outcomes.values())
    # Given the move before, the bot makes that very mistake in a real game.
    *opening, before, mistake = (cell + 1 for cell in game.moves[:number])
    replay = run("--opponent", bot, "--from", " ".join(map(str, opening)), typed=f"{before}\n")
    assert f"Computer plays {mistake}." in replay.stdout


def test_each_position_is_asked_about_samples_times(tmp_path):
    log = tmp_path / "log"
    body = f"open({str(log)!r}, 'a').write(line); print(line.index('.') + 1, flush=True)"
    done = run("verify", program_doing(tmp_path, body), "--samples", 2)
    asked = log.read_text().splitlines()
    assert len(asked) == 2 * len(set(asked))
    assert {"......... X", "X........ O"} <= set(asked)
    assert "not seen to vary" in done.stdout
    assert "proof only if" in done.stdout


def test_a_function_sees_the_marks_swapped_when_o_started(tmp_path):
    done = run("watch", "--x", student(tmp_path), "--starts", "O", "--games", 20, "--quiet")
    assert done.stdout == "X wins: 0, O wins: 0, ties: 20\n"


@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        (bot_doing, "return 1 / 0", r"ZeroDivisionError.*\n.*bot.py, line 3"),
        (bot_doing, "return move(board)", r"RecursionError.*\n.*bot.py, line 3"),
        (bot_doing, "sys.exit(4)", r"SystemExit: 4\n.*bot.py, line 3"),
        (bot_doing, "input()", "EOFError"),
        (bot_doing, "raise ValueError('\\x1b[2J')", r"ValueError: \\x1b\[2J"),
        (bot_doing, "os._exit(7)", "exited with status 7"),
        (bot_doing, "time.sleep(99)", r"no answer within.*\n.*\n.*bot.py, line 3"),
        (bot_doing, "while True: print('x' * 99999)", r"flooded its output\n.*\n.*bot.py, line 3"),
        (bot_doing, "return 0, 0", r"answered \(0, 0\), but cell 1 is taken"),
        (bot_doing, "return -1, 0", r"answered \(-1, 0\), which is not a \(row, column\)"),
        (bot_doing, "return 4", "answered 4, which is not"),
        (bot_doing, "pass", "answered None, which is not"),
        (program_doing, "1 / 0", r'(?s)exited with status 1.*bot.py", line 3'),
        (program_doing, "print(5)", r"no answer within.*\n.*flushed"),
        (program_doing, "print(0, flush=True)", 'answered "0", which is not a cell'),
        (program_doing, "print(1, flush=True)", "cell 1 is taken"),
        (program_doing, "print('5\\nhmm', flush=True)", 'printed "hmm" without being asked'),
        (program_doing, "while True: print(end='x' * 9999)", "flooded"),
    ],
    ids=lambda value: getattr(value, "__name__", None) or value[:24],
)
def test_a_failing_bot_gets_its_error_and_the_position(tmp_path, kind, body, message):
    timeout = 1 if "no answer" in message else PATIENCE
    done = run("verify", kind(tmp_path, body), "--json", "--timeout", timeout)
    assert (done.returncode, done.stdout) == (3, "")
    assert re.search(message, done.stderr), done.stderr
    assert re.search(r"in this position \([XO.]{9}\)", done.stderr)


def test_a_bot_that_does_not_load(tmp_path):
    done = run("verify", bot_doing(tmp_path, "return ("))
    assert done.returncode == 3
    assert re.search(r"SyntaxError.*\n.*bot.py, line 3", done.stderr)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("{folder}/nothing.py:minimax", "there is no file"),
        ("{folder}/tictactoe.py:best", 'has no function "best". Its functions: worth, minimax'),
        ("{folder}/tictactoe.py", "needs :FUNCTION. Its functions: worth, minimax"),
        ("exec:{folder}/nothing", "cannot start"),
        ("exec:", "needs a command"),
        ("exec:'", "cannot read the command"),
    ],
)
def test_a_missing_bot(tmp_path, name, message):
    student(tmp_path)
    done = run("verify", name.format(folder=tmp_path))
    assert done.returncode == 2
    assert message in done.stderr


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        os.kill(pid, 0)
        return not stat.exists() or stat.read_text().split()[2] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


@pytest.mark.parametrize("way", ["q", "\x03", signal.SIGTERM, signal.SIGKILL])
def test_a_hung_bot_freezes_nothing_and_ends_with_us(terminal, tmp_path, way):
    pids = tmp_path / "pids"
    body = f"os.fork(); open({str(pids)!r}, 'a').write(f'{{os.getpid()}} '); time.sleep(99)"
    window = terminal("--opponent", bot_doing(tmp_path, body), "--first", "human").see(
        "bot.py:move"
    )
    window.send("5").see("thinking").send("1").see("still thinking").send("u").see("Took back O5")
    window.send("h").see("Hints: 111111111")
    window.wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 2)
    window.send(way) if isinstance(way, str) else window.child.kill(way)
    deadline = time.monotonic() + PATIENCE
    while any(is_running(int(pid)) for pid in pids.read_text().split()):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_bot_that_fails_on_the_screen(terminal, tmp_path):
    window = terminal("--opponent", bot_doing(tmp_path, "print('noise'); 1 / 0")).see("(Y/N)")
    assert window.send("n").finish() == 3
    assert "ZeroDivisionError" in window.left_behind
    assert b"noise\r\n" not in window.raw


def test_verify_shows_progress_while_a_bot_thinks(terminal, tmp_path):
    window = terminal("verify", bot_doing(tmp_path, "time.sleep(99)")).see("Positions checked")
    assert window.send("\x03").finish() == 130
