"""Finds boards drawn in rows, with or without lines between the cells."""

import re
from itertools import groupby

from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.cells import Rows, is_cell, is_flat, is_run, is_whole_board, unpacked
from tictactoe.reading.lists import fields, tidied
from tictactoe.text import InputError

_BARS = str.maketrans(dict.fromkeys("│┃║¦", "|"))
# A rule is `--+--` or `___`, but `-|-` and `_ _` may be free cells.
_RULE = r"[-+=|:_\u2013\u2014\u2500-\u257f ]+"
_IN_EVERY_RULE = r"[+=\u2500-\u257f]|[-\u2013\u2014]{2}|^[ _]{3,}$"
# `win=2`, but not `win`.
_OUR_HINTS = r"(win|tie|lose)=\d"
# The `# ` and the `<- here` of `# X O . <- here`, but not a `#` that is a cell.
_AROUND_A_ROW = r"^\s*(#(?= +[^#\s])|//|>+)|\s(<-|←|//|# [A-Za-z]{2}).*"
# The `1.` of `1. X O .`, but not the `1` of `12`.
_LABEL = r"\s*([0-9a-fA-F])[.:)]?(?=[\s|,;]|$)[,;\t]?"
_COUNTING = ("0123456789", "9876543210", "abcdef")


def find_grids(text: str, rules: Rules) -> list[Rows]:
    lines = [re.sub(_AROUND_A_ROW, "", line) for line in text.translate(_BARS).split("\n")]
    blocks: list[list[str]] = []
    goes_on = False
    for kind, group in groupby(lines, key=lambda line: _kind(line, rules)):
        if kind == "board":
            block = list(group)
            # Some people leave blank lines between the rows.
            if goes_on and (len(block) == 1 or len(blocks[-1] + block) <= rules.height):
                blocks[-1] += block
            else:
                blocks.append(block)
            is_whole = any(is_flat(unpacked(fields(row, rules))) for row in block if "|" not in row)
            goes_on = len(block) < rules.height and not is_whole
        elif kind == "words":
            goes_on = False
    found: list[Rows] = []
    for block in blocks:
        rows = _rows_of(block, rules)
        if not is_whole_board(rows, rules) and _are_side_by_side(block, rules):
            raise InputError("There are two boards here: give only one")
        are_whole = all(is_flat([row]) for row in rows)
        found += [[row] for row in rows] if are_whole else [rows]
    return found


def _kind(line: str, rules: Rules) -> str:
    if not line.strip():
        return "board" if line.count("\t") == rules.width - 1 else "blank"
    words = fields(line, rules)
    is_row = len(words) > 1 and all(is_cell(word) or len(word) == 1 for word in words)
    is_drawn = line.count("|") > 1 or _is_rule(line)
    return "board" if is_row or is_drawn or all(map(is_run, words)) else "words"


def _is_rule(line: str) -> bool:
    line = line.strip()
    return bool(re.fullmatch(_RULE, line) and re.search(_IN_EVERY_RULE, line))


def _rows_of(block: list[str], rules: Rules) -> Rows:
    """If it is a whole board as it stands, no number in it is the label of a row or a column."""
    parse = _ruled if any("|" in line for line in block) else _unruled
    rows = parse(block, rules, may_have_labels=False)
    return rows if is_whole_board(rows, rules) else parse(block, rules, may_have_labels=True)


def _are_side_by_side(block: list[str], rules: Rules) -> bool:
    """Whether a wide gap runs down all of its lines, with a whole board on each side."""
    lines = [line.expandtabs() for line in block]
    for gap in range(1, min(map(len, lines))):
        if not any(line[gap : gap + 2].strip() for line in lines):
            halves = [line[:gap] for line in lines], [line[gap:] for line in lines]
            if all(is_whole_board(_rows_of(half, rules), rules) for half in halves):
                return True
    return False


