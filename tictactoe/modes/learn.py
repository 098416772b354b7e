"""The course: six lessons, and then a test that proves that the learner cannot be beaten."""

from dataclasses import dataclass, replace

from tictactoe.coach.course import EXAMPLES, LESSONS, Exam, Lesson, Step
from tictactoe.coach.explanation import explain
from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.modes.commands import ANSWERS, CLOSE, DONE, NEXT, NO, SKIP_LESSON, TREE, YES
from tictactoe.modes.mode import Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.settings import LearnSettings, PlaySettings
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import BoardPage, Caption, CardPage, CellUse, Keys, Note, Page, View
from tictactoe.solver import best_outcome, outcome_of

GOAL = "You are O. Learn five rules. Then prove that you cannot be beaten."
TEST = "Can you stop every trap? Rules 1 to 3 do not fit here, so think hard."
ANOTHER_WAY = "That works too. But this lesson has another way. Try again."
PASSED = "You cannot be beaten."
HOW = "Use the first rule that fits. If none fits, play anywhere."
PROOF = "With rules 1 to 3, your own answers stop every trap."
PLAY_NOW = "Would you like to play now? (Y/N)"
STEP_COUNT = sum(len(lesson.steps) for lesson in LESSONS)


@dataclass(frozen=True)
class TitledPage:
    """A question, or a right answer."""

    title: str
    page: BoardPage


class Learn(Mode):
    def __init__(self, session: Session, settings: LearnSettings, way_out: Go) -> None:
        super().__init__(session, settings.rules)
        session.has_opened_course = True
        self.way_out = way_out  # For someone who has passed, and does not want to play.
        self._settings = settings
        self._voice = Voice(self.numbering, Mark.O)
        self._steps: list[tuple[Lesson, Step]] = []  # Those that are still to do.
        if not settings.test_only:
            for lesson in LESSONS:
                self._steps += [(lesson, step) for step in lesson.steps]
        self._steps_solved = 0
        self._exam = Exam(session.rng)
        self._to_read: list[TitledPage] = []  # Right answers. Each is shown until Enter.
        self._pointer: int | None = None
        self._question = self._next_question()

    def can_go_on(self, settings: LearnSettings) -> bool:
        """`Start` in the menu does not throw away a course that is half done."""
        return settings == self._settings and not self._has_passed

    @property
    def _has_passed(self) -> bool:
        return not self._exam.questions

    @property
    def _progress(self) -> float:
        """The lessons fill half of the bar. The test fills the rest, with any that were skipped."""
        lessons = self._steps_solved / STEP_COUNT / 2
        return lessons + (1 - lessons) * self._exam.progress

    # What is shown

    def view(self) -> View:
        if self._to_read:
            return self._answer_view()
        if self._has_passed:
            return self._passed_view()
        return self._question_view()

    def _answer_view(self) -> View:
        answer = self._to_read[0]
        commands = self.commands()
        keys = Keys(commands, enter=NEXT, escape=CLOSE if CLOSE in commands else None)
        return self._view_of(answer.title, answer.page, keys, prompt="")

    def _question_view(self) -> View:
        title = self._question.title
        heading = f"{title} ({self._progress:.0%} done). {self._question.page.status}"
        page = replace(self._question.page, heading=heading, pointer=self._pointer)
        keys = Keys(self.commands(), CellUse.PLAY, featured=(SKIP_LESSON,))
        return self._view_of(title, page, keys, self.move_prompt)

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
            progress=self._progress,
        )

    # The questions

    def _ask_next(self) -> None:
        self._pointer = None
        if not self._has_passed:
            self._question = self._next_question()

    def _next_question(self) -> TitledPage:
        return self._lesson_question() if self._steps else self._test_question()

    def _lesson_question(self) -> TitledPage:
        lesson, step = self._steps[0]
        status = "You are O. Your move."
        drawing = None
        if step is lesson.steps[0]:  # The example shows its answer.
            cell = lesson.answers(step.game.position)[0]
            status = f"You are O. Play cell {self.numbering.number(cell)}."
            drawing = explain(step.game, cell, self._voice).drawing
        page = BoardPage(step.game, status, caption=Caption(Note(step.words)), drawing=drawing)
        return TitledPage(lesson.title, page)

    def _test_question(self) -> TitledPage:
        game = self._exam.questions[0].game
        caption = Caption() if self._exam.answers else Caption(Note(TEST))
        page = BoardPage(game, "You are O. Play a safe move.", caption=caption)
        return TitledPage("The test", page)

    # What a person does

    def own_actions(self) -> Actions:
        no_tree = "the tree would give the answers away, so it does not open in the course"
        actions = self._course_actions() | {TREE: no_tree}
        if self.way_out is Go.BACK:  # It was opened over a game.
            actions[DONE] = lambda: Go.BACK
        return actions

    def _course_actions(self) -> Actions:
        if len(self._to_read) > 1:
            return {NEXT: self._go_on, CLOSE: self._to_read.clear}
        if self._to_read:
            return {NEXT: self._go_on}
        if self._has_passed:
            return {
                YES: lambda: PlaySettings(hints=self.session.hints_on),
                NO: lambda: self.way_out,
                ANSWERS: self._show_answers,
            }
        return {SKIP_LESSON: self._skip_lesson if self._steps else "the test cannot be skipped"}

    def on_point(self, cell: int | None) -> None:
        self._pointer = cell

    def on_text(self, text: str) -> Next:
        if self._to_read or self._has_passed:
            return super().on_text(text)
        return self.on_cell(self.read_cell(text))

    def on_cell(self, cell: int) -> Next:
        if self._to_read:
            self._go_on()
            return None
        if self._has_passed:
            return super().on_cell(cell)
        game = self._question.page.game
        self.check_free(game.position, cell)
        judge = self._judge_in_lesson if self._steps else self._judge_in_test
        next_step = judge(game, cell)
        self._ask_next()
        return next_step

    def _judge_in_lesson(self, game: Game, cell: int) -> Next:
        lesson, _ = self._steps[0]
        if cell in lesson.answers(game.position):
            del self._steps[0]
            self._steps_solved += 1
            self._add_answer(self._question.title, game.play(cell), "Right!")
            return None
        if outcome_of(game.position, cell) is best_outcome(game.position):
            self.say(ANOTHER_WAY)
            return None
        return wrong_answer(self.session, game.play(cell), self._voice)

    def _judge_in_test(self, game: Game, cell: int) -> Next:
        if self._exam.answer(cell):
            self._add_answer(self._question.title, game.play(cell), "Safe!")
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
        answers = self._exam.answers
        for number, game in enumerate(answers, start=1):
            words = f"You played {self.numbering.number(game.moves[-1])}."
            self._add_answer(f"Your answer {number} of {len(answers)}", game, words)

    def _go_on(self) -> None:
        del self._to_read[0]

    def _skip_lesson(self) -> None:
        skipped, _ = self._steps[0]
        self._steps = [(lesson, step) for lesson, step in self._steps if lesson is not skipped]
        self._ask_next()
