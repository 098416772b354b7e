import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import tictactoe
from tests.support.program import PATIENCE, ROOT, environment
from tests.support.slow import slow

FRONT_END_ONLY = {"print", "input", "time.sleep"} | {
    f"sys.{name}" for stream in ("stdin", "stdout", "stderr") for name in (stream, f"__{stream}__")
}


# `__init__` is the public API. It stands on the core, and the command line reads its version.
LAYERS = [
    "text",
    "game",
    "solver",
    "players",
    "__init__",
    "coach",
    "modes",
    "reading",
    "ui",
    "bots",
    "verify",
    "cli",
    "__main__",
]
SOURCES = sorted((ROOT / "tictactoe").rglob("*.py"))
THE_ONE_EXCEPTION = ("game/position.py", "reading/library.py")  # For `Position.from_board`.


def name_of(path):
    return path.relative_to(ROOT / "tictactoe").as_posix()


def layer_of(path):
    return name_of(path).split("/")[0].removesuffix(".py")


def file_of(module):
    """The file that an imported name comes from."""
    path = ROOT.joinpath(*module.split("."))
    for file in (path / "__init__.py", path.with_suffix(".py")):
        if file.as_posix() in map(Path.as_posix, SOURCES):
            return file
    return file_of(module.rpartition(".")[0])


@cache
def files_imported_by(path):
    """Wherever the import stands: at the top, in a function, or under TYPE_CHECKING."""
    files = {file_of(module) for module in imports(path) if module.split(".")[0] == "tictactoe"}
    return {file for file in files if (name_of(path), name_of(file)) != THE_ONE_EXCEPTION}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_each_folder_imports_only_the_folders_before_it():
    assert {layer_of(path) for path in SOURCES} == set(LAYERS)
    for path in SOURCES:
        for file in files_imported_by(path):
            assert LAYERS.index(layer_of(file)) <= LAYERS.index(layer_of(path)), (path, file)


def test_only_the_command_line_leads_to_users_programs():
    users = {"bots": set(), "verify": set()}
    for path in SOURCES:
        for file in files_imported_by(path):
            if layer_of(file) in users and layer_of(file) != layer_of(path):
                users[layer_of(file)].add(layer_of(path))
    assert users == {"bots": {"verify", "cli"}, "verify": {"cli"}}


def test_no_files_import_each_other_in_a_circle():
    order = TopologicalSorter({path: files_imported_by(path) for path in SOURCES}).static_order()
    assert sorted(order) == SOURCES


@pytest.mark.parametrize("command", ["", *map(slow, ["--from 5 1", "watch", "puzzle", "learn"])])
def test_a_game_does_not_load_bots_or_verify(command):
    code = (
        "import sys, tictactoe.cli, tictactoe.ui.screen.app; tictactoe.cli.main(); "
        "assert 'tictactoe.ui.dialogue' in sys.modules; "
        "assert not {'tictactoe.bots', 'tictactoe.verify'} & set(sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, *command.split()],
        input=b"y\n9\nwhy\nreview\nmenu\n",
        env=environment(),
        timeout=PATIENCE,
    )
    assert done.returncode == 0


def test_only_the_front_ends_read_print_or_sleep():
    for path in SOURCES:
        if layer_of(path) in ("ui", "bots", "verify", "cli"):
            continue
        assert not {module.split(".")[0] for module in imports(path)} & {"rich", "prompt_toolkit"}
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Name | ast.Attribute)}
        assert not (used | set(imports(path))) & FRONT_END_ONLY, path


def test_the_contract_tests_use_only_public_names():
    public = {f"tictactoe.{name}" for name in (*tictactoe.__all__, "__version__", "cli.main")}
    shared = [ROOT / "tests" / "support" / name for name in ("oracle.py", "program.py")]
    for path in [*(ROOT / "tests" / "contract").glob("*.py"), *shared]:
        for module in imports(path):
            assert module in public or not module.startswith("tictactoe."), path
