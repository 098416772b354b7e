"""What kind of streams the program was given."""

import os
import sys
from io import TextIOBase
from typing import TextIO


def is_terminal(stream: TextIO | TextIOBase | None) -> bool:
    return stream is not None and stream.isatty()


def is_dumb() -> bool:
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_draw() -> bool:
    """Whether a person is at a terminal that understands escape codes."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and not is_dumb()
