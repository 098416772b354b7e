"""The coach at one board: the pointer, the hints, "why?" and the tree. Any board can use it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tictactoe.coach.explanation import Explanation
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.game.rules import is_3x3
from tictactoe.modes import captions
from tictactoe.modes.advice import Advice
from tictactoe.modes.commands import CLOSE, SHOW, TREE, WHY, Command
from tictactoe.modes.mode import Action, Actions, Mode, Task
from tictactoe.modes.session import Session
from tictactoe.modes.tree_walk import TreeWalk
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, Caption, CellUse, Hints, Keys
from tictactoe.text import InputError

# `why 5` or `w5`, but not `why`.
WHY_WITH_A_CELL = rf"(?:{WHY.word}|{WHY.key})\s*(?P<number>-?[0-9]+)"

NOTHING_TO_REVIEW = "there is no move to review yet"

HoldsBack = Callable[[Position], bool]  # Whether the better move there is hidden.


class Coaching:
    """A new board gets a new one, so all that was about the old board is forgotten.

    A question waits for its task. Then the answer is shown, until it is hidden.
    """

    def __init__(self, session: Session, game: Game, voice: Voice, holds_back: HoldsBack) -> None:
        self.game = game
        self.advice = Advice(game, voice)
        self.pointer: int | None = None
        self.answer: Explanation | None = None
        self.last_words: captions.LastWords | None = None  # For a finished game, once it is judged.
        self._question: int | None = None
        self._session = session
        self._voice = voice
        self._holds_back = holds_back

    def following(self, game: Game, voice: Voice) -> "Coaching":
        """Itself while this is still the game on the board, and a new one after any change."""
        if game is self.game:
            return self
        return Coaching(self._session, game, voice, self._holds_back)

    # What a person does

    def point(self, cell: int | None) -> None:
        self.pointer = cell
        self.hide_answer()

    def actions(self, explain: Callable[[int], None]) -> Actions:
        """`explain` is the mode's way to `ask`. In a puzzle, asking has a price."""
        actions: Actions = {WHY: self._why_action(explain), SHOW: self._show_action()}
        if self.answer:
            actions[CLOSE] = self.hide_answer
        return actions

    def tree_action(self, cursor: int | None) -> Action:
        """It opens on the cell that was asked about, or on the free one that is pointed at."""
        cell = cursor if cursor in self.game.position.legal_moves else None
        if self.answer:
            cell = self.answer.game.last_move
        return tree_action(self._session, self.game, self._voice, cell)

    def cell_asked_in(self, text: str) -> int | None:
        """The cell of `why 5`. None for any other text."""
        question = re.fullmatch(WHY_WITH_A_CELL, text.lower())
        return self._voice.numbering.cell(question["number"]) if question else None

    def ask(self, cell: int) -> None:
        fault = self._why_not(cell)
        if fault:
            raise InputError(fault)
        self._question = cell
        self.answer = None

    def hide_answer(self) -> None:
        self._question = None
        self.answer = None

    def _why_not(self, cell: int) -> str | None:
        if self.game.positions[0][cell]:
            return "that mark was on the board from the start, so it is not a move"
        if cell not in self.game.moves + self.game.position.legal_moves:
            return "the game is over, and that cell was never played"
        return None

    def _why_action(self, explain: Callable[[int], None]) -> Action:
        cell = self._cell_to_explain()
        if cell is None:
            return "there is no move to explain yet"
        return self._why_not(cell) or partial(explain, cell)

    def _cell_to_explain(self) -> int | None:
        """The cell that is pointed at. Else the computer's last move, or the last of all."""
        position = self.game.position
        if self.pointer is not None:
            return self.pointer
        listener = self._voice.listener
        replies = [cell for before, cell in self.game.turns() if before.turn is not listener]
        if replies and not position.winner:
            return replies[-1]
        return self.game.last_move

    def _show_action(self) -> Action:
        why = self.answer
        if not why and self.pointer is not None:
            why = self.advice.explanations.get(self.pointer)
        if not why:
            return "no move has been explained, so there is nothing to show"
        if why.game.position.is_over:
            return "no move comes after this one"
        return partial(self._play_out, why)

    def _play_out(self, why: Explanation) -> Mode:
        self.hide_answer()
        hides_answer = self._holds_back(why.position)
        return Variation(
            self._session, why.game, self._voice, why.played, hides_answer=hides_answer
        )

    # The work

    def answer_tasks(self) -> Iterator[Task]:
        if self._question is None:
            return
        yield from self.advice.reason_tasks(self._question)
        found = self.advice.explanations.get(self._question)
        if found:
            yield Task("answer", lambda: found, self._show_answer, instant=True)

    def hint_word_tasks(self, cursor: int | None) -> Iterator[Task]:
        """What is said about the hints. It is less urgent than their digits."""
        if cursor is not None and not self.game.position[cursor]:
            for task in self.advice.reason_tasks(cursor):
                yield replace(task, is_extra=True)  # Only the screen shows its words.
        yield from self.advice.star_tasks()

    def _show_answer(self, answer: Explanation) -> None:
        answer = self._what_to_tell(answer)
        self._question = None
        self.answer = answer
        words = "\n".join(note.text for note in captions.for_answer(answer) if note.text)
        self._session.say(words, dialogue_only=True)

    def _what_to_tell(self, answer: Explanation) -> Explanation:
        if self._holds_back(answer.position):
            return answer.without_answer()
        now = self.game.position
        if not now.is_over and answer.position.turn is not now.turn:
            return answer.without_better()  # A better move would look like advice for this turn.
        return answer

    # What is shown

    def hint_caption(self, undos: int = 0) -> Caption:
        knows_rules = self._session.course is not None
        return captions.for_hints(self.advice, self.pointer, knows_rules=knows_rules, undos=undos)

    def answer_page(self, answer: Explanation, hints: Hints | None) -> BoardPage:
        number = self._voice.numbering.number(answer.game.moves[-1])
        return BoardPage(
            self.game,
            status=f"Cell {number}",
            screen_only=True,
            caption=captions.for_answer(answer),
            hints=hints,
            drawing=answer.drawing,
        )


def tree_action(session: Session, game: Game, voice: Voice, cell: int | None) -> Action:
    if not is_3x3(game.position.rules):
        return "the tree is for 3x3 only: on this board it would be too large"
    return partial(TreeWalk, session, game, voice, cell)


def answer_keys(commands: tuple[Command, ...], cells: CellUse) -> Keys:
    """The keys while an answer is shown."""
    enter = SHOW if SHOW in commands else CLOSE
    return Keys(commands, cells, enter=enter, escape=CLOSE, featured=(TREE,), explains_cells=True)
