"""Writes the opening book with the project's own search: `python scripts/make_book.py`.

It uses every core, and takes about ten minutes on two.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from itertools import permutations

from rich.progress import track

from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import Rules
from tictactoe.solver import book
from tictactoe.solver.bitboard import DRAW, WIN
from tictactoe.solver.proof import Prover

Opening = tuple[Rules, tuple[int, ...]]

prover_of = lru_cache(maxsize=1)(Prover)  # The search alone, without the old book.


def openings() -> list[Opening]:
    """Every position of the book. Turned and mirrored forms count as one."""
    found = []
    for board in book.BOARDS:
        for length in range(book.MOST_MARKS + 1):
            for moves in permutations(range(board.size), length):
                if list(moves) == book.standard_form(board, moves):
                    found.append((board, moves))
    return found


def entry(opening: Opening) -> str:
    """One line of the book."""
    board, moves = opening
    position = Position.from_moves(moves, rules=board)
    numbers = " ".join(number_for(position, cell) for cell in range(board.size))
    return f"{book.name_of(board, moves)}: {numbers}\n"


def number_for(position: Position, cell: int) -> str:
    """`+7` is a win in 7 plies, `-8` is a loss in 8, and `0` is a tie. A taken cell has a dot."""
    if position[cell]:
        return "."
    prover = prover_of(position.rules)
    mine, theirs = bitboards(position)
    value = prover.move_value(mine, theirs, 1 << cell)
    if value == DRAW:
        return "0"
    plies = prover.move_plies(mine, theirs, 1 << cell)
    return f"+{plies}" if value == WIN else f"-{plies}"


if __name__ == "__main__":
    wanted = openings()
    with ProcessPoolExecutor() as pool:
        entries = track(pool.map(entry, wanted), "Solving", total=len(wanted))
        book.PATH.write_text(book.with_checksum("".join(entries)), "ascii", newline="\n")
