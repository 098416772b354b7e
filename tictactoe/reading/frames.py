"""Finds the board in a copy of an older screen, which had a border and might cut its moves."""

import re
from collections.abc import Iterator
from itertools import count, takewhile

from tictactoe.game.rules import SIDES
from tictactoe.reading.cells import Rows

_JOINS, _SIDES = tuple("╭┬╮├┤╰╯┏┓┗┛+#"), tuple("│┃|#")
_CELL_HEIGHTS = range(1, 16)


def find_frames(text: str) -> Iterator[Rows]:
    # Nothing is left of the board, and a copy may have lost the first line's indent.
    lines = [line.lstrip() for line in text.split("\n")]
    top = 0
    while top < len(lines):
        tries = _CELL_HEIGHTS if lines[top].startswith(_JOINS) else ()
        for height in tries:
            if rows := _frame(lines[top:], height):
                yield rows
                top += len(rows) * (height + 1)
                break
        top += 1


def _frame(lines: list[str], height: int) -> Rows:
    step = max(8, 2 * height + 4) + 1
    edges = list(takewhile(lambda x: lines[0][x : x + 1] in _JOINS, count(0, step)))
    if len(edges) <= SIDES[0]:
        return []
    rows = []
    for top in range(1, len(lines) - height, height + 1):
        *inside, bottom = lines[top : top + height + 1]
        # Dots that trace a line may cover the inner borders, but never the outer ones.
        if not all(
            bottom[x : x + 1] in _JOINS and all(line[x : x + 1] in _SIDES for line in inside)
            for x in (0, edges[-1])
        ):
            break
        # The last row of a tall cell may hold a label, such as `X fork`.
        shown = inside[:-1] or inside
        rows.append([_cell([line[x + 1 : x + step] for line in shown]) for x in edges[:-1]])
    return rows if all(all(row) for row in rows) else []


def _cell(picture: list[str]) -> str:
    """Nothing if the screen draws no such cell."""
    dots = [
        [x for x, char in enumerate(line) if char in half]
        for line in picture
        for half in ("▀█", "▄█")
    ]
    if starts := [row[0] for row in dots if row]:
        return "X" if starts[0] == min(starts) else "O"  # Only X reaches its top left corner.
    text = " ".join(picture)
    if letter := re.search(r"\b([XO])\1*\b", text):
        return letter[1]
    return "." if re.search(r"[0-9]|\.\.\.|better", text) else ""
