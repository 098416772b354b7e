"""The report of `explain --tree` and `explain --prune`."""

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from tictactoe.game.notation import Numbering, state_text
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_searched_at_once
from tictactoe.solver.recording import Node, Pruning, count_effort
from tictactoe.ui.plain import board_text
from tictactoe.ui.printing import heading, styled

KEY = """\
Values: +1 if X wins, 0 for a tie, -1 if O wins. "*" is the first best move."""
MINIMAX_KEY = "Moves that are the same on a turned or mirrored board share a row."
ALPHA_BETA_KEY = """\
X can already get alpha, and O can already get beta (inf is infinity).
A cut move is not tried, as the other side would not come here.
So "at most" and "at least" are only bounds, not exact values."""
COUNTS = "Positions visited: plain minimax {:,}, alpha-beta {:,}, memoised {:,}"
LARGER = """\
On this board, a faster solver gives the values at the ends of the branches.
The positions that each search visits are counted on 3x3 only."""


def tree_report(root: Node, numbering: Numbering, notes: tuple[str, ...]) -> list[RenderableType]:
    tree = Tree(styled(_state(root)), guide_style="grid")
    _add_branches(tree, root, numbering)
    board = heading(numbering.rules) + board_text(root.position, numbering)
    key = Text(f"{KEY}\n{ALPHA_BETA_KEY if root.pruning else MINIMAX_KEY}", "muted")
    footer = (
        COUNTS.format(*count_effort(root.position))
        if is_searched_at_once(numbering.rules)
        else LARGER
    )
    return [board, "", state_text(root.position), *notes, key, "", tree, footer]


def _add_branches(tree: Tree, node: Node, numbering: Numbering) -> None:
    turn = node.position.turn
    for cells, child in node.branches:
        first, *same = numbering.numbers(cells)
        is_chosen = node.choice.move in cells
        move = f"{'* ' if is_chosen else ''}{turn}{first}"
        folded = f" (or {', '.join(map(str, same))})" if same else ""
        style = "title" if is_chosen and not node.pruning else ""  # Else the cuts stand out.
        label = styled(f"{move}{folded}: {_state(child)}", style)
        _add_branches(tree.add(label), child, numbering)
    if node.pruning and node.pruning.cut:
        moves = ", ".join(f"{turn}{numbering.number(cell)}" for cell in node.pruning.cut)
        tree.add(styled(f"cut {moves}: {_why_cut(node, node.pruning)}", "error"))


def _state(node: Node) -> str:
    position, pruning, value = node.position, node.pruning, node.choice.value
    if position.is_over:
        state = f"{position.winner} has won" if position.winner else "a tie"
    else:
        state = "X maximises" if position.turn is Mark.X else "O minimises"
    if not pruning:
        return f"{state}, value {_signed(value)}"
    bound = "at most" if value == pruning.highest else "at least"
    kind = "value" if pruning.lowest == pruning.highest else bound
    limits = f"alpha {_signed(pruning.alpha)}, beta {_signed(pruning.beta)}"
    return f"{state}, {kind} {_signed(value)} ({limits})"


def _why_cut(node: Node, pruning: Pruning) -> str:
    value = _signed(node.choice.value)
    if node.position.turn is Mark.X:
        return f"X can get {value} here, and O already has {_signed(pruning.beta)} (beta)"
    return f"O can get {value} here, and X already has {_signed(pruning.alpha)} (alpha)"


def _signed(value: float) -> str:
    return f"{value:+}" if value else "0"
