import re
import signal
import subprocess
import sys

import pytest
from prompt_toolkit import Application
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tests.contract.calling import call
from tests.support.program import COMMAND, PATIENCE, environment
from tictactoe.coach.course import LESSONS
from tictactoe.ui.signals import run_until_terminated


def test_ctrl_c_gives_130():
    code = (
        "import signal, sys, tictactoe.cli, tictactoe.ui.keyboard as keyboard; "
        "keyboard.ask = lambda _: signal.raise_signal(signal.SIGINT); "
        "sys.exit(tictactoe.cli.main())"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "--plain"], env=environment(), timeout=PATIENCE
    )
    assert done.returncode == 130


@pytest.mark.slow
def test_quiet_shows_progress_on_a_terminal(terminal):
    window = terminal("watch", "--games", 9_000_000, "--quiet").see("Playing", "/9,000,000")
    window.child.kill(signal.SIGTERM)
    assert window.finish() == 143


def test_watch_takes_commands_on_a_terminal(terminal):
    window = terminal("watch", "--plain", "--delay", 60).see(" 7 | 8 | 9")
    window.send("p\n").see("Paused.").send("s\r").see("X plays")
    assert window.send("q\r").finish() == 0


def test_a_terminal_gets_line_editing(terminal):
    window = terminal("--plain", "--first", "human").see("Choose your spot")
    window.send("\x1b[200~1\n2\n3\x1b[201~\r").see('"1 2 3" is not a cell')
    window.wait_until(lambda: window.text.count("Choose your spot") == 2)
    window.send("x5\x01\x04\r").see("Computer plays")  # Home, then Delete.
    assert window.send("q\r").see("Moves: O5").finish() == 0


@pytest.mark.parametrize(("way", "status"), [("\x03", 130), ("\x04", 0), (signal.SIGTERM, 143)])
def test_every_way_out_of_a_prompt(terminal, way, status):
    window = terminal("--plain").see("(Y/N)")
    window.send(way) if isinstance(way, str) else window.child.kill(way)
    assert window.finish() == status


def test_a_dumb_terminal_gets_no_escape_codes(terminal):
    window = terminal(TERM="dumb").see("(Y/N)").send("y\n").see("Choose your spot")
    assert window.send("5\n").see("Computer plays").send("q\n").finish() == 0
    assert b"\x1b" not in window.raw


def test_piped_output_gets_no_escape_codes(terminal):
    window = terminal(command=["sh", "-c", '"$@" | cat', "sh", *COMMAND]).see("(Y/N)")
    assert window.send("q\n").finish() == 0
    assert b"\x1b" not in window.raw


def test_help_lists_the_commands_that_apply():
    printed = call("--first", "human", typed="?\n5\nr\nhelp\n").stdout
    _, in_game, in_review = printed.split("Type one of these, then Enter:")
    assert re.search(r"1-9: play in that cell\n  board: .*\n  h or hints: ", in_game)
    assert "why and a number: explain that cell" in in_game
    assert "d or done: go back to where you were" in in_review
    assert "play in that cell" not in in_review


def test_a_review_and_a_retry():
    printed = call("--from", "1 5 9", typed="3\n8\nr\nnext\nb\nt\n2\nr\nd\nn\n").stdout
    expected = [
        "The game was safe until move 4. After that, the computer could win.\n",
        "Move 4, by O: losing move.\n",
        "Move 4 of 7: you played 3.\n",
        "If the computer plays 7, it can win at 4 or 8.\n",
        "Move 5 of 7: the computer played 7.\n",
        "Find a better move.",
        "Choose your spot 1-9: 2\nYes! That keeps the tie.\n",
        "Move 4 of 7",
        "Play again? (Y/N) n\n",
    ]
    assert re.search(".*".join(map(re.escape, expected)), printed, re.DOTALL)


def test_the_menu_asks_one_question_at_a_time():
    printed = call(typed="menu\n\nhrad\neasy\n4\n3\n\n\nm\nback\nm\npuz\nstart\n").stdout
    expected = [
        "Game [Play]: \n",
        'Opponent [Unbeatable]: hrad\n"hrad" is not one of the choices',
        "Opponent [Unbeatable]: easy\n",
        "Board [3x3]: 4\n",
        "3: 3 in a row wins. Whoever goes first can always win.",
        "In a row [4]: 3\n",
        "You are [O]: \n",
        "tictactoe --opponent easy --board 4x4 --line 3\nStart or Back [Start]: \n",
        "The computer is X (easy).",
        "go first? (Y/N) m\n",
        "go first? (Y/N) m\n",
        ". Win in",
    ]
    assert re.search(".*".join(map(re.escape, expected)), printed, re.DOTALL)


