"""Answers one yes-or-no question: can the attacker force a win within so many moves?

An extra mark never harms its owner. Two things follow. Passing is never better than playing, so
cells that are in no open line can be ignored. And every answer comes with a *zone*: the cells where
one more mark for the side that failed might change it.

Zones do most of the pruning. Once one move has been refuted, any move outside that refutation's
zone is refuted too, as the refutation would stand even if both moves had been made.

    O . . . .      Four in a row wins, and O has just tried the corner. X refutes that by playing
    z X X Z z      Z, with threats at both ends. The zone of that proof is the three cells marked
    . . . . .      z or Z. An O outside it would not help either, so only those need a search.

Nearly all of the solver's time is spent in this file. So it uses plain tuples and few calls, and
its tricks with bits are written out. The top of `lines.py` explains each of them.
"""

from math import inf

from tictactoe.game.rules import Rules
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.proof.lines import Shelves
from tictactoe.solver.proof.ordering import FOR_LONG_LINES, FOR_SHORT_LINES, Ordering
from tictactoe.solver.proof.pairing import Pairer, paired_cells

# Whether the attacker wins, and the zone of that proof.
Proof = tuple[bool, int]
# The attacker's lines, the defender's lines and the free cells.
Key = tuple[int, int, int]

# More than a hard position needs, and few enough to keep the program under 200 MB.
MAX_ENTRIES = 200_000


class TranspositionTable:
    """The proofs found so far. Each is kept as the moves that were allowed, and its zone."""

    def __init__(self) -> None:
        self._wins: dict[Key, tuple[float, int]] = {}
        self._holds: dict[Key, tuple[float, int]] = {}

    def __len__(self) -> int:
        return len(self._wins) + len(self._holds)

    def recall(self, key: Key, moves: float) -> Proof | None:
        """A win stands if more moves are allowed, and a defence stands against fewer."""
        held = self._holds.get(key)
        if held:
            moves_held, zone = held
            if moves <= moves_held:
                return False, zone
        won = self._wins.get(key)
        if won:
            moves_needed, zone = won
            if moves >= moves_needed:
                return True, zone
        return None

    def store(self, key: Key, moves: float, proof: Proof) -> None:
        wins, zone = proof
        proofs = self._wins if wins else self._holds
        if len(proofs) >= MAX_ENTRIES:
            proofs.clear()
        proofs[key] = (moves, zone)


EVERYWHERE = -1  # The zone of a proof that tried every move: each bit is set.
BLOCKS_TRIED_FOR_A_PAIRING = 6  # It trades time against time, and was found by trial.


