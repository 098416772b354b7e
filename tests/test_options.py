from argparse import ArgumentParser
from importlib import import_module

import pytest

from tictactoe.cli import COMMANDS, SWITCHES, parse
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


def test_the_switches_are_the_options_that_take_no_value():
    found = {"--ascii", "--version"}  # Every command is given these.
    for name, command in COMMANDS.items():
        parser = ArgumentParser()
        import_module(f"tictactoe.cli.{command.module}").SUBCOMMANDS[name](parser)
        found |= {each.option_strings[-1] for each in parser._actions if each.nargs == 0}
    assert found == SWITCHES


@pytest.mark.parametrize("board", ["-X--O----", "--x--o---", "---------"])
def test_a_board_that_starts_with_a_dash_is_not_an_option(board):
    _, arguments = parse(["explain", board])
    assert arguments.moves == [board]


@pytest.mark.parametrize("word", ["--hints", "--x", "--o", "--", "-", "-5", "-0.5"])
def test_an_option_or_a_number_is_not_a_board(word):
    assert protected(word) == word
