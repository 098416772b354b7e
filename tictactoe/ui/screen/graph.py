"""The graph of a review, and its list of mistakes. A click on either goes to that move.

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
MOST_MISTAKES_DESCRIBED = 4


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


def mistakes(timeline: Timeline) -> Text:
    """One mistake needs no list, and many get only their numbers."""
    from tictactoe.coach.game_wording import NO_MISTAKE, mistake_labels  # Not for the first frame.

    found = timeline.mistakes
    if len(found) <= 1:
        return Text(NO_MISTAKE if timeline.is_faultless else "", "muted")
    if len(found) <= MOST_MISTAKES_DESCRIBED:
        heading = "Mistakes:"
        labels = mistake_labels(found)
        separator = "\n"
    else:
        heading = "Mistakes at moves:"
        labels = [str(ply + 1) for ply in found]
        separator = " "
    items = [Text(heading, "muted")]
    for ply, label in zip(found, labels, strict=True):
        item = styled(label, "reverse" if ply == timeline.ply else "")
        items.append(clickable(item, cell=timeline.game.moves[ply]))
    return Text(separator).join(items)
