"""The course: five lessons, and a test that is a proof. The learner is O.

In the test, the learner is trusted to take a win and to block a threat. Every move of X is
followed. Wherever the learner could still go wrong, the position is asked. When none is left, no
way of playing beats those answers.
"""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import CLASSIC
from tictactoe.game.symmetry import canonical, symmetries, turned
from tictactoe.game.tactics import sensible_moves, win_or_block
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome


class Lesson(NamedTuple):
    name: str
    text: str
    task: str
    games: tuple[str, ...]  # As MOVES. The first is the example, with its answer drawn.


LESSONS = (
    Lesson(
        "Win",
        "Three in a row wins. Two in a row, with the third cell free, is a threat. "
        "If you have a threat, finish the line.",
        "Win now.",
        ("O1 X4 O2 X8", "O3 X1 O9 X5", "X1 O5 X9 O2 X3"),
    ),
    Lesson(
        "Block",
        "If X has a threat and you cannot win at once, block it: take the free cell in its line.",
        "Stop X from winning.",
        ("X1 O5 X2", "X5 O1 X4", "X5 O3 X9"),
    ),
    Lesson(
        "Fork",
        "A fork is one move that makes two threats. X can block only one, so you win.",
        "Make a fork.",
        ("O1 X2 O5 X9", "O5 X2 O3 X7", "O1 X5 O9 X3"),
    ),
    Lesson(
        "Stop a fork",
        "If X has just one cell to fork at, take it. If X has more, make a threat. "
        "But first check that the block does not give X a fork.",
        "Stop X from forking.",
        ("X2 O5 X4", "X1 O5 X9", "X5 O1 X9", "X1 O5 X8"),
    ),
    Lesson(
        "Open well",
        "The opening is the first move of each side. Take the centre if it is free. "
        "If X has it, take a corner.",
        "Find a safe answer.",
        ("X1", "X5", "X2"),
    ),
)


SHARE_PASSED_ON = 0.7  # How much of a question's share goes to the questions that it leads to.


class Question(NamedTuple):
    game: Game
    share: float  # How much of the whole test it stands for.


class Exam:
    def __init__(self, rng: Random) -> None:
        self.questions: list[Question] = []  # The first is the one being asked.
        self.answers: list[Game] = []  # Each ends in the learner's move.
        self._rng = rng
        self._seen: set[tuple[int, int]] = set()  # Turned and mirrored forms count as one.
        self._ask_next(Game.starting(Position(first=Mark.X)), share=0.7)  # Going second is harder.
        self._ask_next(Game.starting(Position(first=Mark.O)), share=0.3)

    @property
    def progress(self) -> float:
        """From 0 to 1. It never falls, though nobody knows how many questions there will be."""
        return 1 - sum(question.share for question in self.questions)

    def answer(self, cell: int) -> bool:
        """Whether it is safe. If not, the question comes back later, turned or mirrored."""
        game, share = self.questions.pop(0)
        if outcome_of(game.position, cell) is Outcome.LOSS:
            forms = [turned(game, symmetry) for symmetry in symmetries(CLASSIC)]
            others = [form for form in forms if form.position != game.position]
            self.questions.append(Question(self._rng.choice(others or forms), share))
            return False
        self.answers.append(game.play(cell))
        self._ask_next(game.play(cell), share * SHARE_PASSED_ON)
        return True

    def _ask_next(self, game: Game, share: float) -> None:
        found = list(self._new_questions(game))
        self._rng.shuffle(found)
        self.questions[:0] = [Question(each, share / len(found)) for each in found]

    def _new_questions(self, game: Game) -> Iterator[Game]:
        position = game.position
        if not _could_be_lost(position):
            return
        if cells := position.legal_moves if position.turn is Mark.X else win_or_block(position):
            for cell in cells:
                yield from self._new_questions(game.play(cell))
        elif (form := canonical(CLASSIC, *bitboards(position))) not in self._seen:
            self._seen.add(form)
            yield game


@cache
def _could_be_lost(position: Position) -> bool:
    """By an O that takes a win and blocks a threat, but otherwise might play anywhere."""
    if position.is_over:
        return position.winner is Mark.X
    cells = position.legal_moves if position.turn is Mark.X else sensible_moves(position)
    return any(_could_be_lost(position.play(cell)) for cell in cells)