def _unruled(lines: list[str], rules: Rules, *, may_have_labels: bool) -> Rows:
    def shape(line: str) -> list[int]:
        return [len(word) for word in fields(line, rules)]

    # `---` or `_ _ _` is a row of free cells, if it has the shape of a row.
    shapes = [shape(line) for line in lines if not _is_rule(line)] or [shape(lines[0])]
    shapes.append([1] * rules.width)
    lines = [line for line in lines if shape(line) in shapes or not _is_rule(line)]
    rows = [fields(line, rules) for line in lines]
    bare = [fields(line, rules) for line in _without_labels(lines) if may_have_labels]
    # In a board of numbers with no heading, a first column of 0, 1, 2 may be cells.
    is_all_numbers = all(word.strip("-.").isdigit() for row in rows for word in row)
    if bare and (len(bare) < len(rows) or not is_all_numbers):
        rows = bare
    return tidied(rows)


def _without_labels(lines: list[str]) -> list[str]:
    """The rows without their numbers or letters, and without a heading. Nothing if unlabelled."""
    for rows in (lines[1:], lines):
        if rows is not lines and not (lines and _counts(re.findall(r"\w+", lines[0]))):
            continue
        labels = [label for line in rows if (label := re.match(_LABEL, line))]
        names = [label[1].lower() for label in labels]
        has_begun = rows is not lines and names in (["0"], ["1"], ["a"])  # More rows may come.
        if len(labels) == len(rows) and (has_begun or _counts(names)):
            return [label.string[label.end() :] for label in labels]
    return []


def _counts(words: list[str]) -> bool:
    return len(words) > 1 and any("".join(words).lower() in each for each in _COUNTING)


def _ruled(lines: list[str], rules: Rules, *, may_have_labels: bool) -> Rows:
    bands = _bands([line for line in lines if "|" in line or _is_rule(line)], rules)
    lines = [line for band in bands for line in band]
    may_have_labels &= all(len(band) == 1 for band in bands)
    if bare := _without_labels(lines) if may_have_labels else []:
        lines, bands = bare, [[line] for line in bare]
    if all(line.count("||") > 1 and "|||" not in line for line in lines):
        lines = [line.replace("||", "|") for line in lines]
    rows = [[re.sub(_OUR_HINTS, "", word).strip() for word in line.split("|")] for line in lines]
    if len({len(row) for row in rows}) != 1:
        return rows
    if len(rows) == 1 and len(runs := unpacked(lines[0].strip("|").split("|"))) > 1:
        return runs if not all(map(is_cell, rows[0])) else rows
    each_row = iter(_without_border(rows, rules, is_labelled=bool(bare)))
    # A band may have padding. Two marks in one cell are refused later.
    layers = ([next(each_row) for _ in band] for band in bands)
    return [[" ".join(cell).strip() for cell in zip(*band, strict=True)] for band in layers]


def _bands(lines: list[str], rules: Rules) -> list[list[str]]:
    """The lines of each row of the board."""

    def between(dividers: list[str]) -> list[list[str]]:
        groups = groupby(lines, dividers.__contains__)
        return [list(band) for is_rule, band in groups if not is_rule]

    dividers = list(filter(_is_rule, lines))
    bands = between(dividers)
    if len(bands) == 1 and len(bands[0]) > rules.height:
        # `-|-|-` and `___|___|___` are rules only if there would be too many rows otherwise.
        for char in "-_":
            drawn = [line for line in bands[0] if char in line]
            if not "".join(drawn).strip(f"{char}| ") and len(between(dividers + drawn)) > 2:
                return between(dividers + drawn)
    if len(bands) == 2 and len(bands[0]) == 1:  # A Markdown table, which must have a heading.
        has_heading = len(bands[1]) == rules.height and not re.search("[xoXO]", bands[0][0])
        bands = [bands[1] if has_heading else bands[0] + bands[1]]
    return [[line] for line in bands[0]] if len(bands) == 1 else bands


def _without_border(rows: Rows, rules: Rules, *, is_labelled: bool) -> Rows:
    """A bar at the edge of a row may be a border, or may have a free cell beyond it."""
    left, right = (not any(row[side] for row in rows) for side in (0, -1))
    spare = len(rows[0]) - rules.width
    if left and right and spare not in (0, 1):
        return [row[1:-1] for row in rows] if len(rows[0]) - 2 >= SIDES[0] else rows
    return [row[1:] for row in rows] if left and is_labelled and spare == 1 else rows
