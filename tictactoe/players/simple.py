"""The simplest players. They are good for comparing others with."""

from tictactoe.game.tactics import sensible_moves
from tictactoe.players import Player

RANDOM = Player(
    "random",
    lambda position, rng: rng.choice(position.legal_moves),
    about="plays any free cell",
    plays_larger_boards=True,
    is_easy=True,
)
BLOCKER = Player(
    "blocker",
    lambda position, rng: rng.choice(sensible_moves(position)),
    about="takes a win and blocks yours, and does nothing more",
    plays_larger_boards=True,
)
