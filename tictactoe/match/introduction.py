"""What is said at the start. A board other than 3x3 gets its rules, and who can win on it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC
from tictactoe.match.sitting import Sitting, Tone
from tictactoe.match.task import Task
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome

FIRST_PLAYER_WINS = "On this board the first player can force a win, even against perfect play."


class Introduction:
    def __init__(
        self, sitting: Sitting, welcome: str = "", *, from_empty_board: bool = True
    ) -> None:
        self._sitting = sitting
        self._rules = rules = sitting.numbering.rules
        self._verdict_is_due = rules != CLASSIC and from_empty_board
        if rules != CLASSIC:
            welcome += f" The board is {rules.width}x{rules.height}; {rules.line} in a row wins."
        if welcome:
            sitting.say(welcome.strip())

    def tasks(self) -> Iterator[Task[Any]]:
        if self._verdict_is_due:
            solve = partial(outlook, Position(rules=self._rules))
            yield Task("introduction", solve, self._give_verdict, instant=False)

    def _give_verdict(self, outcome: Outcome) -> None:
        self._verdict_is_due = False
        if outcome is Outcome.WIN:
            self._sitting.say(FIRST_PLAYER_WINS, Tone.GOOD)
