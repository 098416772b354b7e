"""The public names, their answers, and what they do with arguments of the wrong type."""

import random
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

import tictactoe
from tests.support import oracle
from tests.support.program import PATIENCE, environment
from tictactoe import IllegalMoveError, Mark, Position, Rules, analyze, assess, best_move


@pytest.mark.parametrize("function", [assess, analyze, best_move])
@pytest.mark.parametrize("given", [[1, 8, 7], "1 8 7", None, Rules(), Position])
def test_a_position_is_needed(function, given):
    with pytest.raises(TypeError, match=r"Position\.from_moves\("):
        function(given)


@pytest.mark.parametrize("rules", [(4, 4), "4x4", 4, None, Rules])
def test_rules_are_needed(rules):
    with pytest.raises(TypeError, match=r"rules=Rules\("):
        Position(rules=rules)
    with pytest.raises(TypeError, match=r"rules=Rules\("):
        Position.from_moves([], rules=rules)


@pytest.mark.parametrize("moves", [4, None])
def test_moves_come_in_a_list(moves):
    with pytest.raises(TypeError, match="a list of cells"):
        Position.from_moves(moves)


@pytest.mark.parametrize("cell", [(1, 1), "4", 4.0, None, slice(3)])
def test_a_cell_is_an_int(cell):
    with pytest.raises(TypeError, match=r"position\[row \* 4 \+ column\]"):
        Position(rules=Rules(4, 3))[cell]


@pytest.mark.parametrize("rules", [Rules(), Rules(4, 3)])
@pytest.mark.parametrize("rng", [42, "seed", random.random, random.Random])
def test_a_seed_is_not_a_generator(rng, rules):
    with pytest.raises(TypeError, match=r"rng=random\.Random\("):
        best_move(Position(rules=rules), rng=rng)


@pytest.mark.parametrize("rng", [random, SimpleNamespace(choice=min)])
def test_stand_ins_for_the_usual_types_work(rng):
    assert best_move(Position.from_moves(iter([True, 8, 7]), first="O"), rng=rng) == 4


def test_value_errors_are_not_type_errors():
    with pytest.raises(IllegalMoveError):
        Position.from_moves("187")
    with pytest.raises(ValueError, match="Mark"):
        Position(first=1)
    with pytest.raises(ValueError, match="over"):
        best_move(Position.from_moves([0, 3, 1, 4, 2]), rng=42)


def test_max_finds_the_slowest_win_and_best_move_the_fastest():
    position = Position.from_moves([0, 3, 1, 6])
    verdicts = analyze(position)
    assert max(verdicts.values()).plies > verdicts[best_move(position)].plies == 1


def test_the_public_names():
    assert sorted(tictactoe.__all__) == [
        *("IllegalMoveError", "Mark", "Outcome", "Position", "Rules", "Verdict"),
        *("analyze", "assess", "best_move"),
    ]
    assert {name for name in dir(tictactoe.Position) if not name.startswith("_")} == {
        *("from_board", "from_moves", "is_over"),
        *("legal_moves", "play", "rules", "turn", "winner"),
    }


@pytest.mark.parametrize("first", Mark)
def test_every_position_agrees_with_an_independent_minimax(first):
    for position in oracle.reachable(first):
        expected = oracle.judge(position)
        assert analyze(position) == expected
        assert assess(position) == "".join(str(expected.get(cell, [0])[0]) for cell in range(9))


@pytest.mark.parametrize(
    ("moves", "right"),
    [
        ("1 5 3 2 7", {8}),
        ("9 5 8 7 2", {3}),
        ("1 5 9", {2, 4, 6, 8}),
        ("5 3 6", {4}),
        ("1 8", {3, 5, 7}),
    ],
)
def test_faults_that_other_programs_have_shipped(moves, right):
    position = Position.from_board(moves)
    assert {best_move(position, rng=Random(seed)) + 1 for seed in range(40)} <= right


def test_best_move_varies_and_a_seed_repeats():
    first = [best_move(Position(), rng=Random(seed)) for seed in range(30)]
    again = [best_move(Position(), rng=Random(seed)) for seed in range(30)]
    assert first == again
    assert len(set(first)) >= 4


def test_there_is_no_best_move_in_a_finished_game():
    with pytest.raises(ValueError, match="over"):
        best_move(Position.from_moves([0, 3, 1, 4, 2]))


@pytest.mark.parametrize(
    "code",
    [
        "import tictactoe; tictactoe.best_move(tictactoe.Position())",
        "from tictactoe.cli import main; assert main(['assess']) == 0",
    ],
)
def test_the_library_and_assess_load_nothing_slow(code):
    slow_modules = {"rich", "prompt_toolkit", "dataclasses"}
    check = f"; import sys; assert not {slow_modules} & set(sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code + check], input=b"-\n", env=environment(), timeout=PATIENCE
    )
    assert done.returncode == 0