@pytest.mark.parametrize("ending", ["> {out}", "> {out} & wait", "--plain & wait"])
@pytest.mark.slow
def test_watch_leaves_the_keyboard_to_the_shell_unless_it_is_watched(terminal, tmp_path, ending):
    window = terminal(command=["bash", "--norc", "-i"], PS1="ready>").see("ready>")
    watch = f"{sys.executable} -m tictactoe watch --delay 0.1 {ending.format(out=tmp_path / 'out')}"
    window.send(f"{watch}\necho typed$((1 + 1))\n").see("typed2")
    assert b"Stopped" not in window.raw
    assert b"ties: 1" in window.raw + b"".join(each.read_bytes() for each in tmp_path.iterdir())


def test_ctrl_z_during_a_progress_bar_leaves_a_cursor(terminal):
    window = terminal(command=["bash", "--norc", "-i"], PS1="ready>").see("ready>")
    window.send(f"{sys.executable} -m tictactoe watch --games 9000000 --quiet\n").see(
        "Playing", "1 s"
    )
    window.send("\x1a").see("Stopped")
    assert not window.screen.cursor.hidden
    window.send("kill -9 %1\n\n")


@pytest.mark.parametrize(
    ("opening", "words"),
    [
        (
            "-",
            "Every free cell ties. Cell 1, 3, 7 or 9 sets the best trap: a wrong reply lets X win.",
        ),
        (
            "15 1 16 8 14 36 --board 6x6",
            "Every free cell wins. Cell 13 or 17 is the fastest win: one move.",
        ),
        ("2 9 8", "5 wins. The rest lose."),
        ("1 5 9", "2, 4, 6 and 8 tie. The rest lose."),
        ("1 4 2 5", "3 wins. 6 ties. The rest lose."),
        ("1 2 5 3", "4, 6, 7 and 9 win. The rest tie. Cell 9 is the fastest win: one move."),
        (
            "1 2 4",
            "Your move at 2 lost the game. Every free cell loses.",
        ),
    ],
)
def test_hints_are_a_sentence(opening, words):
    printed = call("--hints", "--from", *opening.split()).stdout
    assert f" {words} Hints: " in " ".join(printed.split())
    assert "=" not in printed


def test_the_board_in_words():
    printed = call("--from", "1 5 9", typed="board\n").stdout
    assert "Row 1: 1 is X, 2 is free, 3 is free.\nRow 2: 4 is free, 5 is O, 6 is free.\n" in printed


@pytest.mark.parametrize("width", [40, 80])
def test_lines_break_between_words(width):
    printed = call("learn", typed="?\n9\n", COLUMNS=str(width)).stdout
    assert max(map(len, printed.splitlines())) < width
    assert LESSONS[0].steps[0].words in " ".join(printed.split())


def test_only_a_person_can_fill_in_a_dead_game_with_enter(terminal):
    dead = ("--plain", "--from", "5 1 3 7 4 6 8 2")
    assert "Nothing was typed" in call(*dead, typed="\n").stdout
    terminal(*dead).see("Choose your spot").send("\r").see("It's a tie.")


def test_enter_goes_on_in_a_review():
    printed = call("--from", "1 5 9", typed="3\n8\nr\n\n").stdout
    assert "Move 5 of 7" in printed


@pytest.mark.slow
def test_ctrl_c_among_other_keys_is_not_lost(terminal):
    for window in [terminal("--plain") for _ in range(4)]:
        window.see("(Y/N)").send("x\r" * 20).see("not an answer").send("\x03")
        assert window.finish() == 130


def test_ctrl_c_while_the_question_is_being_set_up_waits_for_it_and_ends_it():
    steps = []

    def run():
        signal.raise_signal(signal.SIGINT)
        steps.append("not cut short")
        app.run(handle_sigint=False)

    with create_pipe_input() as keys, pytest.raises(SystemExit, match="130"):
        app = Application(input=keys, output=DummyOutput())
        run_until_terminated(app, run)
    assert steps == ["not cut short"]


def test_a_plain_watch_that_is_terminated_gives_its_tally(terminal):
    window = terminal("watch", "--plain", "--delay", 60).see(" 7 | 8 | 9")
    window.child.kill(signal.SIGTERM)
    assert window.finish() == 143
    assert "X wins: 0, O wins: 0, ties: 0" in window.text
