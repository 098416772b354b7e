"""The course: five lessons, and then a test that proves that the learner cannot be beaten."""

from __future__ import annotations

from tictactoe.coach.course import LESSONS, Exam
from tictactoe.coach.explanation import Drawing, Label, explain
from tictactoe.coach.reasons import natural_move
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.modes.advice import Secret
from tictactoe.modes.commands import NEXT, NO, SKIP_LESSON, YES
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session
from tictactoe.modes.settings import LearnSettings, PlaySettings
from tictactoe.modes.variation import TOO_SLOW, WATCH_AND_RETRY, WRONG, Variation
from tictactoe.modes.view import BoardPage, CardPage, CellUse, Keys, ScoreRow, Tone, View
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
        self._solved: View | None = None  # A right answer, which is shown until Enter.

    def can_go_on(self, settings: LearnSettings) -> bool:
        """`Start` in the menu does not throw away a course that is half done."""
        return settings == self._settings and bool(self._exam.questions)

    def view(self, cursor: int | None) -> View:
        keys = Keys(tuple(self.actions()))
        if self._solved:
            return self._solved._replace(keys=keys._replace(enter=NEXT))
        if not self._exam.questions:
            card = CardPage(PASSED, PROOF, tuple(self._exam.answers))
            return View("The test", GOAL, card, keys, PLAY_NOW, self.numbering)
        title, page, score = self._lesson() if self._steps else self._test()
        page = page._replace(heading=f"{title}. {page.status}", repeats=True)
        keys = keys._replace(cells=CellUse.PLAY)
        return View(title, GOAL, page, keys, self.move_prompt, self.numbering, score)

    def _lesson(self) -> tuple[str, BoardPage, tuple[ScoreRow, ...]]:
        number, step = self._steps[0]
        lesson, game = LESSONS[number], self._game
        page = BoardPage(game, f"You are O. {lesson.task}", captions=(lesson.text,))
        if step == 0:
            cell = natural_move(game.position)
            lines, labels, _ = explain(game, cell, self.numbering).drawing or Drawing()
            kept = [(other, label._replace(order=None)) for other, label in labels if other != cell]
            drawing = Drawing(lines, (*kept, (cell, Label(None, "here"))))
            page = page._replace(status='You are O. Play the cell marked "here".', drawing=drawing)
        score = ScoreRow("Position", step + 1), ScoreRow("Out of", len(lesson.games))
        return f"Lesson {number + 1} of {len(LESSONS)}: {lesson.name}", page, score

    def _test(self) -> tuple[str, BoardPage, tuple[ScoreRow, ...]]:
        done, waiting = len(self._exam.answers), len(self._exam.questions)
        status = f"You are O. Play a safe move. ({done} done, at least {waiting} to go)"
        page = BoardPage(self._game, status, captions=() if done else (TEST,))
        return "The test", page, (ScoreRow("Done", done), ScoreRow("To go", waiting))

    @property
    def _game(self) -> Game:
        if not self._steps:
            return self._exam.questions[0]
        number, step = self._steps[0]
        return parse_game(LESSONS[number].games[step])

    def own_actions(self, cursor: int | None) -> Actions:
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
        asked, position = self.view(None), self._game.position
        self.check_free(position, cell)
        game, in_lesson = self._game.play(cell), bool(self._steps)
        is_right = is_best(position, cell) if in_lesson else self._exam.answer(cell)
        if is_right:
            del self._steps[:1]
            self._show_solved(asked, game, "Right!" if in_lesson else "Safe!")
        elif outcome_of(position, cell) is Outcome.WIN:
            self.say(TOO_SLOW)
        else:
            self.say(WATCH_AND_RETRY if in_lesson else COMES_BACK, Tone.ERROR)
            return Variation(self.session, game, Secret(position), WRONG)
        return None

    def _show_solved(self, asked: View, game: Game, praise: str) -> None:
        sentence, drawing, _ = explain(game, game.moves[-1], self.numbering)
        status = f"{praise} Press Enter to go on."
        page = BoardPage(game, status, praise, repeats=True, captions=(sentence,), drawing=drawing)
        self._solved = asked._replace(page=page, prompt="")

    def _go_on(self) -> None:
        self._solved = None

    def _skip_lesson(self) -> None:
        self._steps = [step for step in self._steps if step[0] != self._steps[0][0]]
