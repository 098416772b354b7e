import re
from random import Random

import pytest

from tests.support.frames import LOOKED_AT, SIZES, draw, parts_of, rows_of, targets, words_of
from tests.support.modes import new_play, say, start
from tests.support.slow import slow
from tictactoe import Position
from tictactoe.coach import tree_wording
from tictactoe.game.history import Game
from tictactoe.modes.settings import TreeSettings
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
        if "branch" in part.style.meta and not re.fullmatch(r"[◂<]?\d[▸>]?", part.text):
            place = part.style.meta["branch"]
            boards[place] = boards.get(place, "") + part.text
    return boards


def check_frame(game, size, encoding):
    page = game.view().page
    tree = page.tree
    lines = draw(game, size, encoding)
    text = words_of(lines)
    assert text.isascii() == (encoding == "ascii")
    stories = [tree_wording.story(tree, page.voice, is_short=each) for each in (False, True)]
    assert any(story in text for story in stories)
    assert page.voice.numbering.moves(tree.side, tree.chosen_moves) in rows_of(lines)[0]
    assert re.search("Esc done.* \\? help", rows_of(lines)[-1])
    assert "follow" in text

    boards = boards_in(lines)
    framed = [place for place, drawn in boards.items() if re.search("[┃#]", drawn)]
    assert framed == [(tree.depth, tree.chosen)]
    for (depth, cell), drawn in boards.items():
        branch = tree.rows[depth].branch(cell)
        marks = "".join(branch.position[each] or "" for each in range(9))
        assert re.sub("[^XO]", "", drawn) == marks
        assert re.search(f"{branch.value:d} {['lose', 'tie', 'win'][branch.value]}", drawn)

    in_sight = sum(depth == tree.depth for depth, _ in boards)
    counts = [
        int(part.text.strip("◂▸<>"))
        for part in parts_of(lines)
        if re.fullmatch(r"[◂<]\d|\d[▸>]", part.text) and part.style.meta["branch"][0] == tree.depth
    ]
    assert in_sight + sum(counts) == len(tree.rows[tree.depth].branches)


@pytest.mark.parametrize(
    ("sizes", "walks"), [(LOOKED_AT, 1), slow([*SIZES, (31, 15), (74, 14), (110, 36)], 3)]
)
def test_every_window_shows_the_chosen_board_whole_and_counts_what_is_out_of_sight(sizes, walks):
    rng = Random(1)
    for size in sizes:
        for opening in ["", "5", "1 2 5 9"][:walks]:
            game = opened(opening)
            controls = Controls(game)
            while not game.view().page.tree.chosen_board.is_over:
                tree = game.view().page.tree
                controls.type(str(rng.choice(tree.boards[tree.depth].legal_moves) + 1))
                check_frame(game, size, rng.choice(["utf-8", "ascii"]))
                controls.enter()


def test_80x24_has_three_whole_rows_from_the_empty_board():
    lines = draw(start(TreeSettings()), (80, 24))
    assert len(boards_in(lines)) == 9 + 8 + 7
    assert "255,168 games can follow." in words_of(lines)
    assert words_of(lines).count("▲") == 3


def test_a_large_window_uses_its_room():
    game = start(TreeSettings())
    assert len(boards_in(draw(game, (120, 40)))) == 9 + 8 + 7 + 6
    assert "┼" in boards_in(draw(game, (120, 40)))[0, 0]


def test_the_value_that_is_taken_is_filled_and_a_double_line_leads_up_from_it():
    game = opened("1 5 9")
    Controls(game).type("3")
    lines = draw(game, (80, 24))
    filled = [part.style.meta.get("branch") for part in parts_of(lines) if part.style.reverse]
    assert filled == [None, (0, 1), (1, 6), (2, 3)]  # The first is the top.
    assert re.search("┌2─+▲╤4═+╤6═+╗7─+┐8", words_of(lines))


def test_the_arrows_stop_at_the_edges_without_a_complaint():
    game = opened("1 5 9")
    controls = Controls(game)
    game.take_news()
    for step, chosen in [((1, 0), (7,)), ((-1, 0), (1,)), ((0, 1), None), ((0, -1), (1,))]:
        for _ in range(12):
            controls.arrow(*step)
        tree = game.view().page.tree
        assert tree.chosen_moves == chosen if chosen else tree.chosen_board.is_over
    assert game.take_news() == []


def test_a_click_chooses_that_board():
    game = opened("1 5 9")
    for place in [(1, 5), (0, 6)]:
        assert place in targets(draw(game, (80, 24)), "branch")
        Controls(game).click({"branch": place})
        tree = game.view().page.tree
        assert (tree.depth, tree.chosen) == place


def test_the_help_names_minimax_and_fits_every_window():
    for size in SIZES:
        text = words_of(draw(opened("5"), size, overlay=Overlay.HELP))
        assert tree_wording.MINIMAX in text


def test_a_finished_board_is_a_tree_with_no_rows():
    game = start(TreeSettings(Game.starting(Position.from_board("XXXOO...."))))
    for size in LOOKED_AT:
        assert "X has won" in words_of(draw(game, size))
    Controls(game).arrow(1, 0)
    assert "no move can follow" in say(game, "9")
