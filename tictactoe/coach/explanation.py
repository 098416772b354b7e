"""A move explained for the screen: a sentence and a drawing, which can keep an answer secret."""

from __future__ import annotations

from typing import NamedTuple

from tictactoe.coach import ideas
from tictactoe.coach.ideas import Attack
from tictactoe.coach.reasons import Reason, natural_move, reason_for
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Line
from tictactoe.game.tactics import open_lines, threats
from tictactoe.solver import is_best, outlook
from tictactoe.solver.verdict import Outcome

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class Label(NamedTuple):
    mark: Mark | None  # Whose move or threat it is. None is advice.
    word: str = ""
    order: int | None = None  # Its place among the moves to come.

    def text(self, room: int) -> str:
        """As much as fits: `3rd X fork`, `3rd fork` or `fork`."""
        place = ORDINALS.get(self.order, f"{self.order}th") if self.order else ""
        shortest = (place, self.mark) if place and self.word == "block" else (self.word,)
        forms = [(place, self.mark, self.word), (place, self.word or self.mark), shortest]
        texts = [" ".join(filter(None, form)) for form in forms]
        return next((text for text in texts if len(text) <= room), self.word)


class Drawing(NamedTuple):
    lines: tuple[tuple[Mark, Line], ...] = ()
    labels: tuple[tuple[int, Label], ...] = ()
    better: int | None = None  # A cell that would have been a better move.


def drawing_for(reason: Reason, better: int | None, *, is_played: bool) -> Drawing:
    """For the board before the move, or after it if `is_played`. It points out `better`."""
    maker = _DrawingMaker(reason.position)
    if reason.missed and reason.verdict.outcome is not Outcome.LOSS:
        if better is not None:
            maker.attack(reason.missed)
    else:
        maker.point(reason, is_played)
    if is_played:
        maker.labels.pop(reason.cell, None)
    if len([label for label in maker.labels.values() if label.order]) == 1:
        alone = {cell: label._replace(order=None) for cell, label in maker.labels.items()}
        maker.labels = {cell: label for cell, label in alone.items() if label.word}
    return Drawing(tuple(dict.fromkeys(maker.lines)), tuple(maker.labels.items()), better)


class _DrawingMaker:
    """Plays the moves of a reason in its head, and notes what to draw."""

    def __init__(self, position: Position) -> None:
        self.lines: list[tuple[Mark, Line]] = []
        self.labels: dict[int, Label] = {}
        self._position = position
        self._moves_labelled = 0

    def point(self, reason: Reason, is_played: bool) -> None:
        me, you, point = reason.position.turn, reason.position.turn.other, reason.point
        if reason.blocks:
            self.lines.append((you, reason.blocks))
        if is_played:  # The move itself is on the board, so it has no label.
            self._moves_labelled -= 1
        if isinstance(point, ideas.Attack) and reason.verdict.outcome is Outcome.WIN:
            self.attack(point)
        else:
            self._play(reason.cell)
        match point:
            case ideas.Attack() if reason.verdict.outcome is Outcome.LOSS:
                self.attack(point)
            case ideas.Threatens(cell, their_forks):
                self.lines.append((me, threats(self._position, me)[cell]))
                self.labels |= dict.fromkeys(their_forks, Label(you, "fork?"))
                self._play(cell, "block")
            case ideas.StopsFork(cell, cells):
                ways = [line for line in open_lines(reason.position, you) if cell in line]
                self.lines += [(you, line) for line in ways if set(line) & set(cells)]
            case ideas.Trap(safe):
                self.labels |= dict.fromkeys(safe, Label(you, "safe"))
            case ideas.Spoils(line):
                self.lines.append((you, line))
            case ideas.PreparesFork() | ideas.Builds():
                self._quiet(point, me)

    def attack(self, attack: ideas.Attack) -> None:
        winner, idea = self._position.turn, attack.idea
        for threat, block in attack.forcing:
            self._play(threat)
            self._play(block, "block")
        words: dict[type, str] = {ideas.Completes: "wins", ideas.Forks: "fork"}
        self._play(attack.cell, words.get(type(idea), ""))
        if isinstance(idea, ideas.Completes):
            self.lines.append((winner, idea.line))
        elif isinstance(idea, ideas.Forks):
            self.lines += [(winner, line) for line in threats(self._position, winner).values()]
            self.labels |= dict.fromkeys(idea.threats, Label(winner, "threat"))
        else:
            self._quiet(idea, winner)

    def _quiet(self, idea: ideas.PreparesFork | ideas.Builds, mark: Mark) -> None:
        if isinstance(idea, ideas.Builds):
            self.lines += [(mark, line) for line in idea.lines]
        else:
            self.labels |= dict.fromkeys(idea.cells, Label(mark, "fork?"))

    def _play(self, cell: int, word: str = "") -> None:
        self._moves_labelled += 1
        self.labels[cell] = Label(self._position.turn, word, self._moves_labelled)
        self._position = self._position.play(cell)


class Explanation(NamedTuple):
    sentence: str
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
    move = numbering.moves(position.turn, [cell])
    if played.position == secret:
        return Explanation(f"{position.turn.other} has a good answer to {move}. Can you find it?")
    reason, hides_better = reason_for(position, cell), position == secret
    if secret and secret in game.positions[:ply] and _gives_away(reason, secret):
        return Explanation(f"{move} comes after the move that you are looking for.")
    is_worse = reason.missed or reason.verdict.outcome < reason.had
    better = natural_move(position) if is_worse and not hides_better else None
    is_on_board = ply >= len(game.moves) - 1
    return Explanation(
        labelled_sentence(reason, numbering, hides_better=hides_better),
        drawing_for(reason, better, is_played=ply < len(game.moves)) if is_on_board else None,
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
