import ast

import tictactoe
from tests.support.program import ROOT

LAYERS = ["text", "game", "solver", "players", "coach", "modes", "ui", "tools", "cli"]
EXCEPTIONS = ("tictactoe.__version__", "tictactoe.tools.read.library.position_from")
FRONT_END_ONLY = {"print", "input", "time.sleep"} | {
    f"sys.{name}" for stream in ("stdin", "stdout", "stderr") for name in (stream, f"__{stream}__")
}
SOURCES = sorted(
    path for path in (ROOT / "tictactoe").rglob("*.py") if path.parent.name != "tictactoe"
)


def layer_of(path):
    return path.relative_to(ROOT / "tictactoe").parts[0]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_each_folder_imports_only_the_folders_before_it():
    assert len(SOURCES) > 20
    for path in SOURCES:
        for module in imports(path):
            if module.split(".")[0] == "tictactoe" and module not in EXCEPTIONS:
                assert LAYERS.index(module.split(".")[1]) <= LAYERS.index(layer_of(path)), path


def test_only_the_front_ends_read_print_or_sleep():
    for path in SOURCES:
        if layer_of(path) in ("ui", "tools", "cli"):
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
