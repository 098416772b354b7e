"""The course: six lessons, and then a test that proves that the learner cannot be beaten."""

from dataclasses import dataclass, replace
from functools import partial

from tictactoe.coach.course import EXAMPLES, Lesson, Step
from tictactoe.coach.explanation import explain
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.rules import CLASSIC
from tictactoe.modes.commands import ANSWERS, CLOSE, DONE, NEXT, NO, SKIP_LESSON, TREE, YES
from tictactoe.modes.mode import Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.settings import LearnSettings
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import (
    NOTHING,
    BoardPage,
    Caption,
    CardPage,
    CellUse,
    Keys,
    Note,
    Page,
    View,
)
from tictactoe.solver import best_outcome, outcome_of
from tictactoe.solver.verdict import Outcome

GOAL = "You are O. Learn five rules. Then prove that you cannot be beaten."
TEST_TITLE = "The test"
TEST = "Some boards are traps. There, a wrong move loses."
IS_A_TRAP = "This one is a trap, so think hard."
IS_NO_TRAP = "This one is no trap. Any cell is safe."
ANOTHER_WAY = "That works too. But this lesson has another way. Try again."
PASSED = "You cannot be beaten."
HOW = "Use the first rule that fits. If none fits, play anywhere."
PROOF = "With rules 1 to 3, your own answers stop every trap."
PLAY_NOW = "Would you like to play now? (Y/N)"


@dataclass(frozen=True)
class TitledPage:
    """A question, or a right answer."""

    title: str
    page: BoardPage


