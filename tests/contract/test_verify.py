import json
import re
import subprocess
import sys

import pytest

from tests.contract.calling import call
from tests.support.program import PATIENCE, ROOT, posix_only
from tictactoe import Position

MINIMAX = """
from functools import cache
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def after(cells, i):
    return cells[:i] + ("X" if cells.count("X") == cells.count("O") else "O",) + cells[i + 1:]

@cache
def worth(cells):
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return 1
    return -max([worth(after(cells, i)) for i in range(9) if not cells[i]], default=0)

def minimax(board):
    cells = tuple(mark for row in board for mark in row)
    free = [i for i in range(9) if not cells[i]]
    {bug}
    return divmod(max(free, key=lambda i: worth(after(cells, i))), 3)
"""
LOSES_AS_O = "if len(free) == 8: return divmod(free[0], 3)"


def write(folder, bug=""):
    folder.mkdir(exist_ok=True)
    (folder / "bot.py").write_text(MINIMAX.format(bug=bug))
    return f"{folder / 'bot.py'}:minimax"


def verified(*arguments):
    done = call("verify", *arguments, "--samples", 1, "--json")
    return done.returncode, json.loads(done.stdout)


@pytest.mark.slow
def test_a_skipped_win_is_shown_with_a_call_that_repeats_it(tmp_path):
    status, report = verified(write(tmp_path))
    assert (status, report["optimal"], report["error"]) == (0, True, None)
    printed = call("verify", write(tmp_path), "--samples", 1).stdout
    assert f"passes up three in a row in {report['skipped_wins']} positions" in printed
    assert "a win now and a win later" in printed
    assert "No loss found in" in printed
    names = {}
    exec(MINIMAX.format(bug=""), names)
    answer = eval(re.search(r"^minimax\(.*", printed, re.MULTILINE)[0], names)
    assert f"It gave:  {answer}" in printed
    assert f"{answer}" not in re.search(r"Expected: .*", printed)[0]


@pytest.mark.slow
def test_one_seat_and_a_report_of_a_loss(tmp_path):
    bot = write(tmp_path, LOSES_AS_O)
    assert verified(bot, "--seat", "first")[0] == 0
    done = call("verify", bot, "--seat", "second", "--samples", 1)
    assert done.returncode == 1
    assert "it lost this same game again" in done.stdout
    assert not re.search("moving first|No loss found", done.stdout)


@pytest.mark.slow
def test_the_simplest_failing_position_has_the_fewest_free_cells():
    printed = call("verify", "random").stdout.partition("The simplest")[2]
    assert len(re.search(r"Moves: (.*)", printed)[1].split()) == 8


@pytest.mark.parametrize(
    ("bug", "unbeatable", "error"),
    [
        ("if len(free) == 9: 1 / 0", None, "ZeroDivisionError"),
        (f"if len(free) == 9: 1 / 0\n    {LOSES_AS_O}", False, "ZeroDivisionError"),
        (f"if cells[8] and len(free) == 8: return 2, 2\n    {LOSES_AS_O}", False, "9 is taken"),
    ],
)
@pytest.mark.slow
def test_a_failure_hides_no_loss(tmp_path, bug, unbeatable, error):
    status, report = verified(write(tmp_path, bug))
    assert (status, report["unbeatable"]) == (3, unbeatable)
    assert error in report["error"]


BEST = """
import random
def scores(cells, free): return {i: worth(after(cells, i)) for i in free}
def best(scores): return PICK([i for i in scores if scores[i] == max(scores.values())])
def marks(board): return tuple(mark for row in board for mark in row)
def empty(cells): return [i for i in range(9) if not cells[i]]
"""
MEMORIES = {
    "its mark": """
mark = None
def move(board):
    global mark
    cells = marks(board)
    turn = "X" if cells.count("X") == cells.count("O") else "O"
    mark = mark or turn
    found = scores(cells, empty(cells))
    return divmod(best(found if mark == turn else {i: -found[i] for i in found}), 3)
""",
    "the free cells": """
free = list(range(9))
def move(board):
    cells = marks(board)
    free[:] = [i for i in free if not cells[i]]
    cell = best(scores(cells, free))
    free.remove(cell)
    return divmod(cell, 3)
""",
    "a count of its calls": """
calls = []
def move(board):
    calls.append(board)
    cells = marks(board)
    assert len(calls) <= 5
    return divmod(best(scores(cells, empty(cells))), 3)
""",
}


