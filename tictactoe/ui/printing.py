"""What all printed reports share. They are in colour on a terminal, and plain text elsewhere."""

import sys

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tictactoe.game.rules import Rules
from tictactoe.ui.plain import rules_text
from tictactoe.ui.theme import new_console

HIGHLIGHTS = {
    r"\bX\d*\b": "X",
    r"\bO\d*\b": "O",
    r"win=2( in \w+)?": "win",
    r"tie=1": "tie",
    r"lose=0( in \w+)?": "lose",
    r"[-+]{4,}|\|": "grid",
}


def styled(words: str, style: str = "") -> Text:
    """Text in which marks, hints and grid lines have their usual colours."""
    text = Text(words, style, overflow="fold")
    for pattern, name in HIGHLIGHTS.items():
        text.highlight_regex(pattern, name)
    return text


def heading(rules: Rules) -> str:
    words = rules_text(rules)
    return f"{words}\n\n" if words else ""


def table(*headings: str, numeric: bool = False) -> Table:
    grid = Table(box=None, header_style="muted", pad_edge=False)
    for place, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if numeric and place else "left", overflow="fold")
    return grid


def print_report(parts: list[RenderableType]) -> None:
    console = new_console(sys.stdout)
    with console.capture() as captured:
        for part in parts:
            console.print(styled(part) if isinstance(part, str) else part)
    # An old Windows console would show the colour codes as they are.
    text = Text.from_ansi(captured.get()).plain if console.legacy_windows else captured.get()
    # Not written by Rich, which pads rows with spaces, and exits with status 1 on a closed pipe.
    sys.stdout.writelines(f"{line.rstrip()}\n" for line in text.splitlines())
