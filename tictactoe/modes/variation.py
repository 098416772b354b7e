"""Plays out what follows a move, step by step, and leaves the real game as it is."""

from __future__ import annotations

from collections.abc import Iterator

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.reasons import natural_move
from tictactoe.game.history import Game
from tictactoe.game.notation import state_text
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_small
from tictactoe.game.tactics import can_be_won, threats
from tictactoe.modes.advice import Secret
from tictactoe.modes.commands import DONE, NEXT, SHOW
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session, Task
from tictactoe.modes.view import BoardPage, Keys, Note, View
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome

GOAL = "This shows what follows if both sides play their best. It changes nothing."
# A tie on a large board takes long to play out, and its later moves teach nothing.
TIED_MOVES_SHOWN = 3

# What lessons and puzzles say about a wrong answer.
TOO_SLOW = "That leads to a win too, but there is a faster way. Try again."
WRONG = "Not that one."
WATCH_AND_RETRY = "Watch what happens, then try again."


class Variation(Mode):
    def __init__(self, session: Session, game: Game, secret: Secret, intro: str = "") -> None:
        """`game` ends in the move that it is about. After it, both sides play their best."""
        super().__init__(session, game.position.rules)
        self._game = game
        self._secret = secret
        self._intro = intro
        self._title = f"After {self.numbering.moves(game.position.turn.other, game.moves[-1:])}"
        self._explanation: Explanation | None = None
        self._steps_wanted = 0
        self._is_tie = False
        self._enough_moves = len(game.moves) + TIED_MOVES_SHOWN

    @property
    def _is_at_end(self) -> bool:
        position = self._game.position
        if position.is_over or not can_be_won(position):
            return True
        is_calm = not (threats(position, Mark.X) or threats(position, Mark.O))
        return self._is_tie and is_calm and len(self._game.moves) >= self._enough_moves

    def view(self) -> View:
        position, explanation = self._game.position, self._explanation
        result = state_text(position) if position.is_over else "With best play, it is a tie."
        status = (
            f"{result} Press Enter to go back."
            if self._is_at_end
            else "Press Enter for the next move."
        )
        page = BoardPage(
            self._game,
            f"{self._intro} {status}".strip(),
            heading=self._intro or (result if self._is_at_end else ""),
            captions=(Note(explanation.sentence),) if explanation else (),
            drawing=explanation.drawing if explanation and not position.is_over else None,
        )
        enter = DONE if self._is_at_end else NEXT
        keys = Keys(tuple(self.actions()), enter=enter, escape=DONE, arrows=(DONE, NEXT))
        return View(self._title, GOAL, page, keys, "", self.numbering)

    def own_actions(self) -> Actions:
        return {NEXT: self._next, DONE: lambda: Go.BACK}

    def on_cell(self, cell: int) -> Next:
        return self._next()

    def on_text(self, text: str) -> Next:
        return self._next() if SHOW.is_named(text) else super().on_text(text)

    def tasks(self) -> Iterator[Task]:
        game, numbering, secret = self._game, self.numbering, self._secret.position

        def step() -> tuple[Game, Explanation, bool]:
            longer = game.play(natural_move(game.position)) if self._explanation else game
            explanation = explain(longer, longer.moves[-1], numbering, secret)
            return longer, explanation, outlook(longer.position) is Outcome.DRAW

        if not self._explanation or (self._steps_wanted and not self._is_at_end):
            yield Task((self, game, self._explanation), step, self._show, is_small(numbering.rules))

    def _next(self) -> Next:
        self._steps_wanted += 1
        return Go.BACK if self._is_at_end else None

    def _show(self, step: tuple[Game, Explanation, bool]) -> None:
        if self._explanation:
            self._steps_wanted, self._intro = self._steps_wanted - 1, ""
        self._game, self._explanation, self._is_tie = step
