"""Answers one yes-or-no question: can the attacker force a win within so many moves?

An extra mark never harms its owner. Two things follow. Passing is never better than playing, so
cells that are in no open line can be ignored. And every answer comes with a *zone*: the cells where
one more mark for the side that failed might change it.

Zones do most of the pruning. Once one move has been refuted, any move outside that refutation's
zone is refuted too, as the refutation would stand even if both moves had been made.

    O . . . .      Four in a row wins, and O has just tried the corner. X refutes that by playing
    z X X Z z      Z, with threats at both ends. The zone of that proof is the three cells marked
    . . . . .      z or Z. An O outside it would not help either, so only those need a search.
"""

from math import inf

from tictactoe.game.rules import Rules
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.proof.lines import Shelves
from tictactoe.solver.proof.ordering import FOR_LONG_LINES, FOR_SHORT_LINES, Ordering
from tictactoe.solver.proof.pairing import Pairer, paired_cells

# Whether the attacker wins, and the zone of that proof.
Proof = tuple[bool, int]
Key = tuple[int, int, int]

# More than a hard position needs, and few enough to keep the program under 200 MB.
MAX_ENTRIES = 200_000


class Table:
    def __init__(self) -> None:
        self._wins: dict[Key, tuple[float, int]] = {}
        self._holds: dict[Key, tuple[float, int]] = {}

    def __len__(self) -> int:
        return len(self._wins) + len(self._holds)

    def recall(self, key: Key, moves: float) -> Proof | None:
        """A win stands if more moves are allowed, and a defence stands against fewer."""
        if (known := self._holds.get(key)) and moves <= known[0]:
            return False, known[1]
        if (known := self._wins.get(key)) and moves >= known[0]:
            return True, known[1]
        return None

    def store(self, key: Key, moves: float, proof: Proof) -> Proof:
        proofs = self._wins if proof[0] else self._holds
        if len(proofs) >= MAX_ENTRIES:
            proofs.clear()
        proofs[key] = moves, proof[1]
        return proof


EVERYWHERE = -1  # The zone of a proof that tried every move: each bit is set.
BLOCKS_TRIED_FOR_A_PAIRING = 6  # It trades time against time, and was found by trial.


