import pytest

from tests.support import oracle
from tictactoe import Mark, Outcome, Position, Verdict, analyze, assess
from tictactoe.solver.verdict import winners_moves


@pytest.mark.parametrize("first", Mark)
def test_every_position_agrees_with_an_independent_minimax(first):
    for position in oracle.reachable(first):
        expected = oracle.judge(position)
        assert analyze(position) == expected
        assert assess(position) == "".join(str(expected.get(cell, [0])[0]) for cell in range(9))


def test_distances_count_the_winners_moves():
    verdicts = analyze(Position.from_moves([1, 8, 7]))
    assert (verdicts[4], winners_moves(verdicts[4])) == (Verdict(Outcome.WIN, 5), 3)
    assert (verdicts[0], winners_moves(verdicts[0])) == (Verdict(Outcome.LOSS, 2), 1)
