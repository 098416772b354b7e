"""A board other than 3x3 is introduced: first its rules, and later who can win on it."""

from collections.abc import Iterator
from functools import partial

from tictactoe.game.position import Position, is_empty
from tictactoe.game.rules import is_3x3
from tictactoe.modes.mode import Task
from tictactoe.modes.session import Session
from tictactoe.modes.view import Tone
from tictactoe.solver import best_outcome
from tictactoe.solver.verdict import Outcome

FIRST_PLAYER_WINS = "On this board, whoever goes first can always win."


class Introduction:
    def __init__(self, session: Session, start: Position) -> None:
        self._session = session
        self._rules = rules = start.rules
        self._is_due = not is_3x3(rules) and is_empty(start)
        if not is_3x3(rules):
            words = f"The board is {rules.width}x{rules.height}; {rules.line} in a row wins."
            session.say(words, dialogue_only=True)

    def tasks(self) -> Iterator[Task]:
        if self._is_due:
            solve = partial(best_outcome, Position(rules=self._rules))
            yield Task("introduction", solve, self._say_who_wins, instant=False)

    def _say_who_wins(self, outcome: Outcome) -> None:
        self._is_due = False
        if outcome is Outcome.WIN:
            self._session.say(FIRST_PLAYER_WINS, Tone.GOOD)