class Search:
    """`attacker` and `defender` are their open lines (see `lines.py`), and `free` is a bitboard.

    `moves` is how many more the attacker may make: at least 1, and `inf` for no limit. `untried`
    has the cells that the attacker has yet to try one move earlier. It changes no answer, but a
    zone that leaves them out saves work.
    """

    def __init__(self, rules: Rules) -> None:
        self.shelves = shelves = Shelves(rules)
        self.table = Table()
        self.positions_searched = 0
        self._win_by_threats = ThreatSearch(shelves).win
        self._groups = Pairer(shelves).groups
        weights = FOR_LONG_LINES if rules.line > 4 else FOR_SHORT_LINES
        self._attacks, self._defences = (Ordering(shelves, each).best_first for each in weights)

    def attack(
        self, attacker: int, defender: int, free: int, moves: float, untried: int = 0
    ) -> Proof:
        """With the attacker to move."""
        shelves = self.shelves
        width, lowest, cells = shelves.width, shelves.lowest, shelves.cells
        threats = cells(defender & lowest) & free
        if attacker & lowest:
            return True, cells(attacker & lowest) | threats
        if moves == 1 or threats & (threats - 1):  # Only one of two threats can be blocked.
            return False, threats | cells(attacker >> width & lowest)
        if threats:  # Any move but the block loses at once.
            mine, theirs = shelves.play(attacker, defender, threats)
            wins, zone = self.defend(mine, theirs, free ^ threats, moves - 1, untried)
            return wins, zone | threats | (0 if wins else cells(attacker >> width & lowest))
        if zone := self._win_by_threats(attacker, defender, free, moves):
            return True, zone
        if moves == 2:  # Only a fork wins in two, and that would have been found.
            return False, cells(attacker >> width & lowest) | cells(attacker >> 2 * width & lowest)

        key = attacker, defender, free
        if proof := self.table.recall(key, moves):
            return proof
        in_reach, one_move_too_far = shelves.within_reach(attacker, moves)
        if (paired := paired_cells(self._groups(in_reach, free), untried)) is not None:
            return False, paired | one_move_too_far  # `pairing.py` says why the defender holds.
        return self.table.store(key, moves, self._try_attacks(attacker, defender, free, moves))

    def defend(
        self, attacker: int, defender: int, free: int, moves: float, untried: int = 0
    ) -> Proof:
        """With the defender to move."""
        shelves = self.shelves
        width, lowest, cells = shelves.width, shelves.lowest, shelves.cells
        threats = cells(attacker & lowest) & free
        if defender & lowest:
            return False, cells(defender & lowest) | threats
        if threats & (threats - 1):  # Only one of two threats can be blocked.
            return True, threats | cells(defender >> width & lowest)
        if threats:  # Any move but the block loses at once.
            mine, theirs = shelves.play(defender, attacker, threats)
            wins, zone = self.attack(theirs, mine, free ^ threats, moves, untried)
            return wins, zone | threats | (cells(defender >> width & lowest) if wins else 0)
        if moves <= 2 and not (proof := self.attack(attacker, defender, free, moves))[0]:
            return proof  # Even a pass would hold.

        key = attacker, defender, ~free  # So it differs from the key with the attacker to move.
        if known := self.table.recall(key, moves):
            return known
        if zone := self._win_by_threats(defender, attacker, free, inf):
            return False, zone  # The defender wins first.
        proof = self._try_defences(attacker, defender, free, moves, untried)
        return self.table.store(key, moves, proof)

    def _try_attacks(self, attacker: int, defender: int, free: int, moves: float) -> Proof:
        stop_if_stale()
        self.positions_searched += 1
        shelves, untried = self.shelves, free
        live = shelves.on_any_shelf(attacker | defender)
        for bit in self._attacks(attacker, defender, free):
            if bit & untried and not shelves.always_with(bit, live) & (free ^ untried):
                untried ^= bit
                mine, theirs = shelves.play(attacker, defender, bit)
                wins, zone = self.defend(mine, theirs, free ^ bit, moves - 1, untried)
                if wins:
                    return True, zone | bit
                untried &= zone
        return False, EVERYWHERE

    def _try_defences(
        self, attacker: int, defender: int, free: int, moves: float, avoid: int
    ) -> Proof:
        if not attacker:
            return False, 0
        shelves, untried = self.shelves, free
        in_reach, one_move_too_far = shelves.within_reach(attacker, moves)
        ordered, groups = self._defences(defender, attacker, free), self._groups(in_reach, free)
        for bit in ordered[:BLOCKS_TRIED_FOR_A_PAIRING]:  # Far cheaper than a search.
            paired = paired_cells([group for group in groups if not group & bit], avoid)
            if paired is not None:
                return False, paired | bit | one_move_too_far
        for bit in ordered:
            if bit & untried:
                mine, theirs = shelves.play(defender, attacker, bit)
                wins, zone = self.attack(theirs, mine, free ^ bit, moves, avoid)
                if not wins:
                    return False, zone | bit
                untried &= zone
        return True, EVERYWHERE


class ThreatSearch:
    """Wins by threats alone. Every reply is forced, so they are very quick to find."""

    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves

    def win(self, mine: int, theirs: int, free: int, moves: float) -> int:
        """The zone of such a win in 2 to `moves` moves, or 0. I am to move, and have no threat.

        The zone has the cells that are played, and those where one more mark would give the other
        side a threat of its own, with which to break out.
        """
        shelves = self._shelves
        width, lowest, cells = shelves.width, shelves.lowest, shelves.cells
        pairs = mine >> width & lowest
        if not pairs:
            return 0
        starts = cells(pairs) & free
        if theirs & lowest:  # My threat must block theirs too.
            must_block = cells(theirs & lowest) & free
            starts &= 0 if must_block & (must_block - 1) else must_block
        forcing = []
        while starts:
            bit = starts & -starts
            starts ^= bit
            lines = shelves.through[bit]
            made = cells(pairs & lines) & free ^ bit
            if made & (made - 1):  # A fork: only one of two threats can be blocked.
                return bit | made | cells((theirs & ~lines) >> width & lowest)
            forcing.append((bit, made, lines))
        if moves > 2:
            for bit, block, lines in forcing:
                advanced, blocked = mine & lines, shelves.through[block]
                # Follow it only if it adds a pair. A win missed here is found by the full search.
                if advanced >> 2 * width & lowest & ~blocked:
                    # `Shelves.play`, twice, written out because this is the busiest loop.
                    after = (mine ^ advanced | advanced >> width) & ~blocked
                    kept = theirs & ~lines
                    answered = kept & blocked
                    zone = self.win(
                        after, kept ^ answered | answered >> width, free ^ bit ^ block, moves - 1
                    )
                    if zone:
                        return zone | bit | block | cells(kept >> width & lowest)
        return 0
