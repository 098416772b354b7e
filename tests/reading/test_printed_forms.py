"""Boards as ordinary programs and pages print them, over the 3x3 positions: none is misread.

The slow tests take one position in seven. For all of them, set TICTACTOE_EVERY_FORM=1.
"""

import json
import os
import re
from random import Random

import pytest

from tests.contract.calling import call, refusal, report
from tests.support import oracle
from tests.support.boards import FIVE, SIX, late_position
from tests.support.slow import slow
from tictactoe import Position, Rules
from tictactoe.reading import grids

SIGNS = {"dots": "XO.", "dashes": "XO-", "spaces": "XO ", "numbers": "120"}


def rows_of(position, signs):
    cells = oracle.board_of(position).translate(str.maketrans("XO.", signs))
    width = position.rules.width
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]


def each_cell(form, label=""):
    return lambda rows: [
        label.format(number) + "".join(form.format(cell) for cell in row)
        for number, row in enumerate(rows, start=1)
    ]


def markdown(form, rule, heading):
    def write(rows):
        width = len(rows[0])
        names = {"none": [], "empty": [" " * width], "letters": ["abcdef"[:width]]}[heading]
        top, *body = ["|" + line for line in each_cell(form)([*names, *rows])]
        return [top, "|" + f"{rule}|" * width, *body]

    return write


def array(opening, closing):
    return lambda rows: [opening, ",\n".join(",".join(map(repr, row)) for row in rows), closing]


def labelled(gap):
    return lambda rows: [gap.join([str(number), *row]) for number, row in enumerate(rows, start=1)]


def gomoku(rows):
    heading = "".join(f"{column:8}" for column in range(len(rows[0])))
    lines = [f"{n:4}" + "".join(cell.center(8) for cell in row) for n, row in enumerate(rows)]
    return ["\n\n\n".join([heading, *lines])]


def collapsed(form, rule="", label=""):
    def write(rows):
        lines = [label.format(n) + form.format(" ".join(row)) for n, row in enumerate(rows, 1)]
        return [re.sub(" +", " ", line) for line in [rule, *lines, rule]]

    return write


ALL = set(SIGNS)
VISIBLE = ALL - {"spaces"}
# Each form, and the signs with which it must be read. With the others it may be refused.
FORMS = {
    "a bar after": (each_cell("{} | "), VISIBLE),
    "a tight bar after": (each_cell("{}|"), VISIBLE),
    "a bar before": (each_cell("| {} "), VISIBLE),
    "a tight bar before": (each_cell("|{}"), VISIBLE),
    "an indented bar before": (each_cell("| {} ", label="  "), VISIBLE),
    "labels and a bar after": (each_cell("{} | ", label="{} "), VISIBLE),
    "labels and a bar before": (each_cell("| {} ", label="{} "), VISIBLE),
    "braces": (array("b = {", "}"), ALL),
    "braces in C": (array("char b[9] = {", "};"), ALL),
    "a tuple": (array("b = (", ")"), ALL),
    "labels and bars": (labelled(" | "), VISIBLE),
    "labels and spaces": (labelled(" "), VISIBLE),
    "gomoku": (gomoku, VISIBLE),
    "collapsed": (collapsed("| {} |"), VISIBLE),
    "collapsed and tight": (collapsed("|{}|"), VISIBLE),
    "collapsed in a box": (collapsed("| {} |", rule="+-------+"), VISIBLE),
    "collapsed, with labels": (collapsed("| {} |", label="{} "), VISIBLE),
}
for heading in ("none", "empty", "letters"):
    plain = ALL - {"numbers"} if heading == "none" else ALL  # A top row 0 1 2 may be a heading.
    FORMS[f"markdown :-: {heading}"] = (markdown(" {} |", ":-:", heading), ALL)
    FORMS[f"markdown - {heading}"] = (markdown(" {} |", "-", heading), plain)
    FORMS[f"tight markdown - {heading}"] = (markdown("{}|", "-", heading), plain - {"dashes"})


def check(name, signs, position):
    write, readable = FORMS[name]
    lines = write(rows_of(position, SIGNS[signs]))
    for text in {"\n".join(lines), "\n".join(line.rstrip() for line in lines)}:
        try:
            found = Position.from_board(text, turn=position.turn, rules=position.rules)
        except ValueError as error:
            assert signs not in readable, f"{text}\n{error}"
        else:
            is_moves = text.split() == list("123456")[: position.rules.height]
            assert found == position or is_moves, text


@pytest.mark.parametrize("step", [400, slow(7)])
@pytest.mark.parametrize("name", FORMS)
def test_no_form_is_misread(name, step):
    rng = Random(name)
    step = 1 if os.environ.get("TICTACTOE_EVERY_FORM") else step
    larger = [late_position(rules, 7, rng) for rules in (Rules(4, 3), FIVE, SIX)]
    for signs in SIGNS:
        for position in [*list(oracle.reachable())[rng.randrange(step) :: step], *larger]:
            check(name, signs, position)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("X | O | . |/. | X | . |/. | . | . |", "XO..X...."),
        ("X | O |   | /  | X |   | /  |   |   | ", "XO..X...."),
        ("b = {/1,0,0,/0,2,0,/0,0,1/}", "X...O...X"),
        ("1 | 1 | 2 | 0/2 | 0 | 1 | 0/3 | 0 | 0 | 0", "XO..X...."),
        ("[1, 2, 3, 4, 5, 6, 7, 8, 9]", "........."),
        ("|X|/| |/|O|", ".X.....O."),
        ("| Ann | 3 |/| Bo | 2 |/My board:/XO./.X./...", "XO..X...."),
    ],
)
def test_examples(text, cells):
    assert oracle.board_of(Position.from_board(text.replace("/", "\n"))) == cells


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  |   |   |/  | X |   |/  |   |   |", "on the left or on the right"),
        ("1   | X |   |/2   | O |   |/3   |   |   |", "on the left or on the right"),
        ("X | O | . | . |/. | X | . | . |/. | . | . | . |/. | . | . | . |", "--board 4x4"),
        ("|X|-|O|/|-|-|-|/|-|X|-|/|-|-|-|", "--board 3x4"),
        ("| | | |/|-|-|-|/|X|O|X|/|-|-|-|/|O|X|O|", "may be a rule, or a row"),
        ("|2|1|0|/|-|-|-|/|1|2|1|/|1|2|2|", "may be a rule, or a row"),
        ("0 1 2 0/1 0 1 0/2 0 0 0", "--board 4x3"),
        ("[1, 3]", "two moves, or one row and column"),
    ],
)
def test_what_has_two_readings_or_another_size_is_refused(text, cause):
    assert cause in refusal("explain", text.replace("/", "\n"))


@pytest.mark.parametrize("text", ["[5, 1, 9]", "[5 1 9]", "moves = [5,1,9]", "[\n 5,\n 1,\n 9\n]"])
def test_moves_in_brackets(text):
    printed = call("review", "--paste", "--json", typed=f"{text}\n").stdout
    assert json.loads(printed) == report("review", "5 1 9")


def test_padding_adds_no_tries(monkeypatch):
    tries, rows_of_block = [], grids._rows_of
    monkeypatch.setattr(grids, "_rows_of", lambda *given: tries.append(1) or rows_of_block(*given))
    counts = []
    for spaces in (9, 900):
        with pytest.raises(ValueError, match="3x50"):
            Position.from_board("\n".join([f"X{' ' * spaces}| O | ."] * 50))
        counts.append(len(tries))
        tries.clear()
    assert counts[0] == counts[1]
