"""What `explain` and `review` print, and the JSON of every command."""

import json
import re
from pathlib import Path

import pytest

from tests.contract.calling import call
from tests.support.program import ROOT
from tests.support.slow import slow

SAMPLES_FILE = Path(__file__).parent / "samples" / "json.jsonl"
SAMPLES = [json.loads(line) for line in SAMPLES_FILE.read_text().splitlines()]


def has_all_of(printed, sample):
    """The docs allow more keys, and a reason that is worded in another way."""
    if isinstance(sample, dict):
        if not sample.keys() <= printed.keys():
            return False
        return all(has_all_of(printed[key], sample[key]) for key in sample.keys() - {"reason"})
    if isinstance(sample, list):
        return len(printed) == len(sample) and all(map(has_all_of, printed, sample))
    return printed == sample


@pytest.mark.parametrize(
    "sample",
    [slow(each) if "_game.py" in each["command"] else each for each in SAMPLES],
    ids=lambda sample: sample["command"],
)
def test_json_has_the_documented_keys_and_values(sample):
    done = call(*sample["command"].split(), "--json", cwd=ROOT)
    assert done.returncode == sample["status"]
    assert has_all_of(json.loads(done.stdout), sample["json"]), done.stdout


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
        ("5 2 8", "O to move. Move 3, X8, missed a way to win: 1, 3, 4, 6, 7 or 9 would have won."),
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
    assert done.stdout.isascii()
    assert "\\u" not in done.stdout  # An escape would be ASCII too.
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
