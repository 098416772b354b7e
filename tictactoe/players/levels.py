"""The levels of the menu. Each level clearly beats the one before it, on any board."""

from tictactoe.game.position import Position
from tictactoe.game.rules import is_3x3
from tictactoe.game.tactics import forks, sensible_moves, threats, win_or_block
from tictactoe.players import Chance, Player
from tictactoe.players.unbeatable import UNBEATABLE


def _easy(position: Position, rng: Chance) -> int:
    wins = list(threats(position, position.turn))
    return rng.choice(wins or position.legal_moves)


def _medium(position: Position, rng: Chance) -> int:
    """On a larger board forks come so easily that it must stop them, to be better than `easy`."""
    them = position.turn.other
    if is_3x3(position.rules) or win_or_block(position) or not forks(position, them):
        return rng.choice(sensible_moves(position))
    stopping = [cell for cell in position.legal_moves if not forks(position.play(cell), them)]
    return rng.choice(stopping or forks(position, them))


def _hard(position: Position, rng: Chance) -> int:
    """One move in four is careless, by chance. So a game that beat it may not beat it again."""
    player = rng.choice([MEDIUM, UNBEATABLE, UNBEATABLE, UNBEATABLE])
    return player.choose(position, rng)


EASY = Player(
    "easy",
    _easy,
    about="takes a win, but does not watch your moves",
    plays_larger_boards=True,
    is_easy=True,
)
MEDIUM = Player(
    "medium",
    _medium,
    about="takes a win and blocks yours, but plans no attack",
    plays_larger_boards=True,
)
HARD = Player(
    "hard",
    _hard,
    about="plays very well, but is careless now and then",
    plays_larger_boards=True,
)
LEVELS = (EASY, MEDIUM, HARD, UNBEATABLE)  # From the easiest to the hardest.
