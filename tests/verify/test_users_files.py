"""`verify` judges the program that the user really has, and changes no file."""

import json
import os
import shelve
import shlex
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from importlib.util import find_spec
from textwrap import dedent, indent

import pytest

from tests.contract.calling import call
from tests.support.console_games import PERFECT, write_game
from tests.support.program import PATIENCE, posix_only, started
from tests.support.slow import slow

pytestmark = pytest.mark.usefixtures("few_games")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The game's folder. Beside it are the home folder and the one for temporary files."""
    for name, variables in (("home", "HOME USERPROFILE"), ("temp", "TMPDIR"), ("game", "")):
        (tmp_path / name).mkdir()
        for variable in variables.split():
            monkeypatch.setenv(variable, str(tmp_path / name))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    (tmp_path / "game" / "scores.txt").write_text("3")
    return tmp_path / "game"


def everything_in(folder):
    """With the time of each last change, so that writing a file back would show too."""
    paths = (each for each in folder.rglob("*") if each.name != "temp")
    return {p: (p.lstat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in paths}


def changing_nothing(folder, *arguments):
    before = everything_in(folder.parent)
    done = call(*arguments, cwd=folder, PYTHONDONTWRITEBYTECODE="")
    assert everything_in(folder.parent) == before
    return done


def verdict(folder, code):
    """The game is perfect if `code` sets `level` to "hard". Otherwise it is easily beaten."""
    choice = f"if level == 'hard':\n{indent(PERFECT, '    ')}"
    write_game(folder, f"from pathlib import Path\n{dedent(code)}\n{choice}")
    done = changing_nothing(folder, "verify", "game.py", "--samples", 1, "--json")
    assert done.stderr == ""
    return json.loads(done.stdout)["unbeatable"]


def run(folder, code, player="game.py"):
    """What `verify` says of a file that runs `code`, from its line 2, and then gives up."""
    lines = f"import os, pathlib, shutil\n{dedent(code).strip()}\nraise Exception('All went well')"
    (folder / "game.py").write_text(f"{lines}\ndef move(rows): pass")
    done = changing_nothing(folder, "verify", player)
    assert (done.returncode, done.stdout) == (3, "")
    return done.stderr


@pytest.mark.parametrize("level", ["easy", slow("hard")])
@pytest.mark.parametrize("place", ["../home/.level", slow("../level.txt")])
def test_it_reads_its_real_settings(folder, place, level):
    (folder / place).write_text(level)
    path = "Path.home() / '.level'" if "home" in place else f"Path({place!r})"
    other = "hard" if level == "easy" else "easy"
    code = f"path = {path}\nlevel = path.read_text() if path.exists() else {other!r}"
    assert verdict(folder, code) == (level == "hard")


@pytest.mark.slow
def test_a_large_file_and_a_crowded_folder_are_all_there(folder):
    (folder / "table").write_bytes(bytes(24 << 20))
    for number in range(1100):
        (folder / f"{number}.txt").touch()
    code = "assert os.path.getsize('table') == 24 << 20 and len(os.listdir()) == 1103"
    assert "All went well" in run(folder, code)


@pytest.mark.slow
def test_it_imports_from_another_folder_afresh_for_each_run(folder, either_way):
    (folder.parent / "lib" / "parts").mkdir(parents=True)
    (folder.parent / "lib" / "parts" / "levels.py").write_text("LEFT = ['hard']")
    code = "sys.path.append('../lib'); from parts import levels; level = levels.LEFT.pop()"
    assert verdict(folder, code)


@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
def test_its_own_files_win_over_modules_that_we_have_loaded(folder, player):
    for name in ("token", "platform", "time"):
        (folder / f"{name}.py").write_text("MARK = 'X'")
    code = """
        import platform, time, token
        assert platform.MARK == token.MARK == "X"
        assert not hasattr(time, "MARK")  # As in Python itself, where `time` is built in.
    """
    assert "Exception: All went well" in run(folder, code, player)


@pytest.mark.slow
def test_each_start_begins_from_the_real_files(folder, either_way):
    code = f"""
        if not os.path.exists("name"):
            Path("name").write_text(input("Your name? "))
        with open({str(folder / "scores.txt")!r}, "a") as log:
            log.write("!")
        level = "hard" if Path("scores.txt").read_text() == "3!" else "easy"
    """
    assert verdict(folder, code)


def test_a_game_does_not_see_what_was_written_in_another_game(folder, either_way):
    code = """
        level = "easy"
        log = open("scores.txt", "w", buffering=1)
        def computer(old=computer):
            old()
            log.write("\\n")
            Path(f"{board.count('O')}.move").open("x").close()
            assert Path("scores.txt").read_text() == "\\n" * board.count("O")
    """
    assert verdict(folder, code) is False


SCORE_KEEPING = {
    "open": """
        open("scores.txt", "a").write("4")
        assert open("scores.txt").read() == "34"
        open(os.devnull, "w")
    """,
    "pathlib": """
        path = pathlib.Path.home() / "new.txt"
        pathlib.Path("scores.txt").touch()
        path.write_text("1")
        assert (path.is_file(), path.read_text()) == (True, "1")
        assert [each.read_text() for each in path.parent.glob("*.txt")] == ["1"]
        path.unlink()
        path.unlink(missing_ok=True)
        assert not os.listdir(path.parent)
    """,
    "a listing": """
        import glob
        open("new.txt", "w").write("1")
        open("scores.txt", "a").write("4")
        os.mkdir("saves")
        open("saves/1.txt", "w").write("5")
        found = {each.as_posix(): each.read_text() for each in pathlib.Path(".").rglob("*.txt")}
        assert found == {"new.txt": "1", "scores.txt": "34", "saves/1.txt": "5"}, found
        assert sorted(each.read_text() for each in pathlib.Path(".").glob("*.txt")) == ["1", "34"]
        assert sorted(glob.glob("*.txt")) == ["new.txt", "scores.txt"]
        assert [each.path for each in os.scandir("saves")] == [os.path.join("saves", "1.txt")]
        shutil.copytree("saves", "old", copy_function=shutil.copy)
        shutil.rmtree("saves")
        assert open("old/1.txt").read() == "5"
    """,
    "logging": """
        import logging
        logging.basicConfig(filename="scores.txt", format="%(message)s")
        logging.error("4")
        assert open("scores.txt").read() == "34\\n"
    """,
    "a new folder": """
        os.makedirs("saves/new")
        os.makedirs(os.getcwd(), exist_ok=True)
        assert "saves" in os.listdir()
        os.chdir("saves")
        open("new/1", "w").write(open("../scores.txt").read())
        assert open("new/1").read() == "3"
    """,
    "a temporary file": """
        import tempfile
        with tempfile.NamedTemporaryFile("w", dir=".", delete=False) as new:
            new.write("4")
        copy = shutil.copy if os.name == "nt" else shutil.copy2  # Wine lacks what copy2 needs.
        copy("scores.txt", "scores.old")
        os.replace(new.name, "scores.txt")
        assert open("scores.old").read() + open("scores.txt").read() == "34"
        assert not os.path.exists(new.name)
        with tempfile.TemporaryDirectory() as scratch:
            open(os.path.join(scratch, "words.txt"), "w").close()
    """,
    "a folder that is missing": """
        try:
            open("saves/1", "w")
        except FileNotFoundError as error:
            assert error.filename == "saves/1"
        else:
            raise SystemExit
    """,
}


@pytest.mark.parametrize("player", ["game.py", slow("game.py:move")])
@pytest.mark.parametrize("way", SCORE_KEEPING)
def test_score_keeping_works_and_changes_no_file(folder, way, player):
    assert "Exception: All went well" in run(folder, SCORE_KEEPING[way], player)


def test_databases_work_and_stay_as_they_were(folder):
    with closing(sqlite3.connect(folder / "scores.db")) as scores:
        scores.executescript("pragma journal_mode=wal; create table games (result)")
    with shelve.open(str(folder / "n")) as shelf:
        shelf["count"] = 3
    code = """
        import shelve, sqlite3
        sqlite3.connect("scores.db").executescript("insert into games values (1); vacuum")
        again = sqlite3.connect(pathlib.Path("scores.db").resolve().as_uri() + "?mode=ro", uri=True)
        assert again.execute("select * from games").fetchall() == [(1,)]
        sqlite3.connect(":memory:")
        for count in (3, 4):
            with shelve.open(os.path.abspath("n")) as shelf:
                assert shelf["count"] == count
                shelf["count"] += 1
    """
    assert "All went well" in run(folder, code)


@posix_only("Windows needs special rights to make a link")
def test_a_link_leads_no_write_back(folder):
    (folder / "link.txt").symlink_to(folder / "scores.txt")
    (folder / "saves").symlink_to(folder)
    code = "open('link.txt', 'r+').write('4'); assert open('saves/scores.txt').read() == '4'"
    assert "All went well" in run(folder, code)


@pytest.mark.parametrize("player", ["game.py", slow("game.py:move")])
@pytest.mark.parametrize(
    ("change", "attempt"),
    [
        ("os.remove('scores.txt')", "delete FOLDER/scores.txt"),
        ("shutil.rmtree('../home')", "delete HOME"),
        ("os.rename('scores.txt', 'mine')", "rename FOLDER/scores.txt"),
        ("os.link('scores.txt', 'mine')", "make a link to FOLDER/scores.txt"),
        ("os.utime('scores.txt')", "change FOLDER/scores.txt"),
        ("import io; io.FileIO('scores.txt', 'w')", "write to FOLDER/scores.txt"),
        (
            "import ssl; ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).keylog_filename = 'scores.txt'",
            "write to FOLDER/scores.txt",
        ),
        ("import sqlite3; sqlite3.Connection('new.db')", "open the database FOLDER/new.db"),
        (
            "import sqlite3; sqlite3.connect('').execute(\"vacuum into 'new.db'\")",
            "open a second database",
        ),
    ],
)
def test_any_other_change_is_stopped_even_if_the_error_is_caught(folder, change, attempt, player):
    message = run(folder, f"try: {change}\nexcept BaseException: pass", player)
    attempt = attempt.replace("FOLDER/", f"{folder}{os.sep}")
    assert f"tried to {attempt.replace('HOME', str(folder.with_name('home')))}" in message
    assert "no verdict" in message
    assert f"{folder / 'game.py'}, line 2" in message


@pytest.mark.parametrize(
    ("start", "attempt"),
    [
        ("os.system('echo x >> scores.txt')", 'the program "echo x >> scores.txt"'),
        ("os.popen('echo x >> scores.txt').read()", "echo x >> scores.txt"),
        ("import multiprocessing; multiprocessing.Pool(1)", "as multiprocessing does"),
        slow(
            "import multiprocessing as m; m.get_context('spawn').Pool(1)", "as multiprocessing does"
        ),
    ],
)
@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
def test_no_program_is_started(folder, start, attempt, player):
    message = run(folder, start, player)
    assert attempt in message
    assert "game.py, line 2" in message


@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
def test_what_is_no_danger_is_not_stopped(folder, player):
    code = """
        import ctypes, platform, uuid
        platform.platform(); platform.processor(); uuid.getnode(); os.system(''); os.system('cls')
        if os.name == "nt":
            ctypes.windll.kernel32.SetConsoleMode(ctypes.windll.kernel32.GetStdHandle(-11), 7)
    """
    assert "All went well" in run(folder, code, player)


def add_compiled_module(folder):
    """One of Python's own, inside a package of the user's."""
    spec = next(filter(None, map(find_spec, ["_testcapi", "_lsprof", "_bz2", "_ctypes"])))
    if not spec.has_location:
        pytest.skip("this Python has its modules built in")
    (folder / "fast").mkdir()
    shutil.copy(spec.origin, folder / "fast")
    return f"import fast.{spec.name}"


@pytest.mark.parametrize("player", ["game.py", slow("game.py:move")])
def test_unknown_compiled_code_is_stopped_and_the_way_out_is_named(folder, player):
    message = run(folder, add_compiled_module(folder), player)
    assert "load fast, which is compiled code" in message
    assert "--unguarded" in message
    assert "a copy of its folder" in message


@pytest.mark.parametrize(
    "code",
    [
        "import ctypes; ctypes.CDLL('./mine')",
        "import ctypes; (ctypes.windll.kernel32 if os.name == 'nt' else ctypes.CDLL(None)).fopen",
    ],
)
def test_ctypes_is_compiled_code_too(folder, code):
    assert "compiled code" in run(folder, code)


@posix_only("Windows has neither")
@pytest.mark.parametrize(
    "code",
    [
        "os.mkfifo('new')",
        "import readline as r; r.write_history_file()",
        "import importlib as i; i.import_module('readline').write_history_file('scores.txt')",
        "import readline, sys; del sys.modules['readline']\n"
        "import readline; readline.write_history_file()",
        "import importlib, readline; importlib.reload(readline).write_history_file('scores.txt')",
    ],
)
def test_what_python_does_not_announce_is_stopped_too(folder, code):
    assert "no verdict" in run(folder, code)


@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
def test_a_subinterpreter_is_stopped(folder, player):
    if not find_spec("_interpreters"):
        pytest.skip("this Python has no subinterpreters")
    code = """import _interpreters as m; m.run_string(m.create(), 'open("scores.txt", "w")')"""
    assert "start a subinterpreter" in run(folder, code, player)


def add_library(folder, code):
    """It is called `speedy`, and has the compiled module of `add_compiled_module`."""
    packages = folder.parent / "site-packages"
    packages.mkdir()
    (packages / "speedy.py").write_text(dedent(code).format(load=add_compiled_module(packages)))
    return f"import sys; sys.path.append({str(packages)!r})"


@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
def test_a_library_may_fall_back_to_python(folder, player):
    library = """
        try: {load}
        except ImportError: SPEED = "slow"
    """
    code = f"""
        {add_library(folder, library)}
        import speedy
        assert speedy.SPEED == "slow" and sys.gettrace() is None
        try: 1 / 0
        except ZeroDivisionError: pass
    """
    assert "Exception: All went well" in run(folder, code, player)


@pytest.mark.parametrize("player", ["game.py", slow("game.py:move")])
@pytest.mark.parametrize(
    ("library", "use"),
    [
        ("{load}", "import speedy"),
        ("{load}", "__import__('importlib').import_module('speedy')"),
        ("try: {load}\nexcept ImportError: pass\nraise RuntimeError", "import speedy"),
        ("def think(): {load}", "import speedy; speedy.think()"),
    ],
)
def test_a_failure_that_reaches_the_program_stops_it_even_if_caught(folder, library, use, player):
    code = f"{add_library(folder, library)}\ntry: {use}\nexcept Exception: pass"
    message = run(folder, code, player)
    assert "load fast, which is compiled code" in message
    assert "game.py, line 3" in message


def test_an_exec_bot_needs_unguarded_and_the_message_gives_the_command(folder):
    (folder / "bot.py").write_text(
        "import sys\n"
        "open('scores.txt', 'w')\n"
        "for line in sys.stdin: print(line.index('.') + 1, flush=True)"
    )
    done = changing_nothing(folder, "verify", f'exec:"{sys.executable}" bot.py')
    assert (done.returncode, done.stdout) == (3, "")
    _, *words = shlex.split(done.stderr.splitlines()[-1])
    assert call(*words, "--seat", "first", "--samples", 1, cwd=folder).returncode == 1
    assert (folder / "scores.txt").read_text() == ""


LIBRARIES = {
    "yaml": """
        import yaml
        yaml.dump({"games": 4}, open("scores.txt", "w"))
        assert yaml.safe_load("games: 4") == {"games": 4}
    """,
    "tabulate": """
        from tabulate import tabulate
        assert "X" in tabulate([["X", "O"]], tablefmt="grid")
    """,
    "numpy": """
        import numpy, numpy.testing
        table = numpy.arange(3.0)
        for save in (numpy.save, numpy.savez, numpy.savez_compressed, numpy.savetxt):
            save("scores.txt", table)
        numpy.savetxt("scores.txt.gz", table)
        table.dump("scores.txt")
        table.tofile("scores.txt")
        numpy.memmap("scores.txt", float, "r+")[0] = 7
        assert list(numpy.fromfile("scores.txt")) == [7, 1, 2]
    """,
    "pygame": """
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        import pygame
        from pygame.image import save
        pygame.init()
        picture = pygame.font.SysFont("arial", 9).render("X", False, "red")
        for name in ("scores.txt", "new.png", pathlib.Path("new.bmp")):
            save(picture, name)
        pygame.image.save_extended(picture, "new.jpg")
        assert pygame.image.load("new.png").get_size() == picture.get_size()
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("player", ["game.py", "game.py:move"])
@pytest.mark.parametrize("library", LIBRARIES)
def test_these_libraries_work_and_change_no_file(folder, library, player):
    if not find_spec(library):
        pytest.skip(f"{library} is not installed")
    assert "Exception: All went well" in run(folder, LIBRARIES[library], player)


@pytest.mark.parametrize("player", ["game.py", slow("game.py:move")])
def test_unguarded_it_runs_as_it_is(folder, player):
    code = add_compiled_module(folder) + dedent("""
        if os.path.exists("scores.txt"):
            os.remove("scores.txt")
            os.system("echo 4 > new.txt")
        def move(rows): return divmod(sum(rows, []).index(None), 3)
    """)
    if player == "game.py":
        write_game(folder, code)
    else:
        (folder / "game.py").write_text(f"import os\n{code}")
    done = call("verify", player, "--unguarded", "--samples", 1, "--seat", "first", cwd=folder)
    assert (done.returncode, done.stderr) == (1, "")
    assert [each.name for each in folder.glob("*.txt")] == ["new.txt"]


def test_a_game_that_was_beaten_before_it_was_stopped_gets_no_verdict(folder):
    write_game(folder, "def finish():\n  show()\n  if won(board, 'O'): os.remove('scores.txt')")
    done = changing_nothing(folder, "verify", "game.py", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["unbeatable"], report["lost"]) == (3, None, 0)
    assert report["writes_stopped"] == [str(folder / "scores.txt")]


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("verify game.py:move --seat first --samples 1", 1),
        ("verify game.py:mvoe", 2),
        ("--opponent game.py", 2),
        ("--opponent game.py:mvoe", 2),
    ],
)
def test_scores_are_not_wiped_by_a_check_or_by_a_slip(folder, command, status):
    (folder / "helper.py").write_text("def move(rows): return divmod(sum(rows, []).index(None), 3)")
    (folder / "game.py").write_text("open('scores.txt', 'w')\nfrom helper import move")
    assert changing_nothing(folder, *command.split()).returncode == status


def test_in_a_game_a_bot_may_save_its_files(folder):
    (folder / "bot.py").write_text(
        "def move(rows): open('scores.txt', 'w').write('4'); return 1, 1"
    )
    call("--opponent", "bot.py:move", "--first", "computer", cwd=folder)
    assert (folder / "scores.txt").read_text() == "4"


@posix_only("it sends signals")
@pytest.mark.parametrize("way", ["SIGINT", slow("SIGTERM"), slow("SIGKILL")])
def test_however_it_is_stopped_the_users_own_edit_stays(folder, way):
    (folder / "game.py").write_text(
        "open('scores.txt', 'a').write('!'); open('began', 'w')\nwhile 1: 0"
    )
    temp, deadline = folder.with_name("temp"), time.monotonic() + PATIENCE
    with started("verify", "game.py", cwd=folder) as child:
        while not any(temp.rglob("began")):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        (folder / "scores.txt").write_text("edited")
        child.send_signal(getattr(signal, way))
        child.wait(PATIENCE)
    assert sorted(each.name for each in folder.iterdir()) == ["game.py", "scores.txt"]
    assert (folder / "scores.txt").read_text() == "edited"
    assert any(temp.iterdir()) == (way == "SIGKILL")
