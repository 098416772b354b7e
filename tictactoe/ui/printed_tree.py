"""The report of `explain --tree` and `explain --prune`."""

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from tictactoe.game.notation import Numbering, state_text
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_3x3
from tictactoe.solver.recording import Branch, Node, Pruning, count_effort
from tictactoe.ui.plain import board_text
from tictactoe.ui.printing import heading, styled

KEY = """\
Values: +1 if X wins, 0 for a tie, -1 if O wins. "*" is the first best move."""
MINIMAX_KEY = "Moves that are the same on a turned or mirrored board share a row."
ALPHA_BETA_KEY = """\
X can already get alpha, and O can already get beta (inf is infinity).
A cut move is not tried, as the other side would not come here.
So "at most" and "at least" are only bounds, not exact values."""
LARGER = """\
On this board, a faster solver gives the values at the ends of the branches.
The positions that each search visits are counted on 3x3 only."""


def tree_report(root: Node, numbering: Numbering, notes: tuple[str, ...]) -> list[RenderableType]:
    tree = Tree(styled(_state(root)), guide_style="grid")
    _add_branches(tree, root, numbering)
    board = heading(numbering.rules) + board_text(root.position, numbering)
    search_key = ALPHA_BETA_KEY if root.pruning else MINIMAX_KEY
    key = Text(f"{KEY}\n{search_key}", "muted")
    return [board, "", state_text(root.position), *notes, key, "", tree, _footer(root)]


def _footer(root: Node) -> str:
    if not is_3x3(root.position.rules):
        return LARGER
    effort = count_effort(root.position)
    return (
        f"Positions visited: plain minimax {effort.minimax:,}, "
        f"alpha-beta {effort.alpha_beta:,}, memoised {effort.memoised:,}"
    )


def _add_branches(tree: Tree, node: Node, numbering: Numbering) -> None:
    for branch in node.branches:
        subtree = tree.add(_label(node, branch, numbering))
        _add_branches(subtree, branch.node, numbering)
    if node.pruning and node.pruning.cut:
        moves = ", ".join(numbering.move(node.position, cell) for cell in node.pruning.cut)
        tree.add(styled(f"cut {moves}: {_why_cut(node, node.pruning)}", "error"))


def _label(parent: Node, branch: Branch, numbering: Numbering) -> Text:
    """`* X1 (or 3, 7, 9): O minimises, value 0`."""
    first, *same = numbering.numbers(branch.cells)
    move = f"{parent.position.turn}{first}"
    if same:
        others = ", ".join(str(number) for number in same)
        move += f" (or {others})"
    row = f"{move}: {_state(branch.node)}"
    if parent.choice.move not in branch.cells:
        return styled(row, "")
    style = "" if parent.pruning else "title"  # In a pruned tree, the cuts stand out instead.
    return styled(f"* {row}", style)


def _state(node: Node) -> str:
    if node.position.winner:
        state = f"{node.position.winner} has won"
    elif node.position.is_over:
        state = "a tie"
    elif node.position.turn is Mark.X:
        state = "X maximises"
    else:
        state = "O minimises"
    return f"{state}, {_value(node)}"


def _value(node: Node) -> str:
    value = _signed(node.choice.value)
    pruning = node.pruning
    if pruning is None:
        return f"value {value}"
    limits = f"alpha {_signed(pruning.alpha)}, beta {_signed(pruning.beta)}"
    if pruning.lowest == pruning.highest:
        return f"value {value} ({limits})"
    if node.choice.value == pruning.highest:
        return f"at most {value} ({limits})"
    return f"at least {value} ({limits})"


def _why_cut(node: Node, pruning: Pruning) -> str:
    value = _signed(node.choice.value)
    if node.position.turn is Mark.X:
        return f"X can get {value} here, and O already has {_signed(pruning.beta)} (beta)"
    return f"O can get {value} here, and X already has {_signed(pruning.alpha)} (alpha)"


def _signed(value: float) -> str:
    return f"{value:+}" if value else "0"
