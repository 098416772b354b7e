"""What can be seen on a board without searching: threats, forks and open lines."""

from collections.abc import Iterable, Sequence

from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import Line

URGENT = 1_000_000  # The score of a line that lacks one mark. No other lines add up to so much.


def threats(position: Position, mark: Mark) -> dict[int, Line]:
    """The cells where `mark` would win at once, in order, each with a line that it completes."""
    found = {
        missing.bit_length() - 1: line
        for line, missing in _open_lines(position, mark)
        if missing.bit_count() == 1
    }
    return dict(sorted(found.items()))


def win_or_block(position: Position) -> list[int]:
    """The cells that win at once; failing that, those that stop the other side from doing so."""
    return list(threats(position, position.turn) or threats(position, position.turn.other))


def sensible_moves(position: Position) -> Sequence[int]:
    """What someone who looks just one move ahead might play."""
    return win_or_block(position) or position.legal_moves


def threats_made_by(position: Position, mark: Mark, cell: int) -> list[int]:
    """The new threats that `mark` would have after playing `cell`."""
    pairs = {missing for _, missing in _open_lines(position, mark) if missing.bit_count() == 2}
    return sorted((pair ^ 1 << cell).bit_length() - 1 for pair in pairs if pair >> cell & 1)


def forks(position: Position, mark: Mark) -> list[int]:
    """The cells where `mark` would make two new threats at once."""
    return [cell for cell in position.legal_moves if len(threats_made_by(position, mark, cell)) > 1]


def open_lines(position: Position, mark: Mark) -> list[Line]:
    """The lines that the other side has not entered."""
    return [line for line, _ in _open_lines(position, mark)]


def can_be_won(position: Position) -> bool:
    """Whether either side has enough moves left to fill a line, even with the other's help."""
    free = len(position.legal_moves)
    moves_left = {position.turn: (free + 1) // 2, position.turn.other: free // 2}
    return any(
        missing.bit_count() <= moves_left[mark]
        for mark in Mark
        for _, missing in _open_lines(position, mark)
    )


def by_promise(position: Position, cells: Iterable[int] | None = None) -> list[int]:
    """Legal moves, the likeliest to be good first. Ties keep the order of `cells`.

    A cell scores for each open line through it, and far more the fuller that line is, so wins
    and blocks come first, then threats.
    """
    scores = [0] * position.rules.size
    for mark, bias in ((position.turn, 3), (position.turn.other, 2)):
        for line, missing in _open_lines(position, mark):
            marks = len(line) - missing.bit_count()
            weight = URGENT if marks == len(line) - 1 else 3**marks
            for cell in line:
                scores[cell] += bias * weight
    return sorted(position.legal_moves if cells is None else cells, key=lambda cell: -scores[cell])


def _open_lines(position: Position, mark: Mark) -> list[tuple[Line, int]]:
    """Each open line, with a bitboard of the cells that `mark` still lacks."""
    own, other = bitboards(position)
    if mark is not position.turn:
        own, other = other, own
    rules = position.rules
    return [
        (line, bitboard & ~own)
        for line, bitboard in zip(rules.lines, rules.line_bitboards, strict=True)
        if not bitboard & other
    ]
