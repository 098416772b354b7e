import inspect
from random import Random

import pytest

from tests.contract.calling import call, refusal, report
from tests.support import oracle
from tests.support.boards import BOARDS, board_name, late_position
from tests.support.program import ROOT
from tictactoe import Mark, Outcome, Position, Rules
from tictactoe.players.roster import find_player
from tictactoe.solver import outcome_of
from tictactoe.solver.minimax import alpha_beta, minimax
from tictactoe.verify.every_move import every_move


def check_the_fast_solver(position):
    sign = 1 if position.turn is Mark.X else -1
    for cell in position.legal_moves:
        assert outcome_of(position, cell) is Outcome(1 + sign * minimax(position.play(cell)).value)


@pytest.mark.parametrize("first", Mark)
def test_every_3x3_position(first):
    for position in oracle.unfinished(first):
        digits = {cell: digit for cell, (digit, _) in oracle.judge(position).items()}
        move = max(digits, key=digits.get)
        value = digits[move] - 1 if position.turn is Mark.X else 1 - digits[move]
        assert minimax(position) == alpha_beta(position) == (value, move)
        check_the_fast_solver(position)


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_late_positions_of_every_board(rules):
    for seed in range(3):
        position = late_position(rules, 6, Random(seed))
        assert minimax(position) == alpha_beta(position)
        check_the_fast_solver(position)


@pytest.mark.parametrize("search", [minimax, alpha_beta])
def test_a_finished_game_has_a_value_and_no_move(search):
    assert search(Position.from_moves([0, 3, 1, 4, 2], first=Mark.O)) == (-1, None)


@pytest.mark.parametrize("search", [minimax, alpha_beta])
def test_the_page_shows_the_real_code(search):
    page = (ROOT / "docs" / "minimax.md").read_text(encoding="utf-8")
    assert f"```python\n{inspect.getsource(search)}```" in page


def test_the_minimax_player_makes_the_move_that_this_code_chooses():
    player = find_player("minimax", Rules())
    for position in oracle.unfinished():
        assert every_move(player.choose, position) == [minimax(position).move]
    assert report("verify", "minimax")["optimal"] is True
    assert "Computer plays 1." in call("--opponent", "minimax", typed="n\n").stdout
    assert "ties: 1" in call("watch", "--x", "minimax", "--o", "minimax").stdout
    assert "3x3 only" in refusal("--opponent", "minimax", "--board", "4x4")
