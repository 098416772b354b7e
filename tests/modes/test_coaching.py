import pytest

from tests.contract.calling import call, report
from tests.support import oracle
from tests.support.modes import captions, moves, new_play, play_out, point, say, score
from tictactoe import Mark, Rules, assess
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.game_wording import NO_MISTAKE
from tictactoe.modes.inputs import Picked
from tictactoe.modes.variation import WRONG

FIND_IT = "Press t to try it again."


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("why", "That blocks your line. The move is a fork: the computer can win at 4 or at 8."),
        ("WHY 4", "That blocks a line, but too late. The computer can win at 8."),
        ("w3", "Now the computer can play 7. That is a fork: it can win at 4 or at 8."),
        ("why 0", "There is no cell 0: cells count from 1 (1-9)."),
    ],
)
def test_why(typed, answer):
    assert say(new_play("1 5 9"), "3", typed).partition("\nRule")[0] == answer


def test_why_with_nothing_to_explain():
    assert "no move to explain" in say(new_play(""), "why")
    assert "never played" in say(new_play("1 4 2 5"), "3", "why 9")


@pytest.mark.parametrize(
    ("opening", "last", "lesson"),
    [
        ("1 5 9 3 7", "8", "Your move at 3 lost the game. Press t"),
        ("1 5 2", "4", "Your move at 4 lost the game. Press t"),
        ("5 2 8 1 3 7 4 6", "9", "Your move at 8 missed a way to win. Press t to try it again."),
        ("5 2 8 1 9 4", "7", "Your move at 8 missed a way to win. Press t"),
        ("5 1 3 7 4 6 8 2", "9", None),
        ("5 2 1 9 7 3", "4", None),
    ],
)
def test_a_loss_or_a_missed_win_offers_a_retry(opening, last, lesson):
    said = say(new_play(opening, "minimax"), last)
    assert ("Press t" in said) == bool(lesson)
    assert not lesson or lesson in said


def lost_game():
    game = new_play("1 5 9")
    say(game, "3", "8", "r")
    return game


def test_review_opens_at_the_deciding_move_and_stays_within_the_game():
    game = lost_game()
    assert game.view().page.status == "Move 4 of 7: you played 3."
    assert "This is the first move." in say(game, "1", "back")
    assert "a best move" in say(game, "retry")
    assert "This is the last move." in say(game, "7", "next")
    assert "from move 1 to move 7" in say(game, "8")
    say(game, "done")
    assert game.view().question == "Play again? (Y/N)"


def test_a_retry_hides_the_answer_judges_the_move_and_leaves_the_score():
    game = lost_game()
    say(game, "h", "t")
    assert (moves(game), game.view().page.hints) == ("X1 O5 X9", None)
    say(game, "7")
    assert captions(game)[0] == WRONG.text
    assert say(game, "d", "2").startswith("Yes! That keeps the tie.")
    say(game, "7", "6")
    assert game.view().page.status == "It's a tie."
    assert score(game) == {Mark.X: 1}


@pytest.mark.parametrize("seed", range(5))
def test_after_a_wrong_retry_the_computer_plays_the_line_that_was_named(seed):
    game = new_play("1", seed=seed)
    say(game, "2", "r", "2", "t", "3")
    assert captions(game)[1] == "If you play 3, the computer can play 7."
    say(game, "n", "n", "n")
    assert moves(game) == "X1 O3 X7 O4 X9"


@pytest.mark.parametrize(
    ("game", "cell", "verdict"),
    [
        ("5 2 8", "1", "Yes! That keeps the win."),
        ("5 2 8", "8", WRONG.text),
        ("5 2 1 9 4 3 8", "7", "Yes! That keeps the win."),
        ("5 2 8 1 9 7", "3", "Yes! That keeps the win."),
        ("1 5 9 3", "4", "Yes! That keeps the tie."),
        ("1 5 9 3", "7", WRONG.text),
        ("1 2 5 3 4", "7", "Yes! That keeps the win."),
    ],
)
def test_each_verdict_of_a_retry(game, cell, verdict):
    game = new_play(game)
    assert (say(game, "r", "t", cell) or captions(game)[0]).startswith(verdict)


def test_once_all_is_lost_there_is_no_advice_and_no_retry():
    game = new_play("1 2 5 3")
    assert say(game, "r", "t") == "The game was already lost here."
    assert captions(game) == ["It is too late."]
    assert "Better: 9" not in call("review", "1 2 5 3").stdout
    assert report("review", "1 2 5 3")["moves"][3]["better"] == [9]


