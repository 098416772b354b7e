"""Hints and answers to "why?", worked out bit by bit as tasks, and the answer that is held back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.judging import Mistake
from tictactoe.coach.wording import VERBS
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import is_small
from tictactoe.game.tactics import by_promise
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints, Note, Tone
from tictactoe.solver import best_moves, outcome_of, verdict_of
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.text import moves_in_words

TONES = {Outcome.WIN: Tone.WIN, Outcome.DRAW: Tone.TIE, Outcome.LOSS: Tone.LOSE}


class Secret:
    """A position whose best move the person is to find alone. No reason gives that move away."""

    def __init__(self, position: Position | None = None, outer: Secret | None = None) -> None:
        """A retry has a secret of its own, inside the `outer` one of the game."""
        self._position = position
        self._outer = outer
        self._told: set[Position] = set()

    @property
    def position(self) -> Position | None:
        return None if self._position in self._told else self._position

    def keep(self, mistake: Mistake | None) -> None:
        if mistake:
            self._position = mistake.game.positions[mistake.ply]

    def forget(self) -> None:
        self._position = None
        self._told.clear()

    def tell(self) -> None:
        if self._position:
            self._told.add(self._position)
            if self._outer and self._outer.position == self._position:
                self._outer.tell()


class Advice:
    """About one moment of a game."""

    def __init__(self, game: Game, numbering: Numbering, secret: Secret) -> None:
        self.game = game
        self._numbering = numbering
        self._secret = secret
        self._instant = is_small(numbering.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._fastest: Sequence[int] = ()
        self._moves_to_win: int | None = None
        self._explanations: dict[tuple[int | None, Position | None], Explanation] = {}

    @cached_property
    def _likeliest_first(self) -> list[int]:
        return by_promise(self.game.position)

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self._numbering.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(dict(self._outcomes), self._fastest, "".join(digits))

    def explanation(self, cell: int | None) -> Explanation | None:
        """None until its task has been done."""
        return self._explanations.get((cell, self._secret.position))

    def hint_captions(self, pointer: int | None) -> Iterator[Note]:
        if self._moves_to_win:
            words = f"is the fastest win: {moves_in_words(self._moves_to_win)}."
            yield Note(words, Tone.STAR, screen_only=True)
        if pointer in self._outcomes and (explanation := self.explanation(pointer)):
            outcome, moves = explanation.verdict.outcome, winners_moves(explanation.verdict)
            words = f"Cell {self._numbering.number(explanation.cell)} {VERBS[outcome]}"
            yield Note(
                f"{words} in {moves_in_words(moves)}." if moves else f"{words}.", TONES[outcome]
            )
            yield Note(explanation.sentence)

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
        if not self.explanation(cell):
            secret = self._secret.position
            work = partial(explain, self.game, cell, self._numbering, secret)
            finish = partial(self._explanations.__setitem__, (cell, secret))
            yield Task(("reason", self, cell, secret), work, finish, self._instant)

    def _keep_fastest(self, found: tuple[list[int], int | None]) -> None:
        self._fastest, self._moves_to_win = found


def _fastest_wins(position: Position) -> tuple[list[int], int | None]:
    cells = best_moves(position)
    return cells, winners_moves(verdict_of(position, cells[0]))
