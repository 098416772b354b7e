"""What a player's mistakes have in common, and the bug that usually causes that.

Each test asks for plenty of evidence, since a wrong guess would send someone the wrong way.
"""

from typing import NamedTuple

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import threats
from tictactoe.solver import outcome_of, outlook
from tictactoe.solver.verdict import Outcome
from tictactoe.text import listed
from tictactoe.tools.verify.record import Record

ENOUGH_POSITIONS = 10
ENOUGH_MISTAKES = 3
MOST_FORGOTTEN_LINES = 3  # All of the rows, or all of the columns.


class Diagnosis(NamedTuple):
    seen: str
    usual_cause: str


class _Move(NamedTuple):
    position: Position
    cell: int

    @property
    def is_wrong(self) -> bool:
        return outcome_of(self.position, self.cell) is not outlook(self.position)

    @property
    def can_win(self) -> bool:
        return bool(threats(self.position, self.position.turn))

    @property
    def urgent_line(self) -> Line | None:
        """The one line that it could complete, or else the one that it had to block."""
        position = self.position
        urgent = threats(position, position.turn) or threats(position, position.turn.other)
        is_clear = len(urgent) == 1 and outlook(position) is not Outcome.LOSS
        return next(iter(urgent.values())) if is_clear else None


def diagnose(record: Record) -> Diagnosis | None:
    moves = [_Move(position, cell) for position, cells in record.answers.items() for cell in cells]
    moves = [move for move in moves if len(move.position.legal_moves) > 1]
    if len(moves) < ENOUGH_POSITIONS or sum(move.is_wrong for move in moves) < ENOUGH_MISTAKES:
        return None
    tests = (_same_end, _worst_moves, _one_mark, _few_lines, _no_blocks, _no_planning)
    return next(filter(None, (test(moves) for test in tests)), None)


def _same_end(moves: list[_Move]) -> Diagnosis | None:
    if all(move.cell == move.position.legal_moves[0] for move in moves):
        cause = "every move gets the same score, or the best move so far is never replaced"
        return Diagnosis("It always takes the first free cell.", cause)
    if all(move.cell == move.position.legal_moves[-1] for move in moves):
        cause = "the code returns the last move that it tried, or never updates its best score"
        return Diagnosis("It always takes the last free cell.", cause)
    return None


def _worst_moves(moves: list[_Move]) -> Diagnosis | None:
    """Only positions in which some moves are better than others can tell."""
    for who, marks in (("It", tuple(Mark)), ("As X, it", (Mark.X,)), ("As O, it", (Mark.O,))):
        picks_worst = []
        for position, cell in (move for move in moves if move.position.turn in marks):
            worst = min(outcome_of(position, other) for other in position.legal_moves)
            if worst is not outlook(position):
                picks_worst.append(outcome_of(position, cell) is worst)
        if len(picks_worst) >= ENOUGH_POSITIONS and all(picks_worst):
            cause = "a sign is flipped, or max and min are swapped when the move is chosen"
            return Diagnosis(f"{who} always plays one of the worst moves.", cause)
    return None


def _one_mark(moves: list[_Move]) -> Diagnosis | None:
    """Going second is harder for any weak player, so this needs mistakes that are plain to see."""
    marks = {move.position.turn for move in moves if move.is_wrong}
    plain = [move for move in moves if move.is_wrong and move.urgent_line]
    with_other_mark = [move for move in moves if move.position.turn not in marks]
    if (
        len({move.urgent_line for move in plain}) <= MOST_FORGOTTEN_LINES
        or len(with_other_mark) < ENOUGH_POSITIONS
    ):
        return None
    (mark,) = marks
    cause = f"the code thinks that it is always {mark.other}, or its part for {mark} has a slip"
    return Diagnosis(f"All of its mistakes are as {mark}.", cause)


def _few_lines(moves: list[_Move]) -> Diagnosis | None:
    """Blocks alone can tell: it may pass up any win for one that it thinks is just as sure."""
    blocks = [move for move in moves if move.urgent_line and not move.can_win]
    missed = [line for move in blocks if move.is_wrong and (line := move.urgent_line)]
    lines = sorted(set(missed))
    on_those = sum(move.urgent_line in lines for move in blocks)
    is_clear = 3 * len(missed) >= on_those and len(blocks) - on_those >= ENOUGH_POSITIONS
    if not (is_clear and len(lines) <= MOST_FORGOTTEN_LINES and len(missed) > len(lines)):
        return None
    named = listed(map(Numbering().line, lines), "or")
    which = "that line" if len(lines) == 1 else "those lines"
    cause = f"the check for a winner, or a rule for blocking, leaves out {which}"
    return Diagnosis(f"Whenever it fails to block, the line is {named}.", cause)


def _no_blocks(moves: list[_Move]) -> Diagnosis | None:
    urgent = [move for move in moves if move.urgent_line]
    wins = [move for move in urgent if move.can_win]
    blocks = [move for move in urgent if not move.can_win]
    missed = sum(move.is_wrong for move in blocks)
    if (
        len(blocks) < ENOUGH_POSITIONS
        or 2 * missed < len(blocks)
        or any(move.is_wrong for move in wins)
    ):
        return None
    seen = f"It takes its wins, but it fails to block in {missed} of {len(blocks)} cases."
    return Diagnosis(seen, "it never looks at the other side's reply")


def _no_planning(moves: list[_Move]) -> Diagnosis | None:
    urgent = [move for move in moves if move.urgent_line]
    if len(urgent) < ENOUGH_POSITIONS or any(move.is_wrong for move in urgent):
        return None
    seen = "It handles every threat. Its mistakes come earlier, and are about forks."
    return Diagnosis(seen, "the search stops too soon, or a list of rules has none for forks")
