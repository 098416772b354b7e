import re
from random import Random

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.modes import captions, moves, new_play, position, say, start
from tests.support.oracle import forms
from tests.support.words import check_plain
from tictactoe.coach.course import LESSONS
from tictactoe.coach.five_rules import FIVE_RULES, first_that_fits
from tictactoe.modes.inputs import Chose
from tictactoe.modes.learn import PASSED
from tictactoe.modes.settings import LearnSettings


def new_course(**options):
    return start(LearnSettings(**options))


def safe(position):
    return [cell for cell, (digit, _) in oracle.judge(position).items() if digit]


def sensible(position):
    return first_that_fits(position).cells(position)[0]


def answer(game, cell):
    """Returns the boards that were shown before the next question."""
    say(game, str(cell + 1))
    shown = []
    while not game.view().prompt:
        shown.append(position(game))
        say(game, "next")
    return shown


def take_test(choose):
    game, asked = new_course(test_only=True), 0
    while game.view().takes_move:
        view = game.view()
        assert (view.page.hints, view.page.drawing) == (None, None)
        assert not {"h", "w", "v"} & {command.key for command in view.keys.commands}
        answer(game, choose(position(game)))
        asked += 1
    assert game.view().page.heading == PASSED
    answers = []
    say(game, "a")
    while not game.view().prompt:
        answers.append(game.view().page.game)
        say(game, "next")
    return answers, asked


def can_lose(card, board, turn):
    """Following only rules 1 to 3 and these answers, with every freedom that they leave."""
    if oracle.winner(board) or not oracle.free(board):
        return oracle.winner(board) == "X"
    cells = oracle.free(board)
    if turn == "O":
        wins, blocks = ([c for c in cells if oracle.winner(oracle.put(board, c, m))] for m in "OX")
        centre = [4] if 4 in cells else []
        cells = (
            wins
            or blocks
            or centre
            or [c for c in cells if oracle.put(board, c, "*") in card]
            or cells
        )
    return any(can_lose(card, oracle.put(board, cell, turn), oracle.OTHER[turn]) for cell in cells)


def every_form(card):
    boards = (oracle.put(oracle.board_of(g.positions[-2]), g.moves[-1], "*") for g in card)
    return {form for board in boards for form in forms(board)}


def test_the_five_rules_are_asked_seven_positions_and_needs_them_all():
    card, asked = take_test(sensible)
    assert sorted(game.positions[0].turn for game in card) == ["O"] * 2 + ["X"] * 5
    assert asked == 7
    for left_out in card:
        fewer = every_form(game for game in card if game is not left_out)
        assert any(can_lose(fewer, "." * 9, first) for first in "XO")


@pytest.mark.parametrize("seed", range(12))
def test_passing_is_a_proof_whatever_the_answers(seed):
    rng = Random(seed)
    card, _ = take_test(lambda position: rng.choice(position.legal_moves))
    assert not any(can_lose(every_form(card), "." * 9, first) for first in "XO")


def test_a_wrong_answer_is_punished_and_comes_back_later_turned():
    game = new_course(test_only=True)
    while len(safe(asked := position(game))) == len(asked.legal_moves) or asked[4] == "X":
        answer(game, sensible(asked))
    wrong = next(cell for cell in asked.legal_moves if cell not in safe(asked))
    say(game, str(wrong + 1))
    assert captions(game)[2].startswith(first_that_fits(asked).title)
    while not position(game).is_over:
        say(game, "next")
    assert position(game).winner == "X"
    say(game, "next")
    later = []
    while game.view().takes_move:
        later.append(oracle.board_of(position(game)))
        answer(game, sensible(position(game)))
    (again,) = (board for board in later if board in forms(oracle.board_of(asked)))
    assert oracle.board_of(asked) != again != later[0]


def all_words(game):
    page = game.view().page
    tags = [move.tag for move in page.drawing.moves] if page.drawing else []
    return [
        game.view().title + ".",
        page.status,
        *captions(game),
        *(f"{t.title()}." for t in tags if t),
    ]


def test_every_move_in_every_lesson_is_judged_in_words_that_were_taught():
    game, to_come = new_course(), ["block|threat", "fork", "centre", "corner|side", "Rule 5"]
    for number, lesson in enumerate(LESSONS):
        for step in lesson.steps:
            view, before = game.view(), moves(game)
            assert (view.title, position(game).turn) == (lesson.title, "O")
            assert bool(view.page.drawing) == (step is lesson.steps[0])
            right, words = lesson.answers(position(game)), all_words(game)
            assert set() < set(right) <= oracle.best(position(game))
            wrong = [cell for cell in position(game).legal_moves if cell not in right]
            for cell in [*wrong, right[0]]:
                assert moves(game) == before
                words.append(say(game, str(cell + 1)))
                while not game.view().prompt:
                    words += all_words(game)
                    say(game, "next")
            check_plain(" ".join(words))
            assert not any(re.search(word, " ".join(words), re.I) for word in to_come[number:]), (
                words
            )
    assert game.view().title == "The test"


