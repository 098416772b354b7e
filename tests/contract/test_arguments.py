import io
import subprocess
import sys

import pytest

from tests.contract.calling import call, refusal
from tests.support.program import COMMAND, PATIENCE, environment, posix_only, started
from tictactoe import __version__
from tictactoe.cli import main

COMMANDS = ["play", "learn", "watch", "tree", "assess", "explain", "review", "puzzle", "verify"]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(command):
    done = call(command, "--help")
    assert done.returncode == 0
    assert f"tictactoe {command}" in done.stdout.partition("example:")[2]
    assert "--ascii" in done.stdout
    assert "printf" not in done.stdout


def test_overview_and_version():
    listed = call("--help").stdout.partition("commands:\n")[2].partition("\n\n")[0]
    assert [line.split()[0] for line in listed.splitlines()] == COMMANDS
    assert call("help").stdout == call("--help").stdout
    assert call("--version").stdout == f"tictactoe {__version__}\n"


def test_options_may_come_before_the_command():
    expected = call("explain", "--board", "4x3", "6").stdout
    assert call("--board", "4x3", "explain", "6").stdout == expected != ""


@pytest.mark.parametrize("size", ["0", "1", "-5", "wide"])
def test_a_report_is_printed_whatever_size_is_claimed(size):
    assert "Hints: 101000101" in call("explain", "5", COLUMNS=size, LINES=size).stdout


def test_ascii_draws_a_report_in_ascii():
    tree = ("explain", "1 5 9 3 7", "--tree")
    assert not call(*tree).stdout.isascii()
    drawn = call(*tree, "--ascii").stdout
    assert "+-- * O2" in drawn
    assert drawn.isascii()
    assert "\\u" not in drawn
    assert "\\x" not in drawn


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
        ("--board 7x5", "each side must be from 3 to 6"),
        ("--board 4x4 --line 5", "from 3 to the longer side"),
        ("--board 4x4 --numpad", "3x3 only"),
        ("--board 4x4 --opponent rules", "3x3 only"),
        ("--board 4x4 --opponent bot.py:move", "3x3 only"),
        ("--board 4x4 --opponent lookahead:5", "from 1 to 4"),
        ("review --board 5x5 13 26", "move 2: there is no cell 26"),
        ("learn --board 4x4", "3x3 only"),
        ("puzzle --board 4x4 --win-in 6", "too rare or too obvious. Choose --win-in 1 or 2"),
        ("puzzle --board 5x3 --line 5 --win-in 2", "nobody can fork"),
        ("--board big", "give width and height"),
        ("--opponent lookahead:10", "depth from 1 to 9"),
        ("watch --o lookahead", "depth from 1 to 9"),
        ("verify human", 'no player "human"'),
        ("verify exec python bot.py", 'type "exec:python bot.py"'),
        ("verify exec:python bot.py", 'type "exec:python bot.py"'),
        ("verify nowhere*/bot.py:move", "no file matches"),
        ("verify rules --answers y", "for a whole game"),
        ("verify --timeout 0", "more than 0"),
        ("verify --board 4x4", "3x3 only"),
        ("explain 5 1 5", "move 3: cell 5 is taken"),
        ("review 0 4", "cells count from 1"),
        ("review", "required: MOVES"),
        ("explain --tree --depth 9", "--depth 4 would fit"),
        ("explain --tree --json", "no JSON form"),
        ("explain --prune --json", "no JSON form"),
        ("explain --prune --depth 9", "--depth 4 would fit"),
        ("verify exec", '"exec:python bot.py"'),
        ("puzzle --win-in 4", "--win-in 1, 2 or 3"),
        ("puzzle --win-in 0", "--win-in 1, 2 or 3"),
        ("watch --games 0", "1 or more"),
        ("watch --delay nan", "not a number of seconds"),
        ("watch --delay -1", "not a number of seconds"),
    ],
)
def test_bad_arguments(arguments, message):
    assert message in refusal(*arguments.split())


@pytest.mark.parametrize(("arguments", "status"), [("watch --games 99999", 0), ("verify easy", 1)])
@pytest.mark.slow
def test_a_closed_pipe_ends_the_program_quietly(arguments, status):
    with started(*arguments.split()) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", status)


def test_the_null_device_is_not_a_terminal():
    nowhere = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    done = subprocess.run(
        COMMAND, env=environment(), stderr=subprocess.PIPE, timeout=PATIENCE, **nowhere
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_streams_like_those_of_idle_get_the_dialogue(monkeypatch):
    class Shell(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Shell("y\n5\n"))
    monkeypatch.setattr(sys, "stdout", shown := Shell())
    assert main([]) == 0
    assert "Choose your spot 1-9: Computer plays" in shown.getvalue()


@posix_only("only a POSIX shell can start a program with a stream closed")
@pytest.mark.parametrize("redirection", ["<&-", ">&- </dev/null"])
def test_closed_streams(redirection):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND]
    done = subprocess.run(shell, capture_output=True, env=environment(), timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
