"""Hints and explanations for one moment of a game, worked out bit by bit as tasks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import hint_words, rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.game.rules import is_searched_at_once
from tictactoe.game.tactics import by_promise
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints, Note, Tone
from tictactoe.players.unbeatable import best_traps
from tictactoe.solver import best_moves, outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.text import moves_in_words

TONES = {Outcome.WIN: Tone.WIN, Outcome.DRAW: Tone.TIE, Outcome.LOSS: Tone.LOSE}


@dataclass(frozen=True)
class Star:
    """The cells that have the star, and the words that say what it means."""

    cells: list[int]
    meaning: str


class Advice:
    def __init__(self, game: Game, voice: Voice) -> None:
        self.game = game
        self.explanations: dict[int | None, Explanation] = {}  # By cell, as their tasks are done.
        self._voice = voice
        self._instant = is_searched_at_once(game.position.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._star: Star | None = None

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self.game.position.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(
            outcomes=dict(self._outcomes),
            starred=self._star.cells if self._star else (),
            digits="".join(digits),
        )

    def hint_captions(self, pointer: int | None) -> Iterator[Note]:
        if self.hints.is_complete and set(self._outcomes.values()) == {Outcome.DRAW}:
            yield Note("Every cell ties.", screen_only=True)
        if self._star and self._star.cells:
            yield Note(self._star.meaning, Tone.STAR, screen_only=True)
        why = self.explanations.get(pointer)
        if why and pointer in self._outcomes:
            words = hint_words(why.game.moves[-1], why.verdict, self._voice)
            yield Note(words, TONES[why.verdict.outcome], screen_only=True)
            yield Note(why.words, screen_only=True)

    def digit_tasks(self) -> Iterator[Task]:
        for cell in by_promise(self.game.position):
            if cell not in self._outcomes:
                yield Task(
                    key=("digit", self, cell),
                    work=partial(outcome_of, self.game.position, cell),
                    finish=partial(self._keep_outcome, cell),
                    instant=self._instant,
                )

    def star_tasks(self) -> Iterator[Task]:
        if self._star or not self._outcomes:
            return
        if self._instant or Outcome.WIN in self._outcomes.values():
            work = partial(_find_star, self.game.position)
            yield Task(("star", self), work, self._keep_star, instant=self._instant)

    def reason_tasks(self, cell: int) -> Iterator[Task]:
        if cell not in self.explanations:
            yield Task(
                key=("reason", self, cell),
                work=partial(explain, self.game, cell, self._voice),
                finish=partial(self._keep_explanation, cell),
                instant=self._instant,
            )

    def _keep_outcome(self, cell: int, outcome: Outcome) -> None:
        self._outcomes[cell] = outcome

    def _keep_star(self, star: Star) -> None:
        self._star = star

    def _keep_explanation(self, cell: int, explanation: Explanation) -> None:
        self.explanations[cell] = explanation


def _find_star(position: Position) -> Star:
    """It is on the fastest wins. On 3x3 it is also on the best traps, if some ties are better."""
    cells = best_moves(position)
    verdict = verdict_of(position, cells[0])
    if verdict.outcome is Outcome.WIN:
        return Star(cells, f"is the fastest win: {moves_in_words(winners_moves(verdict) or 0)}.")
    if verdict.outcome is Outcome.DRAW and best_traps(position) != cells:
        return Star(best_traps(position), "sets the best trap.")
    return Star([], "")


def notes_on(why: Explanation) -> tuple[Note, ...]:
    """What happened, the rule that would have helped, and what was better."""
    rule = rule_words(why.rule, why.position) if why.rule else ""
    return Note(why.words), Note(rule, Tone.RULE), Note(why.better, Tone.GOOD)
