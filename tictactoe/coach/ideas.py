"""The things that a reason can say, as data that can be checked against the board."""

from typing import NamedTuple

from tictactoe.game.rules import Line

# What a move does for the side that makes it


class Completes(NamedTuple):
    line: Line


class Forks(NamedTuple):
    threats: tuple[int, ...]


class PreparesFork(NamedTuple):
    """After it, that side could fork at any of these cells."""

    cells: tuple[int, ...]


class Builds(NamedTuple):
    """The fullest open lines through the cell: at most two, and no two in the same direction."""

    lines: tuple[Line, ...]


class Attack(NamedTuple):
    """How a side wins: single threats, each with its forced block, and then a move at `cell`."""

    forcing: tuple[tuple[int, int], ...]
    cell: int
    idea: Completes | Forks | PreparesFork | Builds

    @property
    def cells(self) -> list[int]:
        """Both sides' moves, in order."""
        return [*(cell for pair in self.forcing for cell in pair), self.cell]


# Why a move ties


class Holds(NamedTuple):
    """It blocks a threat, and there is no more to say."""


class NoLinesLeft(NamedTuple):
    pass


class Threatens(NamedTuple):
    """The other side must block at `cell`, and so cannot play `their_forks` now."""

    cell: int
    their_forks: tuple[int, ...]


class StopsFork(NamedTuple):
    """The other side could have forked at `cell`, and now has no fork."""

    cell: int
    threats: tuple[int, ...]


class OnlySafeMove(NamedTuple):
    pass


class Trap(NamedTuple):
    """Every other reply loses."""

    safe_replies: tuple[int, ...]


class Spoils(NamedTuple):
    """The other side had two marks or more in this line, and nothing in its way."""

    line: Line


class Safe(NamedTuple):
    """These are all the other moves that would lose. There may be none."""

    losing: tuple[int, ...]


Point = (
    Attack
    | Holds
    | NoLinesLeft
    | Threatens
    | StopsFork
    | OnlySafeMove
    | Trap
    | PreparesFork
    | Spoils
    | Builds
    | Safe
)
