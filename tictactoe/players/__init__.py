"""Ways to choose a move. A player is only ever asked about a game that is not over."""

from collections.abc import Callable, Sequence
from random import Random

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules, is_small

Strategy = Callable[[Position], Sequence[int]]


class Player:
    """A named strategy. `choices(position)` lists the moves that it might make there."""

    # A user's bot shows only one of its choices each time it is asked.
    is_built_in = True

    def __init__(self, name: str, choices: Strategy) -> None:
        self.name = name
        self.choices = choices

    def choose(self, position: Position, rng: Random) -> int:
        return rng.choice(self.choices(position))

    def is_instant(self, rules: Rules) -> bool:
        """Whether it always answers too quickly for anyone to notice the wait."""
        return self.is_built_in and is_small(rules)

    def question_text(self, position: Position) -> str:
        """How its author can ask it about `position`, if it is a user's bot."""
        return ""

    def answer_text(self, cell: int) -> str:
        return f"cell {Numbering().number(cell)}"

    def close(self) -> None:
        pass
