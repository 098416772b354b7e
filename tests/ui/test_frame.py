import re
from itertools import pairwise

import pytest
from rich.color import ColorSystem

from tests.support.boards import BOARDS, FIVE, board_name
from tests.support.frames import (
    COLUMNS,
    LOOKED_AT,
    ROWS,
    SIZES,
    draw,
    in_cell,
    panel_words,
    parts_of,
    rows_of,
    targets,
    words_of,
)
from tests.support.modes import captions, moves, new_play, point, say, settle, start
from tests.support.slow import slow
from tictactoe import Mark, Rules
from tictactoe.modes.inputs import Typed
from tictactoe.modes.settings import WatchSettings
from tictactoe.ui.screen.frame import smallest_window
from tictactoe.ui.screen.panel import MORE
from tictactoe.ui.screen.state import Overlay
from tictactoe.ui.theme import theme


def settled(*arguments, keys="", **options):
    game = new_play(*arguments, **options)
    say(game, *keys)
    return game


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_every_window_shows_all_that_is_needed_to_play(encoding):
    game = settled("2 9 8", hints=True)
    for size in SIZES:
        lines = draw(game, size, encoding)
        text = words_of(lines)
        for needed in ("Your move (O)", "Hints: 000020000", "Ties", "1-9 play", "m menu", "? help"):
            assert needed in text, size
        assert text.count("0 lose") == 5
        assert re.search(r"2 win[★*]", in_cell(lines, 4))
        assert text.isascii() == (encoding == "ascii")
        assert set(targets(lines, "cell")) == set(range(9))


@pytest.mark.parametrize(
    ("opening", "filled"),
    [("1 5 9", ["1 tie★"] * 4), ("", ["1 tie★"] * 4), ("1 4 2 5", ["2 win★"]), ("5 2 1", [])],
)
def test_only_the_best_cells_are_filled_and_only_behind_their_words(opening, filled):
    for size in LOOKED_AT:
        parts = parts_of(draw(settled(opening, hints=True), size))
        texts = [part.text.strip() for part in parts if part.style.reverse]
        assert [text for text in texts if text not in list(Mark)] == filled


@pytest.mark.parametrize(
    ("opening", "words"),
    [
        ("1 2 5 3", "★ is the fastest win: one move."),
        ("", "★ sets the best trap: a wrong reply lets you win."),
        ("1 5 9", "★ keeps the tie."),
    ],
)
def test_the_panel_says_what_the_star_means(opening, words):
    assert words in panel_words(draw(settled(opening, hints=True), (80, 24)))


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (120, 40)])
@pytest.mark.parametrize("keys", ["", "w", "r", "3r"])
def test_while_hints_are_on_the_help_explains_them(size, keys):
    game = settled("1 5 9", hints=True, keys=keys + "h" * ("r" in keys))
    text = words_of(draw(game, size, overlay=Overlay.HELP))
    for words in ("2 win, 1 tie, 0 lose how", "★ the move", "a trap a safe", "Hints: the", "q "):
        assert words in text
    say(game, "h")
    assert "trap" not in words_of(draw(game, size, overlay=Overlay.HELP))


@pytest.mark.slow
def test_pointing_covers_nothing():
    game = settled("1 5 9", hints=True)
    for size in SIZES:
        point(game, None)
        before = draw(game, size)
        point(game, 6)
        after = draw(game, size)
        assert [in_cell(before, cell) for cell in range(9)] == [
            in_cell(after, cell) for cell in range(9)
        ]
        assert "┏" in words_of(after)
        assert "┏" not in words_of(before)


@pytest.mark.parametrize(
    ("opening", "options"), [("1 5 9", {}), ("13 7 9 17 12 14 8 18 3", {"rules": FIVE})]
)
@pytest.mark.slow
def test_a_larger_window_never_has_a_smaller_board(opening, options):
    game = settled(opening, hints=True, **options)
    area = {size: targets(draw(game, size), "cell").count(0) for size in SIZES}
    steps = [((a, rows), (b, rows)) for a, b in pairwise(COLUMNS) for rows in ROWS]
    steps += [((columns, a), (columns, b)) for a, b in pairwise(ROWS) for columns in COLUMNS]
    assert all(area[smaller] <= area[larger] for smaller, larger in steps)
    assert area[80, 24] < area[120, 40] < area[200, 50]


@pytest.mark.parametrize("rules", [each for each in BOARDS if each.line == 3], ids=board_name)
def test_every_board_fits_80x24_and_its_smallest_window_with_a_margin(rules):
    game = settled("1", rules=rules, hints=True)
    for size in ((80, 24), smallest_window(rules)):
        lines = draw(game, size)
        for needed in ("Your move (O)", "m menu"):
            assert needed in words_of(lines), size
        assert ("Hints:" in words_of(lines)) == (rules.size == 9)
        assert set(targets(lines, "cell")) == set(range(rules.size))
        assert not targets([lines[1], lines[-2]], "cell")
        assert all(row[:1] in ("", " ") for row in rows_of(lines))


