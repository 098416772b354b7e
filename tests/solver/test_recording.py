import inspect
import re
from math import inf
from random import Random
from unittest.mock import Mock

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.boards import FIVE, late_position
from tests.support.program import ROOT
from tictactoe import Mark, Position, Rules
from tictactoe.game.notation import parse_game
from tictactoe.solver import minimax as textbook
from tictactoe.solver import recording as tree
from tictactoe.solver.recording import (
    TooManyRowsError,
    alpha_beta_tree,
    count_effort,
    minimax_tree,
)

POSITIONS = [
    *(parse_game(moves).position for moves in ("", "O5", "1 5 9 3")),
    late_position(FIVE, 7, Random(1)),
]


def nodes(node):
    yield node
    for branch in node.branches:
        yield from nodes(branch.node)


def true_value(position):
    if position.is_over:
        return {Mark.X: 1, None: 0, Mark.O: -1}[position.winner]
    digit, _ = max(oracle.judge(position).values(), key=oracle.merit)
    return digit - 1 if position.turn is Mark.X else 1 - digit


@pytest.mark.parametrize("moves", ["O5 X2 O1", "1 5 9 3"])
def test_the_counts_are_the_calls_that_the_textbook_makes(moves, monkeypatch):
    position, calls = parse_game(moves).position, {}
    for name in ("minimax", "alpha_beta"):
        calls[name] = Mock(side_effect=inspect.unwrap(getattr(textbook, name)))
        monkeypatch.setattr(textbook, name, calls[name])
        calls[name](position)
    different = {each.args for each in calls["minimax"].call_args_list}
    expected = calls["minimax"].call_count, calls["alpha_beta"].call_count, len(different)
    assert count_effort(position) == expected


@pytest.mark.parametrize("position", POSITIONS[:3])
def test_the_recording_searches_agree_with_the_textbook(position):
    for node in nodes(minimax_tree(position, 3)):
        assert not node.branches or node.choice == textbook.minimax(node.position)
    for node in nodes(alpha_beta_tree(position, 3)):
        assert node.choice == textbook.alpha_beta(node.position, *node.pruning[:2])


def test_the_known_counts():
    assert count_effort(Position()) == (549_946, 18_297, 5_478)
    assert count_effort(parse_game("1 2 3 4 5 7 6").position) == (5, 5, 5)


@pytest.mark.parametrize("position", POSITIONS)
def test_each_node_has_its_true_value_and_so_has_its_chosen_move(position):
    for node in nodes(minimax_tree(position, 4)):
        assert node.choice.value == true_value(node.position)
        if node.branches:
            assert true_value(node.position.play(node.choice.move)) == node.choice.value
            folded = [cell for branch in node.branches for cell in branch.cells]
            assert sorted(folded) == list(node.position.legal_moves)


def test_symmetric_moves_are_folded():
    folds = [branch.cells for branch in minimax_tree(Position(), 1).branches]
    assert folds == [[0, 2, 6, 8], [1, 3, 5, 7], [4]]


@pytest.mark.parametrize("position", POSITIONS)
def test_every_bound_and_every_cut_is_true(position):
    root = alpha_beta_tree(position, 4)
    assert root.pruning[:4] == (-inf, inf, true_value(position), true_value(position))
    assert any(node.pruning.cut for node in nodes(root))
    for node in nodes(root):
        alpha, beta, lowest, highest, cut = node.pruning
        assert lowest <= true_value(node.position) <= highest
        assert node.choice.value in (lowest, highest)
        assert lowest == highest or not alpha < node.choice.value < beta
        for _, child in node.branches:
            assert alpha < beta
            assert child.pruning[:2] == (alpha, beta)
            if node.position.turn is Mark.X:
                alpha = max(alpha, child.choice.value)
            else:
                beta = min(beta, child.choice.value)
        if node.branches:
            assert not cut or alpha >= beta
            assert (*(cells[0] for cells, _ in node.branches), *cut) == node.position.legal_moves


def test_a_whole_pruned_tree_has_a_node_for_each_visit():
    position = parse_game("1 5 9").position
    assert len(list(nodes(alpha_beta_tree(position, 99)))) == count_effort(position)[1]


@pytest.mark.parametrize("build", [minimax_tree, alpha_beta_tree])
def test_the_depth_offered_is_the_greatest_that_fits(build, monkeypatch):
    position = parse_game("1 5").position
    rows = sum(1 + bool(node.pruning and node.pruning.cut) for node in nodes(build(position, 3)))
    for limit, expected in ((rows, 3), (rows - 1, 2)):
        monkeypatch.setattr(tree, "MAX_ROWS", limit)
        with pytest.raises(TooManyRowsError) as refusal:
            build(position, 99)
        assert refusal.value.depth_that_fits == expected


def test_on_a_larger_board_a_refusal_needs_no_search(monkeypatch):
    solved = Mock(side_effect=tree.best_outcome)
    monkeypatch.setattr(tree, "best_outcome", solved)
    with pytest.raises(TooManyRowsError) as refusal:
        alpha_beta_tree(Position(rules=FIVE), 5)
    assert refusal.value.depth_that_fits == 4
    assert solved.call_count == 0


def test_on_a_larger_board_a_tree_that_is_begun_is_drawn(monkeypatch):
    position = Position.from_moves([4], rules=Rules(4, 3))
    monkeypatch.setattr(tree, "MAX_ROWS", 30)
    assert len(list(nodes(alpha_beta_tree(position, 2)))) > 30


def test_the_readmes_example_fits_one_screen_and_has_one_scale():
    words = re.search(r"`tictactoe (explain .* --prune)`", (ROOT / "README.md").read_text())[1]
    printed = call(*words.split()).stdout
    assert len(printed.splitlines()) < 24
    assert "cut O8" in printed
    without_tree = call(*words.removesuffix("--prune").split()).stdout
    for hint_scale in ("Hints", "lose=0"):
        assert hint_scale in without_tree
        assert hint_scale not in printed


@pytest.mark.parametrize("flag", ["--tree", "--prune"])
@pytest.mark.parametrize(("moves", "board"), [("O1 X5", "3x3"), ("1 5 9", "3x3"), ("O1 X6", "4x3")])
def test_a_tree_can_be_pasted_back(moves, board, flag):
    printed = call("explain", moves, flag, "--board", board).stdout
    assert call("explain", "--paste", flag, "--board", board, typed=printed).stdout == printed != ""


def test_the_cuts_are_the_brightest_rows(terminal):
    window = terminal("explain", "123547", "--prune").see("memoised")
    bold = [y for y in range(24) if all(window.screen.buffer[y][x].bold for x in range(8, 30))]
    assert bold == [window.find("cut O8")[1]]
