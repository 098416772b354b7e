"""The top of the search tree, as a textbook draws it: X maximises and O minimises."""

from __future__ import annotations

from typing import NamedTuple

from tictactoe.coach.best_line import natural_move
from tictactoe.game.position import Mark, Position
from tictactoe.game.symmetry import fold_moves
from tictactoe.solver import outlook

MAX_ROWS = 2_000


class Node(NamedTuple):
    cells: list[int]  # The move that leads here, then the moves that are symmetric to it.
    position: Position
    value: int  # +1 if X wins, 0, or -1 if O wins.
    is_chosen: bool
    children: list[Node]


def search_tree(position: Position, depth: int) -> Node:
    children = []
    if depth and not position.is_over:
        chosen = natural_move(position)
        for cells in fold_moves(position):
            child = search_tree(position.play(cells[0]), depth - 1)
            children.append(child._replace(cells=cells, is_chosen=chosen in cells))
    for_mover = outlook(position) - 1
    return Node([], position, for_mover if position.turn is Mark.X else -for_mover, False, children)


def depth_that_fits(position: Position, wanted: int) -> int:
    """`wanted`, or the greatest depth at which the tree has no more than MAX_ROWS rows."""
    level, rows = [position], 1
    for depth in range(min(wanted, position.rules.size)):
        level = [each.play(cells[0]) for each in level for cells in fold_moves(each)]
        rows += len(level)
        if rows > MAX_ROWS:
            return depth
    return wanted
