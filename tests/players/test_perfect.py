from fractions import Fraction
from functools import cache
from random import Random

import pytest

from tests.support import oracle
from tictactoe import Mark, Position, best_move
from tictactoe.game.notation import parse_game
from tictactoe.players.perfect import PERFECT
from tictactoe.players.simple import BLOCKER


@pytest.mark.parametrize("first", Mark)
def test_every_choice_is_a_fastest_win_a_draw_or_a_slowest_loss(first):
    for position in oracle.unfinished(first):
        assert set() < set(PERFECT.choices(position)) <= oracle.best(position)


@pytest.mark.parametrize("first", Mark)
def test_no_strategy_beats_it(first):
    winners, level = set(), {Position(first=first)}
    while level:
        winners |= {position.winner for position in level if position.is_over}
        level = {
            position.play(cell)
            for position in level
            if not position.is_over
            for cell in (
                PERFECT.choices(position) if position.turn is Mark.X else position.legal_moves
            )
        }
    assert winners == {Mark.X, None}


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
    position = parse_game(moves).position
    assert {best_move(position, rng=Random(seed)) + 1 for seed in range(40)} <= right


def test_it_varies_and_a_seed_repeats():
    first, again = ([best_move(Position(), rng=Random(seed)) for seed in range(30)] for _ in "12")
    assert first == again
    assert len(set(first)) >= 4


def test_there_is_no_best_move_in_a_finished_game():
    with pytest.raises(ValueError, match="over"):
        best_move(parse_game("1 4 2 5 3").position)


def chance_against_blocker(choices, our_turn):
    @cache
    def chance(position, our_turn):
        if position.is_over:
            return Fraction(position.winner is not None and not our_turn)
        cells = choices(position) if our_turn else BLOCKER.choices(position)
        return sum(chance(position.play(cell), not our_turn) for cell in cells) / len(cells)

    return round(float(100 * chance(Position(), our_turn)), 1)


def test_it_beats_blocker_as_often_as_any_unbeatable_player_can():
    assert [chance_against_blocker(oracle.best, first) for first in (True, False)] == [77.5, 16.5]
    assert [chance_against_blocker(PERFECT.choices, first) for first in (True, False)] == [
        92.7,
        26.0,
    ]
    assert PERFECT.choices(Position()) == [0, 2, 6, 8]
