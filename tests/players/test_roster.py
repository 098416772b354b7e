from random import Random

import pytest

from tests.support.boards import FIVE
from tictactoe import Position, Rules
from tictactoe.game.notation import parse_game
from tictactoe.players import roster
from tictactoe.players.levels import LEVELS
from tictactoe.players.unbeatable import choose_best
from tictactoe.verify.every_move import every_move

PLAYERS = (*LEVELS, *roster.OTHER_PLAYERS)
REMEDY = "plays 3x3 only: choose another player, or leave out --board"


def test_what_each_player_says_of_itself():
    assert [each.name for each in LEVELS] == ["easy", "medium", "hard", "unbeatable"]
    assert [each.name for each in PLAYERS if each.is_easy] == ["easy", "random"]
    assert [each.name for each in PLAYERS if roster.why_not(each.name, FIVE)] == [
        "minimax",
        "rules",
    ]
    assert all(each.is_built_in and not each.question_text(Position()) for each in PLAYERS)
    assert roster.describe("lookahead:2") == "It looks 2 moves ahead."
    assert roster.describe("a.py:move") == "Your own bot, a.py:move. It plays 3x3 only."
    assert LEVELS[0].answer_text(0) == "cell 1"


@pytest.mark.parametrize("player", [*PLAYERS[:6], roster.find_player("lookahead:2", FIVE)])
def test_a_player_of_larger_boards_answers_there(player):
    position = Position(rules=FIVE)
    assert player.choose(position, Random(1)) in position.legal_moves


@pytest.mark.parametrize(
    ("name", "rules", "fault"),
    [
        ("rules", FIVE, f"the rules player {REMEDY}"),
        ("a.py:move", FIVE, f"a bot of your own {REMEDY}"),
        ("lookahead", Rules(), "lookahead needs a depth from 1 to 9: lookahead:2"),
        ("lookahead:10", Rules(), "lookahead needs a depth from 1 to 9: lookahead:2"),
        (
            "lookahead:5",
            FIVE,
            "lookahead needs a depth from 1 to 4 on this board (deeper is for 3x3 only): "
            "lookahead:2",
        ),
    ],
)
def test_why_a_player_cannot_play(name, rules, fault):
    assert roster.why_not(name, rules) == fault


def test_rules_takes_a_win_or_a_fork_before_the_centre():
    player = roster.find_player("rules", Rules())
    assert every_move(player.choose, parse_game("1 4 2 7").position) == [2]
    assert every_move(player.choose, parse_game("2 9 4 8 7 1").position) == [4]
    assert every_move(player.choose, parse_game("2 6 4 8").position) == [0]


def test_with_no_chance_the_best_move_is_the_likeliest():
    assert [choose_best(Position(rules=rules)) for rules in (Rules(), FIVE)] == [0, 12]
