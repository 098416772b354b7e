import re
import signal
import sys

import pytest

from tests.contract.calling import call
from tests.support.program import DOWN, LEFT, RIGHT, UP
from tictactoe.ui.terminal import lacks_unicode

TWO = ("--opponent", "human")


def test_a_whole_game_stays_in_the_terminal(terminal):
    window = terminal("--from", "O1 X5 O9 X3").see("Your move (O)")
    window.send("2").see("Computer wins.", "Play again? (Y/N)")
    assert window.send("n").finish() == 0
    assert " O | O | X" in window.left_behind
    assert "Computer wins.\r\nMoves: O1 X5 O9 X3 O2 X7" in window.left_behind


def test_both_front_ends_play_the_same_games(terminal):
    script = "n5hu123u456789"
    window = terminal("--seed", 7).see("Would you like to go first? (Y/N)")
    assert window.send(script + "q").finish() == 0
    dialogue = call("--seed", 7, typed="\n".join(script)).stdout
    on_screen, typed = (
        re.findall(r"Moves: [XO\d ]+", text) for text in (window.left_behind, dialogue)
    )
    assert on_screen == typed[-1:] != []


def test_arrows_with_enter_space_or_line_feed(terminal):
    window = terminal(*TWO).see("O to move")
    window.send(f"\r{UP}{UP} {LEFT}{DOWN}\n").see("Moves: O5 X2 O4")


def test_the_mouse_plays_cells_and_keys(terminal):
    window = terminal(*TWO).see("O to move", "quit")
    window.click(" 7 ").see("Moves: O7").click_at(38, 4).see("O7 X3")
    window.click_at(60, 12).click_at(79, 23).click_at(79, 22)  # Empty places.
    window.click("h hints").see("Hints: ").click("undo").see("Took back 3")
    assert window.click("quit").finish() == 0


def test_a_press_and_a_release_on_different_cells_play_nothing(terminal):
    window = terminal(*TWO).see("O to move")
    (column, row), (other_column, other_row) = window.find(" 7 "), window.find(" 3 ")
    window.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{other_column + 1};{other_row + 1}m")
    window.send("1").see("Moves: O1 ")


def test_pastes(terminal):
    window = terminal(*TWO).see("O to move")
    window.send("\x1b[200~[/x]:smile:\x07" + "123" * 500 + "\x1b[201~").see(r'"[/x]:smile:\x07123')
    window.send("\x1b[200~ 4\n\x1b[201~").see("Moves: O4 ")
    window.send("123q" * 200).see("long paste", "Moves: O4 ", "X to move")
    assert window.send("\x1b[200~q\x1b[201~").finish() == 0
    assert "Moves: O4\r\n" in window.left_behind


@pytest.mark.slow
def test_help_opens_and_a_key_only_closes_it(terminal):
    window = terminal(*TWO).see("O to move").send("?").see("show or hide")
    window.send("51").see("Moves: O1 ")
    for key in ("q", "\x1b", "\x1bOP", "\t", UP, "\x1b[<0;1;1M\x1b[<0;1;1m"):
        window.send("?").see("Any key").send(key).see("Moves: O1 ")


def test_it_follows_resizing(terminal):
    window = terminal("--hints", "--from", "2 9 8").see("2 win", "█", "Hints: 000020000")
    window.resize(30, 12).lose("█").see("2 win", "Hints: 000020000")
    window.resize(20, 6).see("This board needs")
    window.resize(80, 24).see("█").send("5").see("Computer plays")


@pytest.mark.parametrize(
    ("encoding", "flag"), [("ascii", "--hints"), ("cp1252", "--hints"), ("utf-8", "--ascii")]
)
@pytest.mark.slow
def test_without_unicode_or_colour(terminal, encoding, flag):
    window = terminal(*TWO, flag, PYTHONIOENCODING=encoding, NO_COLOR="1").see("#####")
    assert window.send("14253").see("* O wins. *").send("?").see("Help").send("qq").finish() == 0
    assert window.raw.isascii()
    assert b"38;5" not in window.raw


@pytest.mark.parametrize(
    ("way", "status"),
    [
        ("q", 0),
        ("\x04", 0),
        ("\x03", 130),
        (signal.SIGINT, 130),
        (signal.SIGTERM, 143),
        (getattr(signal, "SIGHUP", None), 129),
    ],
)
@pytest.mark.slow
def test_every_way_out_restores_the_terminal(terminal, way, status):
    window = terminal(*TWO).see("O to move").send("5").see("X to move")
    window.send(way) if isinstance(way, str) else window.child.kill(way)
    assert window.finish() == status
    assert "Moves: O5" in window.left_behind


