"""The hints for one position, filled in cell by cell."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tictactoe.game.position import Position
from tictactoe.match.task import Task
from tictactoe.solver import outcome_of, solves_instantly, verdict_of
from tictactoe.solver.verdict import Outcome, Verdict


class Hints:
    def __init__(self, position: Position) -> None:
        self.position = position
        # An unsolved cell is missing. A win or loss has no `plies` until its distance is known.
        self.verdicts: dict[int, Verdict] = {}
        self._instant = solves_instantly(position.rules)

    @property
    def digits(self) -> str:
        """The assessment, with `?` for a cell that is not solved yet."""
        digits = ["0"] * self.position.rules.size
        for cell in self.position.legal_moves:
            digits[cell] = str(self.verdicts[cell].outcome.value) if cell in self.verdicts else "?"
        return "".join(digits)

    def digit_tasks(self) -> Iterator[Task[Any]]:
        for cell in self.position.legal_moves:
            if cell not in self.verdicts:
                yield Task(
                    ("digit", self.position, cell),
                    partial(self._outcome_only, cell),
                    partial(self.verdicts.__setitem__, cell),
                    self._instant,
                )

    def distance_tasks(self) -> Iterator[Task[Any]]:
        for cell, verdict in list(self.verdicts.items()):
            if verdict.outcome is not Outcome.DRAW and verdict.plies is None:
                yield Task(
                    ("distance", self.position, cell),
                    partial(verdict_of, self.position, cell),
                    partial(self.verdicts.__setitem__, cell),
                    self._instant,
                )

    def _outcome_only(self, cell: int) -> Verdict:
        return Verdict(outcome_of(self.position, cell), None)
