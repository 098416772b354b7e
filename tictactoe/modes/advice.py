"""Hints and explanations for one moment of a game, worked out bit by bit as tasks."""

from collections.abc import Iterator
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


class Advice:
    def __init__(self, game: Game, voice: Voice) -> None:
        self.game = game
        self.explanations: dict[int | None, Explanation] = {}  # By cell, as their tasks are done.
        self._voice = voice
        self._instant = is_searched_at_once(game.position.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._star: tuple[list[int], str] | None = None  # Its cells, and what it means.

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self.game.position.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(dict(self._outcomes), self._star[0] if self._star else (), "".join(digits))

    def hint_captions(self, pointer: int | None) -> Iterator[Note]:
        if "?" not in self.hints.digits and set(self._outcomes.values()) == {Outcome.DRAW}:
            yield Note("Every cell ties.", screen_only=True)
        if self._star and self._star[0]:
            yield Note(self._star[1], Tone.STAR, screen_only=True)
        if pointer in self._outcomes and (why := self.explanations.get(pointer)):
            words = hint_words(why.game.moves[-1], why.verdict, self._voice)
            yield Note(words, TONES[why.verdict.outcome], screen_only=True)
            yield Note(why.words, screen_only=True)

    def digit_tasks(self) -> Iterator[Task]:
        for cell in by_promise(self.game.position):
            if cell not in self._outcomes:
                work = partial(outcome_of, self.game.position, cell)
                finish = partial(self._outcomes.__setitem__, cell)
                yield Task(("digit", self, cell), work, finish, self._instant)

    def star_tasks(self) -> Iterator[Task]:
        has_star = Outcome.WIN in self._outcomes.values() or (self._instant and self._outcomes)
        if has_star and not self._star:
            work, finish = partial(_star, self.game.position), self._keep_star
            yield Task(("star", self), work, finish, self._instant)

    def reason_tasks(self, cell: int) -> Iterator[Task]:
        if cell not in self.explanations:
            work = partial(explain, self.game, cell, self._voice)
            finish = partial(self.explanations.__setitem__, cell)
            yield Task(("reason", self, cell), work, finish, self._instant)

    def _keep_star(self, star: tuple[list[int], str]) -> None:
        self._star = star


def _star(position: Position) -> tuple[list[int], str]:
    """It is on the fastest wins. On 3x3 it is also on the best traps, if some ties are better."""
    cells = best_moves(position)
    verdict = verdict_of(position, cells[0])
    if verdict.outcome is Outcome.WIN:
        return cells, f"is the fastest win: {moves_in_words(winners_moves(verdict) or 0)}."
    has_choice = verdict.outcome is Outcome.DRAW and best_traps(position) != cells
    return best_traps(position) if has_choice else [], "sets the best trap."


def notes_on(why: Explanation) -> tuple[Note, ...]:
    """What happened, the rule that would have helped, and what was better."""
    rule = rule_words(why.rule, why.position) if why.rule else ""
    return Note(why.words), Note(rule, Tone.RULE), Note(why.better, Tone.GOOD)
