import re
from random import Random

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.modes import moves, position, say, start
from tests.support.oracle import forms
from tictactoe import Rules
from tictactoe.coach.course import LESSONS
from tictactoe.modes.learn import PASSED
from tictactoe.modes.settings import LearnSettings
from tictactoe.players.roster import find_player


def new_course(**options):
    return start(LearnSettings(**options))


def safe(position):
    return [cell for cell, (digit, _) in oracle.judge(position).items() if digit]


def sensible(position):
    return find_player("rules", Rules()).choices(position)[0]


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
    return game.view().page.games, asked


def can_lose(card, board, turn):
    """Following only the words on the card, with every freedom that they leave."""
    if oracle.winner(board) or not oracle.free(board):
        return oracle.winner(board) == "X"
    cells = oracle.free(board)
    if turn == "O":
        wins, blocks = ([c for c in cells if oracle.winner(oracle.put(board, c, m))] for m in "OX")
        cells = wins or blocks or [c for c in cells if oracle.put(board, c, "*") in card] or cells
    return any(can_lose(card, oracle.put(board, cell, turn), oracle.OTHER[turn]) for cell in cells)


def every_form(card):
    boards = (oracle.put(oracle.board_of(g.positions[-2]), g.moves[-1], "*") for g in card)
    return {form for board in boards for form in forms(board)}


def test_a_sensible_strategy_is_asked_ten_positions_and_needs_them_all():
    card, asked = take_test(sensible)
    assert sorted(game.positions[0].turn for game in card) == ["O"] * 3 + ["X"] * 7
    assert asked == 10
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
    while len(safe(asked := position(game))) == len(asked.legal_moves) or asked[4]:
        answer(game, sensible(asked))
    wrong = next(cell for cell in asked.legal_moves if cell not in safe(asked))
    assert answer(game, wrong)[-1].winner == "X"
    later = []
    while game.view().takes_move:
        later.append(oracle.board_of(position(game)))
        answer(game, sensible(position(game)))
    (again,) = (board for board in later if board in forms(oracle.board_of(asked)))
    assert oracle.board_of(asked) != again != later[0]


def test_every_lesson_position_can_be_got_wrong_and_is_then_tried_again():
    game = new_course()
    for lesson in LESSONS:
        for step in range(len(lesson.games)):
            view, before = game.view(), moves(game)
            assert lesson.name in view.title
            assert (view.page.game.position.turn, bool(view.page.drawing)) == ("O", step == 0)
            verdicts = oracle.judge(view.page.game.position)
            assert answer(game, min(verdicts, key=verdicts.get))
            assert moves(game) == before
            answer(game, min(oracle.best(position(game))))
    assert game.view().title == "The test"


def test_the_dialogue_prints_the_board_before_every_question():
    printed = call("learn", "--seed", 1, typed="x\n9\n3\ns\ns\ns\ns\ns\n").stdout
    *questions, _ = printed.split("Choose your spot 1-9:")
    assert len(questions) == 9
    assert all(re.search(r"-\+-", question) for question in questions)
    assert "The test" in questions[-1]


def test_the_end_on_the_live_screen(terminal):
    game, keys = new_course(test_only=True), ""
    while game.view().takes_move:
        keys += f"{sensible(position(game)) + 1}\r"
        answer(game, sensible(position(game)))
    window = terminal("learn", "--test", "--seed", 1).see("0%").send(keys).see(PASSED, "n no")
    assert window.text.count("★") == 2 + 1 + 10
    assert window.text.count("───┼───┼───") == 2 * 10
    window.send("\r").see("go first?")


def test_the_dialogue_ends_with_the_card():
    game, keys = new_course(test_only=True), []
    while game.view().takes_move:
        keys.append(str(sensible(position(game)) + 1))
        answer(game, sensible(position(game)))
    printed = call("learn", "--test", "--seed", 1, typed="\n".join(keys)).stdout
    assert printed.partition(PASSED)[2].count("---+---+---") == 2 * 10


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
    assert game.view().title.startswith("Lesson 3")
