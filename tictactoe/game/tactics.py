"""What can be seen on a board without searching: threats, forks and open lines."""

from collections.abc import Iterable, Sequence

from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import Line

URGENT = 1_000_000  # The score of a line that lacks one mark. No other lines add up to so much.
OWN_LINE_WEIGHT = 3  # Building a line counts for a little more than spoiling one.
OTHER_LINE_WEIGHT = 2


def threats(position: Position, mark: Mark) -> dict[int, Line]:
    """The cells where `mark` would win at once, in order, each with a line that it completes."""
    found = {}
    for line, missing in _open_lines(position, mark):
        if missing.bit_count() == 1:
            found[_only_cell(missing)] = line
    return dict(sorted(found.items()))


def can_win_now(position: Position) -> bool:
    """Whether the side to move can complete a line with this very move."""
    return bool(threats(position, position.turn))


def win_or_block(position: Position) -> list[int]:
    """The cells that win at once; failing that, those that stop the other side from doing so."""
    return list(threats(position, position.turn) or threats(position, position.turn.other))


def sensible_moves(position: Position) -> Sequence[int]:
    """What someone who looks just one move ahead might play."""
    return win_or_block(position) or position.legal_moves


def threats_made_by(position: Position, mark: Mark, cell: int) -> list[int]:
    """The new threats that `mark` would have after playing `cell`."""
    bit = 1 << cell
    new_threats = set()
    for _, missing in _open_lines(position, mark):
        if missing & bit and missing.bit_count() == 2:
            new_threats.add(_only_cell(missing & ~bit))
    return sorted(new_threats)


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
    for mark in Mark:
        for _, missing in _open_lines(position, mark):
            if missing.bit_count() <= moves_left[mark]:
                return True
    return False


def ordered_moves(position: Position, cells: Iterable[int] | None = None) -> list[int]:
    """Move ordering: the likeliest to be good come first. Ties keep the order of `cells`.

    A cell scores for each open line through it, and far more the fuller that line is, so wins
    and blocks come first, then threats.
    """
    scores = [0] * position.rules.size
    for mark in Mark:
        weight = OWN_LINE_WEIGHT if mark is position.turn else OTHER_LINE_WEIGHT
        for line, missing in _open_lines(position, mark):
            marks = len(line) - missing.bit_count()
            line_score = URGENT if missing.bit_count() == 1 else 3**marks
            for cell in line:
                scores[cell] += weight * line_score
    if cells is None:
        cells = position.legal_moves
    return sorted(cells, key=lambda cell: scores[cell], reverse=True)


def _only_cell(bitboard: int) -> int:
    """The cell of a bitboard that has just one: 0b1000 is cell 3."""
    return bitboard.bit_length() - 1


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
