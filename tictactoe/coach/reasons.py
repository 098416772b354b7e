"""Finds what a move does, and sets it against the best that was on offer."""

from collections.abc import Iterator
from typing import NamedTuple

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack, Point
from tictactoe.game import tactics
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line, is_searched_at_once
from tictactoe.game.tactics import by_promise, forks, threats, threats_made_by
from tictactoe.players.unbeatable import choose_best
from tictactoe.solver import is_best, outcome_of, outlook, verdict_of
from tictactoe.solver.verdict import Outcome, Verdict


class Reason(NamedTuple):
    position: Position
    cell: int
    verdict: Verdict
    had: Outcome  # The best that was on offer.
    blocks: Line | None  # A line that the other side was about to complete in this cell.
    # For a win, the attack that this move begins. For a loss, the one that the reply begins.
    point: Point
    missed: Attack | None  # The fastest win, if there was one and this move is not it.


def reason_for(position: Position, cell: int) -> Reason:
    verdict, had = verdict_of(position, cell), outlook(position)
    blocks = threats(position, position.turn.other).get(cell)
    point: Point
    if verdict.outcome is Outcome.WIN:
        point = attack_from(position, cell)
    elif verdict.outcome is Outcome.LOSS:
        point = best_attack(position.play(cell))
    else:
        point = _why_it_draws(position, cell, is_block=bool(blocks))
    is_missed = had is Outcome.WIN and not is_best(position, cell)
    missed = best_attack(position) if is_missed else None
    return Reason(position, cell, verdict, had, blocks, point, missed)


def best_attack(position: Position) -> Attack:
    return attack_from(position, choose_best(position))


def attack_from(position: Position, cell: int) -> Attack:
    """Follow a win that begins at `cell`, for as long as the replies are forced."""
    winner, after = position.turn, position.play(cell)
    if after.winner:
        return Attack((), cell, ideas.Completes(threats(position, winner)[cell]))
    made = tuple(threats(after, winner))
    if len(made) > 1:
        return Attack((), cell, ideas.Forks(made))
    if made:
        rest = best_attack(after.play(made[0]))
        return rest._replace(forcing=((cell, made[0]), *rest.forcing))
    if ready := forks(after, winner):
        return Attack((), cell, ideas.PreparesFork(tuple(ready)))
    return Attack((), cell, ideas.Builds(_fullest_lines(after, winner, cell, least_marks=1)))


def _why_it_draws(position: Position, cell: int, *, is_block: bool) -> Point:
    """The first of these that is true is the one that a teacher would mention."""
    mover, after = position.turn, position.play(cell)
    their_forks = forks(after, mover.other)
    made = list(threats(after, mover))
    if is_block:
        return ideas.Threatens(made[0], tuple(their_forks)) if made else ideas.Holds()
    if not tactics.can_be_won(after):
        return ideas.NoLinesLeft()
    if not their_forks and (stopped := forks(position, mover.other)):
        fork = cell if cell in stopped else stopped[0]
        return ideas.StopsFork(fork, tuple(threats_made_by(position, mover.other, fork)))
    if made:
        return ideas.Threatens(made[0], tuple(their_forks))
    others = [other for other in by_promise(position) if other != cell]
    if others and all(_loses(position, other) for other in others):
        return ideas.OnlySafeMove()
    if not is_searched_at_once(position.rules):  # Judging every reply would take too long.
        if idea := _quiet_idea(position, cell):
            return idea
    elif any(_loses(after, reply) for reply in after.legal_moves):
        return ideas.Trap(tuple(reply for reply in after.legal_moves if not _loses(after, reply)))
    return ideas.Safe(tuple(other for other in sorted(others) if _loses(position, other)))


def _loses(position: Position, cell: int) -> bool:
    return outcome_of(position, cell) is Outcome.LOSS


def _quiet_idea(position: Position, cell: int) -> Point | None:
    mover, after = position.turn, position.play(cell)
    if set(ready := forks(after, mover)) - set(forks(position, mover)):
        return ideas.PreparesFork(tuple(ready))
    if spoiled := _fullest_lines(position, mover.other, cell, least_marks=2):
        return ideas.Spoils(spoiled[0])
    built = _fullest_lines(after, mover, cell, least_marks=2)
    return ideas.Builds(built) if built else None


def _fullest_lines(position: Position, mark: Mark, cell: int, least_marks: int) -> tuple[Line, ...]:
    def marks(line: Line) -> int:
        return sum(position[each] is mark for each in line)

    lines = [line for line in tactics.open_lines(position, mark) if cell in line]
    by_direction = {line[1] - line[0]: line for line in sorted(lines, key=marks)}
    fullest = sorted(by_direction.values(), key=marks, reverse=True)
    return tuple(line for line in fullest[:2] if marks(line) >= least_marks)


def best_line(position: Position) -> Iterator[int]:
    """The moves to the end of the game, each worked out only when it is asked for."""
    while not position.is_over:
        cell = choose_best(position)
        yield cell
        position = position.play(cell)
