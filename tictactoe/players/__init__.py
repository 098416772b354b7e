"""Ways to choose a move. A player is only ever asked about a game that is not over."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position

T = TypeVar("T")


class Chance(Protocol):
    """A player's only source of luck. In a game it is a `random.Random`."""

    def choice(self, options: Sequence[T], /) -> T: ...


Strategy = Callable[[Position, Chance], int]


class Player:
    """A named strategy. `choose(position, rng)` gives its move.

    If it plays in another way when it has both seats, that way is `choose_against_itself`.
    `verify` calls both, with every answer that `rng` could give. So what is proved is what plays.
    `about` finishes the sentence "It ...", for the menu and the help.
    """

    # A user's bot has luck of its own, which `verify` cannot steer.
    is_built_in = True

    def __init__(
        self,
        name: str,
        choose: Strategy,
        *,
        choose_against_itself: Strategy | None = None,
        about: str = "",
        plays_larger_boards: bool = False,
        is_easy: bool = False,
    ) -> None:
        self.name = name
        self.choose = choose
        self.choose_against_itself = choose_against_itself or choose
        self.about = about
        self.plays_larger_boards = plays_larger_boards
        self.is_easy = is_easy  # Then there is no easier game to offer to someone who loses.

    def question_text(self, position: Position) -> str:
        """How its author can ask it about `position`, if it is a user's bot."""
        return ""

    def answer_text(self, cell: int) -> str:
        return f"cell {Numbering().number(cell)}"

    def set_seeds_aside(self) -> set[int]:
        """A user's function gets new luck. It gives a checksum of each generator's old state."""
        return set()

    def close(self) -> None:
        pass
