"""The players that can be beaten. Each clearly beats the one before it, on any board."""

from collections.abc import Sequence
from random import Random

from tictactoe.game.position import Position
from tictactoe.game.tactics import sensible_moves, threats
from tictactoe.players import Player
from tictactoe.players.unbeatable import UNBEATABLE

RANDOM = Player("random", lambda position: position.legal_moves)
MEDIUM = Player("medium", sensible_moves)


# Its mistakes come by chance, so one game that beat it will not beat it every time.
CHANCE_OF_A_CARELESS_MOVE = 0.25


def _easy_choices(position: Position) -> Sequence[int]:
    return list(threats(position, position.turn)) or position.legal_moves


def _hard_choices(position: Position) -> list[int]:
    return sorted({*MEDIUM.choices(position), *UNBEATABLE.choices(position)})


class _Hard(Player):
    def choose(self, position: Position, rng: Random) -> int:
        player = MEDIUM if rng.random() < CHANCE_OF_A_CARELESS_MOVE else UNBEATABLE
        return player.choose(position, rng)


EASY = Player("easy", _easy_choices)
HARD = _Hard("hard", _hard_choices)
