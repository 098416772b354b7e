"""What the search has proved so far, in bounded memory."""

from functools import cache, partial

from tictactoe.game.rules import Rules
from tictactoe.game.symmetry import symmetries, transformed
from tictactoe.solver.proof.needs import Needs

# Whether the attacker wins, and the zone of that proof: see `search.py`.
Proof = tuple[bool, int]
# The attacker's needs and the defender's, with the attacker to move.
Key = tuple[Needs, Needs]

# Many times what the hardest position needs, so that starting afresh is rare.
MAX_ENTRIES = 200_000


class Table:
    def __init__(self, rules: Rules) -> None:
        self._wins: dict[Key, tuple[float, int]] = {}
        self._holds: dict[Key, tuple[float, int]] = {}
        self._images = [
            (symmetry, cache(partial(transformed, symmetry=symmetry)))
            for symmetry in symmetries(rules)[1:]
        ]

    def __len__(self) -> int:
        return len(self._wins) + len(self._holds)

    def recall(self, key: Key, moves: float) -> Proof | None:
        """A win stands if more moves are allowed, and a defence stands against fewer."""
        if (known := self._holds.get(key)) and moves <= known[0]:
            return False, known[1]
        if (known := self._wins.get(key)) and moves >= known[0]:
            return True, known[1]
        return None

    def store(self, key: Key, moves: float, proof: Proof) -> None:
        if len(self) >= MAX_ENTRIES:
            self._wins.clear()
            self._holds.clear()
        wins, zone = proof
        (self._wins if wins else self._holds)[key] = moves, zone

    def store_images(self, key: Key, moves: float, proof: Proof) -> None:
        """Store the position's turned and mirrored forms, for which the same proof holds.

        Doing this for costly proofs alone is cheaper than turning every key that is looked up.
        """
        wins, zone = proof
        for symmetry, image in self._images:
            attacker, defender = (tuple(sorted(map(image, needs))) for needs in key)
            if not self.recall((attacker, defender), moves):
                self.store((attacker, defender), moves, (wins, transformed(zone, symmetry)))