def with_move(folder, code, pick):
    code = MINIMAX.format(bug="") + BEST.replace("PICK", pick) + code
    (folder / "bot.py").write_text(code)
    return f"{folder / 'bot.py'}:move"


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--samples", 1)], ids=str)
@pytest.mark.parametrize("memory", MEMORIES)
def test_a_perfect_bot_that_remembers_gets_no_verdict(tmp_path, memory, flags):
    done = call("verify", with_move(tmp_path, MEMORIES[memory], "min"), *flags)
    assert (done.returncode, done.stdout) == (3, "")
    assert "seems to remember between calls" in done.stderr
    assert "from the board that it is given" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("pick", ["min", "random.choice"])
def test_a_bot_that_is_merely_random_keeps_its_no(tmp_path, pick):
    code = """
def move(board):
    cells = marks(board)
    free = empty(cells)
    return divmod(random.choice(free) if random.random() < 0.05 else best(scores(cells, free)), 3)
"""
    done = call("verify", with_move(tmp_path, code, pick))
    assert (done.returncode, "Never loses: NO" in done.stdout) == (1, True)


SEEDS = {
    "random": "random.seed(42); draw = random.random",
    "its own generator": "draw = random.Random(42).random",
    "numpy": "import numpy; numpy.random.seed(0); draw = numpy.random.random",
    "numpy's generator": "import numpy; draw = numpy.random.default_rng(0).random",
}
SEEDED = """
def any_of(cells): return cells[int(draw() * len(cells))]
def move(board):
    cells = marks(board)
    free = empty(cells)
    return divmod(any_of(free) if draw() < {slips} else best(scores(cells, free)), 3)
"""


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_fixed_seed_is_chance_and_not_memory(tmp_path, seed):
    if "numpy" in seed:
        pytest.importorskip("numpy")
    sound = call("verify", with_move(tmp_path, SEEDS[seed] + SEEDED.format(slips=0), "any_of"))
    assert (sound.returncode, "No loss found" in sound.stdout) == (0, True)
    assert "seed" not in sound.stdout
    weak = call("verify", with_move(tmp_path, SEEDS[seed] + SEEDED.format(slips=0.02), "any_of"))
    assert (weak.returncode, "Never loses: NO" in weak.stdout) == (1, True)
    assert "Its fixed seed was set aside" in weak.stdout


@pytest.mark.slow
def test_a_seed_does_not_hide_a_memory(tmp_path):
    done = call("verify", with_move(tmp_path, "random.seed(1)" + MEMORIES["its mark"], "min"))
    assert (done.returncode, "seems to remember" in done.stderr) == (3, True)


# Each is right at its first call, as a search with a faulty cache may be.
LATER = """
calls = []
def move(board):
    cells = marks(board)
    found = scores(cells, empty(cells))
    wins = [i for i in found if won(after(cells, i))]
    calls.append(board)
    if len(calls) > {calls}:
        {later}
    return divmod(wins[0] if wins else best(found), 3)
def won(cells): return any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES)
"""


