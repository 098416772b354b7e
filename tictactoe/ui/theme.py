"""Named styles, and a console that has them. Mid-tones read well on dark and on light."""

from functools import cache
from typing import TextIO

from rich.console import Console
from rich.theme import Theme

NARROWEST_REPORT = 30


# Each colour, and what stands for it where there are only sixteen.
COLOURS = {
    "X": ("#d75f00", "yellow"),
    "O": ("#0087d7", "bright_blue"),
    "win": ("#00a05f", "green"),
    "tie": ("#8770d7", "magenta"),
    "lose": ("#d75f5f", "red"),
    "key": ("#0087af", "cyan"),
    "muted": ("#808080", "bright_black"),
}


@cache
def theme(has_few_colours: bool) -> Theme:
    """A `.filled` style is in reverse video, so it is still filled when there is no colour."""
    styles = {"title": "bold", "plain": "none"}
    for name, (full, few) in COLOURS.items():
        colour = few if has_few_colours else full
        styles[name] = f"bold {colour}" if name in ("X", "O", "key") else colour
        styles[f"{name}.filled"] = f"bold reverse {colour}"
        if name in ("X", "O"):  # On the small boards of the tree.
            styles[f"{name}.new"] = f"bold underline {colour}"
            styles[f"{name}.old"] = colour
    styles |= {"good": f"bold {styles['win']}", "error": f"bold {styles['lose']}"}
    return Theme(styles | {"grid": styles["muted"]})


def new_console(
    stream: TextIO, size: tuple[int, int] | None = None, has_few_colours: bool = False
) -> Console:
    """One that takes all text as it is. Without a `size`, it has that of the terminal."""
    console = Console(file=stream, markup=False, emoji=False, highlight=False)
    if size is None:
        has_few_colours = console.color_system in ("standard", "windows")
    console.push_theme(theme(has_few_colours))
    # The limits of an old Windows console do not apply to a file, or to laying out a frame.
    if size or not console.is_terminal:
        console.legacy_windows = False
    columns, rows = console.size
    # COLUMNS and LINES can be set to anything, even 0.
    console.size = size or (max(columns or 80, NARROWEST_REPORT), rows or 24)
    return console
