"""Where the next puzzle comes from: a deck on 3x3, and on larger boards a maker that takes time."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from tictactoe.coach.puzzles import Puzzle, deal, try_to_make
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules, is_3x3
from tictactoe.modes.mode import Task

# Some boards have few puzzles. After so many tries that give an old one, old ones may come again.
MOST_REPEATS_SKIPPED = 20


class PuzzleSupply:
    def __init__(self, rules: Rules, win_in: int | None, rng: Random) -> None:
        self._rules = rules
        self._deck = deal(win_in, rng) if is_3x3(rules) else None
        self._seed = rng.getrandbits(64)
        self._ready: dict[int, Game] = {}  # By the length of the win, like `_tries`.
        self._tries: Counter[int] = Counter()
        self._seen: Counter[Position] = Counter()

    def take(self, length: int) -> Puzzle | None:
        """None if it is not made yet. The deck has lengths of its own."""
        if self._deck:
            return next(self._deck)
        if length in self._ready:
            return Puzzle(self._ready.pop(length), length)
        return None

    def tasks(self, length: int, *, is_extra: bool) -> Iterator[Task]:
        """One try at a time, each with its own seed, so that stopping one changes no puzzle."""
        if self._deck or length in self._ready:
            return
        seed = f"{self._seed} {length} {self._tries[length]}"
        make = partial(try_to_make, self._rules, length, Random(seed))
        yield Task(seed, make, partial(self._keep, length), instant=False, is_extra=is_extra)

    def _keep(self, length: int, game: Game | None) -> None:
        self._tries[length] += 1
        if game is None:
            return
        repeats = self._seen.total() - len(self._seen)
        if repeats >= MOST_REPEATS_SKIPPED:
            self._seen.clear()
        self._seen[game.position] += 1
        if self._seen[game.position] == 1:
            self._ready[length] = game
