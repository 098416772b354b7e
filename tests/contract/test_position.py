import copy
import pickle
from collections import Counter
from functools import cache

import pytest

from tests.support import oracle
from tests.support.program import ROOT
from tictactoe import IllegalMoveError, Mark, Position, Rules


@cache
def games_from(position):
    if position.is_over:
        return Counter([position.winner])
    return sum((games_from(position.play(cell)) for cell in position.legal_moves), Counter())


@pytest.mark.parametrize("first", Mark)
def test_the_known_counts(first):
    positions = oracle.reachable(first)
    assert len(positions) == 5478
    assert sum(position.is_over for position in positions) == 958
    assert games_from(Position(first=first)) == {first: 131_184, first.other: 77_904, None: 46_080}


def test_a_grid_that_either_side_may_have_started_is_two_positions():
    by_x, by_o = (oracle.reachable(first) for first in Mark)
    assert len(set(map(oracle.board_of, by_x)) & set(map(oracle.board_of, by_o))) == 2423
    assert not by_x.keys() & by_o.keys()


def test_finished_boards_match_the_uci_endgame_data_set():
    path = ROOT.parent / "shared" / "data" / "endgames.csv"
    if not path.exists():
        pytest.skip("David W. Aha's data set is not ours to ship")
    rows = [line.split(",") for line in path.read_text().splitlines()]
    expected = {"".join(row[:9]).upper().replace("B", "."): row[9] == "positive" for row in rows}
    finished = [position for position in oracle.reachable() if position.is_over]
    assert {oracle.board_of(each): each.winner is Mark.X for each in finished} == expected


@pytest.mark.parametrize(
    ("moves", "winner"),
    [
        ([0, 1, 2, 3, 4, 6, 5, 7, 8], Mark.X),
        ([0, 1, 2, 3, 4, 6, 5, 8, 7], None),
        ([0, 3, 1, 4, 2], Mark.X),
    ],
)
def test_a_finished_game_takes_no_more_moves(moves, winner):
    position = Position.from_moves(moves)
    assert (position.winner, position.is_over, position.legal_moves) == (winner, True, ())
    for cell in range(9):
        with pytest.raises(IllegalMoveError, match="over"):
            position.play(cell)


@pytest.mark.parametrize("cell", [4, 9, -1, 10**30, "3", 2.0, None])
def test_an_illegal_move_is_a_value_error(cell):
    with pytest.raises(IllegalMoveError) as caught:
        Position.from_moves([4]).play(cell)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("cell", [-1, 9])
def test_there_is_nothing_off_the_board(cell):
    with pytest.raises(IndexError):
        Position()[cell]


def test_positions_and_rules_are_immutable_values():
    position = Position.from_moves([0, 4, 8], rules=Rules())
    twins = [
        Position.from_moves([8, 4, 0]),
        copy.deepcopy(position),
        pickle.loads(pickle.dumps(position)),
    ]
    assert {position, *twins} == {position}
    position.play(1)
    assert position[1] is None
    with pytest.raises(AttributeError):
        position.turn = Mark.X
    with pytest.raises(AttributeError):
        position.rules.width = 4


@pytest.mark.parametrize("shape", [(2, 3), (3, 7), (3, 3, 2), (3, 3, 4), (3.0, 3), ("3", 3)])
def test_unsupported_rules(shape):
    with pytest.raises(ValueError, match="not supported"):
        Rules(*shape)
