"""Five rules that never lose at 3x3. The first that fits decides. If none fits, play anywhere.

The course, the review and the proof in the tests all read this one list.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tictactoe.game.position import Position, cells_of
from tictactoe.game.rules import is_3x3
from tictactoe.game.tactics import forks, threats
from tictactoe.players.rule_of_thumb import CENTRE, CORNERS, SIDES
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome

OPPOSITE_CORNERS = ([0, 8], [2, 6])


@dataclass(frozen=True)
class CourseRule:
    title: str
    words: str
    cells: Callable[[Position], list[int]]  # What it tells you to play. Empty if it does not fit.


def _win(position: Position) -> list[int]:
    return list(threats(position, position.turn))


def _block(position: Position) -> list[int]:
    return list(threats(position, position.turn.other))


def _centre(position: Position) -> list[int]:
    return [cell for cell in CENTRE if not position[cell]]


def _side(position: Position) -> list[int]:
    """Fits only this board and its mirror image. O is to move, and a corner would lose.

    X . .
    . O .
    . . X
    """
    mine = cells_of(position, position.turn)
    theirs = cells_of(position, position.turn.other)
    if mine == list(CENTRE) and theirs in OPPOSITE_CORNERS:
        return list(SIDES)
    return []


def _corner(position: Position) -> list[int]:
    free_corners = [cell for cell in CORNERS if not position[cell]]
    their_forks = forks(position, position.turn.other)
    dangerous_corners = [cell for cell in free_corners if cell in their_forks]
    return dangerous_corners or free_corners


WIN = CourseRule("Rule 1: Win", "If you can make three in a row, do it.", _win)
BLOCK = CourseRule("Rule 2: Block", "If the other player has two in a row, block it.", _block)
TAKE_CENTRE = CourseRule("Rule 3: Centre", "If the centre is free, take it.", _centre)
TAKE_SIDE = CourseRule(
    "Rule 4: Side",
    "You have one mark, in the centre. They have two, in opposite corners. Take a side cell.",
    _side,
)
TAKE_CORNER = CourseRule(
    "Rule 5: Corner",
    "Take a corner. If the other player could make a fork in a corner, take that one.",
    _corner,
)
FIVE_RULES = (WIN, BLOCK, TAKE_CENTRE, TAKE_SIDE, TAKE_CORNER)


def first_that_fits(position: Position) -> CourseRule | None:
    """None fits a larger board."""
    if not is_3x3(position.rules):
        return None
    for rule in FIVE_RULES:
        if rule.cells(position):
            return rule
    return None


def saving_rule(position: Position, cell: int) -> CourseRule | None:
    """If this move loses: the first rule that fits, if every cell that it offers is safe."""
    rule = first_that_fits(position)
    if rule is None or outcome_of(position, cell) is not Outcome.LOSS:
        return None
    outcomes = [outcome_of(position, each) for each in rule.cells(position)]
    return None if Outcome.LOSS in outcomes else rule
