"""The strip of a review: who stood to win after each move."""

from collections.abc import Mapping

from tictactoe.coach.review import JudgedMove, Judgement
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering

FLAGS = {Judgement.BLUNDER: "??", Judgement.MISSED_WIN: "?"}
LEGEND = "= draw ?? blunder ? missed win"
LABELS = ("move", "wins", "")


def strip_rows(
    game: Game,
    judged: Mapping[int, JudgedMove],
    numbering: Numbering,
    width: int,
    current: int | None = None,
) -> list[str]:
    """Three rows. If the moves do not fit in `width`, those around `current` are shown."""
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
