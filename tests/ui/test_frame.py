from itertools import pairwise, product

import pytest

from tests.support.boards import BOARDS, FIVE, board_name
from tests.support.modes import new_play, say
from tictactoe.ui.screen.frame import MORE, Frame, smallest_window
from tictactoe.ui.screen.state import Page, ScreenState

COLUMNS, ROWS = (30, 40, 46, 58, 59, 70, 71, 80, 120, 200), (12, 16, 19, 20, 23, 24, 29, 40, 50)
SIZES = list(product(COLUMNS, ROWS))


def draw(game, size, encoding="utf-8", news=(), **state):
    screen = ScreenState(game.view())
    screen.follow(game.view(), news)
    vars(screen).update(state)
    lines = Frame(game.view(), screen, size, encoding).render()
    assert len(lines) <= size[1]
    assert max(sum(len(part.text) for part in line) for line in lines) <= size[0]
    return lines


def words_of(lines):
    return " ".join(" ".join("".join(part.text for part in line) for line in lines).split())


def targets(lines, kind):
    """What can be clicked, once for each character of it."""
    parts = [part for line in lines for part in line if part.style and kind in part.style.meta]
    return [part.style.meta[kind] for part in parts for _ in part.text]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_every_window_shows_all_that_is_needed_to_play(encoding):
    game = new_play("2 9 8", hints=True)
    say(game)
    for size in SIZES:
        lines = draw(game, size, encoding)
        text = words_of(lines)
        for needed in ("Your move (O)", "Hints: 000020000", "Ties", "WIN = 2", "m menu", "? help"):
            assert needed in text, size
        assert text.count("LOSE = 0") == 5
        assert text.count("Unbeatable") == 1
        assert text.isascii() == (encoding == "ascii")
        assert set(targets(lines, "cell")) == set(range(9))
        assert set(targets(lines, "key")) == set("huwrm?q")


@pytest.mark.parametrize(
    ("opening", "options"), [("1 5 9", {}), ("13 7 9 17 12 14 8 18 3", {"rules": FIVE})]
)
def test_a_larger_window_never_shows_less(opening, options):
    game = new_play(opening, hints=True, **options)
    say(game)
    parts = ("Tic-tac-toe", "in a row", "Ties", "Moves:", "Hints:", "counts", "in two", "undo")
    shown = {}
    for size in SIZES:
        lines = draw(game, size)
        area = targets(lines, "cell").count(0)
        shown[size] = area, {part for part in parts if area and part in words_of(lines)}
    steps = [((a, rows), (b, rows)) for a, b in pairwise(COLUMNS) for rows in ROWS]
    steps += [((columns, a), (columns, b)) for a, b in pairwise(ROWS) for columns in COLUMNS]
    for smaller, larger in steps:
        assert shown[smaller][0] <= shown[larger][0], (smaller, larger)
        assert shown[smaller][1] <= shown[larger][1], (smaller, larger)
    assert shown[80, 24][0] < shown[120, 40][0] < shown[200, 50][0]
    assert shown[80, 24][1] == set(parts)


@pytest.mark.parametrize("keys", ["", "y", "y5r", "m"])
def test_help_fits_every_window(keys):
    game = new_play()
    say(game, *keys)
    for size in SIZES:
        text = words_of(draw(game, size, page=Page.HELP))
        assert "Any key goes back." in text
        assert "yes" not in text


def test_the_whole_menu_is_on_one_page():
    game = new_play()
    say(game, "m")
    text = words_of(draw(game, (80, 24)))
    assert "[Play] Two players Watch Puzzles Learn" in text
    assert "Easy Medium Hard [Unbeatable] Board [3x3] 4x4 5x5 6x5 6x6" in text
    assert "In a row [3] You are [O] X Start Back You against the computer." in text
    for size in SIZES:
        text = words_of(draw(game, size))
        for needed in ("[Play]", "[Unbeatable]", "Start Back", "the computer.", "--opponent", "q"):
            assert needed in text, size


@pytest.mark.parametrize("size", [(29, 12), (30, 11)])
def test_too_small(size):
    assert "needs a window of 30x12" in words_of(draw(new_play(), size))


def test_the_cursor_the_last_move_and_the_winning_line_need_no_colour():
    game = new_play("1 5 9 3")
    assert "|> O <| +---" in words_of(draw(game, (30, 12), "ascii"))
    assert "# O #" in words_of(draw(game, (30, 12), "ascii", cursor=4))
    say(game, "2")
    assert words_of(draw(game, (30, 12), "ascii")).count("* O *") == 3


@pytest.mark.parametrize("rules", [each for each in BOARDS if each.line == 3], ids=board_name)
def test_every_board_fits_80x24_and_its_smallest_window(rules):
    game = new_play("1", rules=rules, hints=True)
    say(game)
    for size in ((80, 24), smallest_window(rules)):
        lines = draw(game, size)
        for needed in (
            "Your move (O)",
            f"Hints: {game.view().page.hints.digits}",
            "Ties",
            "m menu",
        ):
            assert needed in words_of(lines), size
        assert set(targets(lines, "cell")) == set(range(rules.size))


def test_messages_are_whole_or_show_that_they_are_cut():
    game = new_play("1 5 9 3", hints=True)
    say(game)
    game.activity.why(6)
    while task := next(game.tasks(), None):
        task.run()
    news, cuts = game.take_news(), set()
    for size in SIZES:
        text = words_of(draw(game, size, news=news))
        cuts.add(MORE in text)
        if MORE in text:
            text = words_of(draw(game, size, news=news, page=Page.MESSAGES))
        assert all(note.text in text for note in news), size
    assert cuts == {True, False}


def test_a_review_keeps_its_reason_and_its_strip():
    game = new_play("1 5 9")
    say(game, "3", "8", "r", "5")
    for size in ((40, 20), (80, 24)):
        text = words_of(draw(game, size))
        for needed in (*game.view().page.captions, "wins = = = X"):
            assert needed in text


def test_a_reason_is_drawn_at_every_size_without_colour():
    game = new_play("5")
    say(game, "why 2")
    for size in SIZES:
        text = words_of(draw(game, size, "ascii"))
        for needed in ("1st", "2nd", "3rd", "fork", "threat", "better", "="):
            assert needed in text, size
