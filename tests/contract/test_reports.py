"""What `explain` and `review` print, and the JSON of every command."""

import json
import re
from pathlib import Path
from unittest.mock import ANY

import pytest

from tests.contract.calling import call
from tests.support.program import ROOT
from tests.support.slow import slow

SAMPLES = Path(__file__).parent / "samples" / "json.jsonl"
RELEASED = [json.loads(line) for line in SAMPLES.read_text().splitlines()]


def keeps(new, old):
    """Keys may be added, and a reason may be worded in another way."""
    if isinstance(old, dict):
        return all(key in new and (key == "reason" or keeps(new[key], old[key])) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


@pytest.mark.parametrize(
    "sample",
    [slow(each) if "_game.py" in each["command"] else each for each in RELEASED],
    ids=lambda sample: sample["command"],
)
def test_json_has_all_that_the_release_gave(sample):
    done = call(*sample["command"].split(), "--json", cwd=ROOT)
    assert done.returncode == sample["status"]
    released = sample["json"]
    if sample["command"] == "verify hard":  # It once gave up when forked, and so had more games.
        released = released | {"won": ANY, "lost": ANY, "shortest_loss": ANY}
    assert keeps(json.loads(done.stdout), released), done.stdout


def test_the_json_of_explain():
    report = json.loads(call("explain", "2,9,8", "--json").stdout)
    assert (report["turn"], report["assessment"]) == ("O", "000020000")
    assert [(move["cell"], move["outcome"], move["plies"]) for move in report["moves"][2:4]] == [
        (4, "loss", 2),
        (5, "win", 5),
    ]
    finished = json.loads(call("explain", "14253", "--json").stdout)
    assert finished == {"board": "XXXOO....", "turn": None, "assessment": "000000000", "moves": []}


def test_the_json_of_review():
    report = json.loads(call("review", "Moves: X5 O2", "--json").stdout)
    assert report["deciding_move"] == 2
    move = report["moves"][1]
    assert re.search(r"play\w* 1\b.* must block at 9\b.* 7\b", move.pop("reason"))
    assert move == {"mark": "O", "cell": 2, "judgement": "blunder", "better": [1, 3, 7, 9]}


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("-", "There are no moves to review."),
        ("5 1", "X to move. No move changed the outcome."),
        ("5 2 8", "O to move. Move 3, X8, missed a win: 1, 3, 4, 6, 7 or 9 would have won."),
        ("1 5 9 3 7 8 4", "X wins. Move 4, O3, lost the game: 2, 4, 6 or 8 would have been safe."),
    ],
)
def test_the_report_names_the_deciding_move(moves, ending):
    assert call("review", moves).stdout.endswith(f"{ending}\n")


@pytest.mark.parametrize("flag", ["--tree", "--prune"])
@pytest.mark.parametrize("moves", ["1 5 9", "1 4 2 5 3"])
def test_a_deep_tree_in_ascii_fits_80_columns(moves, flag):
    done = call("explain", moves, flag, "--depth", 9, "--ascii")
    assert done.returncode == 0
    assert "\\u" not in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert re.search(r"memoised +\d+\n$", done.stdout)


def test_prune_on_a_larger_board():
    printed = call("explain", "--board", "4x3", "--prune").stdout
    assert "\nX maximises, value +1 (alpha -inf, beta +inf)\n" in printed
    assert "cut O" in printed
    assert "a faster solver" in printed


def test_a_larger_boards_moves_come_with_its_rules():
    rules = "3 in a row wins (--board 4x4 --line 3)."
    board = ("--board", "4x4", "--line", 3)
    played = call("watch", *board, "--seed", 1).stdout
    moves = next(line for line in played.splitlines() if line.startswith("Moves:"))
    assert rules in played
    assert rules in call("review", moves, *board).stdout
    assert "for a larger board, give --board" in call("review", "X1 O10").stderr
