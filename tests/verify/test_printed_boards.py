"""Reading boards and questions from what a program prints."""

import re

import pytest

from tictactoe.verify.games.boards import find_boards
from tictactoe.verify.games.larger_boards import larger_size
from tictactoe.verify.games.output import Ending, Output
from tictactoe.verify.games.questions import may_want_a_move, offered_answers

PAD = "   |   |   \n"


def marks_of(board):
    return "".join(cell if cell in ("X", "O") else "." for cell in board)


@pytest.mark.parametrize(
    ("text", "spacing"),
    [
        ("X| |O\n-+-+-\n |X| \n-+-+-\n | |O", 2),
        ("x|_|o\n_|x|_\n_|_|o", 1),
        ("_X_|___|_O_\n___|_X_|___\n   |   | O ", 1),
        ("| X ||   || O |\n-----\n|   || X ||   |\n-----\n|   ||   || O |", 2),
        ("│ X │ 2 │ O │\n├───┼───┤\n│ 4 │ X │ 6 │\n├───┼───┤\n│ 7 │ 8 │ O │", 2),
        (f"{PAD} X |   | O\n{PAD}---\n{PAD}   | X |\n{PAD}---\n{PAD}   |   | O\n{PAD}", 4),
        ("  1   2   3\n1 X |   | O\n2   | X |  \n3   |   | O", 1),
        ("  | 1 | 2 | 3\nA | X |   | O\nB |   | X |\nC |   |   | O", 1),
        ("X |   | O | \n  | X |   | \n  |   | O | ", 1),
        ("X |   | O    1 | 2 | 3\n  | X |      4 | 5 | 6\n  |   | O    7 | 8 | 9", 1),
        ("1 | 2 | 3    X |   | O\n4 | 5 | 6      | X |  \n7 | 8 | 9      |   | O", 1),
        ("q w e    X . O\na s d    . X .\nz x c    . . O", 1),
        ("|1|2|3|  |X| |O|\n|4|5|6|  | |X| |\n|7|8|9|  | | |O|", 1),
        ("0 1 2\nX - O\n- X -\n- - O", 1),
        ("  0 1 2\n0 X . O\n1 . X .\n2 . . O", 1),
        ("X.O\n.X.\n..O", 1),
        ("| X   O |\n|   X   |\n|     O |", 1),
        ("[X][ ][O]\n[ ][X][ ]\n[ ][ ][O]", 1),
        ("['X', '', 'O']\n['', 'X', '']\n['', '', 'O']", 1),
        ("[['X', None, 'O'], [None, 'X', None], [None, None, 'O']]", 1),
        ("[['X' ' ' 'O']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]", 1),
    ],
)
def test_boards_are_read_however_they_are_drawn(text, spacing):
    boards = find_boards(f"Hello!\n{text}\n{text}\nYour move: ", spacing)
    played = [marks_of(board) for board in boards if "X" in board or "O" in board]
    assert played == ["X.O.X...O"] * 2
    free = " " if "| |" in text else "."
    assert larger_size(re.sub("[XOxo]", free, text)) is None


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize("free", [" ", ".", "-", None])
@pytest.mark.parametrize(
    ("row", "between"),
    [
        (" | ".join, "\n"),
        (" | ".join, "\n---+---\n"),
        (lambda cells: f"| {' | '.join(cells)} |", "\n"),
        (str, "\n"),
    ],
)
def test_a_larger_board_has_its_size(size, free, row, between):
    cells = [free or str(number + 1) for number in range(size * size)]
    rows = [row(cells[top : top + size]) for top in range(0, len(cells), size)]
    assert larger_size(f"Hello\n{between.join(rows)}\nMove: ") == size


@pytest.mark.parametrize(
    "text", [". . . .\n. X . .\n. . O .\n. . . .", "5|X|7|8\n9|10|O|12\n13|14|15|16"]
)
def test_a_row_is_never_cut(text):
    assert find_boards(text, 1) == ()


def test_a_larger_board_with_names_for_its_rows_and_columns():
    assert larger_size("  1 2 3 4\n" + "".join(f"{name} . . . .\n" for name in "abcd")) == 4


@pytest.mark.parametrize(
    "text",
    [
        "|   |   |   |\n|   |   |   |\n|___|___|___|\n" * 3,
        "| | | |\n|-|-|-|\n| | | |\n|-|-|-|\n| | | |",
        "  | 1 | 2 | 3\nA |   |   |  \nB |   |   |  \nC |   |   |  ",
        "+ 0 1 2\n0 . . .\n1 . . .\n2 . . .",
    ],
)
def test_a_3x3_board_is_not_taken_for_a_larger_one(text):
    assert larger_size(text) is None


def test_a_legend_is_not_a_board():
    assert find_boards("1|2|3\n4|5|6\n7|8|9", 1) == ()


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Go first? [y/n] ", ("y", "n")),
        ("Quer começar? (s/n)\n", ("s", "n")),
        ("Choose X or O\nChosen: ", ("X", "O")),
        ("Type 'me' or 'you': ", ("me", "you")),
        ("1. I start\n2. You start\n> ", ("1", "2")),
        ("1) Easy\n2) Hard\n3) Impossible\nLevel: ", ("1", "2", "3")),
        ("Level (easy/medium/very hard): ", ("easy", "medium", "very hard")),
        ("Difficulty, 1-3: ", ("1", "2", "3")),
        ("Press Enter to begin", ("",)),
    ],
)
def test_a_question_suggests_its_answers(text, answers):
    assert offered_answers(Output((), Ending.ASKS, text))[0] == answers


def test_moves_are_tried_unless_it_surely_asks_something_else():
    assert may_want_a_move(Output((), Ending.ASKS, "You go first. Pick a cell: "))
    assert not may_want_a_move(Output((), Ending.ASKS, "Do you want to go first? "))
