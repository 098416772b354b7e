"""The players of a textbook: plain minimax, and minimax that stops early and guesses."""

from functools import cache, partial
from typing import cast

from tictactoe.game.position import Position, bitboards
from tictactoe.players import Player
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.minimax import minimax

WON = 1_000  # More than any count of lines.


MINIMAX = Player("minimax", lambda position: [cast(int, minimax(position).move)])


def lookahead(depth: int) -> Player:
    """It looks `depth` plies ahead, and then counts the lines that are still open."""
    return Player(f"lookahead:{depth}", partial(_lookahead_choices, depth))


def _lookahead_choices(depth: int, position: Position) -> list[int]:
    rules = position.rules
    cells, lines = rules.cell_bitboards, rules.line_bitboards

    @cache
    def lines_spoiled_by(bitboard: int) -> int:
        return sum(1 for line in lines if line & bitboard)

    has_line = cache(rules.has_line)

    @cache
    def score(mine: int, theirs: int, plies_left: int) -> int:
        """For the side to move."""
        if has_line(theirs):
            return -WON - plies_left  # The more plies are left, the sooner it happened.
        if plies_left == 0:
            # My open lines less theirs, as each is all the lines less those the other has spoiled.
            return lines_spoiled_by(mine) - lines_spoiled_by(theirs)
        taken = mine | theirs
        return max(
            [-score(theirs, mine | cell, plies_left - 1) for cell in cells if not cell & taken],
            default=0,
        )

    scores = {}
    try:
        for cell in position.legal_moves:
            stop_if_stale()
            scores[cell] = -score(*bitboards(position.play(cell)), depth - 1)
    finally:
        score.cache_clear()  # It refers to itself, so it would linger until a garbage collection.
    best = max(scores.values())
    return [cell for cell in scores if scores[cell] == best]
