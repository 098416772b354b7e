"""The question "why?" in a game: which cell it is about, and its answer."""

from collections.abc import Callable, Iterator

from tictactoe.coach.explanation import Explanation
from tictactoe.game.position import Mark, Position
from tictactoe.modes.advice import Advice, notes_on
from tictactoe.modes.mode import Session, Task
from tictactoe.text import InputError

HoldsBack = Callable[[Position], bool]  # Whether the better move there is hidden.


class Why:
    """A question waits for its task. Then the answer is shown, until it is hidden."""

    def __init__(self, session: Session, advice: Advice, holds_back: HoldsBack) -> None:
        self.answer: Explanation | None = None
        self._session, self._advice, self._holds_back = session, advice, holds_back
        self._question: int | None = None

    def usual_cell(self, pointer: int | None, people: list[Mark]) -> int | None:
        """The free cell that is pointed at. Else the computer's last move, or the last of all."""
        game = self._advice.game
        if pointer in game.position.legal_moves:
            return pointer
        replies = [cell for position, cell in game.turns() if position.turn not in people]
        return replies[-1] if replies and not game.position.winner else game.last_move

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
                yield Task("answer", lambda: found, self._show, instant=True)

    def _show(self, answer: Explanation) -> None:
        answer = answer.without_better() if self._holds_back(answer.position) else answer
        self._question, self.answer = None, answer
        words = "\n".join(note.text for note in notes_on(answer) if note.text)
        self._session.say(words, dialogue_only=True)
