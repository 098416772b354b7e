"""Finds each way to start a game, by following every answer until a key makes a move."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tictactoe.text import quoted
from tictactoe.verify.games.boards import larger_size
from tictactoe.verify.games.console import Console, Ending, Output, failure
from tictactoe.verify.games.controls import (
    KEY_SETS,
    GameControls,
    enter_move,
    is_pause,
    learn_controls,
)
from tictactoe.verify.games.turns import NO_UNDO, fills_at_once
from tictactoe.verify.record import Failure

Answers = tuple[str, ...]  # The choices that one question may offer.

NO_COMPUTER = "no computer moved. Is this a game for two people?"
NO_BOARD = "cannot follow the program. No key was seen to mark a board of three evenly spaced rows."
SILENT = "the program waits for input without asking anything."
ENDED = "the program ended without asking for a move."
HINT = "If you know what to type at this question, give it, as in: --answers y,X"
CENTRE = 4
MOST_QUESTIONS = 5
MOST_OUTPUTS = 100
LINES_READ = 8
# For a question that names no choices, the most common first.
USUAL: list[Answers] = [("y", "n"), ("1", "2"), ("X", "O"), ("x", "o"), ("yes", "no"), ("Y", "N")]
USUAL += [("1", "0"), ("",), ("3",)]
# `1. Easy`, `(a) Hard` or `Press 2 to play`, but not `1 | 2 | 3`.
MENU_LINE = re.compile(r"(?im)^\W*(?:\w+ )?(\d|[a-z](?=[)\]])) *(?:[-.:)\]=]+|to |for ) *[^\W\d]")
# `Go first? (y/n)` or `Your name:`, but not `Your move:`.
SURELY_A_QUESTION = re.compile(
    r"\by(es)?\W+(or\W+)?no?\b|\bx\W*(/|or)\W*o\b|\bo\W*(/|or)\W*x\b|\bname\b|\bdifficulty\b"
    r"|\b(go|goes|play|plays|start|starts) first\b",
    re.IGNORECASE,
)
ABOUT_A_MOVE = re.compile(r"[01]\W*(to\W*)?[89]|\b(row|position|cell|square)\b", re.IGNORECASE)


class Opening(NamedTuple):
    output: Output  # All that it printed, until it asked for our first move.
    controls: GameControls


class OpeningSearch:
    def __init__(self, console: Console, given: list[str]) -> None:
        self._console, self._given = console, given
        self._outputs = 0
        self.failures: list[Failure] = []  # A crash is one, wherever it was.
        self.no_game: list[Failure] = []  # The other reasons why some answers gave no game.
        self.not_tested: list[tuple[list[str], str]] = []  # Those answers and others, and why not.

    def __iter__(self) -> Iterator[Opening]:
        return self._search(self._console.enter((), [None, *self._given]), ())

    def _search(self, output: Output, used: tuple[tuple[str, str], ...]) -> Iterator[Opening]:
        """A menu may come back after a setting is made, so an answer is `used` only once."""
        self._outputs += 1
        if cause := _other_game(output):
            self._give_up(output, cause)
        elif not output.asks:
            self._give_up(output, "" if output.is_broken else ENDED)
        elif self._outputs > MOST_OUTPUTS or self._console.keeps_hanging:
            self._give_up(output, "verify stopped, after too many questions or hangs.")
        # No answer is guessed once keys make moves. A bad key might lose our turn, and so make it
        # seem that the program offers to move first.
        elif may_want_a_move(output) and (controls := learn_controls(self._console, output)):
            after = enter_move(self._console, output.steps, controls.moves[CENTRE])
            if controls.its_mark is not None and not larger_size(after.text):
                yield Opening(self._console.enter((), [None, *output.keys]), controls)
                return
            self._give_up(after, _other_game(after) or ("" if after.is_broken else NO_COMPUTER))
        elif len(used) >= MOST_QUESTIONS or not (answered := self._answer(output)):
            self._give_up(*self._why_stuck(output))
        else:
            for each in reversed(answered):  # The strongest level is most often the last.
                if (choice := (output.question, each.keys[-1])) not in used:
                    yield from self._search(each, (*used, choice))

    def _give_up(self, output: Output, cause: str) -> None:
        fault = failure(self._console, output, cause)
        (self.failures if output.ending is Ending.CRASH else self.no_game).append(fault)
        self.not_tested.append((output.keys, fault.summary))

    def _why_stuck(self, question: Output) -> tuple[Output, str]:
        tries = [
            self._console.enter(question.steps, keys[CENTRE])
            for keys in KEY_SETS
            if not self._console.keeps_hanging
        ]
        for each in tries:
            if cause := _other_game(each):
                return each, cause
            # These two are most likely its way to refuse a key that we only guessed.
            if each.is_broken and each.kind not in ("ValueError", "IndexError"):
                return each, ""
        wants_a_move = (
            ABOUT_A_MOVE.search(question.question) or " move" in f" {question.question}".lower()
        )
        if not re.search("[a-z]{2}", question.text):
            return question, f"{SILENT}\n{HINT}"
        if tries and (question.shows_a_board or wants_a_move):
            return tries[0]._replace(ending=Ending.ASKS), NO_BOARD
        return question, f"no answer to {quoted(question.question, 60)} led to a game.\n{HINT}"

    def _answer(self, question: Output) -> list[Output]:
        """What follows each choice. The choices that it understands show in what comes next."""
        offered = [self._try(question, answers) for answers in offered_answers(question)]
        best = max(offered, key=lambda way: (len(_different(way)), len(_asking(way))), default=[])
        taken = _asking(best)
        if len(_different(best)) > 1 or (len(offered) == 1 and len(best) == len(taken) == 1):
            return best
        for answers in [*USUAL, tuple(dict.fromkeys(re.findall(r"\w+", question.question)))]:
            outputs = _asking(self._try(question, answers))
            if len(different := _different(outputs)) > 1:
                return best + different
            taken = taken or outputs[:1]
        if _asking(best):  # Levels look the same until the game begins, so each one is kept.
            return best
        if taken:
            others = f"other answers to {quoted(question.question, 60)}, if it has a choice."
            self.not_tested.append((question.keys, others))
        return taken or [each for each in best if each.is_broken]

    def _try(self, question: Output, answers: Answers) -> list[Output]:
        """What follows those answers that it does not refuse."""
        outputs = (
            self._console.enter(question.steps, [answer])
            for answer in answers
            if not self._console.keeps_hanging
        )
        return [each for each in outputs if not _is_refused(each, question)]


def _other_game(output: Output) -> str:
    """Why this is no game that verify can play, if that is plain to see."""
    if size := larger_size(output.text):
        return f"the board is {size}x{size}, and verify is for 3x3 only."
    is_filled = not output.asks and fills_at_once(output)
    return f"cannot follow the program. {NO_UNDO}" if is_filled else ""


def _is_refused(output: Output, question: Output) -> bool:
    """It asks again, or it raises one of the errors that a wrong answer gives."""
    if output.asks:
        return output.question == question.question
    return output.kind == "ValueError" or output.error == f"KeyError: {output.keys[-1]!r}"


def _asking(outputs: list[Output]) -> list[Output]:
    return [each for each in outputs if each.asks]


def _different(outputs: list[Output]) -> list[Output]:
    """One of each that differs by more than the answers, which it may only be saying back."""
    answers = "|".join(re.escape(each.keys[-1]) for each in outputs)
    kinds = {re.sub(rf"(?i)\b({answers})\b", "", each.text): each for each in reversed(outputs)}
    return list(kinds.values()) if _asking(outputs) else []


def may_want_a_move(output: Output) -> bool:
    """Trying moves on another question is safe, but may start a slow game for each try."""
    is_question = is_pause(output) or SURELY_A_QUESTION.search(output.question)
    return not is_question or bool(ABOUT_A_MOVE.search(output.question))


def offered_answers(output: Output) -> list[Answers]:
    """Ways to read the choices that the question itself names, the likeliest first."""
    question = output.question
    lines = output.text.strip().split("\n")[-LINES_READ:]
    if is_pause(output):
        return [("",)]
    if re.search(r"(?i)\bname\b", question):
        return [("Sam",)]
    if re.search(r"(?i)\bsize\b", question):
        return [("3",)]
    if question.lower().startswith("input command"):  # As in JetBrains Academy's exercise.
        return [("start user hard", "start hard user")]
    found = [MENU_LINE.findall("\n".join(lines)), re.findall(r"\b\d+\b", question)]
    if span := re.search(r"\b(\d) ?(?:-|to|\.\.+) ?(\d|10)\b", question):  # `1-5`, `0 to 9`.
        found.insert(1, [str(number) for number in range(int(span[1]), int(span[2]) + 1)])
    found.append(re.findall(r"""[(\['"](\w+)[)\]'"]""", question))  # `(e)asy` or `'me'`.
    for line in reversed(lines):
        for words in _listed(line):
            found += [[case(word) for word in words] for case in (str, str.lower, str.upper)]
    return list(dict.fromkeys(tuple(dict.fromkeys(each)) for each in found if len(each) > 1))


def _listed(line: str) -> Iterator[list[str]]:
    """`Choose X or O` gives X and O. `(easy, hard, very hard)` gives all three."""
    for part in re.split(r"[:?()\[\]]", line):
        choices = [each.strip(" '\".!>") for each in re.split(r",? (?:or|OR) |[/,]", part)]
        if len(choices) > 1 and all(re.fullmatch(r"[\w '\"-]{1,60}", each) for each in choices):
            first, *middle, last = choices
            # The words of the question may run on into the first choice, and into the last.
            first = first.split()[-1].strip("'\"")
            words = last.split()
            yield from ([first, *middle, each] for each in (last, words[0], words[-1]))
