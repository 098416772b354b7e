"""A move explained for the screen: a sentence and a drawing, which can keep an answer secret."""

from typing import NamedTuple

from tictactoe.coach.drawing import Drawing, drawing_for
from tictactoe.coach.ideas import Attack
from tictactoe.coach.reasons import Reason, natural_move, reason_for
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.solver import is_best, outlook
from tictactoe.solver.verdict import Outcome


class Explanation(NamedTuple):
    sentence: str
    drawing: Drawing | None = None
    game: Game | None = None  # Up to this move, if what follows may be played out.


def explain(
    game: Game, cell: int, numbering: Numbering, secret: Position | None = None
) -> Explanation:
    """A free cell is explained as the next move, and a taken one as the move that took it.

    Nothing tells which move is best in the position `secret`.
    """
    ply = game.moves.index(cell) if cell in game.moves else len(game.moves)
    position, played = game.positions[ply], game.rewound_to(ply).play(cell)
    move = numbering.moves(position.turn, [cell])
    if played.position == secret:
        return Explanation(f"{position.turn.other} has a good answer to {move}. Can you find it?")
    reason, hides_better = reason_for(position, cell), position == secret
    if secret and secret in game.positions[:ply] and _gives_away(reason, secret):
        return Explanation(f"{move} comes after the move that you are looking for.")
    is_worse = reason.missed or reason.verdict.outcome < reason.had
    better = natural_move(position) if is_worse and not hides_better else None
    is_on_board = ply >= len(game.moves) - 1
    return Explanation(
        labelled_sentence(reason, numbering, hides_better=hides_better),
        drawing_for(reason, better, is_played=ply < len(game.moves)) if is_on_board else None,
        None if played.position.is_over else played,
    )


def _gives_away(reason: Reason, secret: Position) -> bool:
    """Whether the reason for a later move might name a win that was missed in `secret`."""
    if outlook(secret) is not Outcome.WIN:
        return False
    is_about_the_winner = isinstance(reason.point, Attack) and (
        (reason.position.turn is secret.turn) == (reason.verdict.outcome is Outcome.WIN)
    )
    is_reply = reason.position.turn is not secret.turn
    return is_about_the_winner or bool(reason.missed) or (is_reply and is_best(secret, reason.cell))
