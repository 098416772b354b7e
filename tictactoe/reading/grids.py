"""Finds boards drawn in rows, with or without lines between the cells.

    1   2   3     <- a heading
a   X | O | .     <- a row, with its label `a`, and with bars between its cells
   ---+---+---    <- a divider
b   . | X | .
"""

import re
from enum import Enum, auto
from itertools import chain, groupby

from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.cells import Rows, is_cell, is_flat, is_run, unpacked, words_of
from tictactoe.reading.lists import fields, tidied
from tictactoe.reading.marks import is_whole_board
from tictactoe.text import InputError

Block = list[str]  # Lines that follow each other, and may be one board.
Band = list[str]  # The lines of one row. A tall row has several.

_TO_PLAIN_BARS = str.maketrans("│┃║¦", "||||")
_WAYS_TO_COUNT = ("0123456789", "9876543210", "abcdef")

# `--+--` or `-|-`, but not `-X-`.
_ONLY_STROKES = r"[-+=|:_\u2013\u2014\u2500-\u257f ]+"
# `--+--` or `___`, but not `-|-`, which may be free cells.
_SIGN_OF_A_DIVIDER = r"[+=\u2500-\u257f]|[-\u2013\u2014]{2}|^[ _]{3,}$"
# `win=2`, as `explain` prints it, but not `win`.
_HINT = r"(win|tie|lose)=\d"
# The `# ` and the `<- here` of `# X O . <- here`, but not a `#` that is a cell.
_AROUND_A_ROW = r"^\s*(#(?= +[^#\s])|//|>+)|\s(<-|←|//|# [A-Za-z]{2}).*"
# The `1.` of `1. X O .`, but not the `1` of `12`.
_LABEL = r"\s*(?P<name>[0-9a-fA-F])[.:)]?(?=[\s|,;]|$)[,;\t]?"
# The `a` and the `b` of `a | b`, but not its `|`.
_NAME_OF_A_COLUMN = r"\w+"


class _Kind(Enum):
    BOARD = auto()
    BLANK = auto()
    WORDS = auto()


def find_grids(text: str, rules: Rules) -> list[Rows]:
    lines = text.translate(_TO_PLAIN_BARS).split("\n")
    bare_lines = [re.sub(_AROUND_A_ROW, "", line) for line in lines]
    found: list[Rows] = []
    for block in _blocks(bare_lines, rules):
        rows = _rows_of(block, rules)
        if not is_whole_board(rows, rules) and _are_side_by_side(block, rules):
            raise InputError("There are two boards here: give only one")
        if all(is_flat([row]) for row in rows):
            for row in rows:
                found.append([row])  # Each line is a board of its own.
        else:
            found.append(rows)
    return found


def is_divider(line: str) -> bool:
    line = line.translate(_TO_PLAIN_BARS).strip()
    return bool(re.fullmatch(_ONLY_STROKES, line) and re.search(_SIGN_OF_A_DIVIDER, line))


# Which lines belong together


def _blocks(lines: list[str], rules: Rules) -> list[Block]:
    blocks: list[Block] = []
    may_go_on = False  # Some people leave blank lines between the rows.
    for kind, group in groupby(lines, key=lambda line: _kind_of(line, rules)):
        if kind is _Kind.WORDS:
            may_go_on = False
        elif kind is _Kind.BOARD:
            block = list(group)
            if may_go_on and (len(block) == 1 or len(blocks[-1]) + len(block) <= rules.height):
                blocks[-1].extend(block)
            else:
                blocks.append(block)
            has_flat_board = any(_is_flat_board(line, rules) for line in block)
            may_go_on = len(block) < rules.height and not has_flat_board
    return blocks


def _kind_of(line: str, rules: Rules) -> _Kind:
    if not line.strip():
        is_empty_row_of_a_spreadsheet = line.count("\t") == rules.width - 1
        return _Kind.BOARD if is_empty_row_of_a_spreadsheet else _Kind.BLANK
    words = fields(line, rules)
    is_row = len(words) > 1 and all(is_cell(word) or len(word) == 1 for word in words)
    is_drawn = line.count("|") > 1 or is_divider(line)
    if is_row or is_drawn or all(map(is_run, words)):
        return _Kind.BOARD
    return _Kind.WORDS


def _is_flat_board(line: str, rules: Rules) -> bool:
    return "|" not in line and is_flat(unpacked(fields(line, rules)))


def _are_side_by_side(block: Block, rules: Rules) -> bool:
    """Whether a wide gap runs down all of its lines, with a whole board on each side."""
    lines = [line.expandtabs() for line in block]
    shortest = min(len(line) for line in lines)
    for column in range(1, shortest):
        if any(line[column : column + 2].strip() for line in lines):
            continue
        left = [line[:column] for line in lines]
        right = [line[column:] for line in lines]
        if all(is_whole_board(_rows_of(half, rules), rules) for half in (left, right)):
            return True
    return False


def _rows_of(block: Block, rules: Rules) -> Rows:
    """If it is a whole board as it stands, no number in it is the label of a row or a column."""
    has_bars = any("|" in line for line in block)
    split = _split_at_bars if has_bars else _split_without_bars
    rows = split(block, rules, may_have_labels=False)
    if is_whole_board(rows, rules):
        return rows
    return split(block, rules, may_have_labels=True)


# Labels


def _without_labels(lines: list[str]) -> list[str]:
    """The rows without their numbers or letters, and without a heading. Nothing if unlabelled."""
    if lines and _is_counting(re.findall(_NAME_OF_A_COLUMN, lines[0])):
        names, rows = _split_labels(lines[1:])
        has_just_begun = names in (["0"], ["1"], ["a"])  # More rows may be on their way.
        if has_just_begun or _is_counting(names):
            return rows
    names, rows = _split_labels(lines)
    return rows if _is_counting(names) else []


