import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.modes import captions, moves, new_play, play_out, position, say, score
from tictactoe import Mark, Position, Rules, assess, best_move
from tictactoe.coach.game_wording import PERFECT
from tictactoe.coach.wording import NO_LINE_LEFT
from tictactoe.modes.inputs import Typed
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
    assert "no move to take back" in say(game, "undo")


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


def suggested(game, *keys):
    """The keys that the last words name."""
    said = say(game, *keys)
    assert said.endswith(" ".join(captions(game)))  # The dialogue says the same.
    return "".join(re.findall(r"[Pp]ress (\w)", said))


def test_after_losses_the_suggestions_take_turns():
    game = new_play("1 5 9 3")
    assert [suggested(game, "2")] + [suggested(game, "y", "2") for _ in range(5)] == [*"tlmtlm"]
    assert "Easy" in captions(game)[-1]


def test_against_easy_no_easier_game_is_suggested():
    game = new_play("1 5 9 3 7", opponent="easy")
    assert "m" not in [suggested(game, "2")] + [suggested(game, "y", "2") for _ in range(5)]


def test_after_ties_it_names_puzzles_and_then_a_board_that_can_be_won():
    game = new_play("5 1 3 7 4 6 8 2")
    assert suggested(game, "9") == ""
    for name in ("Puzzles", "6x6"):
        assert (suggested(game, "y", "9"), name in captions(game)[-1]) == ("m", True)
    assert "2" in assess(Position(rules=Rules(6, 6)))


def test_two_people_are_offered_no_other_game():
    game = new_play("5 1 3 7 4 6 8 2", opponent=None)
    assert {suggested(game, "9")} | {suggested(game, "y", "9") for _ in range(3)} == {""}


def test_a_course_that_was_left_half_way_stays_in_the_key_bar():
    game = new_play("1 5 9 3")
    say(game, "2", "learn")
    assert game.view().title == "Rule 1: Win"
    say(game, game.view().keys.escape.key)
    assert "l" in [command.key for command in game.view().keys.featured]


def test_a_mistake_that_has_been_mended_is_not_suggested_again():
    game = new_play("1 5 9")
    say(game, *"38t2d")
    assert captions(game) == ["Your move at 3 lost the game."]


@pytest.mark.parametrize("key", ["t", "retry"])
@pytest.mark.parametrize("losses", [1, 2])
def test_t_goes_straight_to_the_losing_move_and_esc_comes_back(key, losses):
    game = new_play("1 5 9")
    say(game, *"38y38"[: 3 * losses - 1], key)
    assert (moves(game), game.view().page.status) == ("X1 O5 X9", "You are O. Find a better move.")
    say(game, "a")
    assert captions(game) == ["Better: 2, 4, 6 or 8."]
    say(game, game.view().keys.escape.key)
    assert game.view().question == PLAY_AGAIN


def test_a_win_against_unbeatable_says_why_it_was_possible():
    game = new_play(rules=Rules(4, 4, 3), first="human")
    say(game)
    while game.view().takes_move:
        say(game, str(best_move(position(game)) + 1))
    assert game.view().page.status == "You win!"
    assert captions(game) == ["On this board, whoever goes first can always win."]
    assert "a board that could be won" in say(new_play("1 4 2 5"), "3")


def test_a_dead_game_with_one_free_cell_has_no_offer():
    game = new_play("5 1 3 7 4 6 8 2")
    assert (captions(game), game.view().keys.enter.label) == ([NO_LINE_LEFT], "play")


@pytest.mark.parametrize(
    ("options", "keys", "replies"),
    [({}, "5", [True]), ({}, "n", [False]), ({"opponent": None}, "5", [])],
)
def test_only_an_answer_to_a_persons_move_waits_for_a_beat(options, keys, replies):
    game = new_play(**options, first="human" if keys == "5" else None)
    game.handle(Typed(keys))
    assert [task.is_reply for task in game.tasks()] == replies


@pytest.mark.parametrize(
    ("opening", "key", "opponent", "is_perfect"),
    [
        ("5 1 3 7 4 6 8 2", "9", "unbeatable", True),
        ("5 1 3 7 4 6 8 2", "9", "hard", False),
        ("5 2 8 1 3 7 4 6", "9", "unbeatable", False),  # A win was missed.
        ("1 2 3 5 8 4 6 9", "7", "unbeatable", False),
    ],
)
def test_a_perfect_game_is_praised(opening, key, opponent, is_perfect):
    game = new_play(opening, opponent)
    assert (PERFECT in say(game, key), game.view().page.status) == (is_perfect, "It's a tie.")


def test_hints_on_an_empty_board_star_the_corners():
    game = new_play(first="human", hints=True)
    say(game)
    page = game.view().page
    assert (page.hints.digits, page.hints.starred, page.pointer) == ("1" * 9, [0, 2, 6, 8], 4)
    assert captions(game) == ["Every cell ties. ★ sets the best trap: a wrong reply lets you win."]


def test_a_sure_tie_is_said():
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
    say(game, *(str(cell + 1) for cell in game.view().page.game.position.legal_moves), "u")
    assert len(game.view().page.game.moves) == 11  # The same cells by hand are single moves.


def test_quitting_after_several_games_gives_the_score():
    game = new_play("1 4 2 5")
    say(game, "3")
    assert game.activity.farewell == ""
    say(game, "y", "9")
    assert game.activity.farewell == "Score: You (X) 1, Computer (O) 1, Ties 0"
