"""Hints and explanations for one moment of a game, worked out bit by bit as tasks."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import hint_words, rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.game.rules import is_small
from tictactoe.game.tactics import by_promise
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints, Note, Tone
from tictactoe.solver import best_moves, outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.text import moves_in_words

TONES = {Outcome.WIN: Tone.WIN, Outcome.DRAW: Tone.TIE, Outcome.LOSS: Tone.LOSE}


class Advice:
    def __init__(self, game: Game, voice: Voice) -> None:
        self.game = game
        self.explanations: dict[int | None, Explanation] = {}  # By cell, as their tasks are done.
        self._voice = voice
        self._instant = is_small(game.position.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._fastest: Sequence[int] = ()
        self._moves_to_win: int | None = None

    @cached_property
    def _likeliest_first(self) -> list[int]:
        return by_promise(self.game.position)

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self.game.position.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(dict(self._outcomes), self._fastest, "".join(digits))

    def hint_captions(self, pointer: int | None) -> Iterator[Note]:
        if self._moves_to_win:
            words = f"is the fastest win: {moves_in_words(self._moves_to_win)}."
            yield Note(words, Tone.STAR, screen_only=True)
        if pointer in self._outcomes and (why := self.explanations.get(pointer)):
            words = hint_words(why.game.moves[-1], why.verdict, self._voice)
            yield Note(words, TONES[why.verdict.outcome])
            yield Note(why.words)

    def digit_tasks(self) -> Iterator[Task]:
        for cell in self._likeliest_first:
            if cell not in self._outcomes:
                work = partial(outcome_of, self.game.position, cell)
                finish = partial(self._outcomes.__setitem__, cell)
                yield Task(("digit", self, cell), work, finish, self._instant)

    def star_tasks(self) -> Iterator[Task]:
        if Outcome.WIN in self._outcomes.values() and not self._fastest:
            work = partial(_fastest_wins, self.game.position)
            yield Task(("star", self), work, self._keep_fastest, self._instant)

    def reason_tasks(self, cell: int) -> Iterator[Task]:
        if cell not in self.explanations:
            work = partial(explain, self.game, cell, self._voice)
            finish = partial(self.explanations.__setitem__, cell)
            yield Task(("reason", self, cell), work, finish, self._instant)

    def _keep_fastest(self, found: tuple[list[int], int | None]) -> None:
        self._fastest, self._moves_to_win = found


def _fastest_wins(position: Position) -> tuple[list[int], int | None]:
    cells = best_moves(position)
    return cells, winners_moves(verdict_of(position, cells[0]))


def notes_on(why: Explanation) -> tuple[Note, ...]:
    """What happened, the rule that would have helped, and what was better."""
    rule = rule_words(why.rule, why.position) if why.rule else ""
    return Note(why.words), Note(rule, Tone.RULE), Note(why.better, Tone.GOOD)
