import pytest

from tests.support import oracle
from tictactoe import Mark, Rules
from tictactoe.game.notation import parse_game
from tictactoe.players.roster import find_player
from tictactoe.verify.every_move import every_move


def choices(name, moves):
    return {cell + 1 for cell in every_move(find_player(name, Rules()), parse_game(moves).position)}


@pytest.mark.parametrize(
    ("name", "moves", "expected"),
    [
        ("random", "1 4 2 5", {3, 6, 7, 8, 9}),
        ("blocker", "1 4 2 5", {3}),
        ("blocker", "1 5 2", {3}),
        ("blocker", "1 5 9", {2, 3, 4, 6, 7, 8}),
        ("lookahead:1", "", {5}),
        ("lookahead:1", "1 4 2 5", {3}),
        ("lookahead:2", "1 5 2", {3}),
        ("rules", "", {5}),
        ("rules", "2", {5}),
        ("rules", "5", {1, 3, 7, 9}),
        ("rules", "1 5 9", {2, 4, 6, 8}),
        ("rules", "O2 X5 O4", {1}),
    ],
)
def test_choices(name, moves, expected):
    assert choices(name, moves) == expected


def test_the_deepest_lookahead_is_minimax():
    player = find_player("lookahead:9", Rules())
    for position in oracle.unfinished(Mark.O)[::5]:
        assert set(every_move(player, position)) == oracle.best(position)


@pytest.mark.parametrize("first", Mark)
def test_rules_has_a_move_in_any_position_that_from_can_give_it(first):
    player = find_player("rules", Rules())
    for position in oracle.unfinished(first):
        assert set() < set(every_move(player, position)) <= set(position.legal_moves)
