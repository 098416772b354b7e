"""How much the panel says at 80x24 without being asked, in every 3x3 position."""

import re

import pytest

from tests.support import oracle
from tests.support.frames import draw, rows_of
from tests.support.modes import captions, new_play, point, position, say, settle, start
from tests.support.slow import slow
from tictactoe import Position, best_move
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.wording import rule_words
from tictactoe.game.history import Game
from tictactoe.game.tactics import can_be_won, win_or_block
from tictactoe.modes.inputs import Typed
from tictactoe.modes.settings import PlaySettings, PuzzleSettings, WatchSettings
from tictactoe.modes.variation import wrong_answer

some_or_all = pytest.mark.parametrize("step", [60, slow(1)])
PANEL_BEGINS = 45


def panel(game, events=()):
    """Its rows, down to the `Hints:` and `Moves:` lines."""
    rows = [
        row[PANEL_BEGINS:].strip(" ─") for row in rows_of(draw(game, (80, 24), events=events))[1:]
    ]
    end = next(y for y, row in enumerate(rows) if row.startswith(("Hints:", "Moves:")))
    return rows[:end]


def check(game, most_words):
    rows = panel(game)
    text = " ".join(" ".join(rows).split())
    assert 0 < len(text.split()) <= most_words, text
    sentences = re.split(r"(?<=[.!?]) ", text)
    assert len(sentences) == len(set(sentences)), text
    assert text.lower().count("press") <= 1, text

    game.take_events()
    game.handle(Typed("x"))
    last = max(y for y, row in enumerate(rows) if row)
    after_a_wrong_key = panel(game, game.take_events())
    assert after_a_wrong_key[: last + 2] == rows[: last + 2]
    assert after_a_wrong_key[last + 2].startswith('"x" is not')


def reaching(board):
    """A game in which the person is to move on this board, and has made their own moves."""
    moves = oracle.reachable()[board]
    game = start(PlaySettings(mark=board.turn, opening=Game.starting(Position())), hints=True)
    game.session.begin_course()
    game.activity.match.game = Game.starting(Position(), moves[:-1])
    if moves:
        game.activity.play(moves[-1])
    settle(game)
    return game


@some_or_all
def test_a_game(step):
    for board in list(oracle.reachable())[::step]:
        game = reaching(board)
        assert position(game) == board
        check(game, 20 if board == Position() else 25)


@some_or_all
def test_a_review(step):
    for board in list(oracle.reachable())[1::step]:
        game = reaching(board)
        say(game, "r")
        check(game, 35)


@some_or_all
def test_a_line_that_is_played_out(step):
    for board in oracle.unfinished()[::step]:
        for cell in set(board.legal_moves) - oracle.best(board):
            game = reaching(board)
            line = game.activity.match.game.play(cell)
            # Only the test of the course names a rule, and it never asks about a win or a block.
            rule = None if win_or_block(board) else saving_rule(board, cell)
            game.follow(wrong_answer(game.session, line, game.activity.voice, rule_words(rule)))
            settle(game)
            while len(game.stack) > 1:
                words = " ".join([game.view().page.status, *captions(game)])
                assert len(words.split()) <= 35, words
                say(game, "n")


@pytest.mark.parametrize(
    ("opening", "keys"), [("1 5 9", "38"), ("5 1 3 7 4 6 8 2", "9"), ("5 2 8 1 3 7 4 6", "9")]
)
def test_every_suggestion(opening, keys):
    game = new_play(opening)
    for _ in range(3):
        say(game, *keys)
        check(game, 25)
        say(game, "y")


def test_puzzles_and_watching():
    game = start(PuzzleSettings())
    for _ in range(10):
        while game.view().takes_move:
            check(game, 25)
            say(game, str(best_move(position(game)) + 1))
        check(game, 25)
        say(game, "y")
    game = start(WatchSettings())
    for _ in range(50):
        next(game.tasks()).run()
        check(game, 25)


@some_or_all
def test_pointing_says_no_outcome_twice(step):
    for board in oracle.unfinished()[::step]:
        game = reaching(board)
        for cell in board.legal_moves:
            point(game, cell)
            text = " ".join(note.text for note in game.view().page.caption)
            assert f"Cell {cell + 1}" in text or not can_be_won(board)
            assert len(re.findall(r"ties|is safe|are safe|be a tie", text)) <= 1, text
