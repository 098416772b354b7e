"""Positions as people write them, and as this program prints them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.modes import new_play, say
from tictactoe import Mark, Position, Rules
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, format_game, parse_game
from tictactoe.game.rules import CLASSIC, SIDES
from tictactoe.modes.view import Hints
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError
from tictactoe.tools.read import read
from tictactoe.tools.read.errors import UnfinishedError
from tictactoe.ui.plain import board_text
from tictactoe.ui.screen.frame import Frame
from tictactoe.ui.screen.state import ScreenState

quick = settings(max_examples=60, derandomize=True, deadline=None)


@st.composite
def games(draw):
    rules = Rules(draw(st.sampled_from(SIDES)), draw(st.sampled_from(SIDES)))
    game = Game.starting(Position(first=draw(st.sampled_from(Mark)), rules=rules))
    for cell in draw(st.permutations(range(rules.size)))[: draw(st.integers(2, rules.size))]:
        game = game if game.position.is_over else game.play(cell)
    return game


def with_hints(position):
    outcomes, distances = (dict.fromkeys(position.legal_moves, each) for each in (Outcome.LOSS, 3))
    return board_text(position, Numbering(position.rules), Hints(outcomes, distances, ""))


@quick
@given(games())
def test_a_game_from_a_board_is_written_as_legal_moves(game):
    later = Game.starting(game.positions[-2], game.moves[-1:])
    assert parse_game(format_game(later), game.position.rules).position == game.position


@pytest.mark.parametrize(
    "text", ["  0 1 2\n0 X - -\n1 - O -\n2 - - X", "0 0 1\n0 2 0\n0 0 0", "[[1,1],\n[0,0]]"]
)
def test_a_board_that_comes_line_by_line_is_waited_for(text):
    lines = text.splitlines(keepends=True)
    for count in range(1, len(lines)):
        with pytest.raises(UnfinishedError):
            read("".join(lines[:count]))
    assert read(text).game.position != Position()


PIECES = [*"XO0123.-_|[](),/' \n\t+", "---", "X|O|_\n", "[X,O,_]", "Moves:", "[]", "XO.\n"]


@settings(quick, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_read_or_refused_and_moves_stay_moves(text):
    reading = moves = None
    with suppress(InputError):
        reading = read(text)
    with suppress(InputError):
        moves = parse_game(text)
    assert moves is None or reading.game == moves


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize(
    ("opening", "typed", "rules"),
    [
        ("1 5 9", [], CLASSIC),
        ("1 5 9", ["3", "w"], CLASSIC),
        ("1 5 9", ["3", "4", "w"], CLASSIC),
        ("O1 X6 O12 X7", ["h"], Rules(4, 3)),
    ],
)
def test_the_live_screen_reads_back(opening, typed, rules, encoding):
    game = new_play(opening, hints=True, rules=rules)
    say(game, *typed, cursor=6)
    view = game.view(6)
    for size in [(40, 16), (59, 20), (80, 24), (100, 30), (120, 40), (200, 60)]:
        state = ScreenState(view)
        state.cursor = 6
        lines = Frame(view, state, size, encoding).render()
        text = "\n".join("".join(part.text for part in line) for line in lines)
        for copy in (text, text.replace("Moves:", "      ").strip()):
            assert read(copy, rules).game.position == view.page.game.position, copy


@quick
@given(games())
def test_our_own_boards_read_back(game):
    position, rules = game.position, game.position.rules
    plain = (board_text(position, Numbering(rules, numpad)) for numpad in (False, True))
    for text in (with_hints(position), *plain):
        assert read(text, rules, position.turn).game.position == position, text
