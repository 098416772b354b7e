"""The strip of a review: who stood to win after each move."""

from tictactoe.coach.judging import Judgement
from tictactoe.game.notation import Numbering
from tictactoe.modes.view import Strip

FLAGS = {Judgement.BLUNDER: "??", Judgement.MISSED_WIN: "?"}
LEGEND = "= draw ?? blunder ? missed win"
LABELS = ("move", "wins", "")


def strip_rows(strip: Strip, numbering: Numbering, width: int) -> list[str]:
    """Three rows. If the moves do not fit in `width`, those around the current one are shown."""
    game, judged, current = strip
    columns = []
    for ply, (position, cell) in enumerate(game.turns()):
        move = judged.get(ply)
        leader = (move.leader or "=") if move else "."
        flag = FLAGS.get(move.judgement, "") if move else ""
        flag = flag or ("^" if ply == current else "")
        columns.append((numbering.moves(position.turn, [cell]), leader, flag))
    room = 2 + len(str(numbering.rules.size))
    shown = (width - len(LABELS[0])) // room
    first = max(0, min((current or 0) - shown // 2, len(columns) - shown))
    columns = columns[first : first + shown]
    return [
        f"{label:<4}{''.join(column[row].rjust(room) for column in columns)}".rstrip()
        for row, label in enumerate(LABELS)
    ]
