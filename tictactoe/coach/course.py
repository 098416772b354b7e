"""The course: the five rules, the fork, and a test that is a proof. The learner is O.

The test trusts the learner to follow rules 1 to 3. Every move of X is followed. Wherever the
learner could still go wrong, the position is asked. When none is left, no way of playing beats
those answers.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from tictactoe.coach.five_rules import BLOCK, TAKE_CENTRE, TAKE_CORNER, TAKE_SIDE, WIN
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.game.position import Mark, Position, bitboards
from tictactoe.game.rules import CLASSIC
from tictactoe.game.symmetry import canonical, symmetries, turned
from tictactoe.game.tactics import forks
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome


@dataclass(frozen=True)
class Step:
    """One board of a lesson, and what is said about it."""

    moves: str
    words: str

    @property
    def game(self) -> Game:
        if not self.moves:
            return Game.starting(Position(first=Mark.O))
        return parse_game(self.moves)


@dataclass(frozen=True)
class Lesson:
    title: str
    answers: Callable[[Position], list[int]]  # The cells that count as right.
    steps: tuple[Step, ...]  # The first is the example, with its answer drawn.


# The boards are chosen so that no move, right or wrong, needs a word from a later lesson.
WINNING = (
    Step("O1 X5 O2 X7", f"Three in a row wins. {WIN.words}"),
    Step("O3 X4 O9 X5", "A line can also go down. Make three in a row."),
    Step("X1 O5 X9 O2 X7", WIN.words),
)
BLOCKING = (
    # The example's block makes no threat, so its drawing has no second block.
    Step("X5 O1 X4", f"Two in a row, with a free cell, is a threat. {BLOCK.words}"),
    Step("X1 O5 X2", "The computer has a threat. Block it."),
    Step("O1 X3 O7 X9", "Rule 1 comes before rule 2. If you can win, do not block."),
)
FORKING = (
    Step("O1 X2 O5 X9", "A fork is one move that makes two threats. Only one can be blocked."),
    Step("O2 X4 O6 X5", "A fork is the way to win. Make two threats with one move."),
    Step("O1 X5 O9 X3", "A block can be a fork too. Find one."),
)
IN_THE_CENTRE = (
    Step("X1", f"The centre is the cell in the middle. {TAKE_CENTRE.words}"),
    Step("X2", TAKE_CENTRE.words),
    Step("", "This time you go first. The rule is the same."),
)
ON_A_SIDE = (
    Step("X1 O5 X9", f"A side is a cell between two corners. {TAKE_SIDE.words}"),
    Step("X3 O5 X7", "The computer has two opposite corners again. Take a side."),
)
IN_A_CORNER = (
    Step("X5", "If no other rule fits, take a corner."),
    Step("X2 O5 X4", "The computer could make a fork in one corner. Take that corner."),
    Step("X1 O5 X8", "Find the corner where the computer could make a fork. Take it."),
)
LESSONS = (
    Lesson(WIN.title, WIN.cells, WINNING),
    Lesson(BLOCK.title, lambda board: WIN.cells(board) or BLOCK.cells(board), BLOCKING),
    Lesson("The fork", lambda board: forks(board, Mark.O), FORKING),
    Lesson(TAKE_CENTRE.title, TAKE_CENTRE.cells, IN_THE_CENTRE),
    Lesson(TAKE_SIDE.title, TAKE_SIDE.cells, ON_A_SIDE),
    Lesson(TAKE_CORNER.title, TAKE_CORNER.cells, IN_A_CORNER),
)
# A board for each rule, to stand beside it at the end of the course.
EXAMPLES = (
    (WIN, WINNING[0].game.position),
    (BLOCK, BLOCKING[0].game.position),
    (TAKE_CENTRE, IN_THE_CENTRE[0].game.position),
    (TAKE_SIDE, ON_A_SIDE[0].game.position),
    (TAKE_CORNER, IN_A_CORNER[1].game.position),  # The board with a fork to stop.
)
STEP_COUNT = sum(len(lesson.steps) for lesson in LESSONS)
SHARE_PASSED_ON = 0.7  # How much of a question's share goes to the questions that it leads to.


@dataclass(frozen=True)
class Question:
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
        question = self.questions.pop(0)
        if outcome_of(question.game.position, cell) is Outcome.LOSS:
            self._ask_again_later(question)
            return False
        answered = question.game.play(cell)
        self.answers.append(answered)
        self._ask_next(answered, share=question.share * SHARE_PASSED_ON)
        return True

    def _ask_again_later(self, question: Question) -> None:
        forms = [turned(question.game, symmetry) for symmetry in symmetries(CLASSIC)]
        new_forms = [form for form in forms if form.position != question.game.position]
        game = self._rng.choice(new_forms or forms)
        self.questions.append(Question(game, question.share))

    def _ask_next(self, game: Game, share: float) -> None:
        """Put the questions that follow `game` first. They divide `share` between them."""
        games = list(self._new_questions(game))
        self._rng.shuffle(games)
        following = [Question(each, share / len(games)) for each in games]
        self.questions[:0] = following  # Inserts them at the front.

    def _new_questions(self, game: Game) -> Iterator[Game]:
        """Play on from `game`, and stop wherever the learner has to think."""
        position = game.position
        if not _could_be_lost(position):
            return
        if position.turn is Mark.O and not _trusted(position):
            form = canonical(CLASSIC, *bitboards(position))
            if form not in self._seen:
                self._seen.add(form)
                yield game
        else:
            for cell in _possible_moves(position):
                yield from self._new_questions(game.play(cell))


def _trusted(position: Position) -> list[int]:
    """What rules 1 to 3 tell the learner to play. Empty if none of them fits."""
    return WIN.cells(position) or BLOCK.cells(position) or TAKE_CENTRE.cells(position)


def _possible_moves(position: Position) -> Sequence[int]:
    """X might play anywhere. So might O, unless one of rules 1 to 3 fits."""
    if position.turn is Mark.X:
        return position.legal_moves
    return _trusted(position) or position.legal_moves


@cache
def _could_be_lost(position: Position) -> bool:
    if position.is_over:
        return position.winner is Mark.X
    return any(_could_be_lost(position.play(cell)) for cell in _possible_moves(position))


class Course:
    """How far a learner has got."""

    def __init__(self, rng: Random) -> None:
        self.exam = Exam(rng)
        self.is_test_only = False  # The lessons that are left are kept, in case this changes.
        self._steps_left: list[tuple[Lesson, Step]] = []
        for lesson in LESSONS:
            self._steps_left += [(lesson, step) for step in lesson.steps]
        self._steps_solved = 0

    @property
    def step(self) -> tuple[Lesson, Step] | None:
        """The one to do now. None in the test."""
        if self.is_test_only or not self._steps_left:
            return None
        return self._steps_left[0]

    @property
    def is_passed(self) -> bool:
        return not self.exam.questions

    @property
    def progress(self) -> float:
        """The lessons are the first half. The test is the rest, with any that were skipped."""
        lessons = self._steps_solved / STEP_COUNT / 2
        return lessons + (1 - lessons) * self.exam.progress

    def solve_step(self) -> None:
        del self._steps_left[0]
        self._steps_solved += 1

    def skip(self, skipped: Lesson) -> None:
        left = self._steps_left
        self._steps_left = [(lesson, step) for lesson, step in left if lesson is not skipped]
