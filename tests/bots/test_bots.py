"""Bots as processes. Most tests ask them directly, as Wine is slow to start the whole program."""

import ctypes
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from threading import Thread

import pytest

from tests.support.program import COMMAND, PATIENCE, environment, posix_only, run
from tests.support.slow import slow
from tictactoe.bots import process
from tictactoe.bots.faults import NoAnswerError
from tictactoe.bots.process import BotProcess
from tictactoe.cli.players import make_player
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC
from tictactoe.solver.cancellation import CancelledError
from tictactoe.text import BotError, InputError

FIRST_FREE = "print(line.index('.') + 1, flush=True)"
START_A_CHILD = (
    "import subprocess; "
    "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'], stdout=1)"
)


@pytest.fixture(autouse=True)
def python_as_users_have_it(monkeypatch):
    for name in ("PYTHONUNBUFFERED", "PYTHONUTF8"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def folder(tmp_path):
    """Its path has a space and an accent, and on Windows a drive letter and backslashes."""
    (tmp_path / "my bôts").mkdir()
    return tmp_path / "my bôts"


def write_bot(folder, setup, header, body):
    code = f"import os, sys, time; {setup}\n{header}:\n    {body}\n"
    (folder / "bot.py").write_text(code, encoding="utf-8")
    return folder / "bot.py"


def bot_doing(folder, body, setup=""):
    return f"{write_bot(folder, setup, 'def move(board)', body)}:move"


def program_doing(folder, body, setup=""):
    return f'exec:"{sys.executable}" "{write_bot(folder, setup, "for line in sys.stdin", body)}"'


def in_background(function, *arguments):
    future = Future()

    def call():
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)

    Thread(target=call, daemon=True).start()
    return future


def play(name, timeout=PATIENCE, moves=3):
    """Let the bot make the first moves of a game, for both sides."""
    position, cells = Position(), []
    with closing(make_player(name, CLASSIC, timeout)) as bot:
        for _ in range(moves):
            cells.append(in_background(bot.choose, position, None).result(2 * PATIENCE))
            position = position.play(cells[-1])
    return cells


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    if sys.platform == "win32":
        kernel, synchronize, timed_out = ctypes.WinDLL("kernel32"), 0x100000, 0x102
        handle = kernel.OpenProcess(synchronize, False, pid)
        state = kernel.WaitForSingleObject(handle, 0)
        kernel.CloseHandle(handle)
        return state == timed_out
    stat = Path(f"/proc/{pid}/stat")
    try:
        os.kill(pid, 0)
        return not stat.exists() or stat.read_text().split()[2] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


@pytest.mark.slow
def test_each_position_is_asked_about_samples_times_and_an_open_file_is_saved(folder):
    log = folder / "log"
    bot = program_doing(folder, f"log.write(line); {FIRST_FREE}", f"log = open({str(log)!r}, 'a')")
    done = run("verify", bot, "--samples", 2, "--unguarded")
    asked = Counter(log.read_text().splitlines())
    assert done.returncode == 1
    assert min(asked.values()) == 2  # A few are asked again, to check its faults in a fresh start.
    assert {"......... X", "X........ O"} <= set(asked)
    assert f"2 times about each of {len(asked)} positions" in done.stdout


@pytest.mark.parametrize("then", ["return 1, 1", "1 / 0", "[0 for _ in iter(int, 1) if 0]"])
@pytest.mark.slow
def test_a_functions_open_file_is_saved_however_it_ends(folder, then):
    log = folder / "log"
    bot = bot_doing(folder, f"log.write('saved'); {then}", f"log = open({str(log)!r}, 'w')")
    if then.startswith("return"):
        play(bot, moves=1)
    else:
        with pytest.raises(BotError):
            play(bot, timeout=1)
    assert log.read_text() == "saved"


