"""Ways to choose a move. A player is only ever asked about a game that is not over."""

from collections.abc import Callable, Sequence
from random import Random

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position

Strategy = Callable[[Position], Sequence[int]]


class Player:
    """A named strategy. `choices(position)` lists the moves that it might make there.

    `about` finishes the sentence "It ...", for the menu and the help.
    """

    # A user's bot shows only one of its choices each time it is asked.
    is_built_in = True

    def __init__(
        self,
        name: str,
        choices: Strategy,
        *,
        about: str = "",
        plays_larger_boards: bool = False,
        is_easy: bool = False,
    ) -> None:
        self.name = name
        self.choices = choices
        self.about = about
        self.plays_larger_boards = plays_larger_boards
        self.is_easy = is_easy  # Then there is no easier game to offer to someone who loses.

    def choose(self, position: Position, rng: Random) -> int:
        return rng.choice(self.choices(position))

    def question_text(self, position: Position) -> str:
        """How its author can ask it about `position`, if it is a user's bot."""
        return ""

    def answer_text(self, cell: int) -> str:
        return f"cell {Numbering().number(cell)}"

    def close(self) -> None:
        pass
