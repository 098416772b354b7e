from tictactoe import Outcome, Position, Verdict, analyze
from tictactoe.solver.verdict import winners_moves


def test_distances_count_the_winners_moves():
    verdicts = analyze(Position.from_moves([1, 8, 7]))
    assert (verdicts[4], winners_moves(verdicts[4])) == (Verdict(Outcome.WIN, 5), 3)
    assert (verdicts[0], winners_moves(verdicts[0])) == (Verdict(Outcome.LOSS, 2), 1)
