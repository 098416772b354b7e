import pytest

from tests.support import oracle
from tictactoe.coach.judging import judge

# By the hint digits of the best move and of the move that was played.
JUDGEMENTS = {
    (2, 2): "slower-win",
    (2, 1): "missed-win",
    (2, 0): "blunder",
    (1, 0): "blunder",
    (0, 0): "faster-loss",
}


@pytest.mark.slow
def test_every_move_is_judged_by_what_it_gave_up():
    for position in oracle.unfinished():
        digits = {cell: digit for cell, (digit, _) in oracle.judge(position).items()}
        best = oracle.best(position)
        for cell in position.legal_moves:
            move = judge(position, cell)
            if cell in best:
                assert (move.judgement, move.better) == ("best", [])
            else:
                assert move.judgement == JUDGEMENTS[max(digits.values()), digits[cell]]
                assert move.better == sorted(best)
