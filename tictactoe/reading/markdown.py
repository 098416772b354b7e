"""A Markdown table may have a short rule, which also looks like a row of free cells.

| X | O |   |      The second line is a rule if the table has a line too many for a board,
|-|-|-|            and nothing suggests that it is a row.
|   | X |   |
|   |   |   |
"""

import re

from tictactoe.game.rules import Rules
from tictactoe.reading.cells import mark_in
from tictactoe.reading.surroundings import Lines, is_rule, without_heading
from tictactoe.text import InputError

# `|-|-|-|` or `| - | - | - |`, but not `|-|X|-|`.
_SHORT_RULE = r"\|( ?- ?\|)+"
# `| 0 | 1 | 2 |`, as a program keeps its marks, but not `| 1 | 2 | 3 |`.
_ROW_OF_NUMBERS = r"[| ]*([012][| ]*)+"
RULE_OR_ROW = "a line of dashes here may be a rule, or a row: write . for each free cell"


def with_a_long_rule(lines: Lines, rules: Rules) -> Lines:
    """The same lines, with `|---|---|---|` for such a rule. Raises InputError."""
    extra_lines = len(lines) - rules.height
    if extra_lines not in (1, 2) or not _may_have_a_short_rule(lines):
        return lines
    is_a_rule = _is_under_the_first_row(lines) if extra_lines == 1 else _is_under_a_heading(lines)
    top, rule, *body = lines
    return [top, rule.replace("-", "---"), *body] if is_a_rule else lines


def _may_have_a_short_rule(lines: Lines) -> bool:
    rule = lines[1]
    is_a_table = all(line.count("|") == rule.count("|") and not is_rule(line) for line in lines)
    return is_a_table and bool(re.fullmatch(_SHORT_RULE, rule.strip()))


def _is_under_the_first_row(lines: Lines) -> bool:
    top, rule, *body = lines
    if without_heading(lines, 0) != lines:
        if all(re.fullmatch(_ROW_OF_NUMBERS, row) for row in [top, *body]):
            raise InputError(RULE_OR_ROW)  # `0 1 2` may be that heading, or the first row.
        return False  # All the lines below the heading are rows.
    rows = [line for line in lines if line != rule]
    is_as_long_as_a_row = any(len(row) == len(rule) for row in rows)
    return not (is_as_long_as_a_row and _has_a_dash(rows))


def _is_under_a_heading(lines: Lines) -> bool:
    top, rule, first_row, next_line, *_ = lines
    if _has_a_dash([top]) or any(map(mark_in, top)):
        return False
    rows = [line for line in lines if line != rule]
    if next_line != rule or _has_a_dash(rows):
        return True
    # It may be no table, but a board with such a rule under every row. Its free cells would tell.
    if first_row != rule and all(map(_is_full, rows[1:])):
        raise InputError(RULE_OR_ROW)
    return False


def _has_a_dash(lines: Lines) -> bool:
    return any("-" in line for line in lines)


def _is_full(row: str) -> bool:
    return all(map(mark_in, row.strip().strip("|").split("|")))
