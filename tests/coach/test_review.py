from tests.support import oracle
from tictactoe.coach.judging import judge


def test_every_move_is_judged_by_what_it_gave_up():
    changes = {(2, 0): "blunder", (1, 0): "blunder", (2, 1): "missed-win"}
    changes |= {(2, 2): "slower-win", (0, 0): "faster-loss"}
    for position in oracle.unfinished():
        verdicts, best = oracle.judge(position), oracle.best(position)
        for cell, (digit, _) in verdicts.items():
            worse = changes.get((verdicts[min(best)][0], digit)), sorted(best)
            assert judge(position, cell)[1:] == (("best", []) if cell in best else worse)
