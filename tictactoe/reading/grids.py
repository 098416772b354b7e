"""Finds boards drawn in rows, in three steps:

1. Find the lines that belong together.
2. Drop what is around the cells: see `surroundings.py`.
3. Split each row into cells: at bars, at commas or spaces, or by the columns of a frame.

Where two readings give different boards, it refuses the text.
"""

import re
from enum import Enum, auto
from itertools import chain, groupby, product

from tictactoe.game.rules import CLASSIC, SIDES, Rules
from tictactoe.reading.cells import Rows, is_cell, is_flat, is_run, number_in, unpacked, words_of
from tictactoe.reading.lists import fields, tidied
from tictactoe.reading.markdown import with_a_long_rule
from tictactoe.reading.marks import CODES, is_whole_board
from tictactoe.reading.surroundings import (
    LEFT,
    RIGHT,
    TO_PLAIN_BARS,
    Lines,
    has_bars,
    inside_of_frame,
    is_rule,
    may_be_a_collapsed_frame,
    without_heading,
    without_labels,
)
from tictactoe.text import InputError

# `win=2`, as `explain` prints it, but not `win`.
_HINT = r"(win|tie|lose)=\d"
# The `# ` and the `<- here` of `# X O . <- here`, but not a `#` that is a cell.
_AROUND_A_ROW = r"^\s*(#(?= +[^#\s])|//|>+)|\s(<-|←|//|# [A-Za-z]{2}).*"
# `q` or `a)`, but not `an`.
_SIGN_OR_LABEL = r".|\w[:)]"
# `_X_`, which is an X with a line under it, but not `X _ _`.
_UNDERLINED = r"^_*([^_\s]+)_*$"
# Two of the largest boards have no more, even with one beside every cell, bar and label.
MOST_GAPS = 2 * (2 * SIDES[-1] + 3)

COLLAPSED_FRAME = (
    "this may be a middle column, or a frame that has lost its spaces, as on a web page: "
    "write . for each free cell"
)
BORDER_ON_EITHER_SIDE = (
    "the border may be on the left or on the right, since both sides are empty: "
    "write . for each free cell"
)


class _Kind(Enum):
    BOARD = auto()
    BLANK = auto()
    WORDS = auto()


def find_grids(text: str, rules: Rules) -> list[Rows]:
    lines = text.translate(TO_PLAIN_BARS).split("\n")
    bare_lines = [re.sub(_AROUND_A_ROW, "", line) for line in lines]
    found: list[Rows] = []
    for block in _blocks(bare_lines, rules):
        rows = _rows_of(with_a_long_rule(block, rules), rules)
        if not is_whole_board(rows, rules) and _are_side_by_side(block, rules):
            raise InputError("There are two boards here: give only one")
        if all(is_flat([row]) for row in rows):
            for row in rows:
                found.append([row])  # Each line is a board of its own.
        else:
            found.append(rows)
    is_among_other_lines = len(text.strip().split("\n")) > 2
    return [rows for rows in found if not (is_among_other_lines and _may_be_a_rule(rows))]


def _may_be_a_rule(rows: Rows) -> bool:
    """`---------` is also the empty board on one line."""
    return is_flat(rows) and is_rule("".join(rows[0]))


# Which lines belong together


def _blocks(lines: list[str], rules: Rules) -> list[Lines]:
    blocks: list[Lines] = []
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
    is_row = len(words) > 1 and all(map(_may_be_in_a_row, words))
    is_drawn = line.count("|") > 1 or is_rule(line)
    if is_row or is_drawn or all(map(is_run, words)):
        return _Kind.BOARD
    return _Kind.WORDS


def _may_be_in_a_row(word: str) -> bool:
    return is_cell(word) or is_run(word) or bool(re.fullmatch(_SIGN_OR_LABEL, word))


def _is_flat_board(line: str, rules: Rules) -> bool:
    """A row of 6x6 with its labels is long too, but is shorter than any whole board."""
    rows = unpacked(fields(line, rules))
    return "|" not in line and len(rows) == 1 and len(rows[0]) >= CLASSIC.size


def _are_side_by_side(block: Lines, rules: Rules) -> bool:
    """Whether a wide gap runs down all of its lines, with a whole board on each side."""
    lines = [line.expandtabs() for line in block]
    gaps = _wide_gaps(lines)
    if len(gaps) > MOST_GAPS:
        return False
    for column in gaps:
        left = [line[:column] for line in lines]
        right = [line[column:] for line in lines]
        if all(is_whole_board(_rows_of(half, rules), rules) for half in (left, right)):
            return True
    return False


def _wide_gaps(lines: Lines) -> list[int]:
    """The first column of each gap that has two or more spaces in every line."""
    columns = zip(*lines, strict=False)
    outline = "".join(" " if "".join(column).isspace() else "#" for column in columns)
    return [gap.start() for gap in re.finditer("(?<=#)  ", outline)]


# What is around the cells


