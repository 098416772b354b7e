"""What every computer player has in common."""

from collections.abc import Callable, Sequence
from random import Random

from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC, Rules

Strategy = Callable[[Position], Sequence[int]]


class Player:
    """A named strategy. `choices(position)` lists every move that it might make there."""

    def __init__(self, name: str, choices: Strategy) -> None:
        self.name = name
        self.choices = choices

    def choose(self, position: Position, rng: Random) -> int:
        return rng.choice(self.choices(position))

    def is_instant(self, rules: Rules) -> bool:
        """Whether it always answers too quickly for anyone to notice the wait."""
        return rules == CLASSIC
