"""A grid of characters to draw on, for pictures that are more than rows of text."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

Click = tuple[str, Hashable]  # What a click there means, such as ("cell", 4).


class Ink(NamedTuple):
    style: str = "plain"
    click: Click | None = None


class Canvas:
    """`x` counts columns from the left, and `y` counts rows from the top."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self._characters = [[" "] * columns for _ in range(rows)]
        self._inks = [[Ink()] * columns for _ in range(rows)]

    def write(self, x: int, y: int, text: str, style: str, click: Click | None = None) -> None:
        end = x + len(text)
        self._characters[y][x:end] = text
        self._inks[y][x:end] = [Ink(style, click)] * len(text)

    def ink_at(self, x: int, y: int) -> Ink:
        return self._inks[y][x]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for characters, inks in zip(self._characters, self._inks, strict=True):
            start = 0
            for ink, run in groupby(inks):
                end = start + len(list(run))
                style = _with_click(console.get_style(ink.style), ink.click)
                yield Segment("".join(characters[start:end]), style)
                start = end
            yield Segment.line()


@cache
def _with_click(style: Style, click: Click | None) -> Style:
    if click is None:
        return style
    kind, value = click
    return style + Style.from_meta({kind: value})
