"""Every 3x3 position, and seeded larger ones, in each combination of the documented forms.

Each form gets a few positions, and together they get them all. To give each form every position,
which takes hours, set TICTACTOE_EVERY_FORM=1 and run the slow tests.
"""

import os
from itertools import cycle, islice, product
from random import Random
from typing import NamedTuple

import pytest

from tests.support import oracle
from tests.support.boards import FIVE, SIX, check_reading, late_position
from tests.support.slow import slow
from tictactoe import Mark, Position, Rules

FREE = [" ", ".", "_", "-", "*", "?", "b", "e", "None", "null", "EMPTY", "0"]
NUMBERED = ["from 1", "from 0", "number pad"]
SIGNS = [("X", "O", free) for free in FREE + NUMBERED]
SIGNS += [("x", "o", "-"), ("X", "0", "."), ("X", "0", " "), ("X", "0", "from 1")]
SIGNS += [("X", "O", symbol) for symbol in "+=~#•"]
SIGNS += [("1", "-1", "0"), ("1", "2", "0")]
SEPARATORS = ["", " ", ",", ", ", "\t", "|", " | "]
BORDERS = ["none", "rules", "sides", "box"]
LABELS = ["none", "rows from 0", "rows from 1", "both from 0", "both from 1", "both, letters"]


class Form(NamedTuple):
    signs: tuple[str, str, str]
    separator: str
    border: str
    labels: str

    @property
    def is_real(self):
        """Sides are drawn with bars, and words that are run together are no board."""
        has_words = self.signs[2] in ("None", "null", "EMPTY") or self.signs[1] == "-1"
        if self.separator == "" and (has_words or self.signs[2] in NUMBERED):
            return False
        return "|" in self.separator or self.border in ("none", "rules")

    @property
    def must_be_read(self):
        """The rest may be refused, since spaces or digits there can have two meanings."""
        is_plain = self.signs[2] != " " and self.separator != ""
        has_digits = any(map(str.isdigit, self.signs)) or self.signs[2] in NUMBERED
        return is_plain and (self.labels == "none" or not has_digits)

    def write(self, position):
        width, height = position.rules.width, position.rules.height
        cells = [self._sign(position, cell) for cell in range(width * height)]
        rows = [
            self.separator.join(cells[top : top + width]) for top in range(0, len(cells), width)
        ]
        if self.border in ("sides", "box"):
            rows = [f"{self.separator.lstrip()}{row}{self.separator.rstrip()}" for row in rows]
        rule = "+".join(["---"] * width) if "|" in self.separator else "-" * (2 * width + 1)
        names = {"0": "012345", "1": "123456", "s": "abcdef"}.get(self.labels[-1])
        if names:
            gap = self.separator if self.separator in (",", ", ", "\t") else " "
            rows = [f"{name}{gap}{row}" for name, row in zip(names, rows, strict=False)]
        lines = f"\n{rule}\n".join(rows).split("\n") if self.border in ("rules", "box") else rows
        lines = [rule, *lines, rule] if self.border == "box" else lines
        if self.labels.startswith("both"):
            columns = "012345" if self.labels[-1] == "0" else "123456"
            lines.insert(0, (gap if gap != " " else "  ") + gap.join(columns[:width]))
        return "\n".join(lines)

    def _sign(self, position, cell):
        x, o, free = self.signs
        if position[cell]:
            return x if position[cell] is Mark.X else o
        row, column = divmod(cell, position.rules.width)
        pad = (position.rules.height - 1 - row) * position.rules.width + column + 1
        return str({"from 1": cell + 1, "from 0": cell, "number pad": pad}.get(free, free))


def forms_with(signs):
    forms = (Form(signs, *rest) for rest in product(SEPARATORS, BORDERS, LABELS))
    return [form for form in forms if form.is_real]


def check(form, position):
    def is_moves(text):
        """An empty board with nothing but its row numbers is MOVES, as the docs say."""
        return text.replace(",", " ").split() == list("123456")[: position.rules.height]

    check_reading(form, position, is_moves)


@pytest.mark.parametrize("signs", SIGNS, ids=" ".join)
@pytest.mark.parametrize("step", [11, slow(1)], ids=["some forms", "all forms"])
def test_no_form_is_misread(signs, step):
    rng, everything = Random(SIGNS.index(signs)), list(oracle.reachable())
    larger = [
        late_position(rules, free, rng) for rules in (Rules(4, 3), FIVE, SIX) for free in (4, 9)
    ]
    larger += [Position.from_moves([0], rules=rules) for rules in (Rules(4, 3), Rules(3, 4), SIX)]
    is_whole = os.environ.get("TICTACTOE_EVERY_FORM")
    share = cycle(everything[SIGNS.index(signs) :: len(SIGNS)])
    for form in forms_with(signs)[::step]:
        for position in (
            everything + larger if is_whole else [*islice(share, 4), rng.choice(larger)]
        ):
            check(form, position)


@pytest.mark.parametrize("separator", [" | ", " "])
@pytest.mark.slow
def test_every_position_in_numbers_whose_first_column_may_look_like_labels(separator):
    for position in oracle.reachable():
        check(Form(("1", "2", "0"), separator, "none", "none"), position)
