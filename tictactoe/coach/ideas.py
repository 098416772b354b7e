"""The things that a reason can say, as data that can be checked against the board."""

from dataclasses import dataclass

from tictactoe.game.rules import Line

# What a move does for the side that makes it


@dataclass(frozen=True)
class Completes:
    """It fills this line, and wins."""

    line: Line


@dataclass(frozen=True)
class Forks:
    """It makes two threats or more, and only one can be blocked.

    X . O      X has just played in the bottom left corner.
    * O .      The cells marked * are its `threats`.
    X * X
    """

    threats: tuple[int, ...]


@dataclass(frozen=True)
class PreparesFork:
    """After it, that side could fork at any of these cells."""

    cells: tuple[int, ...]


@dataclass(frozen=True)
class Builds:
    """The fullest open lines through the cell: at most two, and no two in the same direction."""

    lines: tuple[Line, ...]


@dataclass(frozen=True)
class ForcedBlock:
    """One side makes a threat by playing `threat`, so the other side must play `block`."""

    threat: int
    block: int


@dataclass(frozen=True)
class Attack:
    """How a side wins: single threats, each with its forced block, and then a move at `cell`."""

    forcing: tuple[ForcedBlock, ...]
    cell: int
    idea: Completes | Forks | PreparesFork | Builds  # What the move at `cell` does.

    @property
    def cells(self) -> list[int]:
        """Both sides' moves, in order."""
        cells = []
        for step in self.forcing:
            cells += [step.threat, step.block]
        return [*cells, self.cell]


# Why a move ties


@dataclass(frozen=True)
class Holds:
    """It blocks a threat, and there is no more to say."""


@dataclass(frozen=True)
class NoLinesLeft:
    """After it, nobody can make a line."""


@dataclass(frozen=True)
class Threatens:
    """The other side must block at `cell`, and so cannot play `their_forks` now."""

    cell: int
    their_forks: tuple[int, ...]


@dataclass(frozen=True)
class StopsFork:
    """The other side could have forked at `cell`, and now has no fork."""

    cell: int
    threats: tuple[int, ...]


@dataclass(frozen=True)
class OnlySafeMove:
    """Every other move loses."""


@dataclass(frozen=True)
class Trap:
    """The other side must now play one of `safe_replies`. Every other reply loses."""

    safe_replies: tuple[int, ...]


@dataclass(frozen=True)
class Spoils:
    """The other side had two marks or more in this line, and nothing in its way."""

    line: Line


@dataclass(frozen=True)
class Safe:
    """These are all the other moves that would lose. There may be none."""

    losing: tuple[int, ...]


# The one thing that is worth saying about a move.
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