@pytest.mark.parametrize("keys", ["", "y", "y5w", "y5r", "m"])
def test_every_key_in_the_bar_has_its_word_and_the_main_one_stays(keys):
    game = settled(keys=keys)
    for columns in range(30, 81):
        bar = rows_of(draw(game, (columns, 24)))[-1].strip()
        assert re.match(r"\S*(Enter|1-9) \w+", bar)
        assert all(" " in label for label in re.split(" {2,}", bar))
        assert "? help" in bar


@pytest.mark.parametrize("keys", ["", "y", "y5r", "m"])
def test_help_fits_every_window_and_has_every_key(keys):
    game = settled(keys=keys)
    for size in SIZES:
        rows = rows_of(draw(game, size, overlay=Overlay.HELP))
        assert any("Any key goes back." in row for row in rows)
        explained = {command.key for command in game.view().keys.commands if command.meaning}
        assert explained - {"?"} <= set(re.findall(r"(?<!\S)(\S) {2,}\w", "\n".join(rows)))


def test_the_menu_is_a_centred_card():
    game = settled(keys="m")
    text = panel_words(draw(game, (80, 24)))
    assert "[Play] Two players Watch Puzzles Learn" in text
    assert "Easy Medium Hard [Unbeatable] Board [3x3] 4x4 5x5 6x5 6x6 You are [O] X" in text
    for size in SIZES:
        lines = draw(game, size)
        for needed in ("[Play]", "[Unbeatable]", "Start", "Back", "the computer.", "--opponent"):
            assert needed in words_of(lines), size
        (top,) = (row for row in rows_of(lines) if "╭" in row)
        assert abs(top.index("╭") - (size[0] - 1 - top.index("╮"))) <= 1


@pytest.mark.parametrize("size", [(29, 12), (30, 11)])
def test_too_small(size):
    assert "needs a window of 30x12" in words_of(draw(new_play(), size))


def test_the_cursor_the_last_move_and_the_winning_line_need_no_colour():
    game = settled("1 5 9 3")
    assert in_cell(draw(game, (30, 12), "ascii"), 2) == "> O <"
    point(game, 4)
    assert "# O #" in words_of(draw(game, (30, 12), "ascii"))
    say(game, "2")
    assert words_of(draw(game, (30, 12), "ascii")).count("-/-") == 2


def test_each_ending_has_its_own_banner_first_and_dims_the_other_marks():
    banners = set()
    for opening, key, words in [
        ("1 4 2 5", "3", "★ You win! ★"),
        ("1 5 9 3", "2", "Computer wins."),
        ("5 1 3 7 4 6 8 2", "9", "It's a tie."),
    ]:
        game = new_play(opening)
        game.take_events()
        game.handle(Typed(key))
        settle(game)
        lines = draw(game, (80, 24), events=game.take_events())
        assert re.search(f"Ties . {words}", panel_words(lines))
        (style,) = (part.style for part in parts_of(lines) if words in part.text)
        banners.add(style)
        bright = {
            part.style.meta["cell"]
            for part in parts_of(lines)
            if "█" in part.text and part.style.bold
        }
        assert bright == {"3": {0, 1, 2}, "2": {2, 4, 6}, "9": set(range(9))}[key]
    assert len(banners) == 3


def test_words_are_whole_or_show_that_they_are_cut():
    game, cuts = settled("1 5 9 3", hints=True), set()
    point(game, 6)
    for size in SIZES:
        text = panel_words(draw(game, size))
        cuts.add(MORE in text)
        if MORE in text:
            text = words_of(draw(game, size, overlay=Overlay.WORDS))
        assert all(" ".join(caption.split()) in text for caption in captions(game)), size
    assert cuts == {True, False}


def test_a_review_has_a_graph():
    lines = draw(settled("1 5 9", keys="38r"), (80, 24))
    assert re.search(r"X can win O3─+X7─+O8─+X4─+ Tie X1─+O5─+X9─+", words_of(lines))
    _, under_title, *_, over_graph, _, _, under_graph, keys = rows_of(lines)
    assert (under_title + over_graph + under_graph).strip() == ""
    assert keys.count("e tree") == 1
    assert "O can win" in words_of(draw(settled("1 5 9", keys="38r"), (80, 25)))