def test_each_rule_is_taught_on_boards_where_it_decides():
    lessons = {lesson.title: lesson for lesson in LESSONS}
    assert [title for title in lessons if title != "The fork"] == [r.title for r in FIVE_RULES]
    for rule in FIVE_RULES:
        for step in lessons[rule.title].steps[:2]:
            assert first_that_fits(step.game.position) is rule


def test_a_wrong_move_shows_what_the_computer_did():
    game = new_course()
    say(game, "3", "next", "2")
    assert captions(game)[1:] == ["That misses a win. If you play 2, the computer can win at 6."]
    say(game, "next")
    assert captions(game) == ["If the computer plays 6, it makes three in a row."]


def test_the_dialogue_prints_each_new_board_and_only_what_was_asked_for():
    printed = call("learn", "--seed", 1, typed="x\n\nboard\n9\n3\n" + "s\n" * 6).stdout
    *questions, _ = printed.split("Choose your spot 1-9:")
    assert ["-+-" in each for each in questions] == [True, False, False, False] + [True] * 8
    assert "The test" in questions[-1]


def keys_that_pass():
    game, keys = new_course(test_only=True), []
    while game.view().takes_move:
        keys.append(str(sensible(position(game)) + 1))
        answer(game, sensible(position(game)))
    return keys


def test_it_ends_on_the_five_rules_whole_at_80x24(terminal):
    window = terminal("learn", "--test", "--seed", 1).see("0%")
    window.send("\r".join([*keys_that_pass(), ""])).see(PASSED, "n no", "play now?")
    for rule in FIVE_RULES:
        assert f"{rule.title}. {rule.words}" in " ".join(window.text.split())
    assert window.text.count("───┼───┼───") == 2 * 5
    window.send("a").see("Your answer 1 of 7").send("\r").see("Your answer 2 of 7")
    window.send("\x1b").see(PASSED).send("\r").see("go first?")


def test_the_dialogue_ends_with_the_five_rules():
    printed = call("learn", "--test", "--seed", 1, typed="\n".join([*keys_that_pass(), "a"])).stdout
    card, _, answers = printed.partition(PASSED)[2].partition("play now?")
    assert all(rule.words in " ".join(card.split()) for rule in FIVE_RULES)
    assert answers.count("You played") == 7


def test_a_skipped_lesson_is_not_progress():
    game = new_course()
    say(game, "3", "next")
    before = game.view().progress
    say(game, *"ssssss")
    assert (game.view().title, game.view().progress) == ("The test", before)
    assert before > 0


@pytest.mark.parametrize("seed", range(5))
def test_progress_never_runs_backwards(seed):
    game, rng, seen = new_course(), Random(seed), []
    while game.view().takes_move:
        seen.append(game.view().progress)
        answer(game, rng.choice(position(game).legal_moves))
    assert [f"{each:.9f}" for each in seen] == sorted(f"{each:.9f}" for each in seen)
    assert (round(seen[0], 9), game.view().progress) == (0, 1)
    assert seen[-1] < 1


def test_start_in_the_menu_goes_on_with_the_course():
    game = new_course()
    say(game, "s", "s", "m", "start")
    assert game.view().title == "The fork"


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_no_at_the_end_goes_back_to_where_you_came_from(from_the_menu):
    game = new_play() if from_the_menu else new_course(test_only=True)
    if from_the_menu:
        say(game, "m")
        game.handle(Chose("Game", "Learn"))
        game.handle(Chose("Begin at", "Test"))
        say(game, "start")
    while game.view().takes_move:
        answer(game, sensible(position(game)))
    say(game, "n")
    assert (game.has_quit, game.view().title == "Menu") == (not from_the_menu, from_the_menu)


@pytest.mark.parametrize("seed", range(4))
def test_it_says_think_hard_only_where_a_move_loses(seed):
    game, rng, said = start(LearnSettings(test_only=True), seed), Random(seed), set()
    assert "a wrong move loses." in captions(game)[0]
    while game.view().takes_move:
        board = position(game)
        can_lose = len(safe(board)) < len(board.legal_moves)
        assert ("think hard" in " ".join(captions(game))) == can_lose
        said.add(can_lose)
        answer(game, rng.choice(safe(board)))
    assert said == {True, False}
