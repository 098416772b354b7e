"""Turns rows of Rich segments into an SVG picture of a terminal.

Rich's own export leaves gaps between rows of block characters and links to a web font.
Here blocks and rules are drawn as shapes, so the picture does not depend on the reader's fonts.
"""

from collections.abc import Iterator, Sequence
from html import escape

from rich.segment import Segment
from rich.style import Style

CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 14
PAPER, INK = "#16181d", "#e4e4e4"

# The top and the height, as fractions of a cell.
BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}
# The sides of the cell that a rule reaches: left, right, up, down.
LIGHT_RULES = {"─": "lr", "│": "ud", "┼": "lrud", "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu"}
HEAVY_RULES = {"━": "lr", "┃": "ud", "┏": "rd", "┓": "ld", "┗": "ru", "┛": "lu"}
LIGHT_RULES |= {"┌": "rd", "┬": "lrd", "┐": "ld"}
DOUBLE_RULES = {"═": "lr", "╔": "rd", "╤": "lrd", "╗": "ld"}
REACH = {"l": "h-5", "r": "h5", "u": "v-10", "d": "v10"}


Lines = Sequence[Sequence[Segment]]


def still(lines: Lines, size: tuple[int, int]) -> str:
    return _picture(list(_shapes(lines)), size)


def animated(frames: Sequence[Lines], size: tuple[int, int], seconds_each: float) -> str:
    """A viewer that cannot animate shows the middle frame."""
    parts = []
    for number, lines in enumerate(frames):
        turns = ";".join("inline" if each == number else "none" for each in range(len(frames)))
        parts += [
            f'<g display="{"inline" if number == len(frames) // 2 else "none"}">',
            f'<animate attributeName="display" values="{turns}" calcMode="discrete" '
            f'dur="{seconds_each * len(frames):g}s" repeatCount="indefinite"/>',
            *_shapes(lines),
            "</g>",
        ]
    return _picture(parts, size)


def _picture(shapes: list[str], size: tuple[int, int]) -> str:
    width, height = size[0] * CELL_WIDTH + 2 * MARGIN, size[1] * CELL_HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-size="16.6" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
            f'<rect width="100%" height="100%" rx="10" fill="{PAPER}"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _shapes(lines: Lines) -> Iterator[str]:
    for row, line in enumerate(lines):
        column = 0
        for text, style, _ in Segment.simplify(line):
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            yield from _draw(text, style or Style(), x, y)
            column += len(text)


def _draw(text: str, style: Style, left: int, y: int) -> Iterator[str]:
    ink = style.color.get_truecolor().hex if style.color else INK
    if style.reverse:
        yield _rectangle(left, y, len(text) * CELL_WIDTH, CELL_HEIGHT, ink)
        ink = PAPER
    if style.underline:
        yield _rectangle(left, y + CELL_HEIGHT - 3, len(text) * CELL_WIDTH, 1, ink)
    rules = []
    letters = []
    for offset, char in enumerate(text):
        x = left + offset * CELL_WIDTH
        if char in BLOCKS:
            top, height = BLOCKS[char]
            yield _rectangle(x, y + top * CELL_HEIGHT, CELL_WIDTH, height * CELL_HEIGHT, ink)
        elif char == "░":
            yield _rectangle(x, y, CELL_WIDTH, CELL_HEIGHT, f"{ink}60")
        elif sides := LIGHT_RULES.get(char) or HEAVY_RULES.get(char):
            rules += [f"M{x + 5} {y + 10}{REACH[side]}" for side in sides]
        elif char in DOUBLE_RULES:
            for side in DOUBLE_RULES[char]:
                heights = [12] if side == "d" else [8, 12]
                rules += [f"M{x + 5} {y + height}{REACH[side]}" for height in heights]
        elif char != " ":
            letters.append((x, char))
    if rules:
        weight = 2.5 if HEAVY_RULES.keys() & set(text) else 1.2
        yield f'<path d="{"".join(rules)}" stroke="{ink}" stroke-width="{weight}"/>'
    if letters:
        bold = ' font-weight="bold"' if style.bold else ""
        spans = "".join(f'<tspan x="{x}">{escape(char)}</tspan>' for x, char in letters)
        yield f'<text y="{y + 15}" fill="{ink}"{bold}>{spans}</text>'


def _rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{colour}" '
        'shape-rendering="crispEdges"/>'
    )