class Learn(Mode):
    """It goes on with the course of the session, so leaving it loses nothing."""

    def __init__(self, session: Session, way_out: Go) -> None:
        super().__init__(session, CLASSIC)
        self._course = session.course or session.begin_course()
        self._way_out = way_out  # For someone who has passed, and does not want to play.
        self._voice = Voice(self.numbering, Mark.O)
        self._to_read: list[TitledPage] = []  # Right answers. Each is shown until Enter.
        self._pointer: int | None = None

    # What is shown

    def view(self) -> View:
        if self._to_read:
            return self._answer_view()
        if self._course.is_passed:
            return self._passed_view()
        return self._question_view()

    def _answer_view(self) -> View:
        answer = self._to_read[0]
        commands = self.commands()
        keys = Keys(commands, enter=NEXT, escape=CLOSE if CLOSE in commands else None)
        return self._view_of(answer.title, answer.page, keys, prompt="")

    def _question_view(self) -> View:
        question = self._question()
        heading = f"{question.title} ({self._course.progress:.0%} done). {question.page.status}"
        page = replace(question.page, heading=heading, pointer=self._pointer)
        keys = Keys(self.commands(), CellUse.PLAY, featured=(SKIP_LESSON,))
        return self._view_of(question.title, page, keys, self.move_prompt)

    def _passed_view(self) -> View:
        card = CardPage(heading=PASSED, text=HOW, examples=EXAMPLES)
        keys = Keys(self.commands(), enter=YES, featured=(NO, ANSWERS))
        return self._view_of("Five rules", card, keys, PLAY_NOW)

    def _view_of(self, title: str, page: Page, keys: Keys, prompt: str) -> View:
        if DONE in keys.commands:
            keys = replace(keys, escape=keys.escape or DONE)
        return View(
            title=title,
            goal=GOAL,
            page=page,
            keys=keys,
            prompt=prompt,
            numbering=self.numbering,
            progress=self._course.progress,
        )

    # The questions

    def _question(self) -> TitledPage:
        step = self._course.step
        return self._lesson_question(*step) if step else self._test_question()

    def _lesson_question(self, lesson: Lesson, step: Step) -> TitledPage:
        status = "You are O. Your move."
        drawing = None
        if step is lesson.steps[0]:  # The example shows its answer.
            cell = lesson.answers(step.game.position)[0]
            status = f"You are O. Play cell {self.numbering.number(cell)}."
            drawing = explain(step.game, cell, self._voice).drawing
        page = BoardPage(step.game, status, caption=Caption(Note(step.words)), drawing=drawing)
        return TitledPage(lesson.title, page)

    def _test_question(self) -> TitledPage:
        game = self._course.exam.questions[0].game
        position = game.position
        can_lose = any(outcome_of(position, cell) is Outcome.LOSS for cell in position.legal_moves)
        caption = Caption(
            event=NOTHING if self._course.exam.answers else Note(TEST),
            remark=Note(IS_A_TRAP if can_lose else IS_NO_TRAP),
        )
        page = BoardPage(game, "You are O. Play a safe move.", caption=caption)
        return TitledPage(TEST_TITLE, page)

    # What a person does

    def own_actions(self) -> Actions:
        no_tree = "the tree would give the answers away, so it does not open in the course"
        actions = self._course_actions() | {TREE: no_tree}
        if self._way_out is Go.BACK:  # It was opened over a game.
            actions[DONE] = lambda: Go.BACK
        return actions

    def _course_actions(self) -> Actions:
        if len(self._to_read) > 1:
            return {NEXT: self._go_on, CLOSE: self._to_read.clear}
        if self._to_read:
            return {NEXT: self._go_on}
        if self._course.is_passed:
            return {
                YES: lambda: Go.TO_3X3_GAME,
                NO: lambda: self._way_out,
                ANSWERS: self._show_answers,
            }
        if self._course.step:
            lesson, _ = self._course.step
            return {SKIP_LESSON: partial(self._skip, lesson)}
        return {SKIP_LESSON: "the test cannot be skipped"}

    def on_point(self, cell: int | None) -> None:
        self._pointer = cell

    def on_text(self, text: str) -> Next:
        if self._to_read or self._course.is_passed:
            return super().on_text(text)
        return self.on_cell(self.read_cell(text))

    def on_cell(self, cell: int) -> Next:
        if self._to_read:
            self._go_on()
            return None
        if self._course.is_passed:
            return super().on_cell(cell)
        game = self._question().page.game
        self.check_free(game.position, cell)
        self._pointer = None
        if self._course.step:
            lesson, _ = self._course.step
            return self._judge_in_lesson(lesson, game, cell)
        return self._judge_in_test(game, cell)

    def _judge_in_lesson(self, lesson: Lesson, game: Game, cell: int) -> Next:
        if cell in lesson.answers(game.position):
            self._course.solve_step()
            self._add_answer(lesson.title, game.play(cell), "Right!")
            return None
        if outcome_of(game.position, cell) is best_outcome(game.position):
            self.say(ANOTHER_WAY)
            return None
        return wrong_answer(self.session, game.play(cell), self._voice)

    def _judge_in_test(self, game: Game, cell: int) -> Next:
        if self._course.exam.answer(cell):
            self._add_answer(TEST_TITLE, game.play(cell), "Safe!")
            return None
        rule = rule_words(saving_rule(game.position, cell))
        return wrong_answer(self.session, game.play(cell), self._voice, rule)

    def _add_answer(self, title: str, game: Game, words: str) -> None:
        why = explain(game, game.moves[-1], self._voice).without_better()
        page = BoardPage(
            game,
            status=f"{words} Press Enter to go on.",
            heading=words,
            caption=Caption(Note(why.words)),
            drawing=None if game.position.is_over else why.drawing,
        )
        self._to_read.append(TitledPage(title, page))

    def _show_answers(self) -> None:
        self.say(PROOF)
        answers = self._course.exam.answers
        for number, game in enumerate(answers, start=1):
            words = f"You played {self.numbering.number(game.moves[-1])}."
            self._add_answer(f"Your answer {number} of {len(answers)}", game, words)

    def _go_on(self) -> None:
        del self._to_read[0]

    def _skip(self, lesson: Lesson) -> None:
        self._course.skip(lesson)
        self._pointer = None


def start_course(session: Session, settings: LearnSettings, way_out: Go) -> Learn:
    """From the menu or the command line. Only a course that has been passed begins again."""
    course = session.unfinished_course or session.begin_course()
    course.is_test_only = settings.test_only
    return Learn(session, way_out)