@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        (bot_doing, "return 1 / 0", r"ZeroDivisionError.*\n.*bot.py, line 3"),
        slow(bot_doing, "return move(board)", r"RecursionError.*\n.*bot.py, line 3"),
        (bot_doing, "sys.exit(4)", r"SystemExit: 4\n.*bot.py, line 3"),
        (bot_doing, "input()", "EOFError"),
        (bot_doing, "os._exit(7)", "exited with status 7"),
        (bot_doing, "time.sleep(99)", r"no answer within.*\n.*\n.*bot.py, line 3"),
        (bot_doing, "while True: print('x' * 99999)", r"flooded its output\n.*\n.*bot.py, line 3"),
        (bot_doing, "return 0, 0", r"answered \(0, 0\), but cell 1 is taken"),
        (bot_doing, "return -1, 0", r"answered \(-1, 0\), which is not a \(row, column\)"),
        slow(bot_doing, "return 4", "answered 4, which is not"),
        slow(bot_doing, "pass", "answered None, which is not"),
        (bot_doing, "print('a \\u2192 b'); 1 / 0", "(?s)ZeroDivision.*last printed:\n  a → b\n"),
        (bot_doing, "print('hmm')", "(?s)answered None.*last printed:\n  hmm\n"),
        (program_doing, "sys.exit('a \\u2192 b')", "status 1.*\nIt last printed:\n  a → b\n"),
        (program_doing, "while True: print('\\n' * 99999)", "flooded"),
        (program_doing, "1 / 0", r'(?s)exited with status 1.*bot.py", line 3'),
        (program_doing, "print(5)", r"no answer within.*\n.*flushed"),
        (program_doing, "print(0, flush=True)", 'answered "0", which is not a cell'),
        (program_doing, "print(1, flush=True)", "cell 1 is taken"),
        (program_doing, "os.write(1, b'5\\nhmm\\n')", 'printed "hmm" without being asked'),
        (program_doing, "while True: print(end='x' * 9999)", "flooded"),
    ],
    ids=lambda value: getattr(value, "__name__", None) or value[:24],
)
def test_a_failing_bot_gets_its_error_and_the_position(folder, kind, body, message, monkeypatch):
    if re.search("no answer|flooded", message):  # It will not exit, however long it is given.
        monkeypatch.setattr(process, "EXIT_SECONDS", 0.1)
        monkeypatch.setattr(process, "MOST_BYTES_PER_MOVE", 1 << 20)
    with pytest.raises(BotError) as failure:
        play(kind(folder, body), timeout=0.5 if "no answer" in message else PATIENCE)
    assert re.search(message, str(failure.value))
    assert re.search(r"in this position \([XO.]{9}\)", str(failure.value))


@pytest.mark.slow
def test_a_failing_bot_is_status_3_and_cannot_steer_the_terminal(folder):
    done = run("verify", bot_doing(folder, "raise ValueError('\\x1b[2J')"), "--json")
    assert done.returncode == 3
    assert "\x1b" not in done.stdout + done.stderr
    assert r"ValueError: \x1b[2J" in done.stderr


@pytest.mark.parametrize(
    ("body", "setup", "message"),
    [
        ("return (", "", r"SyntaxError.*\n.*bot.py, line 3"),
        ("pass", "print('hmm'); 1 / 0", r"ZeroDivision.*\n.*line 1.*\nIt last printed:\n  hmm"),
    ],
)
def test_a_bot_that_does_not_load(folder, body, setup, message):
    with pytest.raises(BotError, match=message):
        play(bot_doing(folder, body, setup))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nothing.py:move", 'there is no file "nothing.py"'),
        (
            "bot.py:move()",
            'no function "move()". Its functions: move, last. Type, say, "bot.py:move"',
        ),
        ("bot.py", 'needs :FUNCTION. Its functions: move, last. Type, say, "bot.py:last"'),
        ("bot.py:", "needs :FUNCTION"),
        ("bot.py move", 'type "bot.py:move"'),
        ("bot:move", 'type "bot.py:move"'),
        ("python bot.py", 'type "exec:python bot.py"'),
        ("exec python bot.py", 'type "exec:python bot.py"'),
        ("exec ./bot", 'type "exec:./bot"'),
        ("exec:bot.py", 'Type "exec:py'),
        ("exec:./nothing", "cannot start"),
        ("exec: ", "needs a command"),
        pytest.param("exec:'", "cannot read", marks=posix_only("Windows splits no command")),
    ],
)
def test_a_mistyped_bot_is_told_what_to_type(folder, monkeypatch, name, message):
    bot_doing(folder, "pass\ndef last(): pass")
    monkeypatch.chdir(folder)
    with pytest.raises(InputError, match=re.escape(message)):
        play(name)


def test_a_command_may_use_the_systems_own_path_separator(folder, monkeypatch):
    program_doing(folder, FIRST_FREE)
    monkeypatch.chdir(folder)
    assert play(f'exec:"{sys.executable}" .{os.sep}bot.py') == [0, 1, 2]


def test_blank_lines_are_skipped(folder):
    body = f"print(flush=True); time.sleep(0.05); {FIRST_FREE}; print(' \\r\\n', flush=True)"
    assert play(program_doing(folder, body)) == [0, 1, 2]


def test_an_answer_just_before_exiting_counts(folder):
    assert play(program_doing(folder, f"{FIRST_FREE}; os._exit(0)"), moves=1) == [0]


