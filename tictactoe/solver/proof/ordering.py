"""Which cells to try first. This decides how long a search takes, and never its answer."""

from collections.abc import Callable
from functools import cache

from tictactoe.game.rules import MOST_CELLS
from tictactoe.solver.proof.needs import Needs

_LOW_HALF = (1 << MOST_CELLS // 2) - 1
_CELLS = [1 << cell for cell in range(MOST_CELLS)]


def _scorer(weight_by_size: dict[int, int]) -> Callable[[int], int]:
    """Scores are packed a byte to a cell, so that one addition scores every cell of a need."""

    @cache
    def scores(need: int) -> int:
        weight = weight_by_size.get(need.bit_count(), 1)
        return sum(weight << 8 * cell for cell in range(MOST_CELLS) if need >> cell & 1)

    return scores


# Found by trial on 5x5 openings. A side's own threats count most, as they leave only one reply.
# At most 12 lines pass through a cell, so the sum of these weights cannot overflow its byte.
_advancing = _scorer({2: 12, 3: 3})
_blocking = _scorer({2: 4, 3: 2})


def best_first(own: Needs, other: Needs, cells: int) -> list[int]:
    """The cells in the bitboard `cells`, each as a bitboard, by the needs that pass through it."""
    packed = sum(map(_advancing, own)) + sum(map(_blocking, other))
    scores = packed.to_bytes(MOST_CELLS, "little")
    numbers = _numbers(cells & _LOW_HALF) + _numbers(cells & ~_LOW_HALF)  # Halves cache well.
    numbers.sort(key=scores.__getitem__, reverse=True)
    return [_CELLS[number] for number in numbers]


@cache
def _numbers(cells: int) -> list[int]:
    return [cell for cell in range(MOST_CELLS) if cells >> cell & 1]
