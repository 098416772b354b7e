"""Drops what stands around the cells of a drawn board. No step here changes the text of a cell.

    a b c       <- a heading, above or below
  ---------     <- a rule
1 | X O . |     <- a row, in a frame, with a label on the left or the right
2 | . X . |
"""

import re
from typing import NamedTuple

from tictactoe.game.rules import Rules
from tictactoe.reading.cells import is_cell

Lines = list[str]

TO_PLAIN_BARS = str.maketrans("│┃║¦", "||||")
_WAYS_TO_COUNT = ("0123456789", "9876543210", "abcdef", "fedcba")

# `--+--` or `-|-`, but not `-X-`.
_ONLY_STROKES = r"[-+=|:_\u2013\u2014\u2500-\u257f ]+"
# `--+--`, `:-:` or `___`, but not `-|-`, which may be free cells.
_SIGN_OF_A_RULE = r"[+=\u2500-\u257f]|[-\u2013\u2014]{2}|:-|-:|^[ _]{3,}$"
# The `a` and the `b` of `a | b`, but not its `|`.
_NAME_OF_A_COLUMN = r"\w+"
# `-+-` or `-|-`, where a rule passes between two cells, but not the corner of `+---`.
_CROSSING = r"(?P<stroke>\S)(?!(?P=stroke))\S(?P=stroke)"
# `| X O . |`, but not `| X | O |`.
_FRAMED_ROW = r"\s*\|(?P<inside>[^|]+)\|\s*"


class Side(NamedTuple):
    label: str
    bar: str


# The `1.` of `1. X O .` or the `| 1` of `| 1 | X |`, but not the `1` of `12`.
LEFT = Side(
    label=r"(?i)^(\s*\|(?=\s*\w\s*\|))?\s*(?P<name>[0-9a-f])[.:)]?(?=[\s|,;]|$)[,;\t]?",
    bar=r"^\s*\|",
)
# The `1` of `X O . 1`, but not the `1` of `X O 21`.
RIGHT = Side(label=r"(?i)([,;\t] *|(?<=[\s|]))(?P<name>[0-9a-f])\s*$", bar=r"\|\s*$")


def is_rule(line: str) -> bool:
    line = line.translate(TO_PLAIN_BARS).strip()
    return bool(re.fullmatch(_ONLY_STROKES, line) and re.search(_SIGN_OF_A_RULE, line))


def _is_only_drawing(line: str) -> bool:
    return is_rule(line) or not line.strip("|_ ")


def _is_counting(names: list[str]) -> bool:
    joined = "".join(names).lower()
    return len(joined) == len(names) and any(joined in way for way in _WAYS_TO_COUNT)


def without_heading(lines: Lines, edge: int) -> Lines:
    """The first line that is not a rule may name the columns. With an `edge` of -1, the last."""
    written = [index for index, line in enumerate(lines) if not is_rule(line)]
    names = re.findall(_NAME_OF_A_COLUMN, lines[written[edge]]) if written else []
    if len(names) > 1 and _is_counting(names):
        return [line for index, line in enumerate(lines) if index != written[edge]]
    return lines


def has_bars(lines: Lines) -> bool:
    return any("|" in line and not is_rule(line) for line in lines)


def without_labels(lines: Lines, side: Side, rules: Rules, *, fewest: int) -> Lines:
    """Only if every row has one on this side, and at least `fewest` of them count up or down."""
    rows = [line for line in lines if not _is_only_drawing(line)]
    if has_bars(rows):
        rows = [row for row in rows if "|" in row]
    labels = [re.search(side.label, row) for row in rows]
    names = [label["name"] for label in labels if label]
    if len(names) < max(len(rows), fewest) or not _is_counting(names):
        return lines
    lines = [re.sub(side.label, "", line) for line in lines]
    # A bar that is neither between two cells nor half of a frame only set the labels apart.
    rows = [re.sub(side.label, "", row) for row in rows]
    has_a_spare_bar = all(row.count("|") in (1, rules.width) for row in rows)
    if has_a_spare_bar and not all(map(_may_have_a_bar_after_each_cell, rows)):
        return [re.sub(side.bar, "", line) for line in lines]
    return lines


def _may_have_a_bar_after_each_cell(row: str) -> bool:
    """As `   | X | O |` may: it ends in a bar, and has room for a free cell before its first."""
    before, *cells, after = row.split("|")
    if not cells or before.strip() or after.strip():
        return False
    padding = len(cells[0]) // 2
    return len(before) >= len("  ") + padding  # The space after the label, and the cell itself.


def may_be_a_collapsed_frame(lines: Lines, rules: Rules) -> bool:
    """A web page turns a run of spaces into one. Then `| X     |` looks like `  | X |`."""
    insides = _insides(lines)
    if rules.width != 3 or len(insides) != rules.height:
        return False
    has_kept_spaces = any("  " in line for line in lines if "|" in line)
    has_crossings = any(re.search(_CROSSING, line) for line in lines if is_rule(line))
    has_one_cell_a_row = all(len(text.strip()) <= 1 and is_cell(text) for text in insides)
    has_room_beside_a_sign = any(len(text) > 1 for text in insides)
    return has_one_cell_a_row and has_room_beside_a_sign and not (has_kept_spaces or has_crossings)


def inside_of_frame(lines: Lines, rules: Rules) -> Lines:
    """The text between the two sides of a frame. Nothing if the bars are between cells."""
    insides = _insides(lines)
    if not insides or (rules.width == 3 and _is_middle_column(insides, lines)):
        return []
    return insides


def _insides(lines: Lines) -> Lines:
    """Nothing unless every row has a bar at each end, and no other."""
    insides = []
    for line in lines:
        framed = re.fullmatch(_FRAMED_ROW, line)
        if framed:
            insides.append(framed["inside"])
        elif "|" in line and not is_rule(line):
            return []
    return insides


def _is_middle_column(insides: Lines, lines: Lines) -> bool:
    """Two bars with nothing outside them may also have a free cell on each side."""
    drawn = [line for line in lines if "|" in line or is_rule(line)]
    inner_rules = [line for line in drawn[1:-1] if is_rule(line)]
    if any(len(rule) > 2 * len(insides[0]) + 4 for rule in inner_rules):
        return True  # That rule runs under three such cells.
    is_boxed = is_rule(drawn[0]) and is_rule(drawn[-1]) and not inner_rules
    columns = {len(text.rstrip()) for text in insides if text.strip()}
    has_room_on_the_left = any(line.startswith(" ") for line in drawn)
    # With no room there, `|  X |` may as well be a whole row, whose third cell is X.
    may_be_a_row = not has_room_on_the_left and len(insides[0]) == len("XOX ")
    slack = 0 if may_be_a_row else 1
    return not is_boxed and len(columns) <= 1 and all(_is_centred(text, slack) for text in insides)


def _is_centred(text: str, slack: int) -> bool:
    on_the_left = len(text) - len(text.lstrip())
    on_the_right = len(text) - len(text.rstrip())
    return len(text.strip()) <= 1 and abs(on_the_left - on_the_right) <= slack
