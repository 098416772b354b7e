"""Named styles, and a console that has them. Mid-tones read well on dark and on light."""

from typing import TextIO

from rich.console import Console
from rich.theme import Theme

NARROWEST_REPORT = 30

THEME = Theme(
    {
        "X": "bold #d75f00",
        "O": "bold #0087d7",
        "win": "bold #00875f",
        "draw": "#af8700",
        "lose": "#d75f5f",
        "X.tint": "bold #ffffff on #d75f00",
        "O.tint": "bold #ffffff on #0070c0",
        "win.tint": "#ffffff on #008740",
        "draw.tint": "#ffffff on #3838a0",
        "lose.tint": "#ffffff on #af3a3a",
        "muted": "#808080",
        "grid": "#808080",
        "cursor": "bold",
        "title": "bold",
        "key": "bold #0087af",
        "plain": "none",
        "good": "bold #00875f",
        "error": "bold #d75f5f",
    }
)


def new_console(stream: TextIO, size: tuple[int, int] | None = None) -> Console:
    """One that takes all text as it is. Without a `size`, it has that of the terminal."""
    console = Console(file=stream, theme=THEME, markup=False, emoji=False, highlight=False)
    # The limits of an old Windows console do not apply to a file, or to laying out a frame.
    console.legacy_windows &= size is None and console.is_terminal
    columns, rows = console.size
    # COLUMNS and LINES can be set to anything, even 0.
    console.size = size or (max(columns or 80, NARROWEST_REPORT), rows or 24)
    return console
