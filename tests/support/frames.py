"""Draws a frame with no terminal, and reads it."""

import re
from itertools import product

from tictactoe.ui.screen.frame import draw_frame
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import Window

COLUMNS, ROWS = (30, 40, 46, 59, 70, 80, 120, 200), (12, 16, 20, 23, 24, 29, 40, 50)
SIZES = list(product(COLUMNS, ROWS))
LOOKED_AT = [(30, 12), (40, 12), (80, 24), (120, 40), (200, 50)]


def draw(game, size, encoding="utf-8", events=(), **state):
    screen = ScreenState(game.view())
    screen.follow(game.view(), events)
    vars(screen).update(state)
    lines = draw_frame(Window(size, encoding), game.view(), screen)
    assert len(lines) <= size[1]
    assert max(sum(len(part.text) for part in line) for line in lines) <= size[0]
    return lines


def rows_of(lines):
    return ["".join(part.text for part in line) for line in lines]


def words_of(lines):
    return " ".join(" ".join(rows_of(lines)).split())


def parts_of(lines):
    return [part for line in lines for part in line if part.style]


def targets(lines, kind):
    """What can be clicked, once for each character of it."""
    return [
        part.style.meta[kind]
        for part in parts_of(lines)
        if kind in part.style.meta
        for _ in part.text
    ]


def in_cell(lines, cell):
    return " ".join(
        "".join(
            part.text for part in parts_of(lines) if part.style.meta.get("cell") == cell
        ).split()
    )


def panel_words(lines):
    """Without the board, whose rows would come between the rows of a sentence."""
    kept = [
        [part for part in line if not (part.style and "cell" in part.style.meta)] for line in lines
    ]
    return " ".join(re.sub("[─│┼━┃┏┓┗┛▀▄]", " ", words_of(kept)).split())
