import signal
import sys

import pytest

# It does two steps, and then one more for each line that is typed.
SLOW_WORK = """
from tictactoe.ui.progress import progress
with progress("[Working]", total={total}) as step:
    step()
    step()
    while input() != "stop":
        step()
"""

QUICK_WORK = """
import sys
from tictactoe.ui import progress
progress.PATIENCE_SECONDS = 60
with progress.progress("Working") as step:
    step()
print("Rich is loaded:", "rich" in sys.modules)
"""


@pytest.mark.parametrize(("total", "of_total"), [(1000, "/1,000"), (None, "")])
@pytest.mark.slow
def test_the_bar_counts_the_steps_from_before_it_was_shown(terminal, total, of_total):
    window = terminal(command=[sys.executable, "-c", SLOW_WORK.format(total=total)])
    window.see("[Working]", f" 2{of_total}, ").send("\r").see(f" 3{of_total}, ")
    assert window.send("stop\r").finish() == 0


def test_the_bar_is_wiped_away(terminal):
    window = terminal("watch", "--games", 9_000_000, "--quiet").see("Playing")
    assert window.send("\x03").finish() == 130
    assert "Playing" not in window.text


def test_quick_work_does_not_load_rich(terminal):
    terminal(command=[sys.executable, "-c", QUICK_WORK]).see("Rich is loaded: False")


def test_a_signal_that_was_ignored_stays_ignored(terminal):
    command = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh", sys.executable, "-c"]
    window = terminal(command=[*command, SLOW_WORK.format(total=None)]).see(" 2, ")
    window.child.kill(signal.SIGHUP)
    assert window.send("\r").see(" 3, ").send("stop\r").finish() == 0


def test_no_bar_is_drawn_from_the_background(terminal):
    work = SLOW_WORK.format(total=None).replace('while input() != "stop"', "if sleep(1)")
    command = ["bash", "-mc", '"$@" & wait', "bash", sys.executable, "-c"]
    window = terminal(command=[*command, "from time import sleep" + work])
    assert window.finish() == 0
    assert b"Working]" not in window.raw
