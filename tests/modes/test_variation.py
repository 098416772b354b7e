"""A line of moves that is only shown."""

import re

import pytest

from tests.support import oracle
from tests.support.modes import captions, moves, new_play, play_out, say
from tests.support.slow import slow
from tictactoe import Rules
from tictactoe.modes.variation import NOT_NEXT, WRONG
from tictactoe.ui.screen.controls import Controls


def wrong_retry():
    game = new_play("1")
    say(game, "2")
    play_out(game)
    say(game, "t", "3")
    return game


def test_it_goes_a_step_at_a_time_and_tells_no_move_as_made():
    game = wrong_retry()
    assert captions(game) == [WRONG.text, "If you play 3, the computer can play 7."]
    said = []
    for digit in "74958":
        assert len(game.view().page.drawing.moves) <= 2
        say(game, digit)
        said += captions(game)
    assert said == [
        "If the computer plays 7, you must block at 4.",
        "If you play 4, the computer can play 9.",
        "If the computer plays 9, it can win at 5 or 8. That is a fork.",
        "If you play 5, the computer can win at 8.",
        "If the computer plays 8, it makes three in a row.",
    ]
    assert game.view().page.status == "The computer would win."


@pytest.mark.parametrize("digit", ["2", "1"])
def test_another_digit_changes_nothing(digit):
    game = wrong_retry()
    assert (say(game, digit), moves(game)) == (NOT_NEXT, "X1 O3")
    say(game, "n")
    assert moves(game) == "X1 O3 X7"


@pytest.mark.parametrize("step", [150, slow(5)])
def test_every_cell_that_a_step_tells_somebody_to_play_goes_on(step):
    for board in oracle.unfinished()[::step]:
        opening = " ".join(str(cell + 1) for cell in oracle.reachable()[board])
        for cell in board.legal_moves:
            game = new_play(opening)
            say(game, f"why {cell + 1}", "v")
            while game.view().keys.enter.word == "next":
                named = re.search(
                    r"(?:must block at|unless \w+ plays?|, .* can play) ([\d, or]+)",
                    *captions(game),
                )
                digit = re.findall(r"\d", named[1])[-1] if named else "n"
                assert say(game, digit) == "", captions(game)


def test_on_a_larger_board_the_number_waits_for_enter():
    game = new_play("12 1 13 5", rules=Rules(5, 5))
    say(game, "why 14", "v")
    controls = Controls(game)
    controls.type("1")
    controls.type("5")
    controls.enter()
    say(game)
    assert moves(game).endswith("X14 O15")
