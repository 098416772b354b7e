"""What a program printed after some keys, and how that ended."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from tictactoe.verify.games.boards import SPACINGS, Board, find_boards

Key = str | None  # None starts the program.
Steps = tuple[tuple[Key, int], ...]  # Each key since the start, with the seed of what followed.

LETTER_OR_DIGIT = re.compile(r"\w")  # Found in `Move:`, but not in `>`.


class Ending(StrEnum):
    ASKS = "asks"
    EXIT = "exit"
    CRASH = "crash"
    HANG = "hang"
    NEEDS_TERMINAL = "terminal"
    WINDOW = "window"
    UNSTEADY = "unsteady"  # The same keys and seeds gave another board than before.


@dataclass(frozen=True)
class Output:
    steps: Steps
    ending: Ending
    text: str = ""
    ways: int = 1  # In how many ways its random choices could have gone. 0: not known.
    own_seed: str = ""  # What it has given to `random.seed` so far.
    error: str = ""
    place: str = ""
    kind: str = ""  # The class of the error.
    missing: str = ""  # A package that it could not import.

    @property
    def keys(self) -> list[str]:
        return [key for key, _ in self.steps if key is not None]

    @property
    def asks(self) -> bool:
        return self.ending is Ending.ASKS

    @property
    def is_broken(self) -> bool:
        return self.ending not in (Ending.ASKS, Ending.EXIT)

    @property
    def question(self) -> str:
        """Its last line. A bare prompt such as `>` comes with the line before it."""
        lines = self.text.strip().split("\n")
        if LETTER_OR_DIGIT.search(lines[-1]):
            return lines[-1].strip()
        return " ".join(lines[-2:]).strip()

    @property
    def boards(self) -> tuple[tuple[Board, ...], ...]:
        """For each spacing. The rest of the text may be a joke chosen at random, or a time."""
        return tuple(find_boards(self.text, spacing) for spacing in SPACINGS)

    @property
    def shows_a_board(self) -> bool:
        return any(self.boards)

    def followed_by(self, later: "Output") -> "Output":
        # A seed steers one draw. So if both steps drew, their ways cannot be counted.
        ways = self.ways * later.ways if 1 in (self.ways, later.ways) else 0
        return replace(later, text=f"{self.text}\n{later.text}", ways=ways)
