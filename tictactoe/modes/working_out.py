"""Working out a small tree: its values are hidden, and come back one at a time from the bottom."""

from functools import partial

from tictactoe.coach.tree import Tree, TreePath
from tictactoe.coach.tree_wording import MINIMAX, step_words
from tictactoe.coach.voice import Voice
from tictactoe.game.position import Mark
from tictactoe.modes.commands import DONE, LAST_VALUE, NEXT_VALUE
from tictactoe.modes.inputs import Input, PickedInTree
from tictactoe.modes.mode import Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.view import Keys, TreePage, View
from tictactoe.solver.tracing import values_as_found
from tictactoe.solver.verdict import Outcome
from tictactoe.text import listed


class WorkingOut(Mode):
    def __init__(self, session: Session, tree: Tree, voice: Voice) -> None:
        super().__init__(session, tree.top.rules)
        self._tree = tree
        self._voice = voice
        self._steps: list[tuple[TreePath, Outcome]] = []
        for path, value in values_as_found(tree.top):
            # The search counts from -1 to +1, for X. The tree counts from 0 to 2, for its side.
            for_side = value if tree.side is Mark.X else -value
            self._steps.append((path, Outcome(int(for_side) + 1)))
        self._steps_done = 0

    def view(self) -> View:
        tree = self._tree
        known = dict(self._steps[: self._steps_done])
        page = TreePage(tree, self._voice, step_words(tree, known, self._voice), tree.chosen, known)
        commands = self.commands()
        keys = Keys(commands, escape=DONE, featured=(NEXT_VALUE, LAST_VALUE), arrows_do="move")
        words = keys.words_of(NEXT_VALUE, LAST_VALUE, DONE)
        return View(
            "Work it out", MINIMAX, page, keys, f"Type {listed(words, 'or')}:", self.numbering
        )

    def own_actions(self) -> Actions:
        done = self._steps_done
        step_on = partial(self._go_to, done + 1)
        step_back = partial(self._go_to, done - 1)
        return {
            NEXT_VALUE: step_on if done < len(self._steps) else "every board has its value now",
            LAST_VALUE: step_back if done else "no board has its value yet",
            DONE: lambda: Go.BACK,
        }

    def _go_to(self, steps_done: int) -> None:
        self._steps_done = steps_done
        path = self._steps[steps_done - 1][0] if steps_done else ()
        self._tree = self._tree.choose(path)

    def handle(self, event: Input) -> Next:
        if isinstance(event, PickedInTree):
            self._tree = self._tree.choose(event.path)
            return None
        return super().handle(event)
