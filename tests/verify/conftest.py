import pytest

from tests.support.console_games import two_cells
from tictactoe.verify.games import trial
from tictactoe.verify.games.explorer import Explorer


@pytest.fixture
def few_games(request, monkeypatch, tmp_path):
    """A few games against a program show most things as well as all do, and far sooner."""
    monkeypatch.chdir(tmp_path)
    follow = Explorer._follow_each_reply

    def follow_a_few(explorer, game, question):
        before = game.rewound_to(len(game.moves) - 1).position
        return game.moves[-1] in two_cells(before) and follow(explorer, game, question)

    if "every_game" not in request.fixturenames:
        monkeypatch.setattr(Explorer, "_follow_each_reply", follow_a_few)


@pytest.fixture
def every_game():
    """Ask for this to turn `few_games` off."""


@pytest.fixture(params=["fork", "rerun"] if trial.CAN_FORK else ["rerun"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(trial, "CAN_FORK", request.param == "fork")
