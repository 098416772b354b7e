import re
from random import Random

import pytest

from tests.support import oracle
from tests.support.frames import LOOKED_AT, SIZES, draw, parts_of, rows_of, targets, words_of
from tests.support.modes import new_play, say, start
from tests.support.slow import slow
from tictactoe import Position
from tictactoe.coach import tree_wording
from tictactoe.coach.tree_steps import Worth
from tictactoe.game.history import Game
from tictactoe.modes.settings import FIRST_TREE, TreeSettings
from tictactoe.ui.screen.controls import Controls
from tictactoe.ui.screen.state import Overlay


def opened(moves):
    game = new_play(moves)
    say(game, "e")
    return game


def boards_in(lines):
    """What is drawn of each board: its marks, its value, and perhaps its frame."""
    boards = {}
    for part in parts_of(lines):
        if "path" in part.style.meta and not re.fullmatch(r"[◂<]\d|\d[▸>]", part.text):
            path = part.style.meta["path"]
            boards[path] = boards.get(path, "") + part.text
    return boards


def value_shown(page, path):
    worth = page.progress.known.get(path) if page.progress else Worth(page.tree.value(path))
    if worth is None:
        return r"\?"
    if worth.bound:
        return (
            f"(at most|<=) {worth.value:d}"
            if "most" in worth.bound
            else f"(at least|>=) {worth.value:d}"
        )
    return f"{worth.value:d} {['lose', 'tie', 'win'][worth.value]}"


def check_frame(game, size, encoding):
    page = game.view().page
    tree = page.tree
    lines = draw(game, size, encoding)
    text = words_of(lines)
    assert text.isascii() == (encoding == "ascii")
    assert page.words in text
    assert re.search("Esc done.* \\? help", rows_of(lines)[-1])
    assert re.search("MAX|MIN", text) or len(tree.replies(tree.chosen[:-1])) < 2 or not tree.chosen

    boards = boards_in(lines)
    assert [path for path, drawn in boards.items() if re.search("[┃#]", drawn)] == [tree.chosen]
    for path, drawn in boards.items():
        board = tree.board(path)
        marks = "".join(board[each] or "" for each in range(9))
        if page.progress and path in page.progress.skipped:
            assert re.sub("[^a-zA-Z0-9?]", "", drawn) == f"{marks.lower()}skipped"
            continue
        assert re.sub("[^XO]", "", drawn) == marks
        assert bool(re.search("[░:]", drawn)) == board.is_over
        if board.is_over and "┼" not in drawn and "+" not in drawn:
            assert len(re.findall("[·.]", drawn)) == 9 - len(marks)
        assert re.search(value_shown(page, path), drawn)

    row = tree.replies(tree.chosen[:-1])
    counts = [
        int(part.text.strip("◂▸<>"))
        for part in parts_of(lines)
        if re.fullmatch(r"[◂<]\d|\d[▸>]", part.text) and part.style.meta["path"] in row
    ]
    assert not tree.chosen or sum(path in row for path in boards) + sum(counts) == len(row)
    return boards


@pytest.mark.parametrize(
    ("sizes", "walks"), [(LOOKED_AT, 1), slow([*SIZES, (31, 15), (74, 14), (110, 36)], 3)]
)
def test_every_window_shows_the_chosen_board_whole_and_counts_what_is_out_of_sight(sizes, walks):
    rng = Random(1)
    for size in sizes:
        for opening in ["", "5", "1 2 5 9"][:walks]:
            game = opened(opening)
            controls = Controls(game)
            while not (tree := game.view().page.tree).board(tree.chosen).is_over:
                controls.type(str(rng.choice(tree.replies(tree.chosen[:-1]))[-1] + 1))
                check_frame(game, size, rng.choice(["utf-8", "ascii"]))
                controls.enter()


@pytest.mark.parametrize("size", [*LOOKED_AT, *map(slow, SIZES)], ids=str)
@pytest.mark.parametrize("keys", ["s", "sp"])
@pytest.mark.parametrize("opening", ["1 2 3 5 4 6", "1 2 3 5 7 9"])
def test_every_window_can_work_a_tree_out(size, keys, opening):
    game = opened(opening)
    say(game, *keys)
    while "s" in [command.key for command in game.view().keys.commands]:
        check_frame(game, size, "ascii")
        say(game, "s")
    check_frame(game, size, "utf-8")


