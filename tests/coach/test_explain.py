import json
import re

import pytest

from tests.support import oracle
from tests.support.program import run
from tictactoe import Mark, Position
from tictactoe.coach.effort import count_effort
from tictactoe.coach.tree import MAX_ROWS, depth_that_fits, search_tree
from tictactoe.game.notation import parse_game


def nodes(node):
    yield node
    for child in node.children:
        yield from nodes(child)


def test_the_searches_are_really_counted():
    assert count_effort(Position()) == (549_946, 18_297, 5_478)
    assert count_effort(parse_game("1 2 3 4 5 7 6").position) == (5, 5, 5)


@pytest.mark.parametrize("moves", ["", "O5", "1 5 9 3"])
def test_each_node_hands_up_the_value_of_its_chosen_child(moves):
    for node in nodes(search_tree(parse_game(moves).position, 4)):
        if node.position.is_over:
            assert node.value == {Mark.X: 1, None: 0, Mark.O: -1}[node.position.winner]
        if node.children:
            pick = max if node.position.turn is Mark.X else min
            (chosen,) = (child for child in node.children if child.is_chosen)
            assert node.value == chosen.value == pick(child.value for child in node.children)
            assert set(chosen.cells) <= oracle.best(node.position)
            folded = [cell for child in node.children for cell in child.cells]
            assert sorted(folded) == list(node.position.legal_moves)


def test_symmetric_moves_are_folded():
    folds = [child.cells for child in search_tree(Position(), 1).children]
    assert folds == [[0, 2, 6, 8], [1, 3, 5, 7], [4]]


def test_the_depth_offered_is_the_greatest_that_fits():
    depth = depth_that_fits(Position(), 99)
    fitting, too_big = (len(list(nodes(search_tree(Position(), d)))) for d in (depth, depth + 1))
    assert fitting <= MAX_ROWS < too_big


def test_json():
    report = json.loads(run("explain", "2,9,8", "--json").stdout)
    assert (report["turn"], report["assessment"]) == ("O", "000020000")
    assert [(move["cell"], move["outcome"], move["plies"]) for move in report["moves"][2:4]] == [
        (4, "loss", 2),
        (5, "win", 5),
    ]
    finished = json.loads(run("explain", "14253", "--json").stdout)
    assert finished == {"turn": None, "assessment": "000000000", "moves": []}


@pytest.mark.parametrize("moves", ["1 5", "1 4 2 5 3"])
def test_the_tree_in_ascii(moves):
    done = run("explain", moves, "--tree", PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert "\\u" not in done.stdout
    assert re.search(r"memoised +\d+\n$", done.stdout)