def test_a_losing_move_that_no_rule_saves_gets_its_plain_reason_alone():
    position, cell = next(
        (each, cell)
        for each in oracle.unfinished()
        for cell, (digit, _) in oracle.judge(each).items()
        if not digit and "1" in assess(each) and not saving_rule(each, cell)
    )
    game = new_play(" ".join(str(each + 1) for each in (*oracle.reachable()[position], cell)))
    say(game, "r", "w")
    assert [words.split()[0] for words in captions(game)] == ["Now", "Better:"]


def offered(game):
    return {command.word for command in game.view().keys.commands}


def test_a_review_with_no_mistake_says_so_and_offers_no_retry():
    game = new_play("5 1 3 7 4 6 8 2")
    say(game, "9", "r")
    assert not offered(game) & {"retry", "jump", "answer"}
    assert game.view().prompt == "Review (back, done):"
    assert say(game, "j") == NO_MISTAKE


def test_a_game_that_was_lost_from_the_start_says_so():
    game = new_play("6 7 10 2", rules=Rules(4, 4, 3), opponent=None)
    assert "X could win from the start." in say(game, "14")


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
    assert game.view().page.status.startswith("Move 3 of 7: the computer played 9.")
    game.handle(Picked(5))
    assert say(game) == "Nobody played cell 6 in this game."


def test_the_better_move_is_hidden_until_it_is_found_or_asked_for():
    game = new_play("1 5 9")
    say(game, "3")
    for keys in ("8", "why 3", "r", "back", "next", "t", "w", "why 7", "7", "d", "r"):
        assert "Better" not in " ".join([say(game, keys), *captions(game)]), keys
        assert not (drawing := game.view().page.drawing) or not drawing.better
    assert captions(game)[-1] == FIND_IT
    say(game, "answer")
    assert say(game, "answer") == "No answer is hidden here."
    for keys in ("t4r", "tar", "a"):
        say(game := lost_game(), *keys)
        assert captions(game)[-1] == "Better: 2, 4, 6 or 8."
        assert game.view().page.drawing.better == (1, 3, 5, 7)


def test_the_same_mistake_is_hidden_again_in_the_next_game():
    say(game := lost_game(), "a", "d", "y", "3", "8", "r")
    assert captions(game)[-1] == FIND_IT


def test_a_move_near_a_hidden_answer_is_explained_as_usual():
    game = new_play("1 5 3")
    say(game, "4", "r")
    assert FIND_IT in captions(game)
    say(game, "2")
    assert captions(game) == ["That is the only safe cell. Every other cell loses."]
    assert game.view().page.drawing.moves[0].cell == 4


def test_the_dialogue_tells_the_story_of_a_review_once():
    printed = call("--from", "1 5 3", typed="4\nr\n2\nv\n").stdout
    assert printed.count("The game was safe until move 4.") == 1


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


def test_v_without_a_reason_says_why_not():
    assert "nothing to show" in say(new_play("5"), "v")


def test_pointing_gives_words_and_draws_nothing():
    game = new_play("1 5 9", hints=True)
    point(game, 2)
    (words,) = captions(game)
    assert words.startswith("Cell 3 loses in two moves.\nThen the computer can play 7.")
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
    assert game.view().page.pointer is None
    assert not any(words.startswith("Cell") for words in captions(game))
    assert say(game, "w").startswith("That blocks")


def test_a_reason_stays_until_esc_or_another_key():
    game = new_play("1 5 9", hints=True)
    for leave in (lambda: say(game, "b"), lambda: point(game, 3), lambda: say(game, "h")):
        point(game, 2)
        say(game, "w")
        view = game.view()
        assert (view.page.status, view.keys.enter.key, view.keys.escape.key) == (
            "Cell 3",
            "v",
            "b",
        )
        leave()
        assert game.view().page.drawing is None
    assert "Computer plays 8" in say(game, "w", "2")


@pytest.mark.parametrize("answer", ["y", "yes"])
def test_a_retry_can_be_played_out_and_tried_again(answer):
    game = lost_game()
    say(game, "t", "2", "7", "6")
    view = game.view()
    assert (view.question, view.keys.enter.key) == ("Try again? (Y/N)", "n")
    say(game, answer)
    assert moves(game) == "X1 O5 X9"
    say(game, "2", "7", "6", "n")
    assert game.view().title == "Review"


def test_a_review_jumps_between_the_mistakes():
    game = new_play("5 2 8 4", opponent=None)
    say(game, "r", "1")
    visited = []
    for _ in range(4):
        say(game, "j")
        visited.append(game.view().page.timeline.ply + 1)
    assert visited == [2, 3, 4, 2]
    assert "No other mistake" in say(new_play("5 2"), "r", "j")
