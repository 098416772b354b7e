"""The course: five lessons, and then a test that proves that the learner cannot be beaten."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tictactoe.coach.course import LESSONS, Exam
from tictactoe.coach.drawing import Drawing, Label
from tictactoe.coach.explanation import explain
from tictactoe.coach.reasons import natural_move
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.modes.commands import NEXT, NO, SKIP_LESSON, YES
from tictactoe.modes.mode import Actions, Mode, Task
from tictactoe.modes.settings import Activity, Settings
from tictactoe.modes.variation import TOO_SLOW, WATCH_AND_RETRY, WRONG, Variation
from tictactoe.modes.view import ScoreRow, Tone, View
from tictactoe.solver import is_best, outcome_of
from tictactoe.solver.verdict import Outcome

if TYPE_CHECKING:
    from tictactoe.modes.controller import Controller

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
PLAY_NOW = "Would you like to play now? (Y/N)"


class Learn(Mode):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._test_only = skips = controller.settings.test_only
        # Each is the number of a lesson, and of a position in it.
        self._steps = [
            (number, step)
            for number, lesson in enumerate(() if skips else LESSONS)
            for step in range(len(lesson.games))
        ]
        self._exam = Exam(controller.rng)
        self._solved: View | None = None  # A right answer, which is shown until Enter.

    def can_go_on(self, settings: Settings) -> bool:
        """`Start` in the menu does not throw away a course that is half done."""
        return settings.test_only == self._test_only and bool(self._exam.questions)

    def view(self, cursor: int | None) -> View:
        if self._solved:
            return self._solved._replace(commands=tuple(self.actions()))
        view = View(
            title="The test",
            goal=GOAL,
            status=PASSED,
            prompt=self.move_prompt,
            commands=tuple(self.actions()),
            numbering=self.numbering,
        )
        if not self._exam.questions:
            card = tuple(self._exam.answers)
            return view._replace(prompt=PLAY_NOW, question=PLAY_NOW, captions=(PROOF,), card=card)
        view = view._replace(game=self._game, takes_move=True, number_does="play in that cell")
        view = self._lesson_view(view) if self._steps else self._test_view(view)
        return view._replace(heading=f"{view.title}. {view.status}", repeats_board=True)

    def _lesson_view(self, view: View) -> View:
        number, step = self._steps[0]
        lesson, drawing = LESSONS[number], None
        if step == 0:
            cell = natural_move(view.game.position)
            lines, labels, _ = explain(view.game, cell, self.numbering).drawing or Drawing()
            kept = [(other, label._replace(order=None)) for other, label in labels if other != cell]
            drawing = Drawing(lines, (*kept, (cell, Label(None, "here"))))
        return view._replace(
            title=f"Lesson {number + 1} of {len(LESSONS)}: {lesson.name}",
            status='You are O. Play the cell marked "here".'
            if drawing
            else f"You are O. {lesson.task}",
            score=(ScoreRow("Position", step + 1), ScoreRow("Out of", len(lesson.games))),
            captions=(lesson.text,),
            drawing=drawing,
        )

    def _test_view(self, view: View) -> View:
        done, waiting = len(self._exam.answers), len(self._exam.questions)
        return view._replace(
            status=f"You are O. Play a safe move. ({done} done, at least {waiting} to go)",
            score=(ScoreRow("Done", done), ScoreRow("To go", waiting)),
            captions=() if done else (TEST,),
        )

    @property
    def _game(self) -> Game:
        if not self._steps:
            return self._exam.questions[0]
        number, step = self._steps[0]
        return parse_game(LESSONS[number].games[step])

    def tasks(self, cursor: int | None) -> Iterator[Task]:
        return iter(())

    def own_actions(self, cursor: int | None) -> Actions:
        if self._solved:
            return {NEXT: self._go_on}
        if not self._exam.questions:
            return {YES: self._play_now, NO: self.controller.quit}
        return {SKIP_LESSON: self._skip_lesson} if self._steps else {}

    def on_cell(self, cell: int) -> None:
        if self._solved:
            self._go_on()
        else:
            self.on_text(str(self.numbering.number(cell)))

    def on_text(self, text: str) -> None:
        asked = self.view(None)
        if not asked.takes_move:
            return super().on_text(text)
        position = asked.game.position
        cell = self.read_move(text, position)
        game, in_lesson = asked.game.play(cell), bool(self._steps)
        if is_best(position, cell) if in_lesson else self._exam.answer(cell):
            del self._steps[:1]
            self._show_solved(asked, game, "Right!" if in_lesson else "Safe!")
        elif outcome_of(position, cell) is Outcome.WIN:
            self.say(TOO_SLOW)
        else:
            self.controller.stack.append(Variation(self.controller, game, position, WRONG))
            self.say(
                WATCH_AND_RETRY
                if in_lesson
                else "Watch what happens. This position will come back.",
                Tone.ERROR,
            )
        return None

    def _show_solved(self, asked: View, game: Game, praise: str) -> None:
        sentence, drawing, _ = explain(game, game.moves[-1], self.numbering)
        self._solved = asked._replace(
            game=game,
            status=f"{praise} Press Enter to go on.",
            heading=praise,
            takes_move=False,
            number_does="",
            is_pause=True,
            on_enter=NEXT,
            captions=(sentence,),
            drawing=drawing,
        )

    def _go_on(self) -> None:
        self._solved = None

    def _skip_lesson(self) -> None:
        self._steps = [step for step in self._steps if step[0] != self._steps[0][0]]

    def _play_now(self) -> None:
        self.controller.start(self.controller.settings._replace(activity=Activity.PLAY))
