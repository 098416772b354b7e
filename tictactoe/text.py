"""Small helpers for messages, and the errors whose messages users read."""

from collections.abc import Iterable

MAX_LINE_LENGTH = 1_000
# For `str.translate`: from the wide letters of East Asian keyboards to the plain ones.
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

_NUMBER_WORDS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
)


class InputError(ValueError):
    """Something the user gave us is wrong. The message names the cause and the remedy."""


class BotError(Exception):
    """A user's bot failed. The message gives its own error, and the position."""

    def __init__(self, message: str, summary: str) -> None:
        super().__init__(message)
        self.summary = summary  # For a row of a table, which has the bot's name already.


class BotHungError(BotError):
    """It gave no answer in time."""


def visible(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer the terminal."""
    return "".join(char if char.isprintable() else _spelled_out(char) for char in text)


def _spelled_out(char: str) -> str:
    return ascii(char).strip("'")


def shortened(text: str, limit: int) -> str:
    """Make a user's text safe to show, and cut it to about `limit` characters."""
    if len(text) > limit:
        return visible(text[:limit]) + "..."
    return visible(text)


def quoted(text: str, limit: int = 20) -> str:
    return f'"{shortened(text, limit)}"'


def as_argument(text: str) -> str:
    """As it is typed in a command: in quotes, if it has a space."""
    return visible(f'"{text}"' if " " in text else text)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join one or more items as prose: `1, 3 and 7`."""
    *others, last = map(str, items)
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def counted(count: int, noun: str) -> str:
    """`1 cell` or `5,478 cells`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def in_words(count: int) -> str:
    """`two`. A digit would be taken for a cell or for a hint."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)


def moves_in_words(count: int) -> str:
    return "one move" if count == 1 else f"{in_words(count)} moves"


def is_number(text: str) -> bool:
    """True for ASCII digits alone: `int` would also take signs, underscores and other scripts."""
    return text.isascii() and text.isdigit()
