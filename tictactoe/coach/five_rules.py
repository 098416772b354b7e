"""Five rules that never lose at 3x3. The first that fits decides. If none fits, play anywhere.

The course, the review and the proof in the tests all read this one list.
"""

from collections.abc import Callable
from typing import NamedTuple

from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.game.tactics import forks, threats
from tictactoe.players.rule_of_thumb import CENTRE, CORNERS, SIDES
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome


class Rule(NamedTuple):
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
    mine = [cell for cell in range(9) if position[cell] is position.turn]
    theirs = [cell for cell in range(9) if position[cell] is position.turn.other]
    return list(SIDES) if mine == [4] and theirs in ([0, 8], [2, 6]) else []


def _corner(position: Position) -> list[int]:
    free = [cell for cell in CORNERS if not position[cell]]
    return [cell for cell in free if cell in forks(position, position.turn.other)] or free


WIN = Rule("Rule 1: Win", "If you can make three in a row, do it.", _win)
BLOCK = Rule("Rule 2: Block", "If the other player has two in a row, block it.", _block)
TAKE_CENTRE = Rule("Rule 3: Centre", "If the centre is free, take it.", _centre)
TAKE_SIDE = Rule(
    "Rule 4: Opposite corners",
    "If you have only the centre, against only two opposite corners, take a side.",
    _side,
)
TAKE_CORNER = Rule(
    "Rule 5: Corner",
    "Take a corner. If the other player could make a fork in a corner, take that one.",
    _corner,
)
FIVE_RULES = (WIN, BLOCK, TAKE_CENTRE, TAKE_SIDE, TAKE_CORNER)


def five_rules_apply(rules: Rules) -> bool:
    return rules == CLASSIC


def first_that_fits(position: Position) -> Rule | None:
    """Only the first two rules make sense on a larger board."""
    rules = FIVE_RULES if five_rules_apply(position.rules) else (WIN, BLOCK)
    return next((rule for rule in rules if rule.cells(position)), None)


def saving_rule(position: Position, cell: int) -> Rule | None:
    """If this move loses: the first rule that fits, if every cell that it offers is safe."""
    rule = first_that_fits(position)
    if rule is None or outcome_of(position, cell) is not Outcome.LOSS:
        return None
    outcomes = [outcome_of(position, each) for each in rule.cells(position)]
    return None if Outcome.LOSS in outcomes else rule
