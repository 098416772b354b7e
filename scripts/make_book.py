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
from tictactoe.solver.proof import Prover

Opening = tuple[Rules, tuple[int, ...]]

prover_of = lru_cache(maxsize=1)(Prover)  # The search alone, without the old book.


def openings() -> list[Opening]:
    return [
        (board, moves)
        for board in book.BOARDS
        for length in range(book.MOST_MARKS + 1)
        for moves in permutations(range(board.size), length)
        if list(moves) == book.standard_form(board, moves)
    ]


def entry(opening: Opening) -> str:
    board, moves = opening
    prover, (mine, theirs) = prover_of(board), bitboards(Position.from_moves(moves, rules=board))
    numbers = []
    for bit in board.cell_bitboards:
        if bit & (mine | theirs):
            numbers.append(".")
        elif value := prover.move_value(mine, theirs, bit):
            numbers.append(f"{value * prover.move_plies(mine, theirs, bit):+}")
        else:
            numbers.append("0")
    return f"{book.name_of(board, moves)}: {' '.join(numbers)}\n"


if __name__ == "__main__":
    wanted = openings()
    with ProcessPoolExecutor() as pool:
        entries = track(pool.map(entry, wanted), "Solving", total=len(wanted))
        book.PATH.write_text(book.with_checksum("".join(entries)), "ascii", newline="\n")
