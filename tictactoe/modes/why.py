"""The question "why?" in a game: which cell it is about, and its answer."""

from collections.abc import Callable, Iterator

from tictactoe.coach.explanation import Explanation
from tictactoe.modes.advice import Advice, notes_on
from tictactoe.modes.mode import Session, Task
from tictactoe.text import InputError


class Why:
    """A question waits for its task. Then the answer is shown, until it is hidden."""

    def __init__(
        self, session: Session, advice: Advice, as_shown: Callable[[Explanation], Explanation]
    ) -> None:
        self.answer: Explanation | None = None
        self._session, self._advice, self._as_shown = session, advice, as_shown
        self._question: int | None = None

    def ask(self, cell: int) -> None:
        game = self._advice.game
        if game.positions[0][cell]:
            raise InputError("that mark was on the board from the start, so it is not a move")
        if cell not in game.moves + game.position.legal_moves:
            raise InputError("the game is over, and that cell was never played")
        self._question, self.answer = cell, None

    def hide(self) -> None:
        self._question = self.answer = None

    def tasks(self) -> Iterator[Task]:
        if self._question is not None:
            yield from self._advice.reason_tasks(self._question)
            if found := self._advice.explanations.get(self._question):
                yield Task("answer", lambda: self._as_shown(found), self._show, instant=True)

    def _show(self, answer: Explanation) -> None:
        self._question, self.answer = None, answer
        words = "\n".join(note.text for note in notes_on(answer) if note.text)
        self._session.say(words, dialogue_only=True)
