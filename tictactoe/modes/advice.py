"""Hints and answers to "why?", worked out bit by bit as tasks, and the answer that is held back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TypeVar

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.judging import Mistake
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import is_small
from tictactoe.game.tactics import by_promise
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints
from tictactoe.solver import distance_of, outcome_of
from tictactoe.solver.verdict import Outcome

T = TypeVar("T")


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

    def __init__(
        self, game: Game, numbering: Numbering, secret: Secret, say: Callable[[str], None]
    ) -> None:
        self.game = game
        self.asked: list[int] = []
        self.answer: Explanation | None = None  # To the latest "why?".
        self.for_cell: dict[int, Explanation] = {}
        self._outcomes: dict[int, Outcome] = {}
        self._distances: dict[int, int] = {}
        self._secret = secret
        self._numbering = numbering
        self._say = say
        self._instant = is_small(numbering.rules)

    @cached_property
    def _likeliest_first(self) -> list[int]:
        return by_promise(self.game.position)

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self._numbering.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(dict(self._outcomes), dict(self._distances), "".join(digits))

    def answer_tasks(self) -> Iterator[Task]:
        if self.asked:
            yield self._reason_task("why", self.asked[0], self._answer)

    def digit_tasks(self) -> Iterator[Task]:
        for cell in self._likeliest_first:
            if cell not in self._outcomes:
                yield self._hint_task("digit", cell, outcome_of, self._outcomes)

    def detail_tasks(self, cursor: int | None) -> Iterator[Task]:
        """The reason for the free cell under the cursor, and the distances."""
        if cursor in self.game.position.legal_moves and cursor not in self.for_cell:
            yield self._reason_task("reason", cursor, partial(self.for_cell.__setitem__, cursor))
        for cell, outcome in list(self._outcomes.items()):
            if outcome is not Outcome.DRAW and cell not in self._distances:
                task = self._hint_task("distance", cell, distance_of, self._distances)
                yield task._replace(is_extra=True)

    def _answer(self, explanation: Explanation) -> None:
        self.asked.pop(0)
        self.answer = explanation
        self._say(explanation.sentence)

    def _hint_task(
        self, name: str, cell: int, solve: Callable[[Position, int], T], found: dict[int, T]
    ) -> Task:
        work = partial(solve, self.game.position, cell)
        finish = partial(found.__setitem__, cell)
        return Task((name, self, cell), work, finish, self._instant)

    def _reason_task(self, name: str, cell: int, finish: Callable[[Explanation], None]) -> Task:
        work = partial(explain, self.game, cell, self._numbering, self._secret.position)
        return Task((name, self, cell), work, finish, self._instant)
