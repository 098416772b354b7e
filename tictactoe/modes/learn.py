"""The course: six lessons, and then a test that proves that the learner cannot be beaten."""

from tictactoe.coach.course import EXAMPLES, LESSONS, Exam
from tictactoe.coach.explanation import explain
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.modes.commands import ANSWERS, CLOSE, NEXT, NO, SKIP_LESSON, YES
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session
from tictactoe.modes.settings import LearnSettings, PlaySettings
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import BoardPage, CardPage, CellUse, Keys, Note, View
from tictactoe.solver import outcome_of, outlook

GOAL = "You are O. Learn five rules. Then prove that you cannot be beaten."
TEST = "Can you stop every trap? Rules 1 to 3 do not fit here, so think hard."
ANOTHER_WAY = "That works too. But this lesson has another way. Try again."
COMES_BACK = "This board will come back later."
PASSED = "You cannot be beaten."
HOW = "Use the first rule that fits. If none fits, play anywhere."
PROOF = "With rules 1 to 3, your own answers stop every trap."
PLAY_NOW = "Would you like to play now? (Y/N)"
ALL_STEPS = [(lesson, step) for lesson in LESSONS for step in lesson.steps]


class Learn(Mode):
    def __init__(self, session: Session, settings: LearnSettings) -> None:
        super().__init__(session, settings.rules)
        self._settings = settings
        self._voice = Voice(self.numbering, Mark.O)
        self._steps = [] if settings.test_only else list(ALL_STEPS)
        self._steps_solved = 0
        self._exam = Exam(session.rng)
        self._to_read: list[tuple[str, BoardPage]] = []  # Right answers. Each is shown until Enter.
        self._ask_next()

    def can_go_on(self, settings: LearnSettings) -> bool:
        """`Start` in the menu does not throw away a course that is half done."""
        return settings == self._settings and bool(self._exam.questions)

    def view(self) -> View:
        commands, card = self.commands(), CardPage(PASSED, HOW, EXAMPLES)
        keys = Keys(commands, enter=YES)
        view = View("Five rules", GOAL, card, keys, PLAY_NOW, self.numbering, (), self._progress)
        if self._to_read:
            title, page = self._to_read[0]
            keys = Keys(commands, enter=NEXT, escape=CLOSE if CLOSE in commands else None)
            return view._replace(title=title, page=page, keys=keys, prompt="")
        if not self._exam.questions:
            return view
        page, keys = self._question._replace(pointer=self.pointer), Keys(commands, CellUse.PLAY)
        return view._replace(title=self._title, page=page, keys=keys, prompt=self.move_prompt)

    @property
    def _progress(self) -> float:
        """The lessons fill half of the bar. The test fills the rest, with any that were skipped."""
        lessons = self._steps_solved / len(ALL_STEPS) / 2
        return lessons + (1 - lessons) * self._exam.progress

    def _ask_next(self) -> None:
        self.pointer = None
        if self._steps:
            lesson, step = self._steps[0]
            self._title, notes = lesson.title, (Note(step.words),)
            page = BoardPage(step.game, "You are O. Your move.", captions=notes)
            if step is lesson.steps[0]:
                cell = lesson.answers(step.game.position)[0]
                status = f"You are O. Play cell {self.numbering.number(cell)}."
                drawing = explain(step.game, cell, self._voice).drawing
                page = page._replace(status=status, drawing=drawing)
        elif self._exam.questions:
            self._title, game = "The test", self._exam.questions[0].game
            page = BoardPage(game, "You are O. Play a safe move.")
            page = page if self._exam.answers else page._replace(captions=(Note(TEST),))
        else:
            return
        heading = f"{self._title} ({self._progress:.0%} done). {page.status}"
        self._question = page._replace(heading=heading)

    def own_actions(self) -> Actions:
        if self._to_read:
            return {NEXT: self._go_on} | ({CLOSE: self._to_read.clear} if self._to_read[1:] else {})
        if not self._exam.questions:
            play = PlaySettings(hints=self.session.hints_on)
            return {YES: lambda: play, NO: lambda: Go.QUIT, ANSWERS: self._show_answers}
        return {SKIP_LESSON: self._skip_lesson if self._steps else "the test cannot be skipped"}

    def on_text(self, text: str) -> Next:
        if self._to_read or not self._exam.questions:
            return super().on_text(text)
        return self.on_cell(self.read_cell(text))

    def on_cell(self, cell: int) -> Next:
        if self._to_read:
            self._go_on()
            return None
        if not self._exam.questions:
            return super().on_cell(cell)
        position, in_test = self._question.game.position, not self._steps
        self.check_free(position, cell)
        game, step = self._question.game.play(cell), None
        if in_test and self._exam.answer(cell):
            self._add_page(self._title, game, "Safe!")
        elif not in_test and cell in self._steps[0][0].answers(position):
            del self._steps[0]
            self._steps_solved += 1
            self._add_page(self._title, game, "Right!")
        elif outcome_of(position, cell) is outlook(position):
            self.say(ANOTHER_WAY)
        else:
            step = wrong_answer(self.session, game, self._voice, names_rule=in_test)
            if in_test:
                self.say(COMES_BACK)
        self._ask_next()
        return step

    def _add_page(self, title: str, game: Game, words: str) -> None:
        why = explain(game, game.moves[-1], self._voice).without_better()
        page = BoardPage(game, f"{words} Press Enter to go on.", words, captions=(Note(why.words),))
        drawing = None if game.position.is_over else why.drawing
        self._to_read.append((title, page._replace(drawing=drawing)))

    def _show_answers(self) -> None:
        self.say(PROOF)
        for number, game in enumerate(answers := self._exam.answers, start=1):
            words = f"You played {self.numbering.number(game.moves[-1])}."
            self._add_page(f"Your answer {number} of {len(answers)}", game, words)

    def _go_on(self) -> None:
        del self._to_read[0]

    def _skip_lesson(self) -> None:
        skipped, _ = self._steps[0]
        self._steps = [(lesson, step) for lesson, step in self._steps if lesson is not skipped]
        self._ask_next()
