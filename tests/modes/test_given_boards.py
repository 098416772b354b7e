"""Boards given to `explain`, `review` and `play --from`."""

import shlex

import pytest

from tests.support.modes import moves, position, say, start
from tictactoe import Mark, Position
from tictactoe.game.notation import parse_game
from tictactoe.modes.settings import PlaySettings
from tictactoe.reading.reader import read


def playing_from(board, turn=None):
    game = read(board, turn=turn).game
    return start(PlaySettings(opening=game, mark=game.position.turn))


def test_marks_that_were_given_are_nobodys_moves():
    game = playing_from("XO..X....")  # O has lost already.
    assert "no move of yours" in say(game, "u")
    assert "no move to review" in say(game, "r")
    assert "from the start" in say(game, "why 2")
    assert "The computer could win from the start." in say(game, "3")
    assert parse_game(moves(game)).position == position(game)
    say(game, "r", "1")
    assert game.view().page.status.startswith("Move 1 of 2: you played 3.")
    say(game, "d", "u")
    assert position(game) == Position.from_board("XO..X....")


@pytest.mark.parametrize("board", ["X...O....", "-"])
def test_the_menus_command_gives_the_same_start(board):
    say(game := playing_from(board, turn=Mark.O), "m")
    assert shlex.split(game.view().page.command_line)[-4:] == ["--from", board, "--turn", "O"]
