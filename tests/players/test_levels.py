from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import BOARDS, FIVE, SIX, board_name, late_position
from tictactoe import Mark, Position, Rules
from tictactoe.players.levels import LEVELS
from tictactoe.players.roster import find_player
from tictactoe.verify.every_move import every_move


def play(x, o, first, rules, rng):
    position, moves = Position(first=first, rules=rules), []
    while not position.is_over:
        moves.append(find_player(x if position.turn is Mark.X else o, rules).choose(position, rng))
        position = position.play(moves[-1])
    return position.winner, tuple(moves)


@pytest.mark.parametrize(("rules", "games"), [(Rules(), 1000), (FIVE, 24)])
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(level.name for level in LEVELS)))
def test_each_level_clearly_beats_the_one_below(weaker, stronger, rules, games):
    rng = Random(1)
    starters = [*Mark] * (games // 2)
    wins = Counter(play(stronger, weaker, first, rules, rng)[0] for first in starters)
    assert wins[Mark.X] > 4 * wins[Mark.O] + games / 10


def test_hard_can_be_beaten_but_not_by_repeating_one_game():
    rng = Random(1)
    games = [play("hard", "unbeatable", Mark.O, Rules(), rng) for _ in range(200)]
    won = [moves for winner, moves in games if winner is Mark.O]
    assert len(won) > 30
    hard, turns = find_player("hard", Rules()), range(1, len(won[0]), 2)
    repeats = sum(
        all(
            hard.choose(Position.from_moves(won[0][:n], first=Mark.O), rng) == won[0][n]
            for n in turns
        )
        for _ in range(200)
    )
    assert repeats < 20


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_on_every_board_each_level_takes_a_win(rules):
    rng = Random(1)
    for _ in range(3):
        position = position_with_a_win(rules, rng)
        for level in LEVELS:
            assert position.play(level.choose(position, rng)).winner is position.turn


def position_with_a_win(rules, rng):
    """One mark is missing from a line, and other cells are free too."""
    while True:
        position = Position(rules=rules)
        while len(position.legal_moves) > 1:
            if any(position.play(cell).winner for cell in position.legal_moves):
                return position
            position = position.play(rng.choice(position.legal_moves))


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_on_every_board_the_hardest_level_plays_best(rules):
    rng = Random(1)
    for _ in range(5):
        position = late_position(rules, 6, rng)
        assert LEVELS[-1].choose(position, rng) in oracle.best(position)


def test_the_other_name_is_the_same_player():
    assert find_player("perfect", FIVE) is find_player("unbeatable", FIVE)


def test_beyond_3x3_medium_stops_a_fork_and_blocker_does_not():
    position = Position.from_moves([14, 0, 15], rules=SIX)
    assert every_move(find_player("medium", SIX).choose, position) == [13, 16]
    assert every_move(find_player("blocker", SIX).choose, position) == list(position.legal_moves)


def test_on_3x3_medium_is_blocker():
    medium, blocker = (find_player(name, Rules()) for name in ("medium", "blocker"))
    assert all(
        every_move(medium.choose, each) == every_move(blocker.choose, each)
        for each in oracle.unfinished()
    )
