import subprocess

import pytest

from tests.support.program import COMMAND, environment, run
from tictactoe import __version__
from tictactoe.cli.parser import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(command):
    done = run(command, "--help")
    assert done.returncode == 0
    assert f"tictactoe {command}" in done.stdout.partition("example:")[2]


def test_overview_and_version():
    assert all(command in run("--help").stdout for command in COMMANDS)
    assert run("--version").stdout == f"tictactoe {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("paly", 'no command "paly"'),
        ("--hint", "unrecognized arguments: --hint"),
        ("--\x1b[2J", r"--\x1b[2J"),
        ("--opponent nobody", 'no player "nobody"'),
        ("--opponent human --first computer", "no computer to go first"),
        ("--from 5 5", "move 2: cell 5 is taken"),
        ("--from 1 4 2 5 3", "game is over"),
        ("--from 5 --mark X", "makes you O"),
        ("--from 5 --first computer", "side to move"),
        ("--board 9x9", "not supported"),
        ("--board 6x5", "each side must be from 3 to 5"),
        ("--board 4x4 --line 5", "from 3 to the longer side"),
        ("--board 4x4 --numpad", "3x3 only"),
        ("--board 4x4 --opponent rules", "3x3 only"),
        ("--board 4x4 --opponent bot.py:move", "3x3 only"),
        ("--board 4x4 --opponent lookahead:5", "from 1 to 4"),
        ("review --board 5x5 13 26", "move 2: there is no cell 26"),
        ("puzzle --board 4x4", "3x3 only"),
        ("--board big", "give width and height"),
        ("--opponent lookahead:10", "depth from 1 to 9"),
        ("watch --o lookahead", "depth from 1 to 9"),
        ("verify human", 'no player "human"'),
        ("verify --timeout 0", "more than 0"),
        ("verify --board 4x4", "3x3 only"),
        ("explain 5 1 5", "move 3: cell 5 is taken"),
        ("review 0 4", "cells count from 1"),
        ("review", "required: MOVES"),
        ("explain --tree --depth 9", "--depth 4 would fit"),
        ("explain --tree --json", "no JSON form"),
        ("puzzle --win-in 4", "--win-in 1, 2 or 3"),
        ("puzzle --win-in 0", "--win-in 1, 2 or 3"),
        ("watch --games 0", "1 or more"),
        ("watch --delay nan", "not a number of seconds"),
        ("watch --delay -1", "not a number of seconds"),
    ],
)
def test_bad_arguments(arguments, message):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_closed_pipe_ends_the_program_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    with subprocess.Popen(
        [*COMMAND, "watch", "--games", "99999"], env=environment(), **pipes
    ) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


@pytest.mark.parametrize("redirection", ["<&-", ">&- </dev/null"])
def test_closed_streams(redirection):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND]
    done = subprocess.run(shell, capture_output=True, env=environment())
    assert (done.returncode, done.stderr) == (0, b"")
