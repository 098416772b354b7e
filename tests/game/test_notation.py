import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import oracle
from tictactoe import Mark
from tictactoe.game.notation import Numbering, format_game, parse_game
from tictactoe.text import InputError


@pytest.mark.parametrize(
    "text", ["5 1 9", "519", "x5,o1,x9", " 5, 1,\t9 ", "Moves: X5 O1 X9", "X5O1X9", "X5 1 9"]
)
def test_ways_to_write_a_game(text):
    assert format_game(parse_game(text)) == "X5 O1 X9"


@pytest.mark.parametrize("first", Mark)
def test_a_printed_game_reads_back(first):
    for position, moves in list(oracle.reachable(first).items())[1::7]:
        assert parse_game(Numbering().moves(first, moves)).position == position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 1 5", "move 3: cell 5 is taken"),
        ("5 0", "move 2: there is no cell 0: cells count from 1"),
        ("5 10", "move 2: there is no cell 10"),
        ("5 -1", "move 2: there is no cell -1"),
        ("O5 O1", "move 2: it is X's turn"),
        ("1 4 2 5 3 6", "move 6: the game is already over: X has won"),
        ("5 \x1b[2J", r'move 2: "\x1b[2J" is not a cell'),
        ("5 \u0663", 'move 2: "\u0663" is not a cell'),
        ("5 " + "9" * 5000, "move 2: there is no cell 999999999...:"),
    ],
)
def test_a_bad_game_gets_the_place_and_cause(text, message):
    with pytest.raises(InputError) as caught:
        parse_game(text)
    assert str(caught.value).startswith(message)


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
