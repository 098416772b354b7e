import pytest

from tests.contract.calling import call, refusal
from tictactoe.cli import parse
from tictactoe.cli.options import protected


@pytest.mark.parametrize(
    "words",
    [
        "--answers play verify game.py",
        "--answers play --json verify game.py",
        "--json verify --answers play game.py",
        "--answers=play verify game.py",
    ],
)
def test_the_value_of_an_option_is_not_the_command(words):
    _, arguments = parse(words.split())
    assert (arguments.answers, arguments.players) == ("play", ["game.py"])


def test_a_wrong_option_before_the_command_gets_that_commands_message():
    assert "tictactoe watch: argument --games" in refusal("--games", "0", "watch")
    assert "usage: tictactoe watch" in call("--help", "watch").stdout


@pytest.mark.parametrize("board", ["-X--O----", "--x--o---", "---------"])
def test_a_board_that_starts_with_a_dash_is_not_an_option(board):
    _, arguments = parse(["explain", board])
    assert arguments.moves == [board]


@pytest.mark.parametrize("word", ["--hints", "--x", "--o", "--", "-", "-5", "-0.5"])
def test_an_option_or_a_number_is_not_a_board(word):
    assert protected(word) == word
