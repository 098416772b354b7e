"""Finds what a move does, and sets it against the best that was on offer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack, Point
from tictactoe.game import tactics
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line, is_3x3
from tictactoe.game.tactics import forks, ordered_moves, threats, threats_made_by
from tictactoe.players.unbeatable import choose_best
from tictactoe.solver import best_outcome, is_best, outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, Verdict

# The move that a real game made in each of its positions.
Played = Mapping[Position, int]
NO_GAME: Played = {}


@dataclass(frozen=True)
class Reason:
    """All that is true, and worth saying, about playing `cell` in `position`."""

    position: Position
    cell: int
    verdict: Verdict
    had: Outcome  # The best that was on offer.
    blocks: Line | None  # A line that the other side was about to complete in this cell.
    # For a win, the attack that this move begins. For a loss, the one that the reply begins.
    point: Point
    missed: Attack | None  # The fastest win, if there was one and this move is not it.

    @property
    def after(self) -> Position:
        return self.position.play(self.cell)

    @property
    def needed_block(self) -> int | None:
        """The cell that had to be blocked, if this move is another. A win needs no block."""
        if self.blocks or tactics.can_win_now(self.position):
            return None
        their_threats = list(threats(self.position, self.position.turn.other))
        return their_threats[0] if len(their_threats) == 1 else None


def reason_for(position: Position, cell: int, played: Played = NO_GAME) -> Reason:
    verdict = verdict_of(position, cell)
    had = best_outcome(position)
    blocks = threats(position, position.turn.other).get(cell)
    point: Point
    if verdict.outcome is Outcome.WIN:
        point = attack_from(position, cell, played)
    elif verdict.outcome is Outcome.LOSS:
        point = best_attack(position.play(cell), played)
    else:
        point = _why_it_ties(position, cell, is_block=blocks is not None)
    missed = None
    if had is Outcome.WIN and not is_best(position, cell):
        missed = best_attack(position, NO_GAME)
    return Reason(position, cell, verdict, had=had, blocks=blocks, point=point, missed=missed)


def best_as_played(position: Position, played: Played) -> int:
    """A best move. Of several, it is the one that was really played."""
    if position in played and is_best(position, played[position]):
        return played[position]
    return choose_best(position)


def best_attack(position: Position, played: Played) -> Attack:
    return attack_from(position, best_as_played(position, played), played)


def attack_from(position: Position, cell: int, played: Played = NO_GAME) -> Attack:
    """Follow a win that begins at `cell`, for as long as the replies are forced."""
    winner = position.turn
    after = position.play(cell)
    if after.winner:
        line = threats(position, winner)[cell]
        return Attack(forcing=(), cell=cell, idea=ideas.Completes(line))

    new_threats = tuple(threats(after, winner))
    if len(new_threats) > 1:
        return Attack(forcing=(), cell=cell, idea=ideas.Forks(new_threats))
    if len(new_threats) == 1:
        step = ideas.ForcedBlock(threat=cell, block=new_threats[0])
        rest = best_attack(after.play(step.block), played)
        return replace(rest, forcing=(step, *rest.forcing))

    next_forks = tuple(forks(after, winner))
    if next_forks:
        return Attack(forcing=(), cell=cell, idea=ideas.PreparesFork(next_forks))
    lines = _fullest_lines(after, winner, cell, least_marks=1)
    return Attack(forcing=(), cell=cell, idea=ideas.Builds(lines))


def _why_it_ties(position: Position, cell: int, *, is_block: bool) -> Point:
    """The first of these that is true is the one that a teacher would mention."""
    if is_block:
        return _threatens(position, cell) or ideas.Holds()
    if not tactics.can_be_won(position.play(cell)):
        return ideas.NoLinesLeft()
    point = (
        _stops_fork(position, cell) or _threatens(position, cell) or _only_safe_move(position, cell)
    )
    if point:
        return point
    if is_3x3(position.rules):
        return _trap(position, cell) or _safe(position, cell)
    # To find a trap, every reply must be judged. On a larger board that would take too long.
    return _quiet_idea(position, cell) or _safe(position, cell)


def _threatens(position: Position, cell: int) -> ideas.Threatens | None:
    after = position.play(cell)
    new_threats = list(threats(after, position.turn))
    if not new_threats:
        return None
    their_forks = forks(after, position.turn.other)
    return ideas.Threatens(cell=new_threats[0], their_forks=tuple(their_forks))


def _stops_fork(position: Position, cell: int) -> ideas.StopsFork | None:
    them = position.turn.other
    forks_before = forks(position, them)
    if not forks_before or forks(position.play(cell), them):
        return None
    fork = cell if cell in forks_before else forks_before[0]
    return ideas.StopsFork(cell=fork, threats=tuple(threats_made_by(position, them, fork)))


def _only_safe_move(position: Position, cell: int) -> ideas.OnlySafeMove | None:
    # The likeliest moves come first, because one safe move ends the search.
    others = [other for other in ordered_moves(position) if other != cell]
    if others and all(_loses(position, other) for other in others):
        return ideas.OnlySafeMove()
    return None


def _trap(position: Position, cell: int) -> ideas.Trap | None:
    after = position.play(cell)
    safe_replies = tuple(reply for reply in after.legal_moves if not _loses(after, reply))
    if safe_replies == after.legal_moves:
        return None
    return ideas.Trap(safe_replies)


def _safe(position: Position, cell: int) -> ideas.Safe:
    others = [other for other in position.legal_moves if other != cell]
    return ideas.Safe(losing=tuple(other for other in others if _loses(position, other)))


def _loses(position: Position, cell: int) -> bool:
    return outcome_of(position, cell) is Outcome.LOSS


def _quiet_idea(position: Position, cell: int) -> Point | None:
    """What a move that makes no threat is good for, as far as can be seen without a search."""
    me = position.turn
    after = position.play(cell)
    next_forks = forks(after, me)
    new_forks = set(next_forks) - set(forks(position, me))
    if new_forks:
        return ideas.PreparesFork(tuple(next_forks))
    spoiled = _fullest_lines(position, me.other, cell, least_marks=2)
    if spoiled:
        return ideas.Spoils(spoiled[0])
    built = _fullest_lines(after, me, cell, least_marks=2)
    if built:
        return ideas.Builds(built)
    return None


def _fullest_lines(position: Position, mark: Mark, cell: int, least_marks: int) -> tuple[Line, ...]:
    """At most two open lines through `cell`, the fuller first, in different directions."""

    def marks_in(line: Line) -> int:
        return [position[each] for each in line].count(mark)

    lines = [line for line in tactics.open_lines(position, mark) if cell in line]
    by_direction = {}
    for line in sorted(lines, key=marks_in):
        direction = line[1] - line[0]
        by_direction[direction] = line  # A fuller line comes later, and takes its place.
    fullest = sorted(by_direction.values(), key=marks_in, reverse=True)
    return tuple(line for line in fullest[:2] if marks_in(line) >= least_marks)


def principal_variation(position: Position) -> Iterator[int]:
    """The moves to the end of the game, each worked out only when it is asked for."""
    while not position.is_over:
        cell = choose_best(position)
        yield cell
        position = position.play(cell)
