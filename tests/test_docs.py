"""The examples in the README and the docs are run, and their output compared."""

import doctest
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

import tictactoe
from assets.draw import FOLDER, pictures
from tests.contract.calling import call
from tests.support.boards import BOARDS
from tests.support.program import ROOT
from tests.support.slow import slow
from tictactoe.solver import verdict_of
from tictactoe.solver.verdict import winners_moves

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    for page in PAGES:
        pattern = rf"^```{language}\n(.*?)^```"
        for block in re.findall(
            pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
        ):
            # These print how many games there are, so each game must be played.
            is_slow = re.search(r"verify (examples/(tiny|console)_game|lookahead)", block)
            yield (slow if is_slow else pytest.param)(block, id=page.name)


@pytest.mark.parametrize("block", [*blocks("pycon"), pytest.param(tictactoe.__doc__, id="package")])
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, vars(tictactoe).copy(), "docs", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


@pytest.mark.parametrize("block", list(blocks("console")))
def test_shell_examples(block):
    """Each is one plain command, so that it works in any shell. Answers are typed as shown."""
    search_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    assert examples
    for command, expected in examples:
        program, *arguments = shlex.split(command)
        if program == "cat":
            printed = (ROOT / arguments[0]).read_text(encoding="utf-8")
        else:
            assert program == "tictactoe"
            typed = "".join(re.findall(r"(?:spot 1-\d+:|\(Y/N\)) (.*\n)", expected))
            done = call(*arguments, typed=typed, cwd=ROOT, PATH=search_path)
            printed = done.stdout + done.stderr
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


def anchors(page):
    """`## Your files` is `your-files`."""
    titles = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    # Takes "](coach.md#review)" and "](#review)", but not "](https://example.org)".
    for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            assert anchor in anchors(target), link


def test_the_changelog_starts_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    versions = re.findall(r"^## (\S+)", changelog, re.MULTILINE)
    assert versions[0] == tictactoe.__version__


def test_the_pictures_are_what_the_renderer_draws():
    drawn = pictures()
    assert set(drawn) == {file.name for file in FOLDER.glob("*.svg")}
    for name, svg in drawn.items():
        assert (FOLDER / name).read_text(encoding="utf-8") == svg, "run: python -m assets.draw"


def test_the_table_of_boards_is_what_the_solver_finds():
    page = (ROOT / "docs" / "boards.md").read_text(encoding="utf-8")
    for rules in BOARDS:
        sides = f"{max(rules.width, rules.height)}x{min(rules.width, rules.height)}"
        row = re.search(rf"^\| {sides} \|(.*)", page, re.MULTILINE)[1].split("|")
        empty = tictactoe.Position(rules=rules)
        moves = winners_moves(verdict_of(empty, tictactoe.best_move(empty)))
        assert row[rules.line - 3].strip() == (f"wins in {moves}" if moves else "tie")
