from fractions import Fraction
from functools import cache

import pytest

from tests.support import oracle
from tictactoe import Mark, Position
from tictactoe.players.levels import MEDIUM
from tictactoe.players.unbeatable import UNBEATABLE


@pytest.mark.parametrize("first", Mark)
def test_every_choice_is_a_fastest_win_a_draw_or_a_slowest_loss(first):
    for position in oracle.unfinished(first):
        assert set() < set(UNBEATABLE.choices(position)) <= oracle.best(position)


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
                UNBEATABLE.choices(position) if position.turn is Mark.X else position.legal_moves
            )
        }
    assert winners == {Mark.X, None}


def chance_against_blocker(choices, our_turn):
    @cache
    def chance(position, our_turn):
        if position.is_over:
            return Fraction(position.winner is not None and not our_turn)
        cells = choices(position) if our_turn else MEDIUM.choices(position)
        return sum(chance(position.play(cell), not our_turn) for cell in cells) / len(cells)

    return round(float(100 * chance(Position(), our_turn)), 1)


def test_it_beats_blocker_as_often_as_any_unbeatable_player_can():
    assert [chance_against_blocker(oracle.best, first) for first in (True, False)] == [77.5, 16.5]
    assert [chance_against_blocker(UNBEATABLE.choices, first) for first in (True, False)] == [
        92.7,
        26.0,
    ]
    assert UNBEATABLE.choices(Position()) == [0, 2, 6, 8]
