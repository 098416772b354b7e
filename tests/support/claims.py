"""Checks every claim in a reason against the board, using only the tests' own minimax."""

from tests.support import oracle
from tests.support.oracle import OTHER, free, put
from tictactoe.coach import ideas


class Checker:
    def __init__(self, rules):
        self.shape = rules.width, rules.height, rules.line

    def threats(self, board, mark):
        return tuple(
            cell for cell in free(board) if oracle.winner(put(board, cell, mark), self.shape)
        )

    def new_threats(self, board, cell, mark):
        lines = [line for line in oracle.lines(self.shape) if cell in line]
        after = put(board, cell, mark)
        nearly = [line for line in lines if [after[i] for i in line].count(mark) == len(line) - 1]
        return tuple(sorted({i for line in nearly for i in line if after[i] == "."}))

    def forks(self, board, mark):
        return tuple(cell for cell in free(board) if len(self.new_threats(board, cell, mark)) > 1)

    def is_open(self, board, line, mark):
        return line in oracle.lines(self.shape) and OTHER[mark] not in {board[i] for i in line}

    def completes(self, board, cell, mark, line):
        after = put(board, cell, mark)
        return (
            cell in line and self.is_open(after, line, mark) and "." not in {after[i] for i in line}
        )

    def losing(self, board, mark):
        return tuple(
            cell for cell, each in oracle.verdicts(board, mark, self.shape).items() if not each[0]
        )

    def can_be_won(self, board, turn):
        later = (self.can_be_won(put(board, cell, turn), OTHER[turn]) for cell in free(board))
        return bool(oracle.winner(board, self.shape)) or any(later)

    def attack(self, attack, board, winner, plies):
        """It wins in exactly `plies`, and each step is what it is said to be."""
        loser = OTHER[winner]
        for step in attack.forcing:
            board = put(board, step.threat, winner)
            assert self.threats(board, winner) == (step.block,)
            assert self.threats(board, loser) == ()
            board = put(board, step.block, loser)
        left = plies - 2 * len(attack.forcing)
        assert oracle.verdicts(board, winner, self.shape)[attack.cell] == (2, left)
        self.idea(attack.idea, board, attack.cell, winner)

    def idea(self, idea, board, cell, mark):
        after = put(board, cell, mark)
        match idea:
            case ideas.Completes(line):
                assert self.completes(board, cell, mark, line)
            case ideas.Forks(made):
                assert (self.threats(after, mark), self.threats(after, OTHER[mark])) == (made, ())
                assert len(made) >= 2
            case ideas.PreparesFork(cells):
                assert cells == self.forks(after, mark) != ()
            case ideas.Builds(lines):
                assert all(cell in line and self.is_open(after, line, mark) for line in lines)
                assert len(lines) < 2 or set(lines[0]) & set(lines[1]) == {cell}
            case unknown:
                raise AssertionError(f"nothing checks {unknown}")

    def draw(self, reason, before, me):
        cell = reason.cell
        you = OTHER[me]
        after = put(before, cell, me)
        match reason.point:
            case ideas.Holds():
                assert reason.blocks
                assert self.threats(after, me) == ()
            case ideas.NoLinesLeft():
                assert not self.can_be_won(after, you)
            case ideas.Threatens(block, their_forks):
                assert (self.threats(after, me), self.forks(after, you)) == ((block,), their_forks)
                assert block not in their_forks
            case ideas.StopsFork(fork, made):
                assert fork in self.forks(before, you)
                assert (self.new_threats(before, fork, you), self.forks(after, you)) == (made, ())
            case ideas.OnlySafeMove():
                assert set(self.losing(before, me)) == set(free(after)) != set()
            case ideas.Trap(safe):
                losing = self.losing(after, you)
                assert losing
                assert set(safe) == set(free(after)) - set(losing)
            case ideas.Spoils(line):
                assert cell in line
                assert self.is_open(before, line, you)
                assert [before[i] for i in line].count(you) >= 2
            case ideas.Safe(losing):
                assert losing == self.losing(before, me)
            case ideas.Builds(lines):
                assert lines  # Or every check of them would pass.
                for line in lines:
                    assert [after[i] for i in line].count(me) >= 2
                self.idea(reason.point, before, cell, me)
            case idea:
                self.idea(idea, before, cell, me)


def check_reason(reason):
    check = Checker(reason.position.rules)
    before = oracle.board_of(reason.position)
    me = str(reason.position.turn)
    verdicts = oracle.judge(reason.position)
    digit, plies = reason.verdict
    best = max(verdicts.values(), key=oracle.merit)
    assert (reason.verdict, reason.had) == (verdicts[reason.cell], best[0])
    assert bool(reason.blocks) == (reason.cell in check.threats(before, OTHER[me]))
    assert not reason.blocks or check.completes(before, reason.cell, OTHER[me], reason.blocks)
    assert bool(reason.missed) == (best[0] == 2 and reason.verdict != best)
    if reason.missed:
        check.attack(reason.missed, before, me, best[1])
    if digit == 2:
        assert reason.point.cells[0] == reason.cell
        check.attack(reason.point, before, me, plies)
    elif digit == 0:
        check.attack(reason.point, put(before, reason.cell, me), OTHER[me], plies - 1)
    else:
        check.draw(reason, before, me)
