"""The players of a textbook: plain minimax, and a depth-limited search with a heuristic."""

from functools import cache, lru_cache

from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import Rules, is_3x3
from tictactoe.players import Chance, Player
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.minimax import minimax
from tictactoe.text import counted

WON = 1_000  # More than any count of lines.


def _play_minimax(position: Position, rng: Chance) -> int:
    move = minimax(position).move
    assert move is not None, "the game is over"
    return move


MINIMAX = Player(
    "minimax",
    _play_minimax,
    about="runs the plain minimax of the docs, and never loses (3x3)",
)


def lookahead(depth: int) -> Player:
    """It looks `depth` plies ahead. Its heuristic counts the lines that are still open."""
    return Player(
        f"lookahead:{depth}",
        lambda position, rng: rng.choice(_best_at_depth(position, depth)),
        about=f"looks {counted(depth, 'move')} ahead",
        plays_larger_boards=True,
    )


def deepest_lookahead(rules: Rules) -> int:
    """Any deeper would take too long."""
    return rules.size if is_3x3(rules) else 4


@lru_cache(maxsize=1)  # `verify` asks about a position several times in a row.
def _best_at_depth(position: Position, depth: int) -> list[int]:
    cells = position.rules.cell_bitboards
    lines = position.rules.line_bitboards
    has_line = cache(position.rules.has_line)

    @cache
    def lines_spoiled_by(bitboard: int) -> int:
        return sum(1 for line in lines if line & bitboard)

    @cache
    def score(mine: int, theirs: int, plies_left: int) -> int:
        """Negamax: the value for the side to move."""
        if has_line(theirs):
            return -WON - plies_left  # The more plies are left, the sooner it happened.
        if plies_left == 0:
            # The heuristic: my open lines minus theirs. Each line that I spoil is closed to them.
            return lines_spoiled_by(mine) - lines_spoiled_by(theirs)
        taken = mine | theirs
        free = [cell for cell in cells if not cell & taken]
        return max([-score(theirs, mine | cell, plies_left - 1) for cell in free], default=0)

    scores = {}
    try:
        for cell in position.legal_moves:
            stop_if_stale()
            scores[cell] = -score(*bitboards(position.play(cell)), depth - 1)
    finally:
        score.cache_clear()  # It refers to itself, so it would linger until a garbage collection.
    best = max(scores.values())
    return [cell for cell in scores if scores[cell] == best]