def _rows_of(block: Lines, rules: Rules) -> Rows:
    """As little is dropped as gives a whole board. Failing that, the message is about the cells."""
    as_it_is = _split(block, rules)
    if is_whole_board(as_it_is, rules):
        return as_it_is
    # A row or a column of 0, 1, 2 may be cells of a larger board. Only both together are labels.
    may_all_be_cells = _is_another_board_of_numbers(as_it_is)
    best = as_it_is
    no_top = without_heading(block, 0)
    bodies = [block, no_top, without_heading(block, -1), without_heading(no_top, -1)]
    for lines, sides in product(bodies, [[LEFT], [RIGHT], [LEFT, RIGHT]]):
        has_heading = lines != block
        bare = lines
        for side in sides:
            bare = without_labels(bare, side, rules, fewest=1 if has_heading else 2)
        has_labels = bare != lines
        if may_all_be_cells and not (has_heading and has_labels):
            continue
        rows = _split(bare, rules)
        if is_whole_board(rows, rules):
            return rows
        if has_labels and rows and len(rows[0]) >= SIDES[0]:
            best = rows
    return best


def _is_another_board_of_numbers(rows: Rows) -> bool:
    """Labels that count from 1 reach 3, and no board of numbers has a 3 for a mark."""
    numbers = {number_in(word) for word in words_of(rows)}
    return any(numbers <= code for code in CODES)


# From rows to cells


def _split(lines: Lines, rules: Rules) -> Rows:
    if may_be_a_collapsed_frame(lines, rules):
        raise InputError(COLLAPSED_FRAME)
    framed = inside_of_frame(lines, rules)
    if framed:
        in_words = _split_into_words([line for line in framed if line.strip()], rules)
        return (
            in_words if is_whole_board(in_words, rules) else _by_column(framed, rules) or in_words
        )
    if has_bars(lines):
        return _split_at_bars(lines, rules)
    return _split_into_words(lines, rules)


def _split_into_words(lines: Lines, rules: Rules) -> Rows:
    """`---` or `_ _ _` is no rule, but a row of free cells, if it has the shape of a row."""

    def shape(line: str) -> list[int]:
        return [len(word) for word in fields(line, rules)]

    shapes_of_rows = [shape(line) for line in lines if not is_rule(line)]
    if not shapes_of_rows:  # It can only be the empty board.
        shapes_of_rows = [[rules.width], [rules.size], [rules.width] * rules.height]
    shapes_of_rows.append([1] * rules.width)
    return tidied([fields(line, rules) for line in lines if shape(line) in shapes_of_rows])


def _by_column(framed: Lines, rules: Rules) -> Rows:
    """In a frame, a space can be a free cell. Nothing unless every row has just a row's width."""
    rows = [line for line in framed if " " in line or not is_rule(line)]
    width = 2 * rules.width - 1  # With a space between each two cells.
    if all(len(row) == width + 2 and row[0] == row[-1] == " " for row in rows):
        rows = [row[1:-1] for row in rows]
    if any(len(row) != width or row[1::2].strip() for row in rows):
        return []
    return [list(row[::2]) for row in rows]


def _split_at_bars(lines: Lines, rules: Rules) -> Rows:
    bands = _bands(lines, rules)
    lines = list(chain.from_iterable(bands))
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
    return _without_border(_one_row_for_each_band(rows, bands), rules)


def _words_between_bars(line: str) -> list[str]:
    words = [re.sub(_HINT, "", word).strip() for word in line.split("|")]
    return [re.sub(_UNDERLINED, r"\1", word) for word in words]


def _bands(block: Lines, rules: Rules) -> list[Lines]:
    """The lines of each row. A tall row has several."""
    lines = [line for line in block if "|" in line or is_rule(line)]
    drawn_rules = {line for line in lines if is_rule(line)}
    bands = _between(drawn_rules, lines)

    if len(bands) == 1 and len(bands[0]) > rules.height:
        # `-|-|-` and `___|___|___` are rules only if there would be too many rows otherwise.
        for stroke in "-_":
            with_stroke = {line for line in bands[0] if stroke in line}
            are_only_strokes = set("".join(with_stroke)) <= {stroke, "|", " "}
            smaller_bands = _between(drawn_rules | with_stroke, lines)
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


def _between(drawn_rules: set[str], lines: list[str]) -> list[Lines]:
    groups = groupby(lines, key=lambda line: line in drawn_rules)
    return [list(group) for are_rules, group in groups if not are_rules]


def _without_border(rows: Rows, rules: Rules) -> Rows:
    """A bar at the edge of a row may be a border, or may have a free cell beyond it."""
    is_left_empty = not any(row[0] for row in rows)
    is_right_empty = not any(row[-1] for row in rows)
    columns = len(rows[0])
    if columns == rules.width:
        return rows
    if is_left_empty and is_right_empty and columns != rules.width + 1:
        return [row[1:-1] for row in rows] if columns - 2 >= SIDES[0] else rows
    # A square board of another size loses its border too, so that the message names its size.
    if columns - 1 not in (rules.width, len(rows)):
        return rows
    without_left = [row[1:] for row in rows]
    without_right = [row[:-1] for row in rows]
    if is_left_empty and is_right_empty and without_left != without_right:
        if is_whole_board(without_left, rules):
            raise InputError(BORDER_ON_EITHER_SIDE)
        return rows  # Such as a small table among the words around a board.
    if is_left_empty:
        return without_left
    return without_right if is_right_empty else rows


def _one_row_for_each_band(rows: Rows, bands: list[Lines]) -> Rows:
    """Join the words above each other in a tall cell. Two marks in one cell are refused later."""
    joined = []
    top = 0
    for band in bands:
        cells = zip(*rows[top : top + len(band)], strict=True)
        joined.append([" ".join(words).strip() for words in cells])
        top += len(band)
    return joined