def test_a_bot_that_exits_is_not_waited_for_because_its_child_lives(folder):
    bot = program_doing(folder, f"{START_A_CHILD}; sys.exit(f'child {{child.pid}}')")
    with pytest.raises(BotError, match="exited with status 1") as failure:
        play(bot, timeout=10 * PATIENCE)
    pid = int(re.search(r"child (\d+)", str(failure.value))[1])
    wait_until(lambda: not is_running(pid))


def test_a_bot_that_never_reads_cannot_stall_us(monkeypatch):
    monkeypatch.setattr(process, "EXIT_SECONDS", 0.1)
    with closing(BotProcess([sys.executable, "-c", "import time; time.sleep(99)"])) as bot:
        asking = in_background(bot.ask, "more than a pipe holds" * 99999, 0.1)
        assert isinstance(asking.exception(PATIENCE), NoAnswerError)


def test_closing_ends_another_threads_wait_and_starts_nothing_more(folder):
    asked = folder / "asked"
    name = bot_doing(folder, f"open({str(asked)!r}, 'w'); time.sleep(99)")
    with closing(make_player(name, CLASSIC, 10 * PATIENCE)) as bot:
        asking = in_background(bot.choose, Position(), None)
        wait_until(asked.exists)
    assert isinstance(asking.exception(PATIENCE), BotError)
    assert isinstance(
        in_background(bot.choose, Position(), None).exception(PATIENCE), CancelledError
    )


@pytest.mark.parametrize("kind", [slow(bot_doing), program_doing])
def test_a_busy_bot_and_its_child_end_when_we_are_killed(folder, kind):
    file = folder / "pids"
    note = f"print(os.getpid(), child.pid, file=open({str(file)!r}, 'w'), flush=True)"
    bot = kind(folder, f"{START_A_CHILD}; {note}; time.sleep(99)")
    nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    program = subprocess.Popen([*COMMAND, "watch", "--x", bot], env=environment(), **nowhere)
    try:
        wait_until(lambda: file.exists() and file.read_text().endswith("\n"))
        pids = [int(pid) for pid in file.read_text().split()]
        assert all(map(is_running, pids))
    finally:
        program.kill()
        program.wait(PATIENCE)
    wait_until(lambda: not any(map(is_running, pids)))


@posix_only("Windows cannot suspend a job")
@pytest.mark.slow
def test_time_spent_suspended_does_not_count(folder):
    suspend = "os.kill(os.getppid(), SIGSTOP); time.sleep(3); os.kill(os.getppid(), SIGCONT)"
    bot = bot_doing(folder, f"{suspend}; time.sleep(0.2)", "from signal import SIGCONT, SIGSTOP")
    assert "answered None" in run("verify", bot, "--timeout", 2, "--seat", "first").stderr


@pytest.mark.parametrize("way", ["q", "\x03", "SIGTERM", "SIGKILL"])
@pytest.mark.slow
def test_a_hung_bot_freezes_nothing_and_ends_with_us(terminal, tmp_path, way):
    pids = tmp_path / "pids"
    body = f"os.fork(); open({str(pids)!r}, 'a').write(f'{{os.getpid()}} '); time.sleep(99)"
    window = terminal("--opponent", bot_doing(tmp_path, body), "--first", "human").see(
        "bot.py:move"
    )
    window.send("5").see("thinking").send("1").see("still thinking").send("u").see("Took back 5")
    window.send("h").see("Hints: 111111111")
    window.wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 2)
    if way.startswith("SIG"):
        window.child.kill(getattr(signal, way))
    else:
        window.send(way)
    wait_until(lambda: not any(is_running(int(pid)) for pid in pids.read_text().split()))


def test_a_bot_that_fails_on_the_screen(terminal, tmp_path):
    window = terminal("--opponent", bot_doing(tmp_path, "print('noise'); 1 / 0")).see("(Y/N)")
    assert window.send("n").finish() == 3
    assert "ZeroDivisionError" in window.left_behind
    assert window.raw.count(b"noise\r\n") == window.left_behind.count("  noise\r\n") == 1


@pytest.mark.slow
def test_verify_shows_progress_while_a_bot_thinks(terminal, tmp_path):
    window = terminal("verify", bot_doing(tmp_path, "time.sleep(99)")).see("Positions checked")
    assert window.send("\x03").finish() == 130


def test_ctrl_c_is_for_us_and_not_for_the_bot(terminal, folder):
    log = folder / "log"
    setup = f"log = open({str(log)!r}, 'w', buffering=1)"
    bot = program_doing(
        folder, "log.write('asked\\n'); sys.stdin.read(); log.write('ended\\n')", setup
    )
    window = terminal("verify", bot, "--unguarded").wait_until(
        lambda: log.exists() and log.read_text()
    )
    assert window.send("\x03").finish() == 130
    assert log.read_text() == "asked\nended\n"
