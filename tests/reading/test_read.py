"""Positions as people write them, and as this program prints them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.contract.calling import call, refusal, report
from tests.support import oracle
from tests.support.modes import new_play, point, say
from tictactoe import Mark, Position, Rules
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game, parse_game
from tictactoe.game.position import cell_string
from tictactoe.game.rules import CLASSIC, SIDES
from tictactoe.reading.errors import UnfinishedError
from tictactoe.reading.reader import O_STARTED, read
from tictactoe.text import InputError
from tictactoe.ui.plain import board_text
from tictactoe.ui.screen.frame import draw_frame
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import Window

quick = settings(max_examples=60, derandomize=True, deadline=None)


@st.composite
def games(draw):
    rules = Rules(draw(st.sampled_from(SIDES)), draw(st.sampled_from(SIDES)))
    game = Game.starting(Position(first=draw(st.sampled_from(Mark)), rules=rules))
    for cell in draw(st.permutations(range(rules.size)))[: draw(st.integers(2, rules.size))]:
        game = game if game.position.is_over else game.play(cell)
    return game


@quick
@given(games())
def test_a_game_from_a_board_is_written_as_legal_moves(game):
    later = Game.starting(game.positions[-2], game.moves[-1:])
    assert parse_game(format_game(later), game.position.rules).position == game.position


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("  0 1 2\n0 X - -\n1 - O -\n2 - - X", "X...O...X"),
        ("0 0 1\n0 2 0\n0 0 0", "..X.O...."),
        ("[[1,1],\n[0,0]]", "O...X...."),
    ],
)
def test_a_board_that_comes_line_by_line_is_waited_for(text, cells):
    lines = text.splitlines(keepends=True)
    for count in range(1, len(lines)):
        with pytest.raises(UnfinishedError):
            read("".join(lines[:count]))
    assert cell_string(read(text).game.position) == cells


PIECES = [*"XO0123.-_|[](),/' \n\t+", "---", "X|O|_\n", "[X,O,_]", "Moves:", "[]", "XO.\n"]


@settings(quick, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_read_or_refused_and_moves_stay_moves(text):
    try:
        moves = parse_game(text)
    except InputError:
        with suppress(InputError):  # Any other error fails the test.
            read(text)
    else:
        assert read(text).game == moves


def with_hints(position):
    labels = dict.fromkeys(position.legal_moves, "tie=1")
    return board_text(position, Numbering(position.rules), labels)


@quick
@given(games())
@pytest.mark.slow
def test_our_own_boards_read_back(game):
    position, rules = game.position, game.position.rules
    plain = (board_text(position, Numbering(rules, numpad)) for numpad in (False, True))
    for text in (with_hints(position), *plain):
        assert read(text, rules, position.turn).game.position == position, text


LONG_GAME = "1 2 3 4 5 6 8 7 10 9 12 11 14 13 16 15 18 17 19 20 21 22 23 24"


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize(
    ("opening", "typed", "rules"),
    [
        ("-", [], CLASSIC),
        ("1 5 9", [], CLASSIC),
        ("1 5 9", ["3", "w"], CLASSIC),
        ("1 5 9", ["3", "4"], CLASSIC),
        ("1 5 9", ["3", "4", "r"], CLASSIC),
        ("O1 X6 O12 X7", ["h"], Rules(4, 3)),
        ("O1 X6", [], Rules(4, 4, 3)),
        (LONG_GAME, ["r"], Rules(6, 6, 6)),
    ],
)
@pytest.mark.slow
def test_a_copy_of_the_screen_is_read_by_its_moves_or_refused(opening, typed, rules, encoding):
    game = new_play(opening, hints=True, rules=rules)
    say(game, *typed)
    point(game, 6)
    view = game.view()
    for size in [(30, 12), (40, 12), (44, 18), (59, 20), (80, 24), (120, 40), (200, 60)]:
        lines = draw_frame(Window(size, encoding), view, ScreenState(view))
        text = "\n".join("".join(part.text for part in line) for line in lines).strip()
        if size[0] >= 80 or "Moves:" in text:
            assert read(text, rules).game.position == view.page.shown_game.position, text
        with pytest.raises(InputError):
            read(text.replace("Moves:", "      "), rules)
        with pytest.raises(InputError):
            read(text, Rules(5, 5))


@pytest.mark.parametrize(
    ("text", "cells", "turn"),
    [
        ("0 | 0 | 0/1 | 0 | 0/2 | 1 | 0", "...X..OX.", "O"),
        ("0 . X/. . ./. . .", "O.X......", "X"),
        ("1 2 ./. . ./. . .", "XO.......", "X"),
        ("X _ _/_ O _/_ _ _", "X...O....", "X"),
        ("0 1 2/1 2 0/2 0 1", ".XOXO.O.X", "X"),
        ("X.OX.O...", "X.OX.O...", "X"),
        (" X O X O ", ".X.O.X.O.", "X"),
        ("My 3 x 3 board/X../.O./...", "X...O....", "X"),
        ("I am O/X../.O./..X", "X...O...X", "O"),
        *(
            (f"X../.O./.../{words}", "X...O....", "O")
            for words in ("O's move", "Turn: O", "Next player: O", "it is o\u2019s turn")
        ),
    ],
)
def test_boards_that_could_be_misread(text, cells, turn):
    position = Position.from_board(text.replace("/", "\n"))
    assert (cell_string(position), position.turn) == (cells, turn)


@pytest.mark.parametrize("words", ["O goes now", "I am O", "Am Zug: O", "X to move. O to move."])
@pytest.mark.parametrize("board", ["X . .\n. O .\n. . .", "[[X, _, _], [_, O, _], [_, _, _]]"])
def test_unclear_words_about_a_side_get_a_question(board, words):
    text = f"{board}\n{words}"
    assert re.search(r"who is to move\?.*--turn X or --turn O", refusal("explain", text))
    assert Position.from_board(text, turn="O").turn == "O"


@pytest.mark.parametrize(
    "text",
    [
        "X|O|.   X|.|.\n.|.|.   .|O|.\n.|.|.   .|.|.",
        "X |   | O    X | X | O\n  | O |        | O |\n  |   | X      |   | X",
        "X O .    X . .\n. . .    . O .\n. . .    . . .",
        "XO.\tX..\n...\t.O.\n...\t...",
    ],
)
def test_two_boards_side_by_side(text):
    assert "There are two boards" in refusal("explain", text)


@pytest.mark.parametrize(
    ("board", "is_said"),
    [("XXX/O.O/.O.", True), ("O../.../...", True), ("XXX/O.O/...", False), ("OOO/X.X/.X.", False)],
)
def test_it_is_said_when_o_must_have_started(board, is_said):
    done = call("explain", board)
    assert done.returncode == 0
    assert (O_STARTED in done.stdout) == is_said


@pytest.mark.slow
def test_nine_characters_with_spaces_are_a_board():
    for position in [*oracle.reachable(Mark.X), *oracle.reachable(Mark.O)]:
        cells = oracle.board_of(position)
        assert oracle.board_of(read(cells.replace(".", " ")).game.position) == cells


def test_a_zero_for_the_turn_is_o():
    assert report("explain", "X...O....", "--turn", "0")["turn"] == "O"
