from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import oracle
from tests.support.modes import captions, moves, new_play, play_out, say, score
from tictactoe import Mark, Rules
from tictactoe.game import tactics
from tictactoe.modes.match_mode import NO_LINE_LEFT
from tictactoe.modes.play import GO_FIRST, PLAY_AGAIN


@pytest.mark.parametrize(("answer", "first"), [("y", "O"), ("YES", "O"), (" n ", "X"), ("No", "X")])
def test_answers(answer, first):
    game = new_play()
    assert game.view().prompt == GO_FIRST
    say(game, answer)
    assert game.view().page.game.positions[0].turn == first
    assert game.view().takes_move


@pytest.mark.parametrize("answer", ["", "5", "maybe", "yn"])
def test_a_question_is_asked_until_it_is_answered(answer):
    game = new_play()
    assert "type Y or N" in say(game, answer)
    assert game.view().prompt == GO_FIRST


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5", "Cell 5 is taken by X"),
        ("0", "no cell 0: cells count from 1"),
        ("10", "no cell 10"),
        ("-10", "no cell -10"),
        ("x", '"x" is not a cell'),
        ("", "Nothing was typed"),
        ("\u00b2", "is not a cell"),
        ("1" * 100_000, "no cell 111111111..."),
        ("\x1b[31m[/x]", r'"\x1b[31m[/x]" is not a cell'),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_input_costs_nothing(text, message):
    game = new_play("5")
    assert message in say(game, text)
    assert moves(game) == "X5"
    assert game.view().takes_move


def test_undo_after_the_end_takes_the_score_back():
    game = new_play("1 5 9 3")
    say(game, "2")
    assert (game.view().page.status, game.view().question, score(game)) == (
        "Computer wins.",
        PLAY_AGAIN,
        {Mark.O: 1},
    )
    assert say(game, "u") == "Took back 2 and 7."
    assert (score(game), game.view().takes_move) == ({}, True)
    assert "no move of yours" in say(game, "undo")


def test_the_computers_opening_is_not_taken_back():
    game = new_play()
    assert "no move of yours" in say(game, "n", "u")
    assert len(game.view().page.game.moves) == 1


def test_playing_again_keeps_the_score_and_asks_who_starts():
    game = new_play()
    say(game, "y")
    play_out(game)
    say(game, "y")
    assert (game.view().prompt, sum(score(game).values())) == (GO_FIRST, 1)
    assert game.last_game().game.position.is_over


@pytest.mark.parametrize("first", Mark)
def test_a_given_starter_starts_every_game(first):
    game = new_play(first="human" if first is Mark.O else "computer")
    for _ in range(4):
        play_out(game)
        assert game.view().page.game.positions[0].turn is first
        say(game, "y")


def test_playing_again_returns_to_the_opening():
    game = new_play("1 5 9 3")
    say(game, "2", "y")
    assert moves(game) == "X1 O5 X9 O3"


def test_two_people_alternate_starts_and_undo_one_move():
    game = new_play(opponent=None)
    assert say(game, "1", "4", "u") == "Took back 4."
    say(game, "4", "2", "5", "3")
    assert game.view().page.status.startswith("O wins.")
    say(game, "y")
    assert game.view().page.status == "X to move."


@given(
    st.lists(st.sampled_from([*"123456789ynuh?wrbtdfjv", "", "0", "why 3"]), max_size=40),
    st.integers(0, 99),
)
def test_no_input_wins_or_wedges_the_game(lines, seed):
    game = new_play(seed=seed)
    for line in lines:
        say(game, line)
        assert Mark.O not in score(game)
        view = game.activity.view()
        assert view.question or view.takes_move or view.keys.escape
        assert game.view().question or game.view().page.status


def test_easier_opponents_are_mentioned_once():
    game = new_play("1 5 9 3")
    mentions = [
        "Press m for the menu" in say(game, *(["y"] if count else []), "2") for count in range(5)
    ]
    assert mentions == [False, False, True, False, False]


def test_a_sure_tie_is_said_exactly_when_no_line_can_be_completed():
    @cache
    def can_be_won(board, turn):
        later = (oracle.put(board, cell, turn) for cell in oracle.free(board))
        return bool(oracle.winner(board)) or any(
            can_be_won(each, oracle.OTHER[turn]) for each in later
        )

    for each in oracle.unfinished():
        assert tactics.can_be_won(each) == can_be_won(oracle.board_of(each), str(each.turn))
    assert captions(new_play("5 1 3 7 4 6 8")) == []
    assert NO_LINE_LEFT in captions(new_play("5 1 3 7 4 6 8 2"))[0]


def test_enter_fills_in_a_dead_game_and_undo_takes_all_of_that_back():
    game = new_play("1 2 9 10", rules=Rules(4, 3, 4), opponent=None)
    assert "nobody can win" in say(game, "finish")
    say(game, "5", "6")
    assert game.view().keys.enter.key == "f"
    say(game, "f")
    assert (game.view().page.status, score(game)) == ("It's a tie.", {"Ties": 1})
    say(game, "u")
    assert (len(game.view().page.game.moves), score(game)) == (6, {})
