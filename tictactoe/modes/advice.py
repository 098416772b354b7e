"""Hints and explanations for one moment of a game, worked out bit by bit as tasks."""

from collections.abc import Iterator
from functools import partial

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.judging import Mistake, deciding_mistake
from tictactoe.coach.reasons import NO_GAME, Played
from tictactoe.coach.star import Star, find_star
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.rules import is_3x3
from tictactoe.game.tactics import ordered_moves
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome


class Advice:
    def __init__(self, game: Game, voice: Voice, played: Played = NO_GAME) -> None:
        self._played = played
        self.game = game
        self.explanations: dict[int | None, Explanation] = {}  # By cell, as their tasks are done.
        self.voice = voice
        self._instant = is_3x3(game.position.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._star: Star | None = None
        self._has_looked_for_star = False
        self.losing_move: Mistake | None = None
        self.has_looked_for_losing_move = False

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self.game.position.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(outcomes=dict(self._outcomes), star=self._star, digits="".join(digits))

    @property
    def _has_every_outcome(self) -> bool:
        return len(self._outcomes) == len(self.game.position.legal_moves)

    def every_cell_has(self, outcome: Outcome) -> bool:
        """False until all of them are known."""
        return self._has_every_outcome and set(self._outcomes.values()) == {outcome}

    def digit_tasks(self) -> Iterator[Task]:
        for cell in ordered_moves(self.game.position):
            if cell not in self._outcomes:
                yield Task(
                    key=("digit", self, cell),
                    work=partial(outcome_of, self.game.position, cell),
                    finish=partial(self._keep_outcome, cell),
                    instant=self._instant,
                )

    def star_tasks(self) -> Iterator[Task]:
        """What can be said once the digits are known."""
        is_lost = self.every_cell_has(Outcome.LOSS)
        if is_lost and not self.has_looked_for_losing_move:
            yield Task(
                key=("losing move", self),
                work=partial(deciding_mistake, self.game),
                finish=self._keep_losing_move,
                instant=self._instant,
            )
        is_won = Outcome.WIN in self._outcomes.values()
        is_known = is_won or (self._outcomes and self._has_every_outcome)
        if is_known and not self._has_looked_for_star:
            yield Task(
                key=("star", self),
                work=partial(find_star, self.game.position),
                finish=self._keep_star,
                instant=self._instant,
            )

    def reason_tasks(self, cell: int) -> Iterator[Task]:
        if cell not in self.explanations:
            yield Task(
                key=("reason", self, cell),
                work=partial(explain, self.game, cell, self.voice, self._played),
                finish=partial(self._keep_explanation, cell),
                instant=self._instant,
            )

    def _keep_outcome(self, cell: int, outcome: Outcome) -> None:
        self._outcomes[cell] = outcome

    def _keep_star(self, star: Star | None) -> None:
        self._star = star
        self._has_looked_for_star = True

    def _keep_losing_move(self, mistake: Mistake | None) -> None:
        self.losing_move = mistake
        self.has_looked_for_losing_move = True

    def _keep_explanation(self, cell: int, explanation: Explanation) -> None:
        self.explanations[cell] = explanation