def test_a_crash_restores_the_terminal(terminal):
    code = (
        "import sys, tictactoe.cli, tictactoe.modes.match as m; "
        "m.Match.play = lambda *_: 1 / 0; sys.exit(tictactoe.cli.main())"
    )
    window = terminal(*TWO, command=[sys.executable, "-c", code]).see("O to move")
    assert window.send("5").finish() == 70
    assert "internal error: ZeroDivisionError" in window.left_behind


def test_a_closed_window_ends_the_program_quietly(terminal, tmp_path):
    errors = tmp_path / "errors"
    shell = ["sh", "-c", f'exec "$0" -m tictactoe --first human 2>{errors}', sys.executable]
    window = terminal(command=shell).see("Your move").send("5").see("Computer plays")
    window.child.ptyproc.fileobj.close()
    assert window.exit_status() == 129 or window.child.signalstatus == signal.SIGHUP
    assert errors.read_text() == ""


def test_ctrl_z_suspends_and_resumes(terminal):
    window = terminal(command=["bash", "--norc", "-i"], PS1="ready>").see("ready>")
    window.send(f"{sys.executable} -m tictactoe --opponent human\n").see("O to move")
    window.send("\x1a").see("Stopped").send("fg\n").lose("Stopped").see("O to move")
    window.send("5").see("Moves: O5")


def test_a_suspended_game_can_be_killed(terminal):
    window = terminal(command=["bash", "--norc", "-i"], PS1="ready>").see("ready>")
    window.send(f"{sys.executable} -m tictactoe --opponent human\n").see("O to move")
    window.send("\x1a").see("Stopped").send("kill %1\n")
    # bash may miss the end of a job until it has waited for another program.
    window.wait_until(lambda: "Terminated" in window.send("env true; jobs\n").text)


@pytest.mark.parametrize(
    ("command", "typed", "status"),
    [("assess", "", 2), ("explain --paste", "", 2), ("explain --paste", "X..\n.O.\n...\n", 0)],
)
def test_one_ctrl_d_ends_the_input(terminal, command, typed, status):
    assert terminal(*command.split()).send(typed + "\x04").finish() == status


def test_the_computers_move_stays_when_hints_are_switched_on(terminal):
    terminal("--first", "human").see("Your move").send("1h").see("Hints: ", "Computer plays 5.")


@pytest.mark.slow
def test_watch(terminal):
    window = terminal("watch", "--delay", 60).see("game 1", "X to move.", "p/Enter pause")
    window.send("s").see("X plays", "Paused", "p/Enter resume").send("h").see(
        "Hints: ", "sets a trap"
    )
    window.send("+" * 14 + " ").wait_until(lambda: re.search(r"game \d\d", window.text))
    assert window.send("q").finish() == 0
    assert re.search(r"X wins: 0, O wins: 0, ties: \d+\r\n$", window.left_behind)


@pytest.mark.slow
def test_watch_names_the_winning_line_once(terminal):
    window = terminal("watch", "--board", "4x4", "--line", 3, "--delay", 60).see("X to move")
    for count in range(1, 6):
        window.send("s").wait_until(
            lambda count=count: len(re.findall(r"[XO]\d", window.text)) == count
        )
    assert "X wins." in window.text
    assert window.text.count("It wins.") == 1


@pytest.mark.slow
def test_watch_ends_after_its_games(terminal):
    window = terminal("watch", "--games", 2, "--delay", 0)
    assert window.finish() == 0
    assert window.left_behind.endswith("ties: 2\r\n")


def test_why_and_the_reason_that_comes_with_hints(terminal):
    window = terminal("--from", "2 9 8").see("Your move")
    window.send("w").see("The computer missed a way to win")
    window.send(LEFT).lose("computer missed").send("h").see("That does not block at 5", "0 lose")
    window.send("w").see("Cell 4  ", "Rule 2: Block.", "win").lose("0 lose")
    window.send("\x1b").see("0 lose").send("w").see("Cell 4  ").send("\r").see("If you play 4,")
    window.send("5").see("The computer would win.").send("\r").see("Your move", "0 lose")


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_from_a_loss_to_a_retry_and_back(terminal, encoding):
    window = terminal("--from", "1 5 9", PYTHONIOENCODING=encoding, NO_COLOR="1").see("Your move")
    window.send("38").see("Your move at 3 lost the game.").send("x").see("not an answer", "Press t")
    window.send("r").see("Move 4 of 7: you played 3.", "X can win", "fork")
    window.send(LEFT).see("Move 3 of 7").send("\r").see("Move 4 of 7")
    window.send("t").see("Find a better move").lose("fork").send("2").see("That keeps the tie.")
    assert window.send("rd").see("Play again?").send("q").finish() == 0
    assert "Moves: X1 O5 X9 O3 X7 O8 X4" in window.left_behind


