"""The course: five lessons, and then a test that proves that the learner cannot be beaten."""

from __future__ import annotations

from tictactoe.coach.course import LESSONS, Exam
from tictactoe.coach.explanation import explain
from tictactoe.coach.reasons import natural_move
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.modes.advice import Secret
from tictactoe.modes.commands import NEXT, NO, SKIP_LESSON, YES
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session
from tictactoe.modes.settings import LearnSettings, PlaySettings
from tictactoe.modes.variation import TOO_SLOW, WATCH_AND_RETRY, WRONG, Variation
from tictactoe.modes.view import BoardPage, CardPage, CellUse, Keys, Note, Tone, View
from tictactoe.solver import is_best, outcome_of
from tictactoe.solver.verdict import Outcome

GOAL = "You are O. Learn five ideas, then prove that you cannot be beaten."
TEST = (
    "The test: the computer tries every trap against your own moves. "
    "It trusts you to win and to block, and asks about the rest. "
    "Each answer may lead to more questions."
)
PASSED = "You cannot be beaten."
PROOF = (
    "The computer tried every move against your answers, and none wins. So do three things: "
    "win if you can, block every threat, and play the * in these positions, even if they are "
    "turned or mirrored. Anywhere else, any move is safe."
)
COMES_BACK = "Watch what happens. This position will come back."
PLAY_NOW = "Would you like to play now? (Y/N)"


class Learn(Mode):
    def __init__(self, session: Session, settings: LearnSettings) -> None:
        super().__init__(session, settings.rules)
        self._settings = settings
        # Each is the number of a lesson, and of a position in it.
        self._steps = [
            (number, step)
            for number, lesson in enumerate(() if settings.test_only else LESSONS)
            for step in range(len(lesson.games))
        ]
        self._exam = Exam(session.rng)
        self._solved: tuple[str, BoardPage] | None = None  # A right answer, shown until Enter.

    def can_go_on(self, settings: LearnSettings) -> bool:
        """`Start` in the menu does not throw away a course that is half done."""
        return settings == self._settings and bool(self._exam.questions)

    def view(self) -> View:
        keys = Keys(tuple(self.actions()))
        view = View(
            "The test", GOAL, self._card, keys, PLAY_NOW, self.numbering, (), self._progress
        )
        if self._solved:
            title, page = self._solved
            return view._replace(title=title, page=page, keys=keys._replace(enter=NEXT), prompt="")
        if not self._exam.questions:
            return view._replace(keys=keys._replace(enter=YES))
        title, page = self._lesson() if self._steps else self._test()
        heading = f"{title} ({self._progress:.0%} done). {page.status}"
        page = page._replace(heading=heading, repeats=True, pointer=self.pointer)
        keys = keys._replace(cells=CellUse.PLAY)
        return view._replace(title=title, page=page, keys=keys, prompt=self.move_prompt)

    @property
    def _card(self) -> CardPage:
        return CardPage(PASSED, PROOF, tuple(self._exam.answers))

    @property
    def _progress(self) -> float:
        if self._settings.test_only:
            return self._exam.progress
        lessons_done = 1 - len(self._steps) / sum(len(lesson.games) for lesson in LESSONS)
        return (lessons_done + self._exam.progress) / 2

    def _lesson(self) -> tuple[str, BoardPage]:
        number, step = self._steps[0]
        lesson, game = LESSONS[number], self._game
        page = BoardPage(game, f"You are O. {lesson.task}", captions=(Note(lesson.text),))
        if step == 0:
            example = explain(game, natural_move(game.position), self.numbering)
            status = f"You are O. Play cell {self.numbering.number(example.cell)}."
            page = page._replace(status=status, drawing=example.drawing)
        return f"Lesson {number + 1} of {len(LESSONS)}: {lesson.name}", page

    def _test(self) -> tuple[str, BoardPage]:
        captions = () if self._exam.answers else (Note(TEST),)
        return "The test", BoardPage(self._game, "You are O. Play a safe move.", captions=captions)

    @property
    def _game(self) -> Game:
        if not self._steps:
            return self._exam.questions[0].game
        number, step = self._steps[0]
        return parse_game(LESSONS[number].games[step])

    def own_actions(self) -> Actions:
        if self._solved:
            return {NEXT: self._go_on}
        if not self._exam.questions:
            return {YES: PlaySettings, NO: lambda: Go.QUIT}
        return {SKIP_LESSON: self._skip_lesson} if self._steps else {}

    def on_text(self, text: str) -> Next:
        if self._solved or not self._exam.questions:
            return super().on_text(text)
        return self.on_cell(self.read_cell(text))

    def on_cell(self, cell: int) -> Next:
        if self._solved:
            self._go_on()
            return None
        if not self._exam.questions:
            return super().on_cell(cell)
        title, position = self.view().title, self._game.position
        self.check_free(position, cell)
        self.pointer = None
        game, in_lesson = self._game.play(cell), bool(self._steps)
        is_right = is_best(position, cell) if in_lesson else self._exam.answer(cell)
        if is_right:
            del self._steps[:1]
            self._show_solved(title, game, "Right!" if in_lesson else "Safe!")
        elif outcome_of(position, cell) is Outcome.WIN:
            self.say(TOO_SLOW)
        else:
            self.say(WATCH_AND_RETRY if in_lesson else COMES_BACK, Tone.ERROR)
            is_example = in_lesson and self._steps[0][1] == 0  # Its answer has been given.
            return Variation(self.session, game, Secret(None if is_example else position), WRONG)
        return None

    def _show_solved(self, title: str, game: Game, praise: str) -> None:
        why = explain(game, game.moves[-1], self.numbering)
        page = BoardPage(game, f"{praise} Press Enter to go on.", praise, repeats=True)
        drawing = None if game.position.is_over else why.drawing
        self._solved = title, page._replace(captions=(Note(why.sentence),), drawing=drawing)

    def _go_on(self) -> None:
        self._solved = None

    def _skip_lesson(self) -> None:
        self.pointer = None
        self._steps = [step for step in self._steps if step[0] != self._steps[0][0]]
