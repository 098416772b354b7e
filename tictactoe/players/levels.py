"""The levels of the menu. Each level clearly beats the one before it, on any board."""

from collections.abc import Sequence
from random import Random

from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC
from tictactoe.game.tactics import forks, sensible_moves, threats, win_or_block
from tictactoe.players import Player
from tictactoe.players.unbeatable import UNBEATABLE

# Its mistakes come by chance, so one game that beat it will not beat it every time.
CHANCE_OF_A_CARELESS_MOVE = 0.25


def _easy_choices(position: Position) -> Sequence[int]:
    return list(threats(position, position.turn)) or position.legal_moves


def _medium_choices(position: Position) -> Sequence[int]:
    """On a larger board forks come so easily that it must stop them, to be better than `easy`."""
    if position.rules == CLASSIC or win_or_block(position):
        return sensible_moves(position)
    them = position.turn.other
    their_forks = forks(position, them)
    if not their_forks:
        return position.legal_moves
    stopping = [cell for cell in position.legal_moves if not forks(position.play(cell), them)]
    return stopping or their_forks


def _hard_choices(position: Position) -> list[int]:
    return sorted({*MEDIUM.choices(position), *UNBEATABLE.choices(position)})


class _Hard(Player):
    def choose(self, position: Position, rng: Random) -> int:
        player = MEDIUM if rng.random() < CHANCE_OF_A_CARELESS_MOVE else UNBEATABLE
        return player.choose(position, rng)


EASY = Player(
    "easy",
    _easy_choices,
    about="takes a win, but does not watch your moves",
    plays_larger_boards=True,
    is_easy=True,
)
MEDIUM = Player(
    "medium",
    _medium_choices,
    about="takes a win and blocks yours, but plans no attack",
    plays_larger_boards=True,
)
HARD = _Hard(
    "hard",
    _hard_choices,
    about="plays very well, but is careless now and then",
    plays_larger_boards=True,
)
LEVELS = (EASY, MEDIUM, HARD, UNBEATABLE)  # From the easiest to the hardest.