@pytest.mark.slow
def test_no_call_is_shown_that_a_fresh_start_does_not_repeat(tmp_path):
    code = LATER.format(calls=1, later="return divmod(min(found), 3)")
    done = call("verify", with_move(tmp_path, code, "min"), "--samples", 1, "--seat", "first")
    assert (done.returncode, "it lost this same game again" in done.stdout) == (1, True)
    assert "To see it" not in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("later", "optimal"),
    [("wins = []", True), ("wins = [i for i in found if found[i] == 0] or wins", None)],
    ids=["a win put off", "a win dropped"],
)
def test_a_lesser_finding_that_is_not_repeated_is_left_out(tmp_path, later, optimal):
    bot = with_move(tmp_path, LATER.format(calls=9, later=later), "min")
    done = call("verify", bot, "--samples", 1, "--seat", "first")
    assert (done.returncode, "No loss found" in done.stdout) == (0, True)
    assert not re.search("NO|three in a row|To see it", done.stdout)
    _, report = verified(bot, "--seat", "first")
    assert (report["skipped_wins"], report["positions_wrong"], report["optimal"]) == (0, 0, optimal)


@pytest.mark.slow
def test_a_class_of_bots(tmp_path):
    for name, bug in (("ann", ""), ("bo", "("), ("cy", LOSES_AS_O), ("di", "")):
        write(tmp_path / name, bug)
    (tmp_path / "di" / "bot.py").write_text("")
    arguments = ("verify", "*/bot.py:minimax", "rules", "--samples", 1)
    done = call(*arguments, "--json", cwd=tmp_path)
    rows = list(map(json.loads, done.stdout.splitlines()))
    assert done.returncode == 3
    assert [(row["player"][:2], row["unbeatable"], bool(row["error"])) for row in rows] == [
        ("an", True, False),
        ("bo", None, True),
        ("cy", False, False),
        ("di", None, True),
        ("ru", True, False),
    ]
    table = call(*arguments, cwd=tmp_path).stdout
    assert re.search(
        rf"cy.bot.py:minimax +NO +{rows[2]['positions_wrong']} +{rows[2]['skipped_wins']}", table
    )


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        ("import no_such_package\ndef move(board): pass", "install it into"),
        (
            "input('Go first?')\ndef move(board): pass",
            "To test that whole game, run:\n  tictactoe verify bot.py",
        ),
        ("def move(board, mark): pass", "It was called as: move([[None, None, None], [None"),
    ],
)
def test_a_function_that_never_moves_gets_the_remedy_that_fits(tmp_path, code, remedy):
    (tmp_path / "bot.py").write_text(code)
    done = call("verify", "bot.py:move", "--seat", "first", cwd=tmp_path)
    assert done.returncode == 3
    assert remedy in done.stderr


def test_the_adapter_that_is_offered_works(tmp_path):
    (tmp_path / "bot.py").write_text("def pick(cells): return cells.index(' ')")
    offered = call("verify", "bot.py:pick", "--seat", "first", cwd=tmp_path).stderr
    adapter = re.search(r"  from bot.*\n.*\n.*", offered)[0]
    (tmp_path / "adapter.py").write_text(re.sub(r"(?m)^  ", "", adapter))
    done = call(
        "verify", "adapter.py:move", "--samples", 1, "--seat", "first", "--json", cwd=tmp_path
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["error"]) == (1, None)
    assert report["shortest_loss"].startswith("X1 ")  # `pick` takes the first free cell.


def test_the_reports():
    done = call("verify")
    assert done.returncode == 0
    assert "Never loses: yes\nNever throws away a better outcome: yes" in done.stdout
    done = call("verify", "blocker", "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert (report["unbeatable"], report["proof"], report["optimal"]) == (
        False,
        "exhaustive",
        False,
    )
    assert Position.from_board(report["shortest_loss"]).winner


@posix_only("Windows starts processes slowly")
@pytest.mark.slow
def test_the_example_is_beaten_by_the_keys_that_are_reported():
    example = ROOT / "examples" / "console_game.py"
    done = call("verify", example, "--json", "--seat", "second")
    found = json.loads(done.stdout)
    assert (done.returncode, found["keys_confirmed"]) == (1, True)
    assert found["seats_offered"] == ["first", "second"]
    typed = "".join(f"{key}\n" for key in found["keys"]).encode()
    game = subprocess.run(
        [sys.executable, example], input=typed, capture_output=True, timeout=PATIENCE
    )
    assert b"X wins!" in game.stdout
