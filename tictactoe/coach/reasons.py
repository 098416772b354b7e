"""Why a move has its value, as data that can be checked against the board."""

from itertools import islice
from typing import NamedTuple

from tictactoe.coach.best_line import best_line
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC, Line
from tictactoe.game.tactics import open_lines, threats, threats_made_by
from tictactoe.solver import outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, Verdict

# A draw on a large board lasts too long to spell out, and its later moves teach nothing.
DRAWN_PLIES_SHOWN = 4


class Completes(NamedTuple):
    """The winner plays `cell` at once: this move, or the reply to it."""

    cell: int
    line: Line


class Combination(NamedTuple):
    """The winner makes single threats, each with its forced block, and then forks.

    It begins with this move if that wins, and with the reply if it loses.
    """

    forcing: tuple[tuple[int, int], ...]
    fork: int
    threats: tuple[int, ...]


class Threatens(NamedTuple):
    cell: int


class HoldsByBlocking(NamedTuple):
    pass


class TakesForkCell(NamedTuple):
    """The other side would have made these threats by playing there."""

    threats: tuple[int, ...]


class NoLinesLeft(NamedTuple):
    pass


class OnlyReplies(NamedTuple):
    """Every other reply loses."""

    cells: tuple[int, ...]


class LineOfPlay(NamedTuple):
    """Best play after this move; `to_the_end` unless it was cut short."""

    cells: tuple[int, ...]
    to_the_end: bool


Point = (
    Completes
    | Combination
    | Threatens
    | HoldsByBlocking
    | TakesForkCell
    | NoLinesLeft
    | OnlyReplies
    | LineOfPlay
)


class Reason(NamedTuple):
    position: Position
    cell: int
    verdict: Verdict
    blocks: Line | None  # A line that the other side was about to complete in this cell.
    point: Point


def reason_for(position: Position, cell: int) -> Reason:
    verdict = verdict_of(position, cell)
    blocks = threats(position, position.turn.other).get(cell)
    after = position.play(cell)
    point: Point
    if verdict.outcome is Outcome.DRAW:
        point = HoldsByBlocking() if blocks else _why_it_draws(position, cell)
    else:
        line = tuple(best_line(after))
        if verdict.outcome is Outcome.WIN:
            pattern = _winning_pattern(position, (cell, *line))
        else:
            pattern = _winning_pattern(after, line)
        point = pattern or LineOfPlay(line, to_the_end=True)
    return Reason(position, cell, verdict, blocks, point)


def _winning_pattern(position: Position, line: tuple[int, ...]) -> Completes | Combination | None:
    """Read the line by which the side to move wins. None if a move in it threatens nothing."""
    winner = position.turn
    if len(line) == 1:
        return Completes(line[0], threats(position, winner)[line[0]])
    forcing: list[tuple[int, int]] = []
    for attack, reply in zip(line[::2], line[1::2], strict=False):
        position = position.play(attack)
        made = tuple(threats(position, winner))
        if len(made) > 1:
            return Combination(tuple(forcing), attack, made)
        if made != (reply,):
            break
        forcing.append((attack, reply))
        position = position.play(reply)
    return None


def _why_it_draws(position: Position, cell: int) -> Point:
    mover, after = position.turn, position.play(cell)
    if not open_lines(after, mover) and not open_lines(after, mover.other):
        return NoLinesLeft()
    if len(averted := threats_made_by(position, mover.other, cell)) > 1:
        return TakesForkCell(tuple(averted))
    if made := threats(after, mover):
        return Threatens(*made)
    if position.rules != CLASSIC:  # Judging every reply would take far longer than the move did.
        line = tuple(islice(best_line(after), DRAWN_PLIES_SHOWN))
        return LineOfPlay(line, to_the_end=len(line) == len(after.legal_moves))
    holding = [reply for reply in after.legal_moves if outcome_of(after, reply) is Outcome.DRAW]
    if len(holding) < len(after.legal_moves):
        return OnlyReplies(tuple(holding))
    return LineOfPlay(tuple(best_line(after)), to_the_end=True)