@pytest.mark.slow
def test_a_puzzle(terminal):
    window = terminal("puzzle", "--win-in", 1).see("Win in 1").send("h").see("Hints: ")
    for cell in re.finditer("2", re.search(r"Hints: (\d{9})", window.text)[1]):
        window.send(str(cell.end()))
    window.see("You win!", "Another puzzle?")
    assert window.send("n").finish() == 0
    assert "Puzzles solved: 1. Most in a row: 0." in window.left_behind


@pytest.mark.slow
def test_a_digit_or_a_click_answers_the_first_question_and_enter_repeats(terminal):
    terminal().see("(Y/N)").click(" 7 ").see("Moves: O7 X5")
    terminal("--board", "4x4").see("(Y/N)").send("12\r").see("Moves: O12 X")
    window = terminal("--seed", 1).see("(Y/N)").send("3").see("Moves: O3 X5")
    window.send("m\r").see("y/Enter yes").send("n").see("Moves: X")
    window.send("123456789").see("Play again?").send("\r").see("n/Enter no")
    window.send("\r").see("Moves: X", "Your move")


def test_the_pointer_moves_the_cursor_and_plays_nothing(terminal):
    window = terminal("--from", "1 5 9", "--hints").see("Hints: ")
    window.point_at(" 3 ").see("Cell 3 ").point_at(" 8  ").see("Cell 8 ").lose("Cell 3 ")
    assert window.send("q").finish() == 0
    assert "Moves: X1 O5 X9\r\n" in window.left_behind


def test_a_message_that_is_cut_can_be_read_whole(terminal):
    window = terminal("--from", "1 5 9", "--hints", size=(30, 12)).see("Your move")
    window.send(f"{UP}w").see("Cell 2", "Tab: more").send("\t").see("threat", "threats.", "Any key")


@pytest.mark.parametrize("size", [(80, 24), (30, 12)])
@pytest.mark.slow
def test_the_menu_by_keys_alone(terminal, size):
    window = terminal(size=size).see("(Y/N)", "m menu").send(f"m{DOWN}{RIGHT}").see("[Easy]")
    window.send("\x1b").see("(Y/N)").send(f"m{DOWN}{RIGHT}\r").see("(Y/N)")
    window.see("against Easy" if size == (80, 24) else "(Y/N)")
    window.send(f"m{RIGHT}\r").see("O to move.").send(f"m{RIGHT}\r").see("pause")
    window.send(f"m{RIGHT}\r").see("Win in")
    window.send(f"m{LEFT * 3}{DOWN * 2}{RIGHT * 2}").see("[5x5]").send("\r")
    window.see("5x5, 4 in a row" if size == (80, 24) else "This board needs")
    window.send("m").see("[5x5]")


@pytest.mark.slow
def test_the_menu_by_mouse_alone(terminal):
    window = terminal().see("(Y/N)")
    for clicks, expected in [
        (["Medium", "4x4", " X "], ["Medium", "X You", "4x4, 4 in a row"]),
        (["Two players"], ["X to move."]),
        (["Watch", "Easy"], ["Watching", "X Easy"]),
        (["Puzzles"], ["Win in", "s skip   m menu"]),
    ]:
        window.see("m menu").click("m menu").see("Back", "quit")
        for word in clicks:
            window.click(word).see(f"[{word.strip()}]")
        window.click("Start").see(*expected)
    window.see("m menu").click("m menu").see("Back").point_at("Two players").see("take turns")
    window.click("Back").see("Win in")


@pytest.mark.parametrize("ending", ["time.sleep(600)", "1 / 0"])
@pytest.mark.slow
def test_a_bot_is_not_waited_for_or_blamed_after_an_undo(terminal, tmp_path, ending):
    (tmp_path / "bot.py").write_text(
        "import pathlib, time\n"
        "def move(board):\n"
        "    if board[0][0]:\n"
        "        while not pathlib.Path(__file__).with_name('undone').exists(): time.sleep(0.01)\n"
        f"        {ending}\n"
        "    return 1, 1\n"
    )
    window = terminal("--opponent", f"{tmp_path / 'bot.py'}:move").see("(Y/N)")
    window.send("1").see("thinking").send("u").see("Took back 1")
    (tmp_path / "undone").touch()
    assert window.send("2").see("Moves: O2 X5").send("q").finish() == 0


