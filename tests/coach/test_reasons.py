import typing

import pytest

from tests.support import oracle
from tests.support.claims import check_reason
from tictactoe import Mark
from tictactoe.coach.reasons import Point, reason_for
from tictactoe.coach.wording import sentence
from tictactoe.game.notation import Numbering, parse_game


@pytest.mark.parametrize("first", Mark)
def test_every_claim_about_every_move_is_true(first):
    kinds = set()
    for position in oracle.unfinished(first):
        for cell in position.legal_moves:
            reason = reason_for(position, cell)
            check_reason(reason)
            assert len(sentence(reason, Numbering())) <= 78
            kinds.add(type(reason.point))
    assert kinds == set(typing.get_args(Point))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("3 1 5 2 7", "It completes 3-5-7."),
        ("1 5 3 2 8", "It blocks 2-5-8 and holds the draw."),
        ("5 2 1 9 4", "It forks, threatening 6 and 7."),
        ("5 2 1", "It forces 9; then X forks with 7, threatening 3 and 4."),
        ("2 9 8 1", "It loses because X then completes 2-5-8."),
        ("1 5 9 3", "It loses because X then forks with 7, threatening 4 and 8."),
        ("5 2", "It loses because X answers 1, forces 9, and forks with 7."),
        ("1 5 9 3 7 4", "It blocks 1-4-7, but loses because X then completes 7-8-9."),
        ("1 5 9 2", "It threatens 8, but X blocks there and draws."),
        ("O2 X5 O4 X1", "It draws, and stops O forking there to threaten 3 and 7."),
        ("1", "It draws if O answers 5, and otherwise wins."),
        ("1 2 3 5 8 4 6 9 7", "It draws, as neither side has a line left to complete."),
    ],
)
def test_the_wording_of_the_last_move(moves, expected):
    game = parse_game(moves)
    assert sentence(reason_for(game.positions[-2], game.moves[-1]), Numbering()) == expected


def test_reasons_use_the_numbers_on_the_screen():
    reason = reason_for(parse_game("1 4 2 5").position, 2)
    assert sentence(reason, Numbering(numpad=True)) == "It completes 7-8-9."
