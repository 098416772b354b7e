import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import oracle
from tictactoe import Mark, Position, Rules
from tictactoe.game.history import Game
from tictactoe.game.notation import (
    MoveError,
    Numbering,
    Reading,
    format_game,
    parse_game,
    state_text,
)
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


@pytest.mark.parametrize("text", ["o5,x1;o9", "Moves: O5 X1 O9", "O5X1O9", "O5 1 9"])
def test_ways_to_write_a_game(text):
    assert format_game(parse_game(text)) == "O5 X1 O9"


def test_digits_run_together_only_where_each_cell_has_one():
    assert parse_game("12").moves == (0, 1)
    assert parse_game("12", Rules(4, 3)).moves == (11,)
    assert parse_game("-").moves == ()


@pytest.mark.parametrize(
    ("text", "message", "fits_larger_board"),
    [
        ("5 a", 'move 2: "a" is not a cell: cells are 1-9', False),
        ("5 -0", "move 2: there is no cell 0: cells count from 1 (1-9)", False),
        ("5 -1", "move 2: there is no cell -1: cells are 1-9", False),
        ("5 10", "move 2: there is no cell 10: cells are 1-9", True),
        ("5 o36", "move 2: there is no cell 36: cells are 1-9", True),
        ("5 37", "move 2: there is no cell 37: cells are 1-9", False),
        ("5 1234567890", "move 2: there is no cell 123456789...: cells are 1-9", False),
        ("9 9", "move 2: cell 9 is taken", False),
        ("X5 X1", "move 2: it is O's turn, not X's", False),
        ("1 4 2 5 3 6", "move 6: the game is already over: X has won", False),
        ("5137468291", "move 10: the game is already over: the board is full", False),
    ],
)
def test_a_wrong_move_gets_its_place_and_its_cause(text, message, fits_larger_board):
    with pytest.raises(MoveError) as caught:
        parse_game(text)
    assert (str(caught.value), caught.value.fits_larger_board) == (message, fits_larger_board)


@pytest.mark.parametrize(
    ("moves", "words"), [("5", "O to move."), ("14253", "X wins."), ("513746829", "It's a tie.")]
)
def test_the_state_in_words(moves, words):
    assert state_text(parse_game(moves).position) == words


def test_marks_that_were_given_are_written_as_moves_in_turn():
    for position in oracle.unfinished()[::7]:
        game = Game.starting(position, position.legal_moves[:1])
        assert game.given_marks == 9 - len(position.legal_moves)
        assert parse_game(format_game(game)).position == game.position


def test_a_reading_is_a_game_with_no_notes_unless_it_says_so():
    assert Reading(Game.starting(Position()))[1:] == ((), False)


def test_a_game_can_be_rewound():
    game = parse_game("5 1 9 3")
    assert (game.last_move, game.rewound_to(0).last_move) == (2, None)
    assert game.rewound_to(2) == parse_game("5 1")
    assert list(game.turns()) == [
        (Position.from_moves(game.moves[:n]), game.moves[n]) for n in range(4)
    ]


def test_a_line_is_written_from_its_lowest_number():
    assert Numbering(numpad=True).line((0, 4, 8)) == "3-5-7"
