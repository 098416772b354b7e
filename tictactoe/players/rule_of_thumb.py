"""The `rules` player: how never to lose at 3x3, in steps that a person can learn."""

from tictactoe.game.position import Position
from tictactoe.game.tactics import forks, threats, win_or_block
from tictactoe.players import Chance, Player

CENTRE = (4,)
CORNERS = (0, 2, 6, 8)
SIDES = (1, 3, 5, 7)


def _follow_rules(position: Position, rng: Chance) -> int:
    """The first rule that offers a move decides."""
    return rng.choice(
        win_or_block(position)
        or forks(position, position.turn)
        or _stop_forks(position)
        or _free(position, CENTRE)
        or _free(position, CORNERS)
        or _free(position, SIDES)
    )


def _stop_forks(position: Position) -> list[int]:
    """Take the other side's only fork. Two cannot both be taken, so keep that side busy."""
    their_forks = forks(position, position.turn.other)
    if len(their_forks) <= 1:
        return their_forks
    safe_threats = []
    for cell in position.legal_moves:
        blocks = threats(position.play(cell), position.turn)
        if any(block not in their_forks for block in blocks):
            safe_threats.append(cell)
    return safe_threats


def _free(position: Position, cells: tuple[int, ...]) -> list[int]:
    return [cell for cell in cells if position[cell] is None]


RULE_FOLLOWER = Player(
    "rules", _follow_rules, about="follows rules that you can learn, and never loses (3x3)"
)
