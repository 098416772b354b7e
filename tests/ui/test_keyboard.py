"""While the dialogue waits, a typed line must reach whoever it was meant for."""

import sys

from tests.support.program import COMMAND

IMPORTS = "from tictactoe.ui.keyboard import ask, wait"
THEN_THE_SHELL = ["sh", "-c", '"$@"; echo over; read line; echo "the shell got $line"', "sh"]


def python(code):
    return [sys.executable, "-c", f"{IMPORTS}; {code}"]


def test_each_wait_takes_one_line(terminal):
    window = terminal(command=python("print('ready'); print([wait(60), wait(60), wait(0)])"))
    window.see("ready").send("one\rtwo\r").see("['one', 'two', None]")
    assert window.finish() == 0


def test_a_wait_that_is_over_does_not_take_the_next_answer(terminal):
    window = terminal(command=python("print([wait(0.01), ask('Name?')])"))
    window.see("Name?").send("Ada\r").see("[None, 'Ada']")
    assert window.finish() == 0


def test_a_line_that_is_typed_slowly_stays_whole(terminal):
    code = "print('ready'); print(wait(0.3)); print([wait(60)])"
    window = terminal(command=python(code))
    window.see("ready").send("pau").see("None").send("se\r").see("['pause']")
    assert window.finish() == 0


def test_the_line_after_quit_is_left_for_the_shell(terminal):
    window = terminal(command=[*THEN_THE_SHELL, *COMMAND, "watch", "--plain", "--delay", "60"])
    window.see(" 7 | 8 | 9").send("q\rhello\r").see("the shell got hello")


def test_a_watch_that_ends_by_itself_leaves_the_keyboard_to_the_shell(terminal):
    window = terminal(command=[*THEN_THE_SHELL, *COMMAND, "watch", "--plain", "--delay", "0.01"])
    window.see("ties: 1", "over").send("hello\r").see("the shell got hello")


def test_the_end_of_input_ends_a_watch(terminal):
    window = terminal("watch", "--plain", "--delay", 60).see(" 7 | 8 | 9")
    assert window.send("\x04").finish() == 0
