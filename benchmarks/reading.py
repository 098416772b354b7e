"""How the time to read a board grows with its text: `python benchmarks/reading.py`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import perf_counter

from timing import medians

from tictactoe import Position

ROUNDS = 9
WIDTH = 90
HEIGHT = 5  # Ten times each is still within the reader's limits.
# A line of each text, for a given width. All are refused, which is the slowest case.
LINES: dict[str, Callable[[int], str]] = {
    "a wide gap": lambda width: "X" + " " * width + "| O | .",
    "many gaps": lambda width: "X |  " * (width // 5),
    "padding after": lambda width: "| X | O |   |   |".ljust(width),
    "padding before": lambda width: "X O .".rjust(width),
    "a padded list": lambda width: "[X," + " " * width + "O, .],",
}


def seconds_to_read(line: str, height: int) -> float:
    text = "\n".join([line] * height)
    began = perf_counter()
    with suppress(ValueError):
        Position.from_board(text)
    return perf_counter() - began


if __name__ == "__main__":
    for name, line_of in LINES.items():
        times = medians(
            {
                "small": partial(seconds_to_read, line_of(WIDTH), HEIGHT),
                "10x the width": partial(seconds_to_read, line_of(10 * WIDTH), HEIGHT),
                "10x the height": partial(seconds_to_read, line_of(WIDTH), 10 * HEIGHT),
                "both": partial(seconds_to_read, line_of(10 * WIDTH), 10 * HEIGHT),
            },
            ROUNDS,
        )
        small = times.pop("small")
        ratios = ", ".join(f"{size}: {seconds / small:.1f}" for size, seconds in times.items())
        print(f"{name:<16}{ratios} ({times['both']:.2f} s)")