@pytest.mark.parametrize("step", [100, slow(1)])
def test_80x24_has_every_board_of_an_endgame(step):
    for top in [each for each in oracle.unfinished() if len(each.legal_moves) <= 3][::step]:
        game = start(TreeSettings(Game.starting(top)))
        tree = game.view().page.tree
        every_board = {path for depth in range(4) for path in tree.level(depth)}
        assert set(check_frame(game, (80, 24), "utf-8")) == every_board


def test_the_arrows_reach_every_board_of_an_endgame():
    game = start(FIRST_TREE)
    controls, rng, reached = Controls(game), Random(1), set()
    for _ in range(300):
        controls.arrow(*rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1)]))
        reached.add(game.view().page.tree.chosen)
    assert reached == set(boards_in(draw(game, (80, 24))))


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_way_down_is_framed_and_no_other_board_is(size):
    game = start(TreeSettings())
    for step in [(0, 1), (-1, 0), (0, 1), (0, 1), (0, 1)]:
        Controls(game).arrow(*step)
    chosen = game.view().page.tree.chosen
    boards = boards_in(draw(game, size, "ascii"))
    framed = {path for path, drawn in boards.items() if re.search("[|#]", drawn)}
    assert framed == {chosen[:depth] for depth in range(6)}


def test_80x24_has_three_whole_rows_from_the_empty_board():
    lines = draw(start(TreeSettings()), (80, 24))
    assert len(boards_in(lines)) == 1 + 9 + 8 + 7
    assert "255,168 games can follow." in words_of(lines)
    assert re.findall("MAX|MIN", words_of(lines)) == ["MAX", "MIN", "MAX"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("opening", ["1 5 9", "1 2 3 5 7 9"])
def test_a_label_starts_on_the_branches_of_the_row_that_it_compares(size, opening):
    game = opened(opening)
    lines = draw(game, size)
    labels = [(y, re.search("MAX|MIN", row)) for y, row in enumerate(rows_of(lines))]
    labels = [(y, found[0]) for y, found in labels if found]
    assert len(labels) >= 2
    for y, name in labels:
        assert re.search("[─━]{3}", rows_of(lines)[y])
        beside = targets([lines[y + 1]], "path")
        assert {game.view().page.tree.is_max(path[:-1]) for path in beside} == {name == "MAX"}


def test_a_large_window_uses_its_room():
    game = start(TreeSettings())
    assert len(boards_in(draw(game, (120, 40)))) == 1 + 9 + 8 + 7 + 6
    assert "┼" in boards_in(draw(game, (120, 40)))[(0,)]


def test_the_value_that_is_taken_is_filled_and_the_way_down_is_one_heavy_line():
    game = opened("1 5 9")
    Controls(game).type("3")
    lines = draw(game, (80, 24))
    filled = [part.style.meta["path"] for part in parts_of(lines) if part.style.reverse]
    assert filled == [(1,), (2, 6), (2, 6, 3)]
    assert re.search("┌─+┲━+┯━+┹─+┬─+┬─+┐", words_of(lines))


def test_the_arrows_stop_at_the_edges_without_a_complaint():
    game = opened("1 5 9")
    controls = Controls(game)
    game.take_events()
    for step, chosen in [((1, 0), (7,)), ((-1, 0), (1,)), ((0, 1), None), ((0, -1), ())]:
        for _ in range(12):
            controls.arrow(*step)
        tree = game.view().page.tree
        assert tree.board(tree.chosen).is_over if chosen is None else tree.chosen == chosen
    assert game.take_events() == []


def test_a_click_chooses_that_board():
    game = opened("1 5 9")
    for path in [(1, 5), (6,), ()]:
        assert path in targets(draw(game, (80, 24)), "path")
        Controls(game).click({"path": path})
        assert game.view().page.tree.chosen == path
    Controls(game).click({"path": (4,)})  # From a tree that was drawn before.
    assert game.view().page.tree.chosen == ()


def test_the_help_names_minimax_and_fits_every_window():
    for size in SIZES:
        text = words_of(draw(opened("5"), size, overlay=Overlay.HELP))
        assert tree_wording.MINIMAX in text


def test_a_finished_board_is_a_tree_with_no_rows():
    game = start(TreeSettings(Game.starting(Position.from_board("XXXOO...."))))
    for size in LOOKED_AT:
        assert set(check_frame(game, size, "utf-8")) == {()}
        assert "move" not in rows_of(draw(game, size))[-1]
    Controls(game).arrow(1, 0)
    assert "no move can follow" in say(game, "9")
