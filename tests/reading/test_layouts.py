"""Frames, rules and labels on any side, over every 3x3 position: none is misread."""

from itertools import cycle, product
from random import Random
from typing import NamedTuple

import pytest

from tests.contract.calling import refusal
from tests.support import oracle
from tests.support.boards import FIVE, SIX, check_reading, late_position
from tests.support.slow import slow
from tictactoe import Position, Rules

SIGNS = ["XO_", "XO-", "XO.", "XO ", "❌⭕⬜"]
FRAMES = ["{}", "|{}|", "| {} |", "|{} |", "│ {} │"]
LABELS = ["", "left", "right", "left top", "left bottom", "top", "left right top bottom"]


class Layout(NamedTuple):
    signs: str
    gap: str
    frame: str
    rule: str
    labels: str
    names: str

    @property
    def must_be_read(self):
        """The others may be refused, since a space or a dash there can have two meanings."""
        if " " in self.signs:
            return self.gap == " " and self.frame in ("|{}|", "| {} |", "│ {} │")
        return self.gap != "" or "-" not in self.signs

    def write(self, position):
        width, height = position.rules.width, position.rules.height
        cells = oracle.board_of(position).translate(str.maketrans("XO.", self.signs))
        names = {"down": "012345", "up": "654321"[-height:], "letters": "ABCDEF"}[self.names]
        margin = "  " if "left" in self.labels else ""
        lines = []
        for row in range(height):
            line = self.frame.format(self.gap.join(cells[row * width : (row + 1) * width]))
            length = len(line)
            line = f"{names[row]} {line}" if "left" in self.labels else line
            lines.append(f"{line} {names[row]}" if "right" in self.labels else line)
        if self.rule:
            rule = margin + self.rule * (length + 1)
            lines = [rule, *lines, rule]
        heading = [f"{margin}  {' '.join(('abcdef' if self.names == 'up' else '123456')[:width])}"]
        return "\n".join(
            heading * ("top" in self.labels) + lines + heading * ("bottom" in self.labels)
        )


LAYOUTS = [
    Layout(*parts)
    for parts in product(
        SIGNS, ["", " ", " | "], FRAMES, ["", "-", "═"], LABELS, ["down", "up", "letters"]
    )
]


def check(layout, position):
    def is_moves(text):
        return not set(text) & set("|│XO.-_❌⭕⬜")  # Nothing is left but its numbers.

    check_reading(layout, position, is_moves)


@pytest.mark.parametrize("step", [13, slow(1)], ids=["some layouts", "all layouts"])
def test_each_layout_has_a_share_of_the_positions(step):
    rng = Random(1)
    positions = cycle(rng.sample(list(oracle.reachable()), 5478))
    larger = [late_position(rules, 7, rng) for rules in (Rules(4, 3), Rules(3, 4), FIVE, SIX)]
    for layout in LAYOUTS[::step]:
        for position in (next(positions), next(positions), rng.choice(larger)):
            check(layout, position)


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout",
    [
        Layout("XO_", " ", "| {} |", "-", "", "down"),
        Layout("XO ", " ", "| {} |", "-", "", "down"),
        Layout("XO ", " ", "|{}|", "", "left top", "down"),
        Layout("XO ", "", "|{}|", "", "", "down"),
        Layout("XO ", "", "|{} |", "", "", "down"),
        Layout("XO_", "", "|{}|", "-", "", "down"),
        Layout("XO-", " ", "|{} |", "", "left top", "down"),
        Layout("XO.", " ", "{}", "", "left bottom", "up"),
        Layout("❌⭕⬜", "", "{}", "", "", "down"),
    ],
    ids=ascii,
)
def test_every_position(layout):
    for position in oracle.reachable():
        check(layout, position)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("---------/| O _ _ |/| _ X _ |/| _ _ X |/---------", "O...X...X"),
        ("---------/| O     |/|   X   |/|     X |/---------", "O...X...X"),
        ("   0 1 2/0 |X - - |/1 |- O - |/2 |- - - |", "X...O...."),
        ("3 . . X/2 . O ./1 . . ./  a b c", "..X.O...."),
        ("❌⭕❌/⬜⭕⬜/⬜⬜⬜", "XOX.O...."),
        ("  | X |/  | O |/  |   |", ".X..O...."),
        (
            "      |X    |/------+-----+-----/      |O    |/------+-----+-----/      |     |",
            ".X..O....",
        ),
        ("_X_|_O_|___/___|_X_|___/   |   |", "XO..X...."),
    ],
)
def test_examples(text, cells):
    assert oracle.board_of(Position.from_board(text.replace("/", "\n"))) == cells


@pytest.mark.parametrize("cell", ["O _ _", "O _", "_ O"])
def test_no_part_of_a_cell_is_thrown_away(cell):
    assert f'"{cell}" is not X, O' in refusal("explain", f"X | {cell} | _\n_ | _ | _\n_ | _ | _")


def test_a_rule_is_not_taken_for_the_empty_board():
    assert "--board 4x3" in refusal("explain", "X•O•\n---------\n••XO\n---------\n••••")
    assert Position.from_board("---------") == Position()


def test_a_framed_board_of_another_size_loses_no_row():
    assert "--board 3x4" in refusal("explain", "| X _ _ |\n| _ O X |\n| _ _ _ |\n| O _ _ |")


def test_a_frame_that_has_lost_its_spaces_is_refused():
    for rule in ("", "---------\n"):
        text = f"{rule}| X |\n| |\n| |\n{rule}"
        assert "a middle column, or a frame that has lost its spaces" in refusal("explain", text)
