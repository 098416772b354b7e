"""The star among the hints: the move that the computer would choose, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from tictactoe.coach.five_rules import first_that_fits
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_3x3
from tictactoe.players.unbeatable import best_traps
from tictactoe.solver import best_moves, best_outcome, outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, Verdict


class Merit(Enum):
    """Why the computer would choose it."""

    WINS_FASTEST = auto()
    SETS_A_TRAP = auto()
    KEEPS_THE_TIE = auto()  # Every tie is as good as any other.


@dataclass(frozen=True)
class Star:
    """The cells that have the star."""

    mark: Mark  # The side to move.
    cells: list[int]
    verdict: Verdict  # All the starred cells have the same verdict.
    merit: Merit
    rule_cells: list[int]  # What the five rules say, if that ties too, and has no star.


def find_star(position: Position) -> Star | None:
    """None if every cell loses, or if the computer might play any free cell."""
    if best_outcome(position) is Outcome.LOSS:
        return None
    cells = _computers_choices(position)
    if len(cells) == len(position.legal_moves):
        return None
    verdict = verdict_of(position, cells[0])
    merit = _merit(position, cells, verdict.outcome)
    rule_cells = _other_ties(position, cells) if verdict.outcome is Outcome.DRAW else []
    return Star(position.turn, cells, verdict, merit, rule_cells)


def _computers_choices(position: Position) -> list[int]:
    if is_3x3(position.rules):
        return best_traps(position)
    return best_moves(position)  # On a larger board it sets no traps.


def _merit(position: Position, cells: list[int], outcome: Outcome) -> Merit:
    if outcome is Outcome.WIN:
        return Merit.WINS_FASTEST
    is_every_tie = cells == best_moves(position)
    return Merit.KEEPS_THE_TIE if is_every_tie else Merit.SETS_A_TRAP


def _other_ties(position: Position, starred: list[int]) -> list[int]:
    rule = first_that_fits(position)
    if not rule:
        return []
    cells = rule.cells(position)
    agrees = any(cell in starred for cell in cells)
    is_safe = all(outcome_of(position, cell) is not Outcome.LOSS for cell in cells)
    return cells if is_safe and not agrees else []
