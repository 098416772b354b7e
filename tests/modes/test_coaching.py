import re

import pytest

from tests.support.modes import captions, moves, new_play, play_out, point, say, score
from tictactoe import Mark, Rules
from tictactoe.modes.match_mode import POINT_AT_A_CELL
from tictactoe.modes.mode import Picked


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("why", "X7 blocks 3-5-7 and makes a fork: X threatens 4 and 8, and O can block only one."),
        ("WHY 4", "O4 blocks 1-4-7, but cannot save the game: X then completes 7-8-9."),
        ("w3", "O3 turns a tie into a loss: X then makes a fork at 7, with threats at 4 and 8."),
        ("why 0", "There is no cell 0: cells count from 1 (1-9)."),
    ],
)
def test_why(typed, answer):
    assert say(new_play("1 5 9"), "3", typed).partition(" Better: ")[0] == answer


def test_why_with_nothing_to_explain():
    assert "no move to explain" in say(new_play(""), "why")
    assert "never played" in say(new_play("1 4 2 5"), "3", "why 9")


@pytest.mark.parametrize(
    ("opening", "last", "lesson"),
    [
        ("1 5 9 3 7", "8", "Move 4, O3, lost the game. Press r to look for a better move."),
        ("5 2 8 1 3 7 4 6", "9", "Move 3, X8, missed a win. Press r to look for a better move."),
        ("5 2 8 1 9 4", "7", "Move 3, X8, missed a win"),
        ("5 1 3 7 4 6 8 2", "9", None),
        ("5 2 1 9 7 3", "4", None),
    ],
)
def test_a_loss_or_a_missed_win_offers_a_review(opening, last, lesson):
    said = say(new_play(opening), last)
    assert ("Press r" in said) == bool(lesson)
    assert not lesson or lesson in said


def lost_game():
    game = new_play("1 5 9")
    say(game, "3", "8", "r")
    return game


def test_review_opens_at_the_deciding_move_and_stays_within_the_game():
    game = lost_game()
    assert game.view().page.status == "Move 4 of 7, O3: losing move."
    assert "from move 1 to move 7" in say(game, "1", "back")
    assert "a best move" in say(game, "retry")
    assert "from move 1 to move 7" in say(game, "7", "next")
    say(game, "done")
    assert game.view().question == "Play again? (Y/N)"


def test_a_retry_hides_the_answer_judges_the_move_and_leaves_the_score():
    game = lost_game()
    say(game, "h", "t")
    assert (moves(game), game.view().page.hints, game.view().page.captions) == (
        "X1 O5 X9",
        None,
        (),
    )
    assert say(game, "7").startswith("That loses.")
    assert say(game, "u", "2").startswith("That keeps the tie.")
    say(game, "7", "6")
    assert game.view().page.status == "It's a tie."
    assert score(game) == {Mark.X: 1}


@pytest.mark.parametrize("seed", range(5))
def test_in_a_retry_the_computer_plays_the_line_that_was_named(seed):
    game = new_play("1", seed=seed)
    say(game, "2", "r", "2", "t")
    assert say(game, "3").endswith(
        "X plays 7, O must block at 4, and then X makes a fork at 9. Computer plays 7."
    )


@pytest.mark.parametrize(
    ("game", "cell", "verdict"),
    [
        ("5 2 8", "1", "That keeps the win."),
        ("5 2 8", "8", "That misses the win."),
        ("5 2 1 9 4 3 8", "7", "That keeps the win."),
        ("5 2 8 1 9 7", "3", "That keeps the win."),
        ("1 5 9 3", "4", "That keeps the tie."),
        ("1 5 9 3", "7", "That loses."),
        ("1 2 5 3", "9", "That lasts the longest."),
        ("1 2 5 3", "4", "Another move lasts longer."),
        ("1 2 5 3 4", "7", "That keeps the win, though another move wins sooner."),
    ],
)
def test_each_verdict_of_a_retry(game, cell, verdict):
    assert say(new_play(game), "r", "t", cell).startswith(verdict)


def test_a_game_that_was_lost_from_the_start_says_so():
    game = new_play("6 7 10 2", rules=Rules(4, 4, 3), opponent=None)
    assert "X could force a win from the first move." in say(game, "14")


@pytest.mark.parametrize("looking", ["rd", "rbt1urd", "hwh", "mb"])
def test_looking_at_things_changes_no_later_move(looking):
    played = []
    for keys in ("", looking):
        game = new_play("1 5 9", opponent="random", seed=2)
        say(game, "3", *keys)
        assert game.stack == [game.activity]
        for _ in range(3):
            play_out(game)
            played.append(moves(game))
            say(game, "y")
    assert played[:3] == played[3:]


