"""`verify game.py` runs the game in a copy, and leaves all of the user's files alone."""

import json
import re
import shelve
import signal
import sqlite3
import tempfile
import time
from contextlib import closing

import pytest

from tests.contract.calling import call
from tests.support.console_games import write_game
from tests.support.program import PATIENCE, posix_only, started
from tictactoe.tools.verify.games import files

pytestmark = pytest.mark.usefixtures("few_games")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The game's folder. Beside it are the home folder and the one for temporary files."""
    for name, variables in (("home", "HOME USERPROFILE"), ("temp", "TMPDIR"), ("game", "")):
        (tmp_path / name).mkdir()
        for variable in variables.split():
            monkeypatch.setenv(variable, str(tmp_path / name))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    return tmp_path / "game"


def everything_in(folder):
    """With the time of each last change, so that writing a file back would show too."""
    paths = (each for each in folder.rglob("*") if each.name != "temp")
    return {p: (p.lstat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in paths}


def run(folder, code, cwd=None):
    """The game ends after `code`, if that goes well. Nothing may have changed by then."""
    (folder / "game.py").write_text(f"import os, pathlib, shutil\n{code}\nprint('All went well')")
    before = everything_in(folder.parent)
    done = call("verify", folder / "game.py", cwd=cwd or folder)
    assert everything_in(folder.parent) == before
    return done.stderr


def test_a_game_reads_imports_and_saves_as_usual(folder):
    (folder / "helper.py").write_text("WORD = 'hi'")
    (current := folder.with_name("current")).mkdir()
    for path in (current / "words.txt", current / "old.txt", folder / "beside.txt"):
        path.write_text("hi")
    code = """
import helper, tempfile
assert open("words.txt").read() == helper.WORD
assert pathlib.Path(__file__).with_name("beside.txt").read_text() == "hi"
open("words.txt", "a").write("more")
os.makedirs("saves/new")
os.replace("old.txt", "older.txt")
(pathlib.Path.home() / "scores.txt").write_text("1")
open(os.devnull, "w")
with tempfile.TemporaryDirectory() as scratch:
    open(os.path.join(scratch, "words.txt"), "w").close()
"""
    assert "All went well" in run(folder, code, cwd=current)


def test_databases_are_as_they_were(folder):
    with (
        closing(sqlite3.connect(folder / "scores.db")) as scores,
        shelve.open(str(folder / "n")) as n,
    ):
        scores.executescript("pragma journal_mode=wal; create table games (result)")
        n["count"] = 3
    code = """
import shelve, sqlite3
sqlite3.connect("scores.db").executescript("insert into games values (1)")
with shelve.open("n") as n:
    n["count"] += 1
"""
    assert "All went well" in run(folder, code)


@posix_only("Windows needs special rights to make a link")
def test_a_link_leads_no_write_back(folder):
    (real := folder.with_name("real")).mkdir()
    (real / "scores.txt").write_text("3")
    (folder / "scores.txt").symlink_to(real / "scores.txt")
    (folder / "saves").symlink_to(real)
    (real / "round").symlink_to(real)
    code = "open('scores.txt', 'r+').write('4'); open('saves/scores.txt', 'r+').write('5')"
    assert "All went well" in run(folder, f"{code}; os.remove('scores.txt')")


@pytest.mark.parametrize(
    "change",
    [
        "open(path, 'w')",
        "os.remove(path)",
        "os.rename(path, 'mine')",
        "os.link(path, 'mine')",
        "shutil.copyfile(__file__, path)",
        "os.utime(path)",
        "import sqlite3; sqlite3.connect(path)",
        "os.chdir(os.path.dirname(path)); open('scores.txt', 'a')",
    ],
)
def test_a_write_outside_the_copy_is_not_made_and_is_named(folder, change):
    (path := folder / "scores.txt").write_text("3")
    message = run(folder, f"path = {str(path)!r}\n{change}")
    assert f"did not let the game change {path}" in message
    assert f"{folder / 'game.py'}, line 3" in message
    assert not re.search(r"tictactoe-\w{8}", message)  # The name of the copy.


def test_the_report_names_a_write_that_the_game_gave_up_quietly(folder):
    code = f"try: open({str(folder / 'log.txt')!r}, 'w')\nexcept OSError: pass"
    done = call("verify", write_game(folder, code), "--json", cwd=folder)
    assert json.loads(done.stdout)["writes_stopped"] == [str(folder / "log.txt")]
    printed = call("verify", folder / "game.py", cwd=folder, COLUMNS="300").stdout
    assert f"It tried to change {folder / 'log.txt'}. That was not done." in printed


@pytest.mark.parametrize(
    ("code", "name"), [("open('big.dat')", "big.dat"), ("import big", "big.py")]
)
def test_a_file_that_was_left_out_is_named(folder, monkeypatch, code, name):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    (folder / name).write_bytes(b"#" * 2**21)
    message = run(folder, code)
    assert f"{folder / name} was left out." in message
    assert "pip" not in message


def test_in_a_crowded_folder_what_the_game_names_comes_first(folder, monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 10)
    for name in (
        "env/pyvenv.cfg",
        ".git/HEAD",
        "data/deep/words.txt",
        *(f"{n}.pdf" for n in range(30)),
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    code = "open('data/deep/words.txt'); assert 3 < len(os.listdir()) <= 10"
    assert "All went well" in run(folder, code)
    monkeypatch.undo()
    with files.temporary_copy(str(folder / "game.py")) as copy:
        assert {"env", ".git"} <= copy._left_out.keys()


@posix_only("it sends signals")
@pytest.mark.parametrize("way", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_however_it_is_stopped_the_users_own_edit_stays(folder, way):
    (folder / "log.txt").write_text("old")
    (folder / "game.py").write_text(
        "open('log.txt', 'a').write('!'); open('began', 'w')\nwhile 1: 0"
    )
    temp, deadline = folder.with_name("temp"), time.monotonic() + PATIENCE
    with started("verify", "game.py", cwd=folder) as child:
        while not any(temp.rglob("began")):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        (folder / "log.txt").write_text("edited")
        child.send_signal(getattr(signal, way))
        child.wait()
    assert sorted(each.name for each in folder.iterdir()) == ["game.py", "log.txt"]
    assert (folder / "log.txt").read_text() == "edited"
    assert any(temp.iterdir()) == (way == "SIGKILL")


def test_a_function_leaves_no_cache_behind(folder):
    (folder / "bot.py").write_text("def move(rows): 1 / 0")
    call("verify", "bot.py:move", "--seat", "first", cwd=folder, PYTHONDONTWRITEBYTECODE="")
    assert [each.name for each in folder.iterdir()] == ["bot.py"]
