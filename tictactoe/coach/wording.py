"""Reasons and mistakes in a player's words."""

from typing import assert_never

from tictactoe.coach import reasons
from tictactoe.coach.mistakes import Mistake
from tictactoe.coach.reasons import Combination, Reason
from tictactoe.coach.review import JudgedMove
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.solver.verdict import Outcome
from tictactoe.text import listed

LONGEST_LIST = 6
_VERBS = {Outcome.WIN: "wins", Outcome.DRAW: "draws", Outcome.LOSS: "loses"}


def sentence(reason: Reason, numbering: Numbering) -> str:
    return f"It {_clause(reason, numbering)}."


def labelled_sentence(reason: Reason, numbering: Numbering) -> str:
    """The sentence with its move for a subject: `X5 completes 3-5-7.`"""
    return f"{numbering.moves(reason.position.turn, [reason.cell])} {_clause(reason, numbering)}."


def better_sentence(move: JudgedMove, numbering: Numbering) -> str:
    if not move.better:
        return ""
    return f"Better: {_choice(move.reason.position, move.better, numbering)}."


def mistake_sentence(mistake: Mistake, numbering: Numbering) -> str:
    move = numbering.moves(mistake.mark, [mistake.game.moves[mistake.ply]])
    end = mistake.game.position
    was_let_off = end.is_over and end.winner is not mistake.mark.other
    harm = "lost the game" if mistake.got is Outcome.LOSS and not was_let_off else "missed a win"
    remedy = "won" if mistake.had is Outcome.WIN else "held"
    holding = _choice(mistake.game.positions[mistake.ply], mistake.holding, numbering)
    return f"Move {mistake.ply + 1}, {move}, {harm}: {holding} would have {remedy}."


def _choice(position: Position, cells: list[int], numbering: Numbering) -> str:
    """Some of the legal moves, in few enough words for one line."""
    named = numbering.numbers(cells)
    if len(named) <= LONGEST_LIST:
        return listed(named, "or")
    rest = numbering.numbers(cell for cell in position.legal_moves if cell not in cells)
    if len(rest) <= LONGEST_LIST:
        return f"any move but {listed(rest, 'or')}"
    return listed([*named[:3], f"{len(named) - 3} other cells"], "or")


def _clause(reason: Reason, numbering: Numbering) -> str:
    outcome, point, other = reason.verdict.outcome, reason.point, reason.position.turn.other
    blocks = ""
    if reason.blocks:
        blocks = f"blocks {numbering.line(reason.blocks)}"
        blocks += ", but " if outcome is Outcome.LOSS else " and "
    match point:
        case reasons.Completes(_, line) if outcome is Outcome.WIN:
            return f"completes {numbering.line(line)}"
        case reasons.Completes(_, line):
            return f"{blocks}loses because {other} then completes {numbering.line(line)}"
        case Combination() if outcome is Outcome.WIN:
            return blocks + _own_combination(point, reason, numbering)
        case Combination():
            return f"{blocks}loses because {other} {_their_combination(point, numbering)}"
        case reasons.HoldsByBlocking():
            return f"{blocks}holds the draw"
        case reasons.Threatens(cell):
            return f"threatens {numbering.number(cell)}, but {other} blocks there and draws"
        case reasons.TakesForkCell(cells):
            averted = listed(numbering.numbers(cells))
            return f"draws, and stops {other} forking there to threaten {averted}"
        case reasons.NoLinesLeft():
            return "draws, as neither side has a line left to complete"
        case reasons.OnlyReplies(cells):
            replies = listed(numbering.numbers(cells), "or")
            return f"draws if {other} answers {replies}, and otherwise wins"
        case reasons.LineOfPlay(cells, to_the_end):
            verb = "goes" if to_the_end else "begins"
            return f"{blocks}{_VERBS[outcome]}: best play {verb} {numbering.moves(other, cells)}"
        case _:
            assert_never(point)


def _own_combination(combination: Combination, reason: Reason, numbering: Numbering) -> str:
    if not combination.forcing:
        return f"forks, {_threatening(combination, numbering)}"
    (_, block), *forcing = combination.forcing
    rest = _steps(combination._replace(forcing=tuple(forcing)), numbering, "plays")
    return f"forces {numbering.number(block)}; then {reason.position.turn} {rest}"


def _their_combination(combination: Combination, numbering: Numbering) -> str:
    return ("" if combination.forcing else "then ") + _steps(combination, numbering, "answers")


def _steps(combination: Combination, numbering: Numbering, first_verb: str) -> str:
    fork = f"forks with {numbering.number(combination.fork)}"
    if not combination.forcing:
        return f"{fork}, {_threatening(combination, numbering)}"
    steps = ", plays ".join(
        f"{numbering.number(attack)}, forces {numbering.number(block)}"
        for attack, block in combination.forcing
    )
    return f"{first_verb} {steps}, and {fork}"


def _threatening(combination: Combination, numbering: Numbering) -> str:
    return f"threatening {listed(numbering.numbers(combination.threats))}"
