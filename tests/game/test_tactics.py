"""What is seen without a search, against trying the moves on a board of letters."""

from functools import cache

import pytest

from tests.support import oracle
from tests.support.boards import FIVE
from tictactoe import Mark, Position, Rules
from tictactoe.game import tactics
from tictactoe.game.notation import parse_game


def wins_at(board, mark):
    return [cell for cell in oracle.free(board) if oracle.winner(oracle.put(board, cell, mark))]


@pytest.mark.parametrize("mark", Mark)
def test_threats_and_forks(mark):
    for position in oracle.unfinished()[::5]:
        board = oracle.board_of(position)
        wins = wins_at(board, mark)
        assert list(tactics.threats(position, mark)) == wins
        for cell, line in tactics.threats(position, mark).items():
            assert [board[each] for each in line if each != cell] == [mark, mark]
        if mark is position.turn:
            assert tactics.can_win_now(position) == bool(wins)
            assert tactics.win_or_block(position) == (wins or wins_at(board, mark.other))
        if not wins:
            made = {c: wins_at(oracle.put(board, c, mark), mark) for c in position.legal_moves}
            assert {c: tactics.threats_made_by(position, mark, c) for c in made} == made
            assert tactics.forks(position, mark) == [c for c in made if len(made[c]) > 1]
        unspoiled = [line for line in oracle.lines() if all(board[c] != mark.other for c in line)]
        assert sorted(tactics.open_lines(position, mark)) == sorted(unspoiled)


def test_a_line_that_needs_more_moves_than_are_left_does_not_count():
    position = Position.from_board("XX..OOXOXOXO", rules=Rules(4, 3, 4), turn=Mark.X)
    assert tactics.open_lines(position, Mark.X)
    assert not tactics.can_be_won(position)


def test_a_game_is_dead_exactly_when_no_line_can_be_completed():
    @cache
    def can_be_won(board, turn):
        later = (oracle.put(board, cell, turn) for cell in oracle.free(board))
        return bool(oracle.winner(board)) or any(
            can_be_won(each, oracle.OTHER[turn]) for each in later
        )

    for each in oracle.unfinished():
        assert tactics.can_be_won(each) == can_be_won(oracle.board_of(each), str(each.turn))


@pytest.mark.parametrize(
    ("moves", "rules", "first"),
    [
        ("", Rules(), [5, 1, 3, 7, 9, 2, 4, 6, 8]),  # By the number of lines through the cell.
        ("1 4 2 5", Rules(), [3, 6]),  # A win, and then a block.
        ("1 5 2", Rules(), [3]),
        ("1 13 2 12 3", FIVE, [4, 14]),  # A block, and then a threat.
    ],
)
def test_the_order_of_moves(moves, rules, first):
    ordered = tactics.ordered_moves(parse_game(moves, rules).position)
    assert [cell + 1 for cell in ordered[: len(first)]] == first
