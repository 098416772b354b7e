"""The characters that the screen is drawn with, in Unicode and in ASCII."""

from collections.abc import Mapping
from typing import NamedTuple

from rich import box

from tictactoe.game.position import Mark

Art = tuple[str, ...]


class Glyphs(NamedTuple):
    marks: Mapping[int, Mapping[Mark, Art]]  # By the height of the cell.
    grid: box.Box
    panel: box.Box
    cursor_top: tuple[str, str]
    cursor_bottom: tuple[str, str]
    pointers: tuple[str, str]
    arrows: str
    spinner: str


_LETTERS = {mark: (str(mark),) for mark in Mark}

UNICODE = Glyphs(
    marks={
        5: {
            Mark.X: ("▄▄     ▄▄", " ▀█▄ ▄█▀ ", "   ███   ", " ▄█▀ ▀█▄ ", "▀▀     ▀▀"),
            Mark.O: ("  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "),
        },
        3: {
            Mark.X: ("▀▄ ▄▀", "  █  ", "▄▀ ▀▄"),
            Mark.O: ("▄▀▀▀▄", "█   █", "▀▄▄▄▀"),
        },
        1: _LETTERS,
    },
    grid=box.SQUARE,
    panel=box.ROUNDED,
    cursor_top=("┏━", "━┓"),
    cursor_bottom=("┗━", "━┛"),
    pointers=("▸", "◂"),
    arrows="←↑↓→",
    spinner="◐◓◑◒",
)

ASCII = Glyphs(
    marks={
        5: {
            Mark.X: ("", "XX   XX", "  XXX  ", "XX   XX", ""),
            Mark.O: ("", " OOOOO ", "OO   OO", " OOOOO ", ""),
        },
        3: {Mark.X: ("\\ /", " X ", "/ \\"), Mark.O: (".-.", "|O|", "'-'")},
        1: _LETTERS,
    },
    grid=box.ASCII2,
    panel=box.ASCII2,
    cursor_top=("[ ", " ]"),
    cursor_bottom=("[ ", " ]"),
    pointers=(">", "<"),
    arrows="arrows",
    spinner="|/-\\",
)
