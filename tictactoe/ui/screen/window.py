"""The room that a page has, and the tools to lay it out."""

from io import BytesIO, TextIOWrapper

from rich.console import RenderableType
from rich.segment import Segment

from tictactoe.ui.screen.glyphs import ASCII, UNICODE
from tictactoe.ui.theme import new_console

Lines = list[list[Segment]]  # Rows of the screen. `+` puts one block under another.
BLANK: Lines = [[]]

WIDEST_TEXT = 78
BAR_ROWS = 2  # The title row and the key bar.


class Window:
    def __init__(self, size: tuple[int, int], encoding: str, has_few_colours: bool = False) -> None:
        self.columns, self.rows = size
        self.page_rows = self.rows - BAR_ROWS
        self.inside = max(1, self.columns - 2)  # Without a column of margin on each side.
        self.text_width = min(self.inside, WIDEST_TEXT)
        self._console = new_console(TextIOWrapper(BytesIO(), encoding), size, has_few_colours)
        self.glyphs = ASCII if self._console.options.ascii_only else UNICODE

    def lines(self, content: RenderableType, width: int | None = None) -> Lines:
        """The content, broken into rows. Empty text takes no row."""
        if not content:
            return []
        options = self._console.options.update(width=width or self.text_width, overflow="fold")
        return self._console.render_lines(content, options.reset_height(), pad=False)

    def centred(self, lines: Lines, width: int) -> Lines:
        """Lines that are `width` wide, in the middle from left to right."""
        margin = Segment(" " * ((self.columns - width) // 2))
        return [[margin, *line] for line in lines]


def in_the_middle(lines: Lines, height: int) -> Lines:
    """Exactly `height` rows, with the lines in the middle from top to bottom."""
    above = (height - len(lines)) // 2
    return at_the_top(BLANK * above + lines, height)


def at_the_top(lines: Lines, height: int) -> Lines:
    """Exactly `height` rows. Lines that do not fit are left out."""
    return lines[:height] + BLANK * (height - len(lines))


def stacked(blocks: list[Lines], gap: Lines) -> Lines:
    """One under another, with the gap after each. An empty block gets no gap."""
    lines = []
    for block in blocks:
        if block:
            lines += block + gap
    return lines
