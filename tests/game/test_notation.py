import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import oracle
from tictactoe import Mark
from tictactoe.game.notation import Numbering, format_game, parse_game
from tictactoe.text import InputError


@pytest.mark.parametrize("first", Mark)
def test_a_printed_game_reads_back(first):
    for position, moves in list(oracle.reachable(first).items())[1::7]:
        assert parse_game(Numbering().moves(first, moves)).position == position


@given(st.text("XOxo0123456789 ,-:\u00b2", max_size=12))
def test_any_text_is_a_game_or_a_clear_error(text):
    try:
        game = parse_game(text)
    except InputError as error:
        assert str(error).startswith("move ")
    else:
        assert parse_game(format_game(game)) == game


def test_numpad_keys_and_labels_agree():
    numpad = Numbering(numpad=True)
    assert [numpad.number(cell) for cell in range(9)] == [7, 8, 9, 4, 5, 6, 1, 2, 3]
    assert [numpad.cell(key) for key in "789456123"] == list(range(9))
