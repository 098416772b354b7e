"""The player that cannot be beaten."""

from functools import cache

from tictactoe.players.player import Player
from tictactoe.solver import best_moves

PERFECT = Player("perfect", cache(best_moves))