def test_a_window_too_small_for_the_menu_offers_only_keys_that_work(terminal):
    window = terminal(size=(40, 9)).see("needs a window", "m menu", "q quit")
    window.send("m").lose("m menu")
    assert window.see("q quit").text.split()[-3:] == ["press:", "q", "quit"]


def test_enter_never_plays_a_cell_that_is_not_marked(terminal):
    window = terminal("--from", "1").see("Your move").send("\r").see("┏")
    assert "O5" not in window.text
    window.send("\x1b").lose("┏").send("\r\r").see("Moves: X1 O5")


def with_an_endless_beat(terminal, *arguments):
    code = (
        "import sys, tictactoe.cli, tictactoe.ui.screen.beat as beat; "
        "beat.BEAT_SECONDS = 600; sys.exit(tictactoe.cli.main())"
    )
    return terminal(*arguments, command=[sys.executable, "-c", code])


def test_a_key_or_a_click_ends_the_beat_and_loses_no_move(terminal):
    window = with_an_endless_beat(terminal, "--first", "human").see("Your move")
    window.send("1").see("Moves: O1   ", "Computer's move").lose("1-9 play")
    window.send("2").see("Moves: O1 X5 O2   ")
    window.click(" 7 ").see("Moves: O1 X5 O2 X3 O7   ")
    window.send("h").see("Computer plays 4.")


@pytest.mark.parametrize("key", ["\r", "n", "y", "u", "6"])
def test_if_the_reply_ends_the_game_a_key_only_ends_the_beat(terminal, key):
    window = with_an_endless_beat(terminal, "--from", "O5 X1 O9 X2").see("Your move")
    window.send("4").see("Computer's move", "X2 O4   ", "X Computer 0", "u undo")
    assert "Enter" not in window.text
    window.send(key).see("Computer wins.", "X2 O4 X3", "y/Enter again", "X Computer 1")
    assert "not an answer" not in window.text
    window.send("\r").see("Your move", "O9 X2   ")


def test_q_quits_in_the_beat_and_leaves_the_result(terminal):
    window = with_an_endless_beat(terminal, "--from", "O5 X1 O9 X2").see("Your move")
    assert window.send("4").see("Computer's move").send("q").finish() == 0
    assert "Computer wins." in window.left_behind


def test_enter_in_the_beat_does_not_play_a_cell_that_was_not_offered(terminal):
    window = with_an_endless_beat(terminal, "--from", "5 1 3 7 4 6").see("Your move")
    window.send("8").see("Computer's move").send("\r").see("Computer plays 2.", "Enter play")


def test_enter_plays_the_last_cell_of_a_dead_game(terminal):
    terminal("--from", "5 1 3 7 4 6 8 2").see("Enter play").send("\r").see("It's a tie.")


def test_older_mouse_reports(terminal):
    window = terminal(*TWO).see("O to move")
    window.send("\x1b[M0*%\x1b[M3*%")  # A Ctrl-click on cell 1, as GNU screen sends it.
    window.send("\x1b[32;24;5M\x1b[35;24;5M").see("Moves: O2 ")  # A click, from urxvt.
    assert window.send("q").finish() == 0


def test_the_linux_console_gets_ascii_and_its_own_sixteen_colours(terminal):
    window = terminal("--from", "1 5 9", "--hints", TERM="linux").see("1 tie", "? help")
    colours = {char.data: char.fg for row in window.screen.buffer.values() for char in row.values()}
    assert window.raw.isascii()
    assert (colours["X"], colours["O"]) == ("brown", "brightblue")


@pytest.mark.parametrize("name", ["ANSI_X3.4-1968", "US-ASCII", "ASCII", "646", "UTF-8", "utf8"])
def test_every_name_for_ascii_is_known(monkeypatch, name):
    monkeypatch.setattr("locale.getencoding", lambda: name)
    monkeypatch.setenv("TERM", "xterm")
    assert lacks_unicode() == ("utf" not in name.lower())


def test_the_c_locale_gets_ascii(terminal):
    assert terminal(*TWO, LC_ALL="C").see("O to move", "? help").raw.isascii()
