"""Reads a question that a program asks: whether it wants a move, and what choices it offers."""

import re
from collections.abc import Iterator

from tictactoe.verify.games.output import Output

Answers = tuple[str, ...]  # The choices that one question may offer.

LINES_READ = 8
# For a question that names no choices, the most common first.
USUAL_ANSWERS: list[Answers] = [
    ("y", "n"),
    ("1", "2"),
    ("X", "O"),
    ("x", "o"),
    ("yes", "no"),
    ("Y", "N"),
    ("1", "0"),
    ("",),
    ("3",),
]

# `Press Enter to begin`, but not `Type a cell and press Enter`.
PAUSE = re.compile(r"\W*(press|hit)\W+(enter|return|any key)\b", re.IGNORECASE)
# `Go first? (y/n)` or `Your name:`, but not `Your move:`.
SURELY_A_QUESTION = re.compile(
    r"\by(es)?\W+(or\W+)?no?\b|\bx\W*(/|or)\W*o\b|\bo\W*(/|or)\W*x\b|\bname\b|\bdifficulty\b"
    r"|\b(go|goes|play|plays|start|starts) first\b",
    re.IGNORECASE,
)
# `Choose 1-9` or `Which row?`, but not `Level 1-3`.
ABOUT_A_MOVE = re.compile(r"[01]\W*(to\W*)?[89]|\b(row|position|cell|square)\b", re.IGNORECASE)
# `Your name?`, but not `Rename?`.
ASKS_A_NAME = re.compile(r"\bname\b", re.IGNORECASE)
# `Board size?`, but not `Resize?`.
ASKS_A_SIZE = re.compile(r"\bsize\b", re.IGNORECASE)
# `1. Easy`, `(a) Hard` or `Press 2 to play`, but not `1 | 2 | 3`.
MENU_LINE = re.compile(r"(?im)^\W*(?:\w+ )?(\d|[a-z](?=[)\]])) *(?:[-.:)\]=]+|to |for ) *[^\W\d]")
# The `2` in `1 or 2`, but not the one in `b2`.
NUMBER = re.compile(r"\b\d+\b")
# `1-5` or `0 to 9`, but not `1 or 5`.
RANGE = re.compile(r"\b(?P<first>\d) ?(?:-|to|\.\.+) ?(?P<last>\d|10)\b")
# `(e)asy` or `'me'`, but not `(y/n)`.
MARKED_WORD = re.compile(r"""[(\['"](\w+)[)\]'"]""")
# The `:` or the `(` in `Level: (easy, hard)`, but not the comma.
AROUND_A_LIST = re.compile(r"[:?()\[\]]")
# The ` or ` in `X or O`, but not the space in `very hard`.
BETWEEN_CHOICES = re.compile(r",? (?:or|OR) |[/,]")
# `very hard`, but not `X | O`.
CHOICE = re.compile(r"[\w '\"-]{1,60}")
# The `Mensch` in `Mensch?`, but not the `?`.
WORD = re.compile(r"\w+")


def is_pause(output: Output) -> bool:
    """It only waits for Enter."""
    return output.asks and bool(PAUSE.match(output.question))


def may_want_a_move(output: Output) -> bool:
    """Trying moves on another question is safe, but may start a slow game for each try."""
    is_question = is_pause(output) or SURELY_A_QUESTION.search(output.question)
    return not is_question or bool(ABOUT_A_MOVE.search(output.question))


def speaks_of_a_move(output: Output) -> bool:
    question = output.question
    return bool(ABOUT_A_MOVE.search(question)) or " move" in f" {question}".lower()


def offered_answers(output: Output) -> list[Answers]:
    """Ways to read the choices that the question itself names, the likeliest first."""
    question = output.question
    if is_pause(output):
        return [("",)]
    if ASKS_A_NAME.search(question):
        return [("Sam",)]
    if ASKS_A_SIZE.search(question):
        return [("3",)]
    if question.lower().startswith("input command"):  # As in JetBrains Academy's exercise.
        return [("start user hard", "start hard user")]
    readings = [_each_once(words) for words in _readings(output) if len(words) > 1]
    return list(dict.fromkeys(readings))


def guessed_answers(output: Output) -> list[Answers]:
    """For a question whose choices could not be read. The last guess is each of its own words."""
    return [*USUAL_ANSWERS, _each_once(WORD.findall(output.question))]


def _each_once(words: list[str]) -> Answers:
    return tuple(dict.fromkeys(words))


def _readings(output: Output) -> Iterator[list[str]]:
    lines = output.text.strip().split("\n")[-LINES_READ:]
    yield MENU_LINE.findall("\n".join(lines))
    span = RANGE.search(output.question)
    if span:
        yield [str(number) for number in range(int(span["first"]), int(span["last"]) + 1)]
    yield NUMBER.findall(output.question)
    yield MARKED_WORD.findall(output.question)
    for line in reversed(lines):
        for words in _lists_in(line):
            yield words
            yield [word.lower() for word in words]
            yield [word.upper() for word in words]


def _lists_in(line: str) -> Iterator[list[str]]:
    """`Choose X or O` gives X and O. `(easy, hard, very hard)` gives all three."""
    for part in AROUND_A_LIST.split(line):
        choices = [each.strip(" '\".!>") for each in BETWEEN_CHOICES.split(part)]
        if len(choices) < 2 or not all(CHOICE.fullmatch(each) for each in choices):
            continue
        # The words of the question may run on into the first choice, and into the last.
        start, *middle, end = choices
        first = start.split()[-1].strip("'\"")
        end_words = end.split()
        for last in (end, end_words[0], end_words[-1]):
            yield [first, *middle, last]
