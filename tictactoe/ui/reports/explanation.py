"""The report of `explain`: every move with its reason, and the search tree."""

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from tictactoe.coach.effort import Effort
from tictactoe.coach.reasons import Reason
from tictactoe.coach.tree import Node
from tictactoe.coach.wording import sentence
from tictactoe.game.notation import Numbering, state_text
from tictactoe.game.position import Mark, Position
from tictactoe.solver import assess
from tictactoe.ui.plain import LEGEND, board_text, hint_text
from tictactoe.ui.reports.printing import heading, styled, table


def explanation_json(position: Position, reasons: list[Reason], numbering: Numbering) -> object:
    return {
        "turn": None if position.is_over else position.turn,
        "assessment": assess(position),
        "moves": [
            {
                "cell": numbering.number(reason.cell),
                "outcome": reason.verdict.outcome.name.lower(),
                "plies": reason.verdict.plies,
                "reason": sentence(reason, numbering),
            }
            for reason in reasons
        ],
    }


def explanation_report(
    position: Position, reasons: list[Reason], line: list[int], numbering: Numbering
) -> list[RenderableType]:
    board = board_text(position, numbering, {reason.cell: reason.verdict for reason in reasons})
    parts: list[RenderableType] = [
        heading(position.rules) + board,
        "",
        f"{state_text(position)} Hints: {assess(position)}",
    ]
    if position.is_over:
        return parts
    rows = table("Cell", "Hint", "Why")
    for reason in reasons:
        rows.add_row(
            str(numbering.number(reason.cell)),
            styled(hint_text(reason.verdict)),
            styled(sentence(reason, numbering)),
        )
    best = f"Best line: {numbering.moves(position.turn, line)}"
    return [*parts, Text(LEGEND, "muted"), "", rows, "", best]


def tree_report(root: Node, effort: Effort | None, numbering: Numbering) -> list[RenderableType]:
    tree = Tree(styled(_state(root)), guide_style="grid")
    _add_children(tree, root, numbering)
    key = (
        "Each position hands up its value: +1 X wins, 0 a draw, -1 O wins.\n"
        'Symmetric moves share a row, and "*" marks the move that is chosen.'
    )
    parts: list[RenderableType] = ["", Text(key, "muted"), "", tree]
    if effort:
        counts = table("Search from here", "Positions visited", numeric=True)
        for name, visits in zip(("plain minimax", "alpha-beta", "memoised"), effort, strict=True):
            counts.add_row(name, f"{visits:,}")
        parts += ["", counts]
    else:
        parts += [
            "",
            Text("The positions that each search visits are counted on 3x3 only.", "muted"),
        ]
    return parts


def _add_children(tree: Tree, node: Node, numbering: Numbering) -> None:
    for child in node.children:
        first, *same = numbering.numbers(child.cells)
        move = f"{'* ' if child.is_chosen else ''}{node.position.turn}{first}"
        folded = f" (or {', '.join(map(str, same))})" if same else ""
        label = styled(f"{move}{folded}: {_state(child)}", "title" if child.is_chosen else "")
        _add_children(tree.add(label), child, numbering)


def _state(node: Node) -> str:
    position, value = node.position, f"{node.value:+}" if node.value else "0"
    if position.is_over:
        return f"{f'{position.winner} has won' if position.winner else 'a tie'}, hands up {value}"
    aim = "maximises" if position.turn is Mark.X else "minimises"
    return f"{position.turn} to move, {aim}, hands up {value}"
