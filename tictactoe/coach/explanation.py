"""A move explained: its words and its drawing."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tictactoe.coach import ideas
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import judge
from tictactoe.coach.reasons import NO_GAME, Played, Reason
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import better_words, reason_words, rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import open_lines, threats
from tictactoe.solver.verdict import Outcome

MarkedLine = tuple[Mark, Line]  # A line, and the side that it belongs to.


@dataclass(frozen=True)
class DrawnMove:
    mark: Mark
    cell: int
    tag: str = ""  # What it does, in the word that the sentence uses.


@dataclass(frozen=True)
class Drawing:
    game: Game  # What is on the board.
    # The move that is explained is always the first, played or not. Then come those that follow.
    moves: tuple[DrawnMove, ...]
    lines: tuple[MarkedLine, ...]
    better: tuple[int, ...]  # The cells that would have been better.

    def first_step(self) -> Drawing:
        """The move and the reply alone. Lines that later moves make are left out with them."""
        move, *later = self.moves
        if not later:
            return replace(self, better=())
        return Drawing(self.game, moves=(move, later[0]), lines=(), better=())


@dataclass(frozen=True)
class Explanation:
    game: Game  # It ends in the move that is explained.
    played: Played  # The real game, which may go on after that move.
    reason: Reason
    words: str
    guarded_words: str  # The same, but they do not say where a win was missed.
    rule: str  # The rule that would have saved a losing move, if there is one.
    better: str  # Names the best moves, if this is not one of them.
    drawing: Drawing

    @property
    def position(self) -> Position:
        """The board before the move."""
        return self.reason.position

    def without_better(self) -> Explanation:
        """The same, but no cell is called better."""
        drawing = replace(self.drawing, better=())
        return replace(self, better="", drawing=drawing)

    def without_answer(self) -> Explanation:
        """The same, for someone who is still looking for the best move."""
        return replace(self.without_better(), words=self.guarded_words, rule="")


def explain(game: Game, cell: int, voice: Voice, played: Played = NO_GAME) -> Explanation:
    """A free cell is explained as the next move, and a taken one as the move that took it.

    `played` is the whole of the real game, if `game` is not.
    """
    is_played = cell in game.moves
    before = game.rewound_to(game.moves.index(cell)) if is_played else game
    after = before.play(cell)
    voice = voice.at(len(before.moves))
    played = played or dict(game.turns())
    move = judge(before.position, cell, played)
    drawing = Drawing(
        game=after if is_played else before,
        moves=tuple(_moves_to_draw(move.reason)),
        lines=tuple(_lines_to_draw(move.reason)),
        better=tuple(move.advice),
    )
    return Explanation(
        game=after,
        played=played,
        reason=move.reason,
        words=reason_words(move.reason, voice, is_played=is_played),
        guarded_words=reason_words(move.reason, voice, is_played=is_played, hides_answer=True),
        rule=rule_words(saving_rule(before.position, cell)),
        better=better_words(move, voice),
        drawing=drawing,
    )


def _only_misses_a_win(reason: Reason) -> bool:
    """Then the words say no more than that, so the drawing shows no more than the move."""
    return reason.missed is not None and reason.verdict.outcome is not Outcome.LOSS


def _moves_to_draw(reason: Reason) -> list[DrawnMove]:
    me = reason.position.turn
    them = me.other
    move = DrawnMove(me, reason.cell)  # A lone move needs no tag.
    if _only_misses_a_win(reason):
        return [move]
    match reason.point:
        case Attack() as attack if reason.verdict.outcome is Outcome.LOSS:
            return [move, *_moves_of(attack, winner=them)]
        case Attack() as attack if attack.forcing:
            return _moves_of(attack, winner=me)
        case ideas.Threatens(cell=block):
            return [DrawnMove(me, reason.cell, "threat"), DrawnMove(them, block, "block")]
    return [move]


def _moves_of(attack: Attack, winner: Mark) -> list[DrawnMove]:
    moves = []
    for step in attack.forcing:
        moves.append(DrawnMove(winner, step.threat, "threat"))
        moves.append(DrawnMove(winner.other, step.block, "block"))
    moves.append(DrawnMove(winner, attack.cell, _last_tag(attack)))
    return moves


def _last_tag(attack: Attack) -> str:
    match attack.idea:
        case ideas.Completes():
            return "win"
        case ideas.Forks():
            return "fork"
    return ""


def _lines_to_draw(reason: Reason) -> list[MarkedLine]:
    if _only_misses_a_win(reason):
        return []
    lines = _lines_of_the_point(reason)
    if reason.blocks and not reason.after.winner:
        them = reason.position.turn.other
        return [(them, reason.blocks), *lines]
    return lines


def _lines_of_the_point(reason: Reason) -> list[MarkedLine]:
    me = reason.position.turn
    them = me.other
    match reason.point:
        case Attack() as attack if reason.verdict.outcome is Outcome.WIN:
            return [(me, line) for line in _lines_made(attack, start=reason.position)]
        case Attack() as attack:
            return [(them, line) for line in _lines_made(attack, start=reason.after)]
        case ideas.Threatens(cell=block):
            return [(me, threats(reason.after, me)[block])]
        case ideas.StopsFork() as fork:
            return [(them, line) for line in _lines_of_fork(fork, reason.position)]
        case ideas.Spoils(line):
            return [(them, line)]
        case ideas.Builds(lines):
            return [(me, line) for line in lines]
    return []


def _lines_made(attack: Attack, start: Position) -> list[Line]:
    """Those that its last move completes, threatens or builds."""
    match attack.idea:
        case ideas.Completes(line):
            return [line]
        case ideas.Builds(lines):
            return list(lines)
    end = Game.starting(start, attack.cells).position
    return list(threats(end, start.turn).values())


def _lines_of_fork(fork: ideas.StopsFork, position: Position) -> list[Line]:
    """The lines in which the other side's fork would have made its threats."""
    through_fork = [line for line in open_lines(position, position.turn.other) if fork.cell in line]
    return [line for line in through_fork if set(line) & set(fork.threats)]
