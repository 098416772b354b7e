"""Who the coach is speaking to."""

from dataclasses import dataclass

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark


@dataclass(frozen=True)
class Voice:
    """One person hears "you" and "the computer". With no `listener`, the players are X and O."""

    numbering: Numbering
    listener: Mark | None = None
    joined_at: int = 0  # The ply at which the listener took over a game that they were watching.

    def at(self, ply: int) -> "Voice":
        """For a move of the game. Nobody is "you" in one that was only watched."""
        return Voice(self.numbering) if ply < self.joined_at else self

    def name(self, mark: Mark) -> str:
        if self.listener is None:
            return mark
        return "you" if mark is self.listener else "the computer"

    def name_again(self, mark: Mark) -> str:
        """For a player who has just been named."""
        return "it" if mark.other is self.listener else self.name(mark)

    def whose(self, mark: Mark) -> str:
        return "your" if mark is self.listener else f"{self.name(mark)}'s"

    def does(self, mark: Mark, verb: str) -> str:
        """`you win`, `the computer wins` or `X wins`."""
        return f"you {verb}" if mark is self.listener else f"{self.name(mark)} {verb}s"

    def does_again(self, mark: Mark, verb: str) -> str:
        """`you win`, `it wins` or `X wins`, for a player who has just been named."""
        return f"you {verb}" if mark is self.listener else f"{self.name_again(mark)} {verb}s"
