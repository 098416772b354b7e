"""Checks every claim in a reason against the board, using only the tests' own minimax."""

from tests.support import oracle
from tictactoe.coach import reasons


def check_reason(reason):
    rules = reason.position.rules
    shape = rules.width, rules.height, rules.line
    before, me = oracle.board_of(reason.position), str(reason.position.turn)
    you, after = oracle.OTHER[me], oracle.put(before, reason.cell, me)
    digit, plies = reason.verdict

    def threats(board, mark):
        cells = oracle.free(board)
        return tuple(cell for cell in cells if oracle.winner(oracle.put(board, cell, mark), shape))

    def completes(board, cell, mark, line):
        board = oracle.put(board, cell, mark)
        return cell in line and line in oracle.lines(shape) and {board[i] for i in line} == {mark}

    assert reason.verdict == oracle.verdicts(before, me, shape)[reason.cell]
    assert bool(reason.blocks) == (reason.cell in threats(before, you))
    assert not reason.blocks or completes(before, reason.cell, you, reason.blocks)
    board, winner, loser = (before, me, you) if digit == 2 else (after, you, me)
    match reason.point:
        case reasons.Completes(cell, line):
            assert completes(board, cell, winner, line)
            assert (digit, plies) == (0, 2) or (digit, cell) == (2, reason.cell)
        case reasons.Combination(forcing, fork, made):
            assert digit == 0 or reason.cell == [*forcing, (fork,)][0][0]
            assert plies == 2 * len(forcing) + (3 if digit == 2 else 4)
            for attack, block in forcing:
                board = oracle.put(board, attack, winner)
                assert (threats(board, winner), threats(board, loser)) == ((block,), ())
                board = oracle.put(board, block, loser)
            board = oracle.put(board, fork, winner)
            assert (threats(board, winner), threats(board, loser)) == (made, ())
            assert len(made) >= 2
        case reasons.LineOfPlay(cells, to_the_end):
            board, turn = after, you
            for cell in cells:
                verdicts = oracle.verdicts(board, turn, shape)
                assert verdicts[cell] == max(verdicts.values(), key=oracle.merit)
                board, turn = oracle.put(board, cell, turn), oracle.OTHER[turn]
            assert to_the_end == (not oracle.verdicts(board, turn, shape))
            assert oracle.winner(board, shape) == {2: me, 1: None, 0: you}[digit]
        case reasons.HoldsByBlocking():
            assert digit == 1
            assert reason.blocks
        case reasons.Threatens(cell):
            assert threats(after, me) == (cell,)
            assert oracle.verdicts(after, you, shape)[cell][0] == digit == 1
        case reasons.TakesForkCell(averted):
            assert digit == 1
            assert threats(oracle.put(before, reason.cell, you), you) == averted
            assert len(averted) >= 2
        case reasons.NoLinesLeft():
            assert all({"X", "O"} <= {after[cell] for cell in line} for line in oracle.lines(shape))
        case reasons.OnlyReplies(cells):
            replies = {cell: each[0] for cell, each in oracle.verdicts(after, you, shape).items()}
            assert replies == {cell: int(cell in cells) for cell in oracle.free(after)}
            assert 0 < len(cells) < len(replies)
        case unknown:
            raise AssertionError(f"nothing checks {unknown}")
