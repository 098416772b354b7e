"""Minimax with one planted bug at a time."""

from functools import cache

import pytest

from tests.support import oracle
from tictactoe import Rules
from tictactoe.game.notation import Numbering
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.tools.verify.diagnosis import diagnose
from tictactoe.tools.verify.record import Seat
from tictactoe.tools.verify.strategies import verify

LINES = oracle.lines()


def bot(forgets=(), depth=9, sign=lambda mark: 1, scores_for=None, draw=0, pick=max):
    @cache
    def value(board, turn, left):
        """For X."""
        for line in set(LINES) - set(forgets):
            if len(marks := {board[cell] for cell in line}) == 1 and marks != {"."}:
                return 1 if marks == {"X"} else -1
        if "." not in board or not left:
            return draw
        later = (oracle.put(board, cell, turn) for cell in oracle.free(board))
        return {"X": max, "O": min}[turn](
            value(each, oracle.OTHER[turn], left - 1) for each in later
        )

    def choices(position):
        board, turn = oracle.board_of(position), str(position.turn)
        mark = scores_for or turn
        side = sign(turn) * (1 if mark == "X" else -1)

        def score(cell):
            return side * value(oracle.put(board, cell, mark), oracle.OTHER[mark], depth - 1)

        return [pick(oracle.free(board), key=score)]

    return Player("planted", choices)


def seen(player):
    diagnosis = diagnose(verify(player, Seat, 1, lambda: None))
    return diagnosis and diagnosis.seen


@pytest.mark.parametrize(
    ("bug", "expected"),
    [
        ({"pick": lambda cells, key: cells[0]}, "It always takes the first free cell."),
        ({"pick": lambda cells, key: cells[-1]}, "It always takes the last free cell."),
        ({"sign": lambda mark: -1}, "It always plays one of the worst moves."),
        ({"sign": {"X": 1, "O": -1}.get}, "As O, it always plays one of the worst moves."),
        ({"scores_for": "X"}, "All of its mistakes are as O."),
        ({"scores_for": "O"}, "All of its mistakes are as X."),
        ({"depth": 1}, "It takes its wins, but it fails to block"),
        ({"depth": 2}, "are about forks."),
        ({"forgets": [(0, 4, 8), (2, 4, 6)]}, "the line is 1-5-9 or 3-5-7."),
    ],
)
def test_a_planted_bug_is_named(bug, expected):
    assert expected in seen(bot(**bug))


@pytest.mark.parametrize("line", LINES)
def test_a_forgotten_line_is_named(line):
    assert seen(bot(forgets=[line])).endswith(f"the line is {Numbering().line(line)}.")


@pytest.mark.parametrize(
    "player", [bot(), bot(draw=1), *(find_player(name, Rules()) for name in ("random", "rules"))]
)
def test_it_says_nothing_when_unsure(player):
    assert seen(player) is None
