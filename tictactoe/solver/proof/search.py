"""Answers one yes-or-no question: can the attacker force a win within so many moves?

An extra mark never harms its owner. Two things follow. Passing is never better than playing, so
cells that are in no need can be ignored. And every answer comes with a *zone*: cells such that
the answer would stand even if the side that failed were given all the other free cells.

Zones do most of the pruning. Once one move has been refuted, any move outside that refutation's
zone is refuted too, as the refutation already allows for that cell being taken. So only cells that
are inside every zone so far need be tried, and the zones together make the zone of the whole.

A zone must not hand the failing side anything that it could use in time. That is why zones are
`widened` to keep some cells of each of its needs: one if it has no move left, two if it has one.
"""

from tictactoe.game.rules import Rules
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.proof.needs import Needs, advanced, blocked, survey, widened
from tictactoe.solver.proof.ordering import best_first
from tictactoe.solver.proof.pairing import Pairer, paired_cells
from tictactoe.solver.proof.table import Proof, Table

# These two trade time against time, and were found by trial on 5x5 openings.
BLOCKS_TRIED_FOR_A_PAIRING = 5
POSITIONS_IN_A_COSTLY_PROOF = 30


class Search:
    """`moves` is how many more the attacker may make: at least 1, and `inf` for no limit."""

    def __init__(self, rules: Rules) -> None:
        self.table = Table(rules)
        self.positions_searched = 0
        self._longest_need = rules.line
        self._pairer = Pairer(rules)

    def attack(self, attacker: Needs, defender: Needs, moves: float) -> Proof:
        """With the attacker to move."""
        live, winning, _, fork = survey(attacker)
        if winning:
            return True, widened(winning & -winning, defender, 1)
        if moves == 1:  # Every need lacks two cells or more.
            return False, widened(0, attacker, 2)
        if not fork and (paired := paired_cells(self._pairer.groups(attacker))) is not None:
            return False, paired  # `pairing.py` says why the defender holds.

        their_live, threats, _, _ = survey(defender)
        if threats & (threats - 1):  # Only one of two threats can be blocked.
            return False, widened(threats, attacker, 2)
        if threats:  # Any move but the block loses at once.
            wins, zone = self._after_attack(attacker, defender, moves, threats)
            return wins, zone | threats if wins else widened(zone | threats, attacker, 2)
        if fork:  # The defender cannot win first, and cannot block both threats.
            return True, widened(fork, defender, 2)
        if moves == 2:  # Only a fork wins in two.
            return False, live
        if moves < self._longest_need:  # A need of more cells than there are moves cannot be met.
            in_reach = tuple([need for need in attacker if need.bit_count() <= moves])
            if in_reach != attacker:
                wins, zone = self.attack(in_reach, defender, moves)
                return wins, zone if wins else zone | live

        key = attacker, defender
        if proof := self.table.recall(key, moves):
            return proof
        stop_if_stale()
        self.positions_searched = began = self.positions_searched + 1
        proof = self._try_moves(attacker, defender, moves, live | their_live, attacking=True)
        self.table.store(key, moves, proof)
        if self.positions_searched - began >= POSITIONS_IN_A_COSTLY_PROOF:
            self.table.store_images(key, moves, proof)
        return proof

    def defend(self, attacker: Needs, defender: Needs, moves: float) -> Proof:
        """With the defender to move."""
        own_live, winning, threatening, _ = survey(defender)
        if winning:
            return False, widened(winning & -winning, attacker, 1)
        live, threats, _, fork = survey(attacker)
        if threats & (threats - 1):  # Only one of two threats can be blocked.
            return True, widened(threats, defender, 2)
        if threats:  # Any move but the block loses at once.
            wins, zone = self._after_defence(attacker, defender, moves, threats)
            return wins, widened(zone | threats, defender, 2) if wins else zone | threats
        if moves == 1 or not attacker:  # No need is left that could be met in time.
            return False, live
        if paired := self._block_into_pairing(attacker, fork or live):
            return False, paired
        if not fork:
            return self._try_moves(attacker, defender, moves, live | own_live, attacking=False)
        # A move that neither spoils the fork nor makes a threat loses to the fork. The zone keeps
        # three cells of the defender's longer needs, so that one move makes none of them a threat.
        wins, zone = self._try_moves(attacker, defender, moves, fork | threatening, attacking=False)
        return wins, widened(zone | fork, defender, 3) if wins else zone

    def _try_moves(
        self, attacker: Needs, defender: Needs, moves: float, cells: int, *, attacking: bool
    ) -> Proof:
        """Try `cells` for the side to move, skipping any that an earlier zone has refuted."""
        if attacking:
            after, ordered = self._after_attack, best_first(attacker, defender, cells)
        else:
            after, ordered = self._after_defence, best_first(defender, attacker, cells)
        all_zones = 0
        for cell in ordered:
            if cell & cells:
                wins, zone = after(attacker, defender, moves, cell)
                if wins == attacking:
                    return wins, zone | cell
                cells &= zone
                all_zones |= zone
        return not attacking, all_zones

    def _after_attack(self, attacker: Needs, defender: Needs, moves: float, cell: int) -> Proof:
        return self.defend(advanced(attacker, cell), blocked(defender, cell), moves - 1)

    def _after_defence(self, attacker: Needs, defender: Needs, moves: float, cell: int) -> Proof:
        return self.attack(blocked(attacker, cell), advanced(defender, cell), moves)

    def _block_into_pairing(self, attacker: Needs, cells: int) -> int | None:
        """The zone of a block after which the rest can be paired: far cheaper than a search."""
        groups = self._pairer.groups(attacker)
        for cell in best_first((), attacker, cells)[:BLOCKS_TRIED_FOR_A_PAIRING]:
            paired = paired_cells([group for group in groups if not group & cell])
            if paired is not None:
                return paired | cell
        return None
