"""Working out a small tree: its values are hidden, and come back one at a time from the bottom."""

from functools import partial

from tictactoe.coach import step_wording
from tictactoe.coach.tree import Tree, TreePath
from tictactoe.coach.tree_steps import Cut, Progress, Step, progress_after, steps_of
from tictactoe.coach.tree_wording import MINIMAX
from tictactoe.coach.voice import Voice
from tictactoe.modes.commands import DONE, LAST_STEP, NEXT_STEP, PRUNE, STOP_PRUNING, Command
from tictactoe.modes.inputs import Input, PickedInTree
from tictactoe.modes.mode import Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.view import Keys, TreePage, View
from tictactoe.text import listed

OFFER = f"Press {PRUNE.key} to see alpha-beta, which may skip boards."


class WorkingOut(Mode):
    """After the steps of the search there is one more, which sums up."""

    def __init__(self, session: Session, tree: Tree, voice: Voice) -> None:
        super().__init__(session, tree.top.rules)
        self._tree = tree
        self._voice = voice
        self._start(prunes=False)

    def _start(self, *, prunes: bool) -> None:
        self._prunes = prunes
        self._steps = steps_of(self._tree, prunes=prunes)
        self._go_to(0)

    def _go_to(self, steps_done: int) -> None:
        self._steps_done = steps_done
        self._tree = self._tree.choose(self._path_of_step)

    @property
    def _is_summing_up(self) -> bool:
        return self._steps_done > len(self._steps)

    @property
    def _step(self) -> Step | None:
        """The one that was just made. None at the start, and in summing up."""
        if self._steps_done == 0 or self._is_summing_up:
            return None
        return self._steps[self._steps_done - 1]

    @property
    def _path_of_step(self) -> TreePath:
        return self._step.path if self._step else ()

    @property
    def _other_search(self) -> Command:
        return STOP_PRUNING if self._prunes else PRUNE

    # What is shown

    def view(self) -> View:
        tree = self._tree
        progress = progress_after(self._steps[: self._steps_done])
        keys = Keys(
            self.commands(),
            enter=None if self._is_summing_up else NEXT_STEP,
            escape=DONE,
            steps=(LAST_STEP, NEXT_STEP),
            featured=(self._other_search, LAST_STEP),
            arrows_do="move",
        )
        words = keys.words_of(NEXT_STEP, LAST_STEP, self._other_search, DONE)
        return View(
            title="Work it out, with alpha-beta" if self._prunes else "Work it out",
            goal=step_wording.ALPHA_BETA if self._prunes else MINIMAX,
            page=TreePage(tree, self._voice, self._words(progress), tree.chosen, progress),
            keys=keys,
            prompt=f"Type {listed(words, 'or')}:",
            numbering=self.numbering,
        )

    def _words(self, progress: Progress) -> str:
        """About the step, unless the person has chosen another board since."""
        if self._tree.chosen == self._path_of_step:
            if isinstance(self._step, Cut):
                return step_wording.cut_words(self._tree, self._step, self._voice)
            if self._is_summing_up:
                return self._summary()
            if self._prunes and self._steps_done == 0:
                return step_wording.ALPHA_BETA_BEGINS
        return step_wording.board_words(self._tree, progress, self._voice)

    def _summary(self) -> str:
        progress = progress_after(self._steps)
        if self._prunes:
            return step_wording.savings_words(progress)
        return f"{step_wording.choice_words(progress, self._voice)} {OFFER}"

    # What a person does

    def own_actions(self) -> Actions:
        step_on = partial(self._go_to, self._steps_done + 1)
        step_back = partial(self._go_to, self._steps_done - 1)
        return {
            NEXT_STEP: f"no step is left. {self._summary()}" if self._is_summing_up else step_on,
            LAST_STEP: step_back if self._steps_done else "no board has its value yet",
            self._other_search: partial(self._start, prunes=not self._prunes),
            DONE: lambda: Go.BACK,
        }

    def handle(self, event: Input) -> Next:
        if isinstance(event, PickedInTree):
            self._tree = self._tree.choose(event.path)
            return None
        return super().handle(event)
