"""Finds each way to start a game, by following every answer until a key makes a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tictactoe.text import quoted
from tictactoe.verify.games.console import Console
from tictactoe.verify.games.controls import KEY_SETS, GameControls, enter_move, learn_controls
from tictactoe.verify.games.failures import failure
from tictactoe.verify.games.larger_boards import larger_size
from tictactoe.verify.games.output import Ending, Output
from tictactoe.verify.games.questions import (
    Answers,
    guessed_answers,
    may_want_a_move,
    offered_answers,
    speaks_of_a_move,
)
from tictactoe.verify.games.turns import NO_UNDO, fills_at_once
from tictactoe.verify.record import Failure

Choices = tuple[tuple[str, str], ...]  # Each question so far, with the answer that it was given.

NO_COMPUTER = "no computer moved. Is this a game for two people?"
NO_BOARD = "cannot follow the program. No key was seen to mark a board of three evenly spaced rows."
SILENT = "the program waits for input without asking anything."
ENDED = "the program ended without asking for a move."
HINT = "If you know what to type at this question, give it, as in: --answers y,X"
CENTRE = 4
MOST_QUESTIONS = 5
MOST_OUTPUTS = 100
SOME_WORDS = re.compile("[a-z]{2}")  # Found in `Move:`, but not in `x | o`.


@dataclass(frozen=True)
class Opening:
    output: Output  # All that it printed, until it asked for our first move.
    controls: GameControls


@dataclass(frozen=True)
class NotTested:
    keys: list[str]
    why: str


class OpeningSearch:
    def __init__(self, console: Console, given: list[str]) -> None:
        self._console = console
        self._given = given
        self._outputs = 0
        self.failures: list[Failure] = []  # Any crash counts, even before the game begins.
        self.no_game: list[Failure] = []  # The other reasons why some answers gave no game.
        self.not_tested: list[NotTested] = []

    def __iter__(self) -> Iterator[Opening]:
        first = self._console.enter((), [None, *self._given])
        return self._search(first, used=())

    def _search(self, output: Output, used: Choices) -> Iterator[Opening]:
        self._outputs += 1
        cause = self._why_stop(output)
        if cause or output.is_broken:
            self._give_up(output, cause)
            return
        controls = learn_controls(self._console, output) if may_want_a_move(output) else None
        # No answer is guessed once keys make moves. A bad key might lose our turn, and so make it
        # seem that the program offers to move first.
        if controls:
            yield from self._opening_at(output, controls)
        else:
            yield from self._follow_each_answer(output, used)

    def _why_stop(self, output: Output) -> str:
        cause = _other_game(output)
        if cause or output.is_broken:
            return cause
        if not output.asks:
            return ENDED
        if self._outputs > MOST_OUTPUTS or self._console.keeps_hanging:
            return "verify stopped, after too many questions or hangs."
        return ""

    def _opening_at(self, question: Output, controls: GameControls) -> Iterator[Opening]:
        """There is one only if a computer replies to our move, on a 3x3 board."""
        after = enter_move(self._console, question.steps, controls.moves[CENTRE])
        if controls.its_mark is not None and not larger_size(after.text):
            from_the_start = self._console.enter((), [None, *question.keys])
            yield Opening(from_the_start, controls)
        elif after.is_broken:
            self._give_up(after, _other_game(after))
        else:
            self._give_up(after, _other_game(after) or NO_COMPUTER)

    def _follow_each_answer(self, question: Output, used: Choices) -> Iterator[Opening]:
        """A menu may come back after a setting is made, so an answer is `used` only once."""
        answered = self._answer(question) if len(used) < MOST_QUESTIONS else []
        if not answered:
            stuck, cause = self._why_stuck(question)
            self._give_up(stuck, cause)
        for output in reversed(answered):  # The strongest level is most often the last.
            choice = (question.question, output.keys[-1])
            if choice not in used:
                yield from self._search(output, (*used, choice))

    def _give_up(self, output: Output, cause: str) -> None:
        """With no `cause`, the way in which the output ended is the cause."""
        fault = failure(self._console, output, cause)
        if output.ending is Ending.CRASH:
            self.failures.append(fault)
        else:
            self.no_game.append(fault)
        self.not_tested.append(NotTested(output.keys, fault.summary))

    def _why_stuck(self, question: Output) -> tuple[Output, str]:
        tries = [
            self._console.enter(question.steps, keys[CENTRE])
            for keys in KEY_SETS
            if not self._console.keeps_hanging
        ]
        for each in tries:
            cause = _other_game(each)
            if cause:
                return each, cause
            # These two are most likely its way to refuse a key that we only guessed.
            if each.is_broken and each.kind not in ("ValueError", "IndexError"):
                return each, ""
        if not SOME_WORDS.search(question.text):
            return question, f"{SILENT}\n{HINT}"
        if tries and (question.shows_a_board or speaks_of_a_move(question)):
            return replace(tries[0], ending=Ending.ASKS), NO_BOARD
        return question, f"no answer to {quoted(question.question, 60)} led to a game.\n{HINT}"

    def _answer(self, question: Output) -> list[Output]:
        """What follows each choice. The choices that it understands show in what comes next."""
        readings = [self._try(question, answers) for answers in offered_answers(question)]
        best = max(readings, key=_how_well_understood, default=[])
        has_one_answer = len(readings) == 1 and len(best) == 1 and best[0].asks
        if has_one_answer or len(_different(best)) > 1:
            return best

        accepted: list[Output] = []
        for answers in guessed_answers(question):
            outputs = _asking(self._try(question, answers))
            different = _different(outputs)
            if len(different) > 1:
                return best + different
            accepted += outputs

        if _asking(best):  # Levels look the same until the game begins, so each one is kept.
            return best
        if accepted:
            others = f"other answers to {quoted(question.question, 60)}, if it has a choice."
            self.not_tested.append(NotTested(question.keys, others))
            return accepted[:1]
        return [each for each in best if each.is_broken]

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
    size = larger_size(output.text)
    if size:
        return f"the board is {size}x{size}, and verify is for 3x3 only."
    if not output.asks and fills_at_once(output):
        return f"cannot follow the program. {NO_UNDO}"
    return ""


def _is_refused(output: Output, question: Output) -> bool:
    """It asks again, or it raises one of the errors that a wrong answer gives."""
    if output.asks:
        return output.question == question.question
    return output.kind == "ValueError" or output.error == f"KeyError: {output.keys[-1]!r}"


def _how_well_understood(outputs: list[Output]) -> tuple[int, int]:
    return len(_different(outputs)), len(_asking(outputs))


def _asking(outputs: list[Output]) -> list[Output]:
    return [each for each in outputs if each.asks]


def _different(outputs: list[Output]) -> list[Output]:
    """One of each that differs by more than the answers, which it may only be saying back."""
    if not _asking(outputs):
        return []
    answers = "|".join(re.escape(each.keys[-1]) for each in outputs)
    said_back = re.compile(rf"\b({answers})\b", re.IGNORECASE)  # `You are X`, but not `Exit`.
    by_text = {said_back.sub("", each.text): each for each in reversed(outputs)}
    return list(by_text.values())
