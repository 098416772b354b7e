"""Answers a person's "why?", for one moment of a game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tictactoe.coach.reasons import reason_for
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.match.sitting import Sitting
from tictactoe.match.task import Task
from tictactoe.solver import solves_instantly


class Explainer:
    """A free cell is explained as the next move, and a taken one as the move that took it."""

    def __init__(self, sitting: Sitting, game: Game) -> None:
        self.game = game
        self.sentences: dict[int, str] = {}
        self._sitting = sitting
        self._asked: list[int] = []

    def ask(self, cells: list[int]) -> None:
        self._asked = list(dict.fromkeys(cells))

    def answer_tasks(self) -> Iterator[Task[Any]]:
        if self._asked:
            yield self._task("why", self._asked[0], self._answer)

    def preparation_tasks(self, cell: int) -> Iterator[Task[Any]]:
        """Find the sentence for `cell`, without saying it."""
        if cell not in self.sentences:
            yield self._task("reason", cell, partial(self.sentences.__setitem__, cell))

    def _answer(self, sentence: str) -> None:
        self._asked.pop(0)
        self._sitting.say(sentence)

    def _task(self, name: str, cell: int, finish: Callable[[str], None]) -> Task[str]:
        game, numbering = self.game, self._sitting.numbering
        position = game.positions[game.moves.index(cell)] if cell in game.moves else game.position
        return Task(
            (name, position, cell),
            lambda: labelled_sentence(reason_for(position, cell), numbering),
            finish,
            instant=solves_instantly(position.rules),
        )
