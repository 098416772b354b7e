"""A move explained: its words and its drawing, which can keep an answer secret."""

from itertools import cycle
from typing import NamedTuple

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack
from tictactoe.coach.judging import judge
from tictactoe.coach.reasons import Reason
from tictactoe.coach.wording import better_sentence, labelled_sentence
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import open_lines, threats
from tictactoe.solver import is_best, outlook
from tictactoe.solver.verdict import Outcome, Verdict


class Drawing(NamedTuple):
    game: Game  # What is on the board.
    # The move that is explained is always the first, played or not. Then come those that follow.
    moves: tuple[tuple[Mark, int], ...]
    lines: tuple[tuple[Mark, Line], ...]


class Explanation(NamedTuple):
    cell: int
    verdict: Verdict
    sentence: str
    better: str = ""  # Names the best moves, if this is not one of them.
    drawing: Drawing | None = None
    game: Game | None = None  # Up to this move, if what follows may be played out.


def explain(
    game: Game, cell: int, numbering: Numbering, secret: Position | None = None
) -> Explanation:
    """A free cell is explained as the next move, and a taken one as the move that took it.

    Nothing tells which move is best in the position `secret`.
    """
    ply = game.moves.index(cell) if cell in game.moves else len(game.moves)
    position, played = game.positions[ply], game.rewound_to(ply).play(cell)
    move, judged = numbering.move(position, cell), judge(position, cell)
    reason, is_secret = judged.reason, position == secret
    if played.position == secret:
        riddle = f"{position.turn.other} has a good answer to {move}. Can you find it?"
        return Explanation(cell, reason.verdict, riddle)
    if secret and secret in game.positions[:ply] and _gives_away(reason, secret):
        riddle = f"{move} comes after the move that you are looking for."
        return Explanation(cell, reason.verdict, riddle)
    return Explanation(
        cell,
        reason.verdict,
        labelled_sentence(reason, numbering, hides_better=is_secret),
        "" if is_secret else better_sentence(judged, numbering),
        _drawing(played if cell in game.moves else game, reason, is_secret),
        None if played.position.is_over else played,
    )


def _gives_away(reason: Reason, secret: Position) -> bool:
    """Whether the reason for a later move might name a win that was missed in `secret`."""
    if outlook(secret) is not Outcome.WIN:
        return False
    is_about_the_winner = isinstance(reason.point, Attack) and (
        (reason.position.turn is secret.turn) == (reason.verdict.outcome is Outcome.WIN)
    )
    is_reply = reason.position.turn is not secret.turn
    return is_about_the_winner or bool(reason.missed) or (is_reply and is_best(secret, reason.cell))


def _drawing(shown: Game, reason: Reason, is_secret: bool) -> Drawing:
    position, point, missed = reason.position, reason.point, reason.missed
    me, you = position.turn, position.turn.other
    cells, lines = [reason.cell], [(you, reason.blocks)] if reason.blocks else []
    match point:
        case _ if missed and reason.verdict.outcome is not Outcome.LOSS:
            # The better move does not follow this one, so only the lines that it makes are drawn.
            lines = [] if is_secret or missed.forcing else _lines_made(missed, position)
        case Attack() if reason.verdict.outcome is Outcome.WIN:
            cells = point.cells
            lines += _lines_made(point, position)
        case Attack():
            cells += point.cells
            lines += _lines_made(point, position.play(reason.cell))
        case ideas.Threatens(block):
            cells.append(block)
            lines.append((me, threats(position.play(reason.cell), me)[block]))
        case ideas.StopsFork(fork, ends):
            ways = [line for line in open_lines(position, you) if fork in line]
            lines += [(you, line) for line in ways if set(line) & set(ends)]
        case ideas.Spoils(line):
            lines.append((you, line))
        case ideas.Builds(built):
            lines += [(me, line) for line in built]
    return Drawing(shown, tuple(zip(cycle((me, you)), cells)), tuple(lines))


def _lines_made(attack: Attack, position: Position) -> list[tuple[Mark, Line]]:
    """Those that its last move completes, threatens or builds."""
    winner, end = position.turn, Game.starting(position, attack.cells).position
    match attack.idea:
        case ideas.Completes(line):
            return [(winner, line)]
        case ideas.Builds(lines):
            return [(winner, line) for line in lines]
    return [(winner, line) for line in threats(end, winner).values()]
