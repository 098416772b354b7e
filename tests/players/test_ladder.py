import pytest

from tests.support import oracle
from tictactoe import Mark, Rules
from tictactoe.game.notation import parse_game
from tictactoe.players.roster import find_player
from tictactoe.verify.every_move import every_move


def choices(name, moves):
    return {
        cell + 1
        for cell in every_move(find_player(name, Rules()).choose, parse_game(moves).position)
    }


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
        assert set(every_move(player.choose, position)) == oracle.best(position)


@pytest.mark.parametrize("first", Mark)
def test_rules_has_a_move_in_any_position_that_from_can_give_it(first):
    player = find_player("rules", Rules())
    for position in oracle.unfinished(first):
        assert set() < set(every_move(player.choose, position)) <= set(position.legal_moves)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_lookahead_stops_at_its_depth_and_counts_open_lines(depth):
    def score(board, me, plies):
        """For `me`, who has just moved."""
        them = oracle.OTHER[me]
        if oracle.winner(board):
            return 1000 + plies
        if plies == 0:
            marks = [{board[cell] for cell in line} for line in oracle.lines()]
            return sum(them not in each for each in marks) - sum(me not in each for each in marks)
        replies = [oracle.put(board, cell, them) for cell in oracle.free(board)]
        return -max((score(each, them, plies - 1) for each in replies), default=0)

    player = find_player(f"lookahead:{depth}", Rules())
    assert player.name == f"lookahead:{depth}"
    for position in oracle.unfinished()[::9]:
        board, me = oracle.board_of(position), position.turn
        scores = {c: score(oracle.put(board, c, me), me, depth - 1) for c in position.legal_moves}
        assert every_move(player.choose, position) == [
            c for c in scores if scores[c] == max(scores.values())
        ]
