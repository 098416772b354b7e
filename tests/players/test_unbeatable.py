from fractions import Fraction
from functools import cache, partial
from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import FIVE
from tests.support.program import ROOT
from tictactoe import Mark, Position, Rules, best_move
from tictactoe.coach.reasons import principal_variation
from tictactoe.coach.star import find_star
from tictactoe.game.notation import parse_game
from tictactoe.game.tactics import threats
from tictactoe.players.levels import MEDIUM
from tictactoe.players.roster import find_player
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.verify.every_move import every_move


@pytest.mark.parametrize("choose", [UNBEATABLE.choose, UNBEATABLE.choose_against_itself])
@pytest.mark.parametrize("first", Mark)
def test_every_choice_is_a_fastest_win_a_draw_or_a_slowest_loss(first, choose):
    for position in oracle.unfinished(first):
        assert set() < set(every_move(choose, position)) <= oracle.best(position)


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
                every_move(UNBEATABLE.choose, position)
                if position.turn is Mark.X
                else position.legal_moves
            )
        }
    assert winners == {Mark.X, None}


def chance_against_blocker(choices, our_turn):
    @cache
    def chance(position, our_turn):
        if position.is_over:
            return Fraction(position.winner is not None and not our_turn)
        cells = choices(position) if our_turn else every_move(MEDIUM.choose, position)
        return sum(chance(position.play(cell), not our_turn) for cell in cells) / len(cells)

    return round(float(100 * chance(Position(), our_turn)), 1)


def test_it_beats_blocker_as_often_as_any_unbeatable_player_can():
    assert [chance_against_blocker(oracle.best, first) for first in (True, False)] == [77.5, 16.5]
    assert [
        chance_against_blocker(partial(every_move, UNBEATABLE.choose), first)
        for first in (True, False)
    ] == [
        92.7,
        26.0,
    ]
    assert every_move(UNBEATABLE.choose, Position()) == [0, 2, 6, 8]


def test_following_the_star_wins_as_often():
    def follow(position):
        star = find_star(position)
        return star.cells if star else position.legal_moves

    assert [chance_against_blocker(follow, first) for first in (True, False)] == [92.7, 26.0]


@pytest.mark.parametrize("name", ["medium", "hard", "unbeatable"])
def test_once_forked_it_still_blocks(name):
    forked = [
        each
        for each in oracle.unfinished()
        if len(threats(each, each.turn.other)) > 1 and not threats(each, each.turn)
    ]
    assert len(forked) == 508
    for position in forked:
        cells = {
            *every_move(find_player(name, Rules()).choose, position),
            next(principal_variation(position)),
        }
        assert cells <= threats(position, position.turn.other).keys()


def test_once_forked_on_a_larger_board_it_still_blocks():
    position = parse_game("12 1 13 5 14", FIVE).position
    assert {best_move(position, rng=Random(seed)) for seed in range(30)} == {10, 14}
    assert next(principal_variation(position)) in (10, 14)


def test_the_tiny_game_never_loses_and_takes_every_three_in_a_row():
    source = (ROOT / "examples" / "tiny_game.py").read_text().partition("\nboard = ")[0]
    exec(source, game := {})
    for first in Mark:
        for position in oracle.unfinished(first):
            if position.turn is Mark.X:
                assert game["computer_move"](oracle.board_of(position)) in oracle.best(position)
