"""Reasons and mistakes in plain words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import assert_never

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import JudgedMove, Mistake
from tictactoe.coach.reasons import Reason
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_default
from tictactoe.game.tactics import threats
from tictactoe.players.rule_of_thumb import CENTRE, CORNERS
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted, listed

VERBS = {Outcome.WIN: "wins", Outcome.DRAW: "ties", Outcome.LOSS: "loses"}
LONGEST_LIST = 6
EXAMPLES_NAMED = 3


def sentence(reason: Reason, numbering: Numbering) -> str:
    return f"It {_Words(reason, numbering).clause()}."


def labelled_sentence(reason: Reason, numbering: Numbering, *, hides_better: bool = False) -> str:
    """The sentence with its move for a subject: `X5 completes 3-5-7 and wins.`"""
    move = numbering.move(reason.position, reason.cell)
    return f"{move} {_Words(reason, numbering).clause(hides_better)}."


def better_sentence(move: JudgedMove, numbering: Numbering) -> str:
    if not move.better:
        return ""
    return f"Better: {_choice(move.reason.position, move.better, numbering)}."


def mistake_sentence(mistake: Mistake, numbering: Numbering, *, hides_better: bool = False) -> str:
    move = numbering.moves(mistake.mark, [mistake.game.moves[mistake.ply]])
    end = mistake.game.position
    escaped_loss = end.is_over and end.winner is not mistake.mark.other
    harm = "lost the game" if mistake.got is Outcome.LOSS and not escaped_loss else "missed a win"
    if hides_better:
        return f"Move {mistake.ply + 1}, {move}, {harm}."
    remedy = "won" if mistake.had is Outcome.WIN else "been safe"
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


class _Words:
    def __init__(self, reason: Reason, numbering: Numbering) -> None:
        self._reason = reason
        self._numbering = numbering
        self._number = numbering.number
        self._me, self._you = reason.position.turn, reason.position.turn.other
        self._blocks = f"blocks {numbering.line(reason.blocks)}" if reason.blocks else ""

    def clause(self, hides_better: bool = False) -> str:
        """What comes after "It"."""
        point, outcome, missed = (
            self._reason.point,
            self._reason.verdict.outcome,
            self._reason.missed,
        )
        if outcome is Outcome.LOSS and isinstance(point, Attack):
            return f"{self._harm(hides_better)}: {self._attack(point, self._you)}"
        if missed:
            harm = "leads to a win, but a slower one" if outcome is Outcome.WIN else "misses a win"
            return harm if hides_better else f"{harm}: {self._better_move(missed)}"
        return self._good_move()

    def _harm(self, hides_better: bool) -> str:
        reason, blocks = self._reason, f"{self._blocks}, but " if self._blocks else ""
        if reason.missed:
            where = "" if hides_better else f" at {self._number(reason.missed.cells[0])}"
            return f"misses a win{where}, and loses"
        if reason.had is Outcome.LOSS:
            return f"{blocks}cannot save the game"
        return f"{blocks}turns a tie into a loss"

    def _better_move(self, attack: Attack) -> str:
        first = self._number(attack.cells[0])
        if attack.forcing:
            return f"with {first} instead, {self._after_first_threat(attack, self._me)}"
        if isinstance(attack.idea, ideas.Completes):
            return f"{first} completes {self._numbering.line(attack.idea.line)}"
        if isinstance(attack.idea, ideas.Forks):
            return f"{first} makes a fork, with threats at {self._all(attack.idea.threats)}"
        return f"it is better to play {first}{self._purpose(attack.idea)}"

    def _attack(self, attack: Attack, winner: Mark) -> str:
        if not attack.forcing:
            return f"{winner} then {self._last_step(attack)}"
        first = self._number(attack.cells[0])
        return f"{winner} plays {first}, {self._after_first_threat(attack, winner)}"

    def _after_first_threat(self, attack: Attack, winner: Mark) -> str:
        (_, block), *more = attack.forcing
        blocks = "threat after threat" if more else f"at {self._number(block)}"
        return f"{winner.other} must block {blocks}, and then {winner} {self._last_step(attack)}"

    def _last_step(self, attack: Attack) -> str:
        cell, idea = self._number(attack.cell), attack.idea
        if isinstance(idea, ideas.Completes):
            return f"completes {self._numbering.line(idea.line)}"
        if isinstance(idea, ideas.Forks):
            threats = "" if attack.forcing else f", with threats at {self._all(idea.threats)}"
            return f"makes a fork at {cell}{threats}"
        return f"forces a win by playing {cell}{self._purpose(idea, brief=bool(attack.forcing))}"

    def _purpose(self, idea: ideas.PreparesFork | ideas.Builds, *, brief: bool = False) -> str:
        if isinstance(idea, ideas.PreparesFork):
            return f", which prepares a fork at {self._any(idea.cells)}"
        if brief and len(idea.lines) == 2:
            return ", where two open lines cross"
        return f", which {self._builds(idea)}" if idea.lines else ""

    def _builds(self, idea: ideas.Builds) -> str:
        lines = listed(map(self._numbering.line, idea.lines))
        return f"builds on {'two open lines,' if len(idea.lines) > 1 else 'the open line'} {lines}"

    def _good_move(self) -> str:
        reason, me, you = self._reason, self._me, self._you
        blocks = f"{self._blocks} and " if self._blocks else ""
        match point := reason.point:
            case Attack((), _, ideas.Completes(line)):
                return f"completes {self._numbering.line(line)} and wins"
            case Attack((), _, ideas.Forks(cells)):
                fork = f"{me} threatens {self._all(cells)}, and {you} can block only one"
                return f"{blocks}makes a fork: {fork}"
            case Attack((), _, ideas.PreparesFork(cells)):
                how = f"it prepares a fork at {self._any(cells)}"
                return f"{blocks}leads to a win: {how}, and no move can save {you}"
            case Attack((), _, ideas.Builds(lines) as idea):
                how = f"it {self._builds(idea)}, and " if lines else ""
                return f"{blocks}leads to a win: {how}no move can save {you}"
            case Attack():
                return f"{blocks}leads to a win: {self._after_first_threat(point, me)}"
            case ideas.Holds():
                return f"{self._blocks}, where {you} was about to win"
            case ideas.NoLinesLeft() if len(reason.position.legal_moves) == 1:
                return "fills the board, so the game is a tie"
            case ideas.NoLinesLeft():
                return "makes the tie certain: neither side can complete a line any more"
            case ideas.Threatens(cell, their_forks):
                result = "and so has no time to fork" if their_forks else "or lose"
                return f"{blocks}makes a threat: {you} must block at {self._number(cell)}, {result}"
            case ideas.StopsFork(cell, threats):
                fork = f"{self._number(cell)} and threatened {self._all(threats)}"
                return f"stops a fork: {you} would have played {fork}"
            case ideas.OnlySafeMove():
                return f"is the only safe {self._move_or_answer()}: every other cell loses"
            case ideas.Trap(safe):
                losing = [
                    cell for cell in reason.position.legal_moves if cell not in (*safe, reason.cell)
                ]
                if len(losing) < len(safe):
                    return f"sets a trap: {you} loses if {you} answers {self._any(losing, most=9)}"
                return f"sets a trap: {you} loses unless {you} answers {self._any(safe, most=9)}"
            case ideas.PreparesFork(cells):
                return f"prepares a fork at {self._any(cells)}, so {you} must be careful"
            case ideas.Spoils(line):
                marks = self._all([cell for cell in line if reason.position[cell]])
                spoiled = f"can no longer complete {self._numbering.line(line)}"
                return f"gets in the way: {you} has {marks}, but {spoiled}"
            case ideas.Builds():
                return f"is safe, and {self._builds(point)}"
            case ideas.Safe(()):
                return "is safe. Nothing is at stake here: every free cell ties"
            case ideas.Safe(losing_cells):
                others = self._any(losing_cells, most=9)
                return f"is a safe {self._move_or_answer()}. Playing {others} would lose"
            case _:
                assert_never(point)

    def _move_or_answer(self) -> str:
        position = self._reason.position
        if not is_default(position.rules) or len(position.legal_moves) != position.rules.size - 1:
            return "move"
        (first,) = (cell for cell in range(position.rules.size) if position[cell])
        if first in CORNERS:
            return "answer to a corner"
        return "answer to the centre" if first in CENTRE else "answer to a side"

    def _all(self, cells: Sequence[int]) -> str:
        return listed(self._numbering.numbers(cells))

    def _any(self, cells: Sequence[int], most: int = EXAMPLES_NAMED) -> str:
        return listed(self._numbering.numbers(cells[:most]), "or")


def story(moves: Sequence[JudgedMove]) -> str:
    """Who stood to win, through a whole game."""
    sentences = []
    for leader, run in groupby(
        range(1, len(moves) + 1), key=lambda number: moves[number - 1].leader
    ):
        first, *rest = run
        span = f"moves {first} to {rest[-1]}" if rest else f"move {first}"
        state = f"{leader} could force a win" if leader else "nobody could force a win"
        sentences.append(f"After {span}, {state}.")
    return " ".join(sentences)


def winning_idea(game: Game, numbering: Numbering) -> str:
    """How the side that started `game` won it, against the best defence."""
    winner = game.positions[0].turn
    quiet = forcing = idea = ""
    for before, cell in list(game.turns())[::2]:
        made, number = len(threats(before.play(cell), winner)), numbering.number(cell)
        if before.play(cell).winner:
            idea = idea or "finish the line"
        elif made > 1:
            idea = f"a fork at {number}, which makes two threats at once"
        elif made:
            forcing = "a threat that must be blocked, then "
        else:
            quiet = quiet or f"a quiet move at {number}, which makes no threat, then "
    return f"The idea: {quiet or forcing}{idea}."


def mistake_label(ply: int, move: JudgedMove, numbering: Numbering) -> str:
    name = numbering.move(move.reason.position, move.reason.cell)
    return f"Move {ply + 1}, {name}: {move.words}"


def mistakes_sentence(mistakes: Mapping[int, JudgedMove], numbering: Numbering) -> str:
    labels = [f"{mistake_label(ply, move, numbering)}." for ply, move in mistakes.items()]
    return " ".join([f"The game has {counted(len(labels), 'mistake')}.", *labels])
