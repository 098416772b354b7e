import asyncio
import itertools
import threading

import pytest

from tests.support.program import RIGHT
from tictactoe.modes.mode import Task
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.ui.screen.runner import TaskRunner

TWO_ON_FIVE = ("--board", "5x5", "--opponent", "human")


def test_a_number_waits_for_enter_and_can_be_corrected(terminal):
    window = terminal(*TWO_ON_FIVE).see("O to move.")
    window.send("12").see("O to move. 12_").send("\x7f9\r").see("Moves: O19")
    window.send("2").see("Enter plays 2.", "1-25 Enter play").send("6").see("Enter plays 6.")
    window.send("99").see("X to move. 9_").send("0").see("There is no cell 0")
    window.send("19\r").see("Cell 19 is taken by O")
    window.send("1\r").see("Moves: O19 X1 ")
    window.send(f"7{RIGHT}\r").see("Moves: O19 X1 O8")
    window.click("24 ").see("Moves: O19 X1 O8 X24")
    window.send("r").see("Move 4 of 4").send("2\r").see("Move 2 of 4")
    assert window.send("q").finish() == 0


def test_5x5_with_hints_fits_80x24(terminal):
    window = terminal("--board", "5x5", "--from", 13, "--hints")
    window.see("5x5, 4 in a row", "q quit")
    window.wait_until(lambda: (window.text.count("0 lose"), window.text.count("1 tie")) == (20, 4))


def test_keys_are_answered_while_hints_are_unsolved(terminal):
    window = terminal("--board", "6x6", "--from", "31 25 3 6", "--hints").see("thinking", "...")
    window.send("15\r").see("O6 X15").send("u").see("Took back 15")
    assert window.send("q").finish() == 0


@pytest.mark.parametrize(
    "command", ["explain --board 6x6 31 25 3 6", "review --board 6x6 31 25 3 6 36 1"]
)
@pytest.mark.slow
def test_a_long_report_shows_progress_and_stops_on_ctrl_c(terminal, command):
    window = terminal(*command.split()).see("ing ", " s")
    assert window.send("\x03").finish() == 130


def test_a_long_batch_shows_progress_and_stops_on_ctrl_c(terminal, tmp_path):
    batch = tmp_path / "openings.txt"
    batch.write_text("".join(f"0 {x} {o}\n" for x, o in itertools.permutations(range(1, 26), 2)))
    window = terminal("assess", "--board", "6x6", batch).see("Assessing", "/600")
    assert window.send("\x03").finish() == 130


def test_stale_work_is_stopped_so_that_the_worker_can_go_on():
    started, threads = threading.Event(), []

    def search_for_ever():
        threads.append(threading.current_thread())
        started.set()
        while True:
            stop_if_stale()

    async def change_tasks():
        answer = asyncio.get_running_loop().create_future()
        tasks = [Task("stale", search_for_ever, answer.set_result, instant=False)]
        runner = TaskRunner(lambda: iter(tasks), lambda: None)
        runner.catch_up()
        assert started.wait(30)
        tasks[0] = Task("fresh", threading.current_thread, answer.set_result, instant=False)
        runner.catch_up()
        return await asyncio.wait_for(answer, 30)

    assert [asyncio.run(change_tasks())] == threads != [threading.current_thread()]