def test_the_better_cells_are_marked_once_they_are_told():
    for keys, marked in (("38r", []), ("38ra", [1, 3, 5, 7])):
        for size in LOOKED_AT:
            lines = draw(settled("1 5 9", keys=keys), size)
            assert [cell for cell in range(9) if "better" in in_cell(lines, cell)] == marked


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("moves", ["O4 X1 O5 X2 6", "O2 X1 O5 X3 8", "O1 X2 O5 X3 9"])
def test_a_line_does_not_run_through_the_hole_of_an_o(moves, size):
    def middle_of_cell_5(game):
        rows = [in_cell([line], 4) for line in draw(game, size)]
        rows = [row for row in rows if row]
        return re.search("█.*█", rows[len(rows) // 2])[0]

    opening, key = moves.rsplit(" ", 1)
    assert middle_of_cell_5(settled(opening, keys=key)) == middle_of_cell_5(settled(opening))


def test_a_winning_column_is_struck_through_inside_its_cells_too():
    lines = draw(settled("1 2 4 3", keys="7"), (80, 24))
    assert all("┃" in in_cell(lines, cell) for cell in (0, 3, 6))


def test_the_graph_of_a_long_game_has_every_move():
    opening = "1 2 3 4 5 6 8 7 10 9 12 11 14 13 16 15 18 17 19 20 21 22 23 24 25 26 27 28 29 30"
    game = settled(opening, rules=Rules(6, 6, 6), opponent=None, keys="r")
    assert words_of(draw(game, (80, 24))).count("●") == 30


def test_a_reason_is_drawn_as_moves_in_place_of_the_hints_at_every_size():
    game = settled("5", hints=True, keys=["why 2"])
    for size in SIZES:
        lines = draw(game, size, "ascii")
        for cell, tag in {1: "o|O", 0: "threat", 8: "block", 6: "fork"}.items():
            # These cells are also the better ones. The smallest have room for one word.
            assert re.search(
                tag if size[1] >= 20 and size[0] >= 70 else f"{tag}|better", in_cell(lines, cell)
            ), size
        assert "#" in in_cell(lines, 3)
        assert not re.search("0 lose|1 tie|Hints:", words_of(lines))


def test_with_sixteen_colours_no_two_meanings_share_one():
    styles = theme(has_few_colours=True).styles
    colours = [styles[name].color for name in ("X", "O", "win", "tie", "error", "key", "muted")]
    assert {colour.system for colour in colours} == {ColorSystem.STANDARD}
    assert len({colour.number % 8 for colour in colours}) == len(colours)


def watched(steps, hints=False):
    game = start(WatchSettings(), hints=hints)
    game.handle(Typed("p"))
    say(game, *"s" * steps)
    return game


@pytest.mark.parametrize("hints", [False, slow(True)])
@pytest.mark.parametrize("steps", [slow(1), slow(2), 8, slow(9)])
def test_every_window_has_all_the_words_of_a_watched_game_or_says_that_it_drops_some(steps, hints):
    game = watched(steps, hints)
    everything = [" ".join(each.split()) for each in (*captions(game), f"Moves: {moves(game)}")]
    for size in SIZES:
        text = panel_words(draw(game, size))
        assert (MORE in text) != all(words in text for words in everything), size
        behind_tab = words_of(draw(game, size, overlay=Overlay.WORDS))
        assert all(words in behind_tab for words in everything), size


@pytest.mark.parametrize("steps", range(10))
def test_a_paused_game_keeps_the_hints_in_the_key_bar(steps):
    assert "h hints" in rows_of(draw(watched(steps), (80, 24)))[-1]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (60, 16)])
def test_a_diagonal_is_dots_in_a_straight_line_and_covers_no_mark_or_tag(size):
    game = settled("5 2 1", opponent=None, keys="w")
    rows = rows_of(draw(game, size))
    dots = [(row.index("●"), y) for y, row in enumerate(rows) if "●" in row]
    assert len(dots) >= 2
    steps = [(x - next_x, next_y - y) for (x, y), (next_x, next_y) in pairwise(dots)]
    assert {across for across, down in steps if down == 1} <= {2}
    assert all(tag in " ".join(rows) for tag in ("threat", "block", "fork"))


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize("side", [4, 5, 6])
def test_on_a_larger_board_a_mark_is_as_tall_as_its_cell_and_a_win_is_filled(side, encoding):
    diagonal = [step * (side + 1) for step in range(4)]
    opening = " ".join(f"{cell + 1} {number}" for number, cell in enumerate(diagonal[:3], start=2))
    game = settled(opening, rules=Rules(side, side), keys=[str(diagonal[3] + 1)])
    lines = draw(game, (80, 24), encoding)
    rows_of_cell = [line for line in lines if 1 in targets([line], "cell")]
    assert all(in_cell([line], 1) for line in rows_of_cell)
    parts = [part for part in parts_of(lines) if "cell" in part.style.meta]
    assert {part.style.meta["cell"] for part in parts if part.style.reverse} == set(diagonal)
    assert all(part.style.reverse for part in parts if part.style.meta["cell"] in diagonal)
