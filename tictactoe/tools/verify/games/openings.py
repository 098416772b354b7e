"""Finds each way to start a game, by answering questions until a key makes a move."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tictactoe.tools.verify.games.console import Console, Ending, Output
from tictactoe.tools.verify.games.controls import (
    KEY_SETS,
    TRIED,
    GameControls,
    is_pause,
    learn_controls,
)

Answers = tuple[str, ...]  # The choices that one question may offer.

USUAL: list[Answers] = [("y", "n"), ("1", "2"), ("X", "O"), ("x", "o"), ("yes", "no"), ("Y", "N")]
USUAL += [("1", "0"), ("",), ("3",)]
LINES_READ = 8
MENU_LINE = re.compile(r"^\W*(\d|[A-Za-z](?=[)\]])) *[-.:)\]=]+ *([^\W\d].*)", re.MULTILINE)
CHOICES = re.compile(r"\b\w+(?:['\"]?(?: ?/ ?|,? or | OR )['\"]?\w+)+")
LEVELS = ("unbeatable", "impossible", "expert", "hard")  # The hardest first.
SURELY_A_QUESTION = re.compile(
    r"\by(es)?\W+(or\W+)?no?\b|\bx\W*(/|or)\W*o\b|\bo\W*(/|or)\W*x\b|\bname\b|\bdifficulty\b"
    r"|\b(go|goes|play|plays|start|starts) first\b",
    re.IGNORECASE,
)
ABOUT_A_MOVE = re.compile(r"[01]\W*(to\W*)?[89]|\b(row|position|cell|square)\b", re.IGNORECASE)


def may_want_a_move(output: Output) -> bool:
    """Trying moves on another question is safe, but may start a slow game for each try."""
    is_question = is_pause(output) or SURELY_A_QUESTION.search(output.question)
    return not is_question or bool(ABOUT_A_MOVE.search(output.question))


def offered_answers(output: Output) -> list[Answers]:
    """Ways to read the choices that the question itself names, the likeliest first."""
    question = output.question.lower()
    text = "\n".join(output.text.strip().split("\n")[-LINES_READ:])
    if is_pause(output):
        return [("",)]
    if re.search(r"\bname\b", question):
        return [("Sam",)]
    if re.search(r"\bsize\b", question):
        return [("3",)]
    if question.startswith("input command"):  # As in JetBrains Academy's exercise.
        return [("start user hard", "start hard user")]
    found = _hardest_level(text, question)
    if menu := MENU_LINE.findall(text):
        found.append(tuple(key for key, _ in menu))
    if len(digits := re.findall(r"\b\d\b", question)) > 1:
        found.append(tuple(dict.fromkeys(digits)))
    if len(letters := re.findall(r"""[(\['"](\w+)[)\]'"]""", output.question)) > 1:
        found.append(tuple(letters))
    for choices in reversed(CHOICES.findall(text)):
        words = [word for word in re.findall(r"\w+", choices) if word.lower() != "or"]
        found += [tuple(map(case, words)) for case in (str, str.lower, str.upper)]
    return found


def _hardest_level(text: str, question: str) -> list[Answers]:
    """An easy level is meant to lose, so beating it would tell nothing."""
    if not re.search(r"easy|difficulty|level", text, re.IGNORECASE):
        return []
    for level in LEVELS:
        if re.search(rf"\b{level}\b", text, re.IGNORECASE):
            numbers = re.findall(rf"(\d)(?: for)?[^\w\n,]+{level}", text, re.IGNORECASE)
            numbers += re.findall(rf"{level} ?[(\[=:] ?(\d)", text, re.IGNORECASE)
            return [(key,) for key in (*numbers, level, level.title(), level[0], level[0].upper())]
    numbers = re.findall(r"\d+", question) if re.search("difficulty|level", question) else []
    return [(max(numbers, key=int),)] if numbers else []


MOST_QUESTIONS = 5
MOST_SCREENS = 40


class Opening(NamedTuple):
    output: Output  # All that it printed, until it asked for our first move.
    controls: GameControls


class OpeningSearch:
    def __init__(self, console: Console, given: list[str]) -> None:
        self._console, self._given = console, given
        self._screens = 0
        self.broken: list[Output] = []  # It crashed or hung on an answer that it had offered.
        self.dead_ends: list[Output] = []

    def __iter__(self) -> Iterator[Opening]:
        return self._search(self._console.enter((), [None, *self._given]))

    def _search(self, output: Output) -> Iterator[Opening]:
        self._screens += 1
        if output.is_broken:
            self.broken.append(output)
        if not output.asks or self._screens > MOST_SCREENS or self._console.keeps_hanging:
            return
        if may_want_a_move(output):
            # No answer is guessed past here. A bad key might lose our turn, and so make it seem
            # that the program offers to move first.
            if controls := learn_controls(self._console, output):
                yield Opening(self._console.enter((), [None, *output.keys]), controls)
                return
            self.dead_ends.append(self._console.enter(output.steps, KEY_SETS[0][TRIED[0]]))
        if len(output.keys) < len(self._given) + MOST_QUESTIONS:
            for answered in self._answer(output):
                yield from self._search(answered)

    def _answer(self, question: Output) -> list[Output]:
        """What follows each choice, for the first set of answers that it seems to understand."""
        offered = offered_answers(question)
        fallback: list[Output] = []
        for answers in dict.fromkeys(offered + USUAL):
            if self._console.keeps_hanging:
                break
            outputs = [self._console.enter(question.steps, [answer]) for answer in answers]
            taken = [each for each in outputs if each.asks and each.question != question.question]
            # A ValueError is most likely int() refusing our answer, and no fault of the program.
            broken = [
                each
                for each in outputs
                if each.ending is Ending.HANG
                or (each.is_broken and answers in offered and "ValueError" not in each.error)
            ]
            # If all answers have the same effect, it may be taking each one as "no".
            differ = len({each.text for each in outputs}) > 1
            if taken and (differ or (len(answers) == 1 and not fallback)):
                return taken + broken
            fallback = fallback or taken + broken
        return fallback
