"""What a person has done or chosen lasts for the whole run."""

import re

import pytest

from tests.support.modes import captions, moves, new_play, play_out, position, say, score, start
from tictactoe import Mark
from tictactoe.coach.five_rules import first_that_fits
from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Chose, Typed
from tictactoe.modes.learn import PASSED
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings, WatchSettings
from tictactoe.players import Player
from tictactoe.text import BotError, InputError


def from_the_menu(game, activity, **choices):
    say(game, "m")
    for row, label in {"Game": activity, **choices}.items():
        game.handle(Chose(row.replace("_", " "), label))
    return say(game, "start")


def lose(game):
    while not position(game).winner:
        say(game, "y")
        play_out(game)


def pass_the_course(game):
    say(game, *"s" * 6)
    while game.view().takes_move:
        board = position(game)
        say(game, str(first_that_fits(board).cells(board)[0] + 1), "next")
    assert game.view().page.heading == PASSED


def test_the_course_goes_on_where_you_were():
    game = new_play("1 5 9 3")
    say(game, "2", "l", "3", "next", "s", "6", "next")
    where = game.view().title, moves(game), game.view().progress
    assert where[:2] == ("Rule 2: Block", "X1 O5 X2")
    say(game, "d", "l")
    assert (game.view().title, moves(game), game.view().progress) == where
    from_the_menu(game, "Puzzles")
    from_the_menu(game, "Learn", Begin_at="Test")
    assert game.view().title == "The test"
    from_the_menu(game, "Learn", Begin_at="Lessons")
    assert (game.view().title, moves(game), game.view().progress) == where


def test_after_a_pass_l_shows_the_rules_and_the_menu_begins_again():
    game = new_play("1 5 9 3")
    say(game, "2", "l")
    pass_the_course(game)
    say(game, "d", "y", "2")
    assert "learn" not in " ".join(captions(game))
    say(game, "l")
    assert game.view().page.heading == PASSED
    from_the_menu(game, "Learn")
    assert (game.view().title, game.view().progress) == ("Rule 1: Win", pytest.approx(0))


@pytest.mark.parametrize("by_the_menu", [False, True])
def test_after_the_course_the_hints_mark_opponent_and_score_are_the_same(by_the_menu):
    game = start(PlaySettings(opponent="hard", mark=Mark.X), hints=True)
    lose(game)
    points = score(game)
    from_the_menu(game, "Learn") if by_the_menu else say(game, "l")
    pass_the_course(game)
    say(game, "y")
    assert game.view().page.status == "New game"
    say(game, "y")
    view = game.view()
    assert (view.title, view.page.status, score(game)) == ("against Hard", "Your move (X).", points)
    assert view.page.hints


def test_a_visit_to_the_course_changes_no_later_game():
    played = []
    for keys in ("", "ld"):
        game = new_play("1 5 9 3", opponent="medium")
        say(game, "2", *keys)
        played.append(game.session.rng.getstate())
    assert played[0] == played[1]


def test_watching_again_keeps_the_hints_and_the_pace():
    game = start(PlaySettings(), for_the_menu=[WatchSettings(games=1)])
    say(game, "m")
    game.handle(Chose("Game", "Watch"))
    for key in "sh+":
        game.handle(Typed(key))
    say(game)
    game.handle(Typed("y"))
    assert game.view().page.hints
    assert {task.delay for task in game.tasks()} - {None} == {0.3}


def test_a_loss_that_is_taken_back_and_made_again_counts_once():
    game = new_play("1 5 9 3")
    say(game, "2")
    first = captions(game)
    say(game, "u", "2", "u", "2")
    assert captions(game) == first
    assert re.findall(r"Press (\w)", first[-1]) == ["t"]


class Bot(Player):
    def __init__(self, name):
        super().__init__(name, self._first_cell)
        self.is_closed = False

    def _first_cell(self, board, rng):
        assert not self.is_closed
        return board.legal_moves[0]

    def close(self):
        self.is_closed = True


@pytest.mark.parametrize("error", [InputError("there is no file"), BotError("long", "no file")])
@pytest.mark.parametrize("activity", ["Play", "Watch"])
def test_a_start_that_fails_changes_nothing(error, activity):
    bots = []

    def make_player(name, rules):
        if bots and name == "bot":
            raise error
        bots.append(Bot(name))
        return bots[-1]

    session = Session(1, make_player=make_player)
    game = Controller(session, PlaySettings(opponent="bot"), WatchSettings(x="easy", o="bot"))
    say(game, "y", "5")
    before = game.view(), session.rng.getstate()
    assert "no file" in from_the_menu(game, activity)
    say(game, "back")
    assert (game.view(), session.rng.getstate()) == before
    say(game, "9")
    assert moves(game) == "O5 X1 O9 X2"
    assert all(bot.is_closed for bot in bots[1:])
    from_the_menu(game, "Puzzles")
    assert bots[0].is_closed


def test_a_bot_has_ended_before_the_one_that_takes_its_place_starts():
    bots, running_before = [], []

    def make_player(name, rules):
        running_before.append([bot for bot in bots if not bot.is_closed])
        bots.append(Bot(name))
        return bots[-1]

    game = Controller(Session(1, make_player=make_player), PlaySettings(opponent="bot"))
    say(game, "y", "5", "m", "start")
    assert (running_before[-1], bots[-1].is_closed) == ([], False)
