"""The steps in which a search finds the values of a small tree: plain minimax, or alpha-beta.

Nothing here searches. It reads the search that `solver/recording.py` has recorded, and turns its
values (-1 to +1, for X) into those of the tree (0 to 2, for the tree's side).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tictactoe.coach.tree import Tree, TreePath
from tictactoe.game.position import Mark
from tictactoe.solver.recording import Node, whole_search
from tictactoe.solver.verdict import Outcome


class Bound(StrEnum):
    """After a cut, the search may know only one limit of a value."""

    AT_MOST = "at most"
    AT_LEAST = "at least"


class Worth(NamedTuple):
    value: Outcome
    bound: Bound | None = None  # None if the value is exact.


class Found(NamedTuple):
    """A board gets its value."""

    path: TreePath
    worth: Worth
    taken: TreePath | None  # The reply that the value comes from. A finished board has none.


class Cut(NamedTuple):
    """The other replies to a board are skipped, as the side above it already has enough."""

    path: TreePath
    worth: Worth
    already: Outcome  # What the side above has. It is alpha for MAX, and beta for MIN.
    skipped: tuple[TreePath, ...]  # Those replies, and all the boards under them.


Step = Found | Cut


@dataclass
class Progress:
    """All that is known after some of the steps."""

    known: dict[TreePath, Worth] = field(default_factory=dict)
    taken: set[TreePath] = field(default_factory=set)
    skipped: set[TreePath] = field(default_factory=set)
    cuts: dict[TreePath, Cut] = field(default_factory=dict)  # In the order that they were made.


def steps_of(tree: Tree, *, prunes: bool) -> list[Step]:
    return list(_steps_up_to(tree, (), whole_search(tree.top, cuts=prunes)))


def progress_after(steps: Sequence[Step]) -> Progress:
    progress = Progress()
    for step in steps:
        progress.known[step.path] = step.worth
        if isinstance(step, Cut):
            progress.cuts[step.path] = step
            progress.skipped.update(step.skipped)
        elif step.taken:
            progress.taken.add(step.taken)
    return progress


def _steps_up_to(tree: Tree, path: TreePath, node: Node) -> Iterator[Step]:
    """A board comes after all the boards under it."""
    for branch in node.branches:
        yield from _steps_up_to(tree, (*path, branch.cells[0]), branch.node)

    pruning = node.pruning
    assert pruning, "every node of this search has it"
    bound = None
    if pruning.lowest != pruning.highest:
        bound = Bound.AT_LEAST if tree.is_max(path) else Bound.AT_MOST
    worth = Worth(_for_side(node.choice.value, tree.side), bound)

    if pruning.cut:
        already = pruning.beta if node.position.turn is Mark.X else pruning.alpha
        skipped: list[TreePath] = []
        for cell in pruning.cut:
            skipped += _with_all_under(tree, (*path, cell))
        yield Cut(path, worth, _for_side(already, tree.side), tuple(skipped))
    move = node.choice.move
    yield Found(path, worth, taken=None if move is None else (*path, move))


def _for_side(value_for_x: float, side: Mark) -> Outcome:
    value = value_for_x if side is Mark.X else -value_for_x
    return Outcome(int(value) + 1)


def _with_all_under(tree: Tree, path: TreePath) -> Iterator[TreePath]:
    yield path
    for reply in tree.replies(path):
        yield from _with_all_under(tree, reply)
