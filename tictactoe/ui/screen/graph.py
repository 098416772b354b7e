"""The graph of a review. A click on a move goes to it.

X can win                O3───X7───O8───X4───
Tie       X1───O5───X9───
O can win
"""

from rich.text import Text

from tictactoe.game.position import Mark
from tictactoe.modes.view import Timeline
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.words import clickable, styled, with_marks

LABELS = {Mark.X: "X can win ", None: "Tie       ", Mark.O: "O can win "}
GRAPH_ROWS = len(LABELS)
WIDEST_MOVE = 5


def graph(timeline: Timeline, glyphs: Glyphs, width: int, *, has_empty_rows: bool = True) -> Text:
    """Each move stands in the row of the side that could then force a win. Empty if too wide."""
    numbering = timeline.voice.numbering
    move_width = min((width - len(LABELS[None])) // len(timeline.game.moves), WIDEST_MOVE)
    if move_width == 0:
        return Text()
    names_fit = move_width > len(f"X{numbering.rules.size}")
    rows = {leader: with_marks(label, "muted") for leader, label in LABELS.items()}
    for ply, (position, cell) in enumerate(timeline.game.turns()):
        name = numbering.move(position, cell) if names_fit else glyphs.dot
        point = styled(name, f"{position.turn}.filled" if ply == timeline.ply else position.turn)
        point.append(glyphs.grid.across * (move_width - len(name)), "grid")
        for leader, row in rows.items():
            is_here = ply in timeline.judged and timeline.judged[ply].leader is leader
            row.append(clickable(point, cell=cell) if is_here else " " * move_width)
    leaders = {move.leader for move in timeline.judged.values()}
    shown = [row for leader, row in rows.items() if has_empty_rows or leader in (None, *leaders)]
    return Text("\n").join(shown)