def _split_labels(lines: list[str]) -> tuple[list[str], list[str]]:
    """The label of each line, and the rest of each line. Nothing if a line has no label."""
    names = []
    rows = []
    for line in lines:
        label = re.match(_LABEL, line)
        if not label:
            return [], []
        names.append(label["name"].lower())
        rows.append(line[label.end() :])
    return names, rows


def _is_counting(names: list[str]) -> bool:
    joined = "".join(names).lower()
    return len(names) > 1 and any(joined in way for way in _WAYS_TO_COUNT)


# Boards without bars


def _split_without_bars(block: Block, rules: Rules, *, may_have_labels: bool) -> Rows:
    lines = _without_dividers(block, rules)
    rows = [fields(line, rules) for line in lines]
    unlabelled = _without_labels(lines) if may_have_labels else []
    if unlabelled:
        has_heading = len(unlabelled) < len(lines)
        is_all_numbers = all(word.strip("-.").isdigit() for word in words_of(rows))
        # In a board of numbers with no heading, a first column of 0, 1, 2 may be cells.
        if has_heading or not is_all_numbers:
            rows = [fields(line, rules) for line in unlabelled]
    return tidied(rows)


def _without_dividers(block: Block, rules: Rules) -> list[str]:
    """`---` or `_ _ _` stays, as a row of free cells, if it has the shape of a row."""

    def shape(line: str) -> list[int]:
        return [len(word) for word in fields(line, rules)]

    sure_rows = [line for line in block if not is_divider(line)] or [block[0]]
    shapes_of_rows = [shape(line) for line in sure_rows]
    shapes_of_rows.append([1] * rules.width)
    return [line for line in block if shape(line) in shapes_of_rows]


# Boards with bars


def _split_at_bars(block: Block, rules: Rules, *, may_have_labels: bool) -> Rows:
    bands = _bands(block, rules)
    lines = list(chain.from_iterable(bands))
    heights = [len(band) for band in bands]

    unlabelled = []
    if may_have_labels and all(height == 1 for height in heights):
        unlabelled = _without_labels(lines)
    if unlabelled:
        lines = unlabelled
        heights = [1] * len(lines)

    has_double_bars = all(line.count("||") > 1 and "|||" not in line for line in lines)
    if has_double_bars:
        lines = [line.replace("||", "|") for line in lines]

    rows = [_words_between_bars(line) for line in lines]
    if len({len(row) for row in rows}) != 1:
        return rows  # They are refused later, with the number of the odd row.
    if len(rows) == 1:
        runs = unpacked(lines[0].strip("|").split("|"))  # As in `XO.|.X.|...`.
        if len(runs) > 1:
            return rows if all(map(is_cell, rows[0])) else runs
    inside = _without_border(rows, rules, is_labelled=bool(unlabelled))
    return _one_row_for_each_band(inside, heights)


def _words_between_bars(line: str) -> list[str]:
    return [re.sub(_HINT, "", word).strip() for word in line.split("|")]


def _bands(block: Block, rules: Rules) -> list[Band]:
    lines = [line for line in block if "|" in line or is_divider(line)]
    dividers = [line for line in lines if is_divider(line)]
    bands = _between(dividers, lines)

    if len(bands) == 1 and len(bands[0]) > rules.height:
        # `-|-|-` and `___|___|___` are dividers only if there would be too many rows otherwise.
        for stroke in "-_":
            with_stroke = [line for line in bands[0] if stroke in line]
            are_only_strokes = set("".join(with_stroke)) <= {stroke, "|", " "}
            smaller_bands = _between(dividers + with_stroke, lines)
            if are_only_strokes and len(smaller_bands) >= SIDES[0]:
                return smaller_bands

    is_markdown_table = len(bands) == 2 and len(bands[0]) == 1
    if is_markdown_table:
        # Such a table must have a heading, and some people put the first row there.
        top, body = bands
        has_marks_on_top = any(letter in top[0] for letter in "XOxo")
        is_heading = len(body) == rules.height and not has_marks_on_top
        bands = [body] if is_heading else [top + body]

    if len(bands) == 1:
        return [[line] for line in bands[0]]
    return bands


def _between(dividers: list[str], lines: list[str]) -> list[Band]:
    groups = groupby(lines, key=lambda line: line in dividers)
    return [list(group) for are_dividers, group in groups if not are_dividers]


def _without_border(rows: Rows, rules: Rules, *, is_labelled: bool) -> Rows:
    """A bar at the edge of a row may be a border, or may have a free cell beyond it."""
    is_left_empty = not any(row[0] for row in rows)
    is_right_empty = not any(row[-1] for row in rows)
    columns = len(rows[0])
    spare_columns = columns - rules.width
    if is_left_empty and is_right_empty and spare_columns not in (0, 1):
        leaves_a_board = columns - 2 >= SIDES[0]
        return [row[1:-1] for row in rows] if leaves_a_board else rows
    if is_left_empty and is_labelled and spare_columns == 1:
        return [row[1:] for row in rows]
    return rows


def _one_row_for_each_band(rows: Rows, heights: list[int]) -> Rows:
    """Join the words above each other in a tall cell. Two marks in one cell are refused later."""
    joined = []
    top = 0
    for height in heights:
        cells = zip(*rows[top : top + height], strict=True)
        joined.append([" ".join(words).strip() for words in cells])
        top += height
    return joined
