"""Rules, positions and symmetry, beyond what the public names promise."""

import pytest

from tests.support import oracle
from tests.support.boards import BOARDS, board_name
from tictactoe import Mark, Position, Rules
from tictactoe.game import position as functions
from tictactoe.game.notation import parse_game
from tictactoe.game.rules import is_3x3, middle_cell
from tictactoe.game.symmetry import canonical, fold_moves, symmetries, turned


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_the_lines_and_the_symmetries_of_every_board(rules):
    lines = set(oracle.lines((rules.width, rules.height, rules.line)))
    assert sorted(rules.lines) == sorted(lines)
    assert len(set(symmetries(rules))) == (8 if rules.width == rules.height else 4)
    assert symmetries(rules)[0] == tuple(range(rules.size))
    for symmetry in symmetries(rules):
        assert {tuple(sorted(symmetry[cell] for cell in line)) for line in lines} == lines


@pytest.mark.parametrize(
    ("sides", "line", "middle"), [((3, 3), 3, 4), ((6, 3), 3, 9), ((3, 4), 3, 7), ((5, 6), 4, 17)]
)
def test_what_follows_from_the_sides(sides, line, middle):
    rules = Rules(*sides)
    assert (rules.line, middle_cell(rules)) == (line, middle)
    assert is_3x3(rules) == (sides == (3, 3))
    assert eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: Rules(2, 3), "a 2x3 board is not supported: each side must be from 3 to 6"),
        (
            lambda: Rules(4, 3, 5),
            "a line of 5 is not supported: it must be from 3 to the longer side, which on 4x3 is 4",
        ),
        (lambda: Position().play(9), "there is no cell 9: cells are 0-8"),
        (lambda: Position().play("1"), "there is no cell '1': cells are 0-8"),
        (lambda: Position()[9], "there is no cell 9: cells are 0-8"),
        (lambda: Position().play(1).play(1), "cell 1 is taken"),
        (lambda: parse_game("14253").position.play(8), "the game is over"),
        (lambda: setattr(Rules(), "line", 4), "Rules cannot be changed"),
        (lambda: delattr(Rules(), "line"), "Rules cannot be changed"),
        (
            lambda: Position(rules=Rules),
            "rules must be Rules, not the class Rules itself. "
            "Use rules=Rules(4, 4) for a 4x4 board.",
        ),
        (
            lambda: Position.from_moves(4),
            "moves must be a list of cells, not int. "
            "Use Position.from_moves([1, 8, 7]), or [4] for one move.",
        ),
        (
            lambda: Position()["4"],
            "cell must be an int, not str. Use position[row * 3 + column], counting from 0.",
        ),
        (
            lambda: functions.check_position([]),
            "position must be a Position, not list. "
            "Make one with Position.from_moves([1, 8, 7]), or Position() for the empty board.",
        ),
    ],
)
def test_an_error_says_what_is_allowed(action, message):
    with pytest.raises((ValueError, IndexError, TypeError, AttributeError)) as caught:
        action()
    assert str(caught.value) == message


def test_a_position_as_text():
    assert repr(Position.from_moves([1, 8, 7])) == "<Position .X./.../.XO, O to move>"
    assert repr(parse_game("14253").position) == "<Position XXX/OO./..., over>"
    assert Position.from_board(".X.....XO") == Position.from_moves([1, 8, 7])


def test_positions_differ_by_any_part():
    others = [Position(first=Mark.O), Position(rules=Rules(4, 3)), Position.from_moves([0, 1]), 0]
    assert all(Position() != other for other in others)
    assert Position.from_moves([0, 1]) != Position.from_moves([0, 2])
    assert Position.from_moves([0, 1]) != Position.from_moves([2, 1])
    assert [functions.is_empty(each) for each in others[:3]] == [True, True, False]


def test_the_winning_cells_are_those_of_every_completed_line():
    for position in oracle.reachable():
        board = oracle.board_of(position)
        lines = [line for line in oracle.lines() if {board[c] for c in line} in ({"X"}, {"O"})]
        assert functions.winning_cells(position) == set().union(*lines)


def test_there_are_765_positions_if_turned_and_mirrored_ones_count_as_one():
    forms = {canonical(Rules(), *functions.bitboards(each)) for each in oracle.reachable()}
    assert len(forms) == 765


def test_moves_that_are_the_same_by_symmetry():
    assert fold_moves(Position()) == [[0, 2, 6, 8], [1, 3, 5, 7], [4]]
    assert fold_moves(parse_game("1 5").position) == [[1, 3], [2, 6], [5, 7], [8]]
    assert len(fold_moves(parse_game("1 2").position)) == 7
    assert turned(parse_game("1 4"), (2, 1, 0, 5, 4, 3, 8, 7, 6)) == parse_game("3 6")
