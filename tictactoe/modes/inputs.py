"""What a person can do. A front end turns each key, click and line into one of these."""

from dataclasses import dataclass

from tictactoe.coach.tree import TreePath


@dataclass(frozen=True)
class Typed:
    """A key or a line."""

    text: str


@dataclass(frozen=True)
class Pointed:
    """The screen's cursor was moved to a cell, or put away."""

    cell: int | None


@dataclass(frozen=True)
class Picked:
    """A cell that was chosen on the screen."""

    cell: int


@dataclass(frozen=True)
class PickedInTree:
    """A board of the tree, by the moves that lead to it."""

    path: TreePath


@dataclass(frozen=True)
class Chose:
    """A choice in a row of the menu: its label, or the start of it."""

    row: str
    text: str


Input = Typed | Pointed | Picked | PickedInTree | Chose