class Search:
    """`attacker` and `defender` are their open lines (see `lines.py`), and `free` is a bitboard.

    `moves` is how many more the attacker may make: at least 1, and `inf` for no limit. `untried`
    has the cells that the attacker has yet to try one move earlier. It changes no answer, but a
    zone that leaves them out saves work.
    """

    def __init__(self, rules: Rules) -> None:
        shelves = Shelves(rules)
        self.shelves = shelves
        self.table = TranspositionTable()
        self._win_by_threats = ThreatSearch(shelves).win
        self._groups = Pairer(shelves).groups
        weights = FOR_LONG_LINES if rules.line > 4 else FOR_SHORT_LINES
        self._attacks = Ordering(shelves, weights.attacking).best_first
        self._defences = Ordering(shelves, weights.defending).best_first

    def attack(
        self, attacker: int, defender: int, free: int, moves: float, untried: int = 0
    ) -> Proof:
        """With the attacker to move."""
        shelves = self.shelves
        width = shelves.width
        lowest = shelves.lowest
        cells = shelves.cells

        # First, what can be seen at a glance.
        threats = cells(defender & lowest) & free
        if attacker & lowest:  # The attacker completes a line.
            return True, cells(attacker & lowest) | threats
        lacking_two = attacker >> width & lowest
        if moves == 1 or threats & (threats - 1):  # Only one of two threats can be blocked.
            return False, threats | cells(lacking_two)
        if threats:  # Any move but the block loses at once.
            mine, theirs = shelves.play(attacker, defender, threats)
            wins, zone = self.defend(mine, theirs, free ^ threats, moves - 1, untried)
            if wins:
                return True, zone | threats
            return False, zone | threats | cells(lacking_two)

        # Next, the quick searches.
        zone = self._win_by_threats(attacker, defender, free, moves)
        if zone:
            return True, zone
        if moves == 2:  # Only a fork wins in two, and that would have been found.
            lacking_three = attacker >> 2 * width & lowest
            return False, cells(lacking_two) | cells(lacking_three)
        key = (attacker, defender, free)
        known = self.table.recall(key, moves)
        if known:
            return known
        in_reach, one_move_too_far = shelves.within_reach(attacker, moves)
        paired = paired_cells(self._groups(in_reach, free), untried)
        if paired is not None:  # `pairing.py` says why the defender holds.
            return False, paired | one_move_too_far

        # Last, the full search.
        proof = self._try_attacks(attacker, defender, free, moves)
        self.table.store(key, moves, proof)
        return proof

    def defend(
        self, attacker: int, defender: int, free: int, moves: float, untried: int = 0
    ) -> Proof:
        """With the defender to move."""
        shelves = self.shelves
        width = shelves.width
        lowest = shelves.lowest
        cells = shelves.cells

        # First, what can be seen at a glance.
        threats = cells(attacker & lowest) & free
        if defender & lowest:  # The defender completes a line.
            return False, cells(defender & lowest) | threats
        lacking_two = defender >> width & lowest
        if threats & (threats - 1):  # Only one of two threats can be blocked.
            return True, threats | cells(lacking_two)
        if threats:  # Any move but the block loses at once.
            mine, theirs = shelves.play(defender, attacker, threats)
            wins, zone = self.attack(theirs, mine, free ^ threats, moves, untried)
            if wins:
                return True, zone | threats | cells(lacking_two)
            return False, zone | threats

        # Next, the quick searches.
        if moves <= 2:
            wins, zone = self.attack(attacker, defender, free, moves)
            if not wins:  # Even a pass would hold.
                return False, zone
        key = (attacker, defender, ~free)  # So it differs from the key with the attacker to move.
        known = self.table.recall(key, moves)
        if known:
            return known
        zone = self._win_by_threats(defender, attacker, free, inf)
        if zone:  # The defender wins first.
            return False, zone

        # Last, the full search.
        proof = self._try_defences(attacker, defender, free, moves, untried)
        self.table.store(key, moves, proof)
        return proof

    def _try_attacks(self, attacker: int, defender: int, free: int, moves: float) -> Proof:
        """The attacker needs one move that wins."""
        stop_if_stale()
        shelves = self.shelves
        open_lines = shelves.on_any_shelf(attacker | defender)
        untried = free
        for bit in self._attacks(attacker, defender, free):
            if not bit & untried:
                continue
            failed = free ^ untried
            if shelves.always_with(bit, open_lines) & failed:  # A cell at least as good failed.
                continue
            untried ^= bit
            mine, theirs = shelves.play(attacker, defender, bit)
            wins, zone = self.defend(mine, theirs, free ^ bit, moves - 1, untried)
            if wins:
                return True, zone | bit
            untried &= zone  # A move outside the zone would fail in the same way.
        return False, EVERYWHERE

    def _try_defences(
        self, attacker: int, defender: int, free: int, moves: float, avoid: int
    ) -> Proof:
        """The defender needs one move that holds."""
        if not attacker:  # It has no open line left.
            return False, 0
        shelves = self.shelves
        in_reach, one_move_too_far = shelves.within_reach(attacker, moves)
        ordered = self._defences(defender, attacker, free)
        groups = self._groups(in_reach, free)
        for bit in ordered[:BLOCKS_TRIED_FOR_A_PAIRING]:  # Far cheaper than a search.
            unblocked = [group for group in groups if not group & bit]
            paired = paired_cells(unblocked, avoid)
            if paired is not None:
                return False, paired | bit | one_move_too_far
        untried = free
        for bit in ordered:
            if bit & untried:
                mine, theirs = shelves.play(defender, attacker, bit)
                wins, zone = self.attack(theirs, mine, free ^ bit, moves, avoid)
                if not wins:
                    return False, zone | bit
                untried &= zone  # A move outside the zone would fail in the same way.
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
        width = shelves.width
        lowest = shelves.lowest
        cells = shelves.cells

        # A move in a line that lacks two cells makes a threat.
        lacking_two = mine >> width & lowest
        if not lacking_two:
            return 0
        starts = cells(lacking_two) & free
        if theirs & lowest:  # My threat must block theirs too.
            must_block = cells(theirs & lowest) & free
            if must_block & (must_block - 1):
                return 0
            starts &= must_block

        # Look for a fork, and keep the moves that make only one threat.
        forcing = []
        while starts:
            bit = starts & -starts
            starts ^= bit
            through_move = shelves.through[bit]
            threats = (cells(lacking_two & through_move) & free) ^ bit
            if threats & (threats - 1):  # A fork: only one of two threats can be blocked.
                their_rest = theirs & ~through_move
                return bit | threats | cells(their_rest >> width & lowest)
            forcing.append((bit, threats, through_move))
        if moves <= 2:
            return 0

        # Play each threat and its block, and look again.
        for bit, block, through_move in forcing:
            through_block = shelves.through[block]
            advanced = mine & through_move
            # Follow it only if it prepares a new threat. The full search finds a win missed here.
            if advanced >> 2 * width & lowest & ~through_block:
                # `Shelves.play`, twice, written out because this is the busiest loop.
                mine_after = ((mine ^ advanced) | (advanced >> width)) & ~through_block
                their_rest = theirs & ~through_move
                answered = their_rest & through_block
                theirs_after = (their_rest ^ answered) | (answered >> width)
                zone = self.win(mine_after, theirs_after, free ^ bit ^ block, moves - 1)
                if zone:
                    return zone | bit | block | cells(their_rest >> width & lowest)
        return 0
