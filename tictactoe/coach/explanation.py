"""A move explained: its words and its drawing."""

from __future__ import annotations

from typing import NamedTuple

from tictactoe.coach import ideas
from tictactoe.coach.five_rules import Rule, saving_rule
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import judge
from tictactoe.coach.reasons import Reason
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import better_words, reason_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import open_lines, threats
from tictactoe.solver.verdict import Outcome, Verdict

LAST_TAGS: dict[type, str] = {ideas.Completes: "wins", ideas.Forks: "fork"}


class DrawnMove(NamedTuple):
    mark: Mark
    cell: int
    tag: str = ""  # What it does, in the word that the sentence uses.


class Drawing(NamedTuple):
    game: Game  # What is on the board.
    # The move that is explained is always the first, played or not. Then come those that follow.
    moves: tuple[DrawnMove, ...]
    lines: tuple[tuple[Mark, Line], ...]
    better: tuple[int, ...]


class Explanation(NamedTuple):
    game: Game  # It ends in the move that is explained.
    verdict: Verdict
    words: str
    rule: Rule | None  # The rule that would have saved a losing move.
    better: str  # Names the best moves, if this is not one of them.
    drawing: Drawing

    @property
    def position(self) -> Position:
        return self.game.positions[-2]

    def without_better(self) -> Explanation:
        return self._replace(better="", drawing=self.drawing._replace(better=()))


def explain(game: Game, cell: int, voice: Voice) -> Explanation:
    """A free cell is explained as the next move, and a taken one as the move that took it."""
    is_played = cell in game.moves
    before = game.rewound_to(game.moves.index(cell)) if is_played else game
    after, move = before.play(cell), judge(before.position, cell)
    return Explanation(
        after,
        move.reason.verdict,
        reason_words(move.reason, voice, is_played=is_played),
        saving_rule(before.position, cell),
        better_words(move, voice),
        Drawing(after if is_played else before, *_drawn(move.reason), tuple(move.advice)),
    )


def _drawn(reason: Reason) -> tuple[tuple[DrawnMove, ...], tuple[tuple[Mark, Line], ...]]:
    position, point, outcome = reason.position, reason.point, reason.verdict.outcome
    me, them, after = position.turn, position.turn.other, position.play(reason.cell)
    moves = [DrawnMove(me, reason.cell)]
    lines = [(them, reason.blocks)] if reason.blocks and not after.winner else []
    match point:
        case _ if reason.missed and outcome is not Outcome.LOSS:
            lines = []  # The words say only that a win was missed.
        case Attack() if outcome is Outcome.WIN:
            moves = _moves_of(point, me)
            lines += _lines_made(point, position)
        case Attack():
            moves += _moves_of(point, them)
            lines += _lines_made(point, after)
        case ideas.Threatens(block):
            moves = [DrawnMove(me, reason.cell, "threat"), DrawnMove(them, block, "block")]
            lines.append((me, threats(after, me)[block]))
        case ideas.StopsFork(fork, ends):
            ways = [line for line in open_lines(position, them) if fork in line]
            lines += [(them, line) for line in ways if set(line) & set(ends)]
        case ideas.Spoils(line):
            lines.append((them, line))
        case ideas.Builds(built):
            lines += [(me, line) for line in built]
    if len(moves) == 1:  # A lone move needs no tag.
        moves = [DrawnMove(me, reason.cell)]
    return tuple(moves), tuple(lines)


def _moves_of(attack: Attack, winner: Mark) -> list[DrawnMove]:
    moves = []
    for threat, block in attack.forcing:
        moves += [DrawnMove(winner, threat, "threat"), DrawnMove(winner.other, block, "block")]
    return [*moves, DrawnMove(winner, attack.cell, LAST_TAGS.get(type(attack.idea), ""))]


def _lines_made(attack: Attack, position: Position) -> list[tuple[Mark, Line]]:
    """Those that its last move completes, threatens or builds."""
    winner, end = position.turn, Game.starting(position, attack.cells).position
    match attack.idea:
        case ideas.Completes(line):
            return [(winner, line)]
        case ideas.Builds(lines):
            return [(winner, line) for line in lines]
    return [(winner, line) for line in threats(end, winner).values()]