def test_a_cell_picked_in_a_review_goes_to_its_move():
    game = lost_game()
    game.handle(Picked(8))
    assert game.view().page.status.startswith("Move 3 of 7, X9")
    game.handle(Picked(5))
    assert say(game) == "Nobody played cell 6 in this game."


def all_that_is_shown(game, *keys):
    return " ".join([say(game, *keys), *captions(game)])


def test_the_better_move_is_hidden_until_it_is_found_or_asked_for():
    game = new_play("1 5 9")
    say(game, "3")
    for keys in ("8", "why 9", "why 3", "r", "back", "next", "t", "w", "why 2", "7", "why 9", "r"):
        shown = all_that_is_shown(game, keys).replace("threats at 2 and 6", "")
        assert not re.search(r"\b[26]\b|O2", shown), keys
    say(game, "answer")
    assert captions(game)[1] == "Better: 2, 4, 6 or 8."
    found = lost_game()
    say(found, "t", "4", "r")
    assert captions(found)[1].startswith("Better")
    assert say(lost_game(), "t", "a").startswith("O2 makes a threat")


def test_a_move_in_a_lost_game_is_not_called_best():
    game = lost_game()
    say(game, "6")
    assert game.view().page.status == "Move 6 of 7, O8: already lost."


def test_one_key_plays_a_variation_out_and_returns():
    game = new_play("5")
    say(game, "why 2")
    shown = []
    for _ in range(6):
        say(game, "v")
        shown.append(moves(game))
    assert (shown[0], shown[-1]) == ("X5 O2", "X5 O2 X1 O9 X7 O3 X4")
    say(game, "v")
    assert (game.stack, moves(game), game.view().page.drawing) == ([game.activity], "X5", None)


def test_a_missed_win_is_not_given_away_by_the_moves_around_it():
    game = new_play("O1 X4 O2 X8 O6 X3 O5 X9")
    assert "Move 5, O6, missed a win." in say(game, "7")
    say(game, "r")
    for key in ("back", "next", "next"):
        assert not re.search("1-2-3|Better|at 3", all_that_is_shown(game, key)), key


def test_v_without_a_reason_says_what_to_press():
    assert "first press w" in say(new_play("5"), "v")


def test_pointing_gives_words_and_draws_nothing():
    game = new_play("1 5 9", hints=True)
    point(game, 2)
    assert captions(game)[0] == "Cell 3 loses in two moves."
    assert captions(game)[1].startswith("O3 turns a tie into a loss")
    assert game.view().page.drawing is None


def test_pointing_tells_nothing_without_hints():
    game = new_play("1 5 9")
    point(game, 2)
    assert captions(game) == []


@pytest.mark.parametrize("keys", ["1", "1u"])
def test_a_new_position_forgets_the_pointer(keys):
    game = new_play("5 2 3 7", hints=True, opponent="rules")
    point(game, 7)
    say(game, *keys)
    assert (game.view().page.pointer, captions(game)[-1]) == (None, POINT_AT_A_CELL)
    assert say(game, "w").startswith("O")


def test_a_reason_stays_until_esc_or_another_key():
    game = new_play("1 5 9", hints=True)
    for leave in (lambda: say(game, "b"), lambda: point(game, 3), lambda: say(game, "h")):
        point(game, 2)
        say(game, "w")
        view = game.view()
        assert (view.page.status, view.keys.enter.key, view.keys.escape.key) == (
            "Why 3 loses",
            "v",
            "b",
        )
        leave()
        assert game.view().page.drawing is None
    assert "Computer plays 8" in say(game, "w", "2")


@pytest.mark.parametrize("answer", ["y", "yes"])
def test_a_lost_retry_can_be_tried_again(answer):
    game = lost_game()
    say(game, "t", "7", "2")
    view = game.view()
    assert (view.question, view.keys.enter.key) == ("Try again? (Y/N)", "y")
    say(game, answer)
    assert moves(game) == "X1 O5 X9"
    say(game, "2", "7", "6")
    assert game.view().keys.enter.key == "n"  # The better move is found, so Enter goes back.
    say(game, "n")
    assert game.view().title == "Review"


def test_a_review_jumps_between_the_mistakes():
    game = new_play("5 2 8 4", opponent=None)
    say(game, "r", "1")
    visited = []
    for _ in range(4):
        say(game, "j")
        visited.append(game.view().page.timeline.ply + 1)
    assert visited == [2, 3, 4, 2]
    assert "No other mistake" in say(new_play("5 1"), "r", "j")
