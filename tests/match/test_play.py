import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.matches import new_play, say
from tictactoe import Mark
from tictactoe.game.notation import format_game
from tictactoe.match.play import GO_FIRST, PLAY_AGAIN


def play_out(match):
    say(match)
    while match.in_play:
        say(match, str(match.position.legal_moves[0] + 1))


@pytest.mark.parametrize(("answer", "first"), [("y", "O"), ("YES", "O"), (" n ", "X"), ("No", "X")])
def test_answers(answer, first):
    match = new_play()
    assert match.prompt == GO_FIRST
    say(match, answer)
    assert match.game.positions[0].turn == first
    assert match.person_to_move


@pytest.mark.parametrize("answer", ["", "5", "maybe", "yn"])
def test_a_question_is_asked_until_it_is_answered(answer):
    match = new_play()
    assert "type Y or N" in say(match, answer)
    assert match.prompt == GO_FIRST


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
    match = new_play("5")
    assert message in say(match, text)
    assert format_game(match.game) == "X5"
    assert match.person_to_move


def test_undo_after_the_end_takes_the_score_back():
    match = new_play("1 5 9 3")
    say(match, "2")
    assert (match.status, match.winners) == (f"Computer wins. {PLAY_AGAIN}", {Mark.O: 1})
    assert say(match, "u") == "Took back X2 O7."
    assert (match.winners, match.person_to_move) == ({}, True)
    assert "no move of yours" in say(match, "undo")


def test_the_computers_opening_is_not_taken_back():
    match = new_play()
    assert "no move of yours" in say(match, "n", "u")
    assert len(match.game.moves) == 1


def test_playing_again_keeps_the_score_and_asks_who_starts():
    match = new_play()
    say(match, "y")
    play_out(match)
    say(match, "y")
    assert (match.prompt, match.winners.total()) == (GO_FIRST, 1)
    assert match.last_game.position.is_over


@pytest.mark.parametrize("first", Mark)
def test_a_given_starter_starts_every_game(first):
    match = new_play(first=first)
    for _ in range(4):
        play_out(match)
        assert match.game.positions[0].turn is first
        say(match, "y")


def test_playing_again_returns_to_the_opening():
    match = new_play("1 5 9 3")
    say(match, "2", "y")
    assert format_game(match.game) == "X1 O5 X9 O3"


def test_two_people_alternate_starts_and_undo_one_move():
    match = new_play(opponent=None)
    assert say(match, "1", "4", "u") == "Took back X4."
    say(match, "4", "2", "5", "3")
    assert match.status.startswith("O wins.")
    say(match, "y")
    assert match.status == "X to move."


@given(
    st.lists(st.sampled_from([*"123456789ynuh?wrbtd", "", "0", "why 3"]), max_size=40),
    st.integers(0, 99),
)
def test_no_input_wins_or_wedges_the_game(lines, seed):
    match = new_play(seed=seed)
    for line in lines:
        say(match, line)
        assert not match.winners[Mark.O]
        assert match.question or match.person_to_move
        assert match.active.status


def test_easier_opponents_are_mentioned_once():
    match = new_play("1 5 9 3")
    mentions = ["easier" in say(match, *(["y"] if game else []), "2") for game in range(5)]
    assert mentions == [False, False, True, False, False]
