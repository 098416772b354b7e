from tests.support import oracle
from tictactoe import Mark, Outcome, Position, Verdict, analyze
from tictactoe.solver import best_moves, can_win_within, wins_within
from tictactoe.solver.verdict import expected_winner, winners_moves


def test_distances_count_the_winners_moves():
    verdicts = analyze(Position.from_moves([1, 8, 7]))
    assert (verdicts[4], winners_moves(verdicts[4])) == (Verdict(Outcome.WIN, 5), 3)
    assert (verdicts[0], winners_moves(verdicts[0])) == (Verdict(Outcome.LOSS, 2), 1)


def test_who_is_expected_to_win():
    assert [expected_winner(Mark.O, outcome) for outcome in Outcome] == [Mark.X, None, Mark.O]


def test_every_question_about_a_distance_on_3x3():
    for position in oracle.unfinished()[::3]:
        verdicts = oracle.judge(position)
        assert analyze(position) == verdicts
        assert set(best_moves(position)) == oracle.best(position)
        for moves in (1, 2, 3):
            wins = [c for c, (digit, plies) in verdicts.items() if digit == 2 and plies < 2 * moves]
            assert [c for c in verdicts if wins_within(position, c, moves)] == wins
            assert can_win_within(position, moves) == bool(wins)
