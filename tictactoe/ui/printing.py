"""What all printed reports share. They are in colour on a terminal, and plain text elsewhere."""

import sys

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tictactoe.game.rules import Rules
from tictactoe.ui.plain import rules_text
from tictactoe.ui.theme import new_console

# Each pattern, and the style of the text that it finds.
HIGHLIGHTS = {
    r"\bX\d*\b": "X",  # Takes "X" and "X5", but not "XO".
    r"\bO\d*\b": "O",  # Takes "O" and "O5", but not "Only".
    r"win=2( in \w+)?": "win",  # Takes "win=2 in 3", but not "wins".
    r"tie=1": "tie",  # Takes "tie=1", but not "ties".
    r"lose=0( in \w+)?": "lose",  # Takes "lose=0 in 2", but not "loses".
    r"[-+]{4,}|\|": "grid",  # Takes "---+---" and "|", but not the dashes of "--tree".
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
    """With `numeric`, each column after the first holds numbers, which line up on the right."""
    grid = Table(box=None, header_style="muted", pad_edge=False)
    for place, title in enumerate(headings):
        holds_numbers = numeric and place > 0
        grid.add_column(title, justify="right" if holds_numbers else "left", overflow="fold")
    return grid


def print_report(parts: list[RenderableType]) -> None:
    console = new_console(sys.stdout)
    with console.capture() as captured:
        for part in parts:
            console.print(styled(part) if isinstance(part, str) else part)
    text = captured.get()
    if console.legacy_windows:  # An old Windows console would show the colour codes as they are.
        text = Text.from_ansi(text).plain
    # Not written by Rich, which pads rows with spaces, and exits with status 1 on a closed pipe.
    sys.stdout.writelines(f"{line.rstrip()}\n" for line in text.splitlines())
