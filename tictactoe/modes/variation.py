"""Plays out what follows a move, step by step, and leaves the real game as it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.reasons import natural_move
from tictactoe.game.history import Game
from tictactoe.game.notation import state_text
from tictactoe.game.position import Mark, Position
from tictactoe.game.tactics import can_be_won, threats
from tictactoe.modes.commands import DONE, NEXT, SHOW
from tictactoe.modes.mode import Actions, Mode, Task
from tictactoe.modes.view import View
from tictactoe.solver import outlook, solves_instantly
from tictactoe.solver.verdict import Outcome

if TYPE_CHECKING:
    from tictactoe.modes.controller import Controller

# A draw on a large board takes long to play out, and its later moves teach nothing.
DRAWN_MOVES_SHOWN = 3

# What lessons and puzzles say about a wrong answer.
TOO_SLOW = "That leads to a win too, but there is a faster way. Try again."
WRONG = "Not that one."
WATCH_AND_RETRY = "Watch what happens, then try again."


class Variation(Mode):
    def __init__(
        self, controller: Controller, game: Game, secret: Position | None = None, intro: str = ""
    ) -> None:
        """`game` ends in the move that it is about. After it, both sides play their best."""
        super().__init__(controller)
        self._game = game
        self._secret = secret
        self._intro = intro
        self._title = f"After {self.numbering.moves(game.position.turn.other, game.moves[-1:])}"
        self._explanation: Explanation | None = None
        self._steps_wanted = 0
        self._is_drawn = False
        self._enough_moves = len(game.moves) + DRAWN_MOVES_SHOWN

    @property
    def _is_at_end(self) -> bool:
        position = self._game.position
        if position.is_over or not can_be_won(position):
            return True
        is_calm = not (threats(position, Mark.X) or threats(position, Mark.O))
        return self._is_drawn and is_calm and len(self._game.moves) >= self._enough_moves

    def view(self, cursor: int | None) -> View:
        position, explanation = self._game.position, self._explanation
        result = state_text(position) if position.is_over else "With best play, it is a tie."
        status = (
            f"{result} Press Enter to go back."
            if self._is_at_end
            else "Press Enter for the next move."
        )
        return View(
            title=self._title,
            goal="This shows what follows if both sides play their best. It changes nothing.",
            status=f"{self._intro} {status}".strip(),
            prompt="",
            commands=tuple(self.actions()),
            game=self._game,
            numbering=self.numbering,
            heading=self._intro or (result if self._is_at_end else ""),
            is_pause=True,
            on_enter=NEXT,
            on_escape=DONE,
            on_arrows=(DONE, NEXT),
            captions=(explanation.sentence,) if explanation else (),
            drawing=explanation.drawing if explanation else None,
        )

    def own_actions(self, cursor: int | None) -> Actions:
        return {NEXT: self._next, DONE: self.controller.stack.pop}

    def on_cell(self, cell: int) -> None:
        self._next()

    def on_text(self, text: str) -> None:
        if text.lower() in (SHOW.key, SHOW.word):
            self._next()
        else:
            super().on_text(text)

    def tasks(self, cursor: int | None) -> Iterator[Task]:
        game, numbering, secret = self._game, self.numbering, self._secret

        def step() -> tuple[Game, Explanation, bool]:
            longer = game.play(natural_move(game.position)) if self._explanation else game
            explanation = explain(longer, longer.moves[-1], numbering, secret)
            return longer, explanation, outlook(longer.position) is Outcome.DRAW

        if not self._explanation or (self._steps_wanted and not self._is_at_end):
            yield Task(
                (self, game, self._explanation), step, self._show, solves_instantly(numbering.rules)
            )

    def _next(self) -> None:
        if self._is_at_end:
            self.controller.stack.pop()
        else:
            self._steps_wanted += 1

    def _show(self, step: tuple[Game, Explanation, bool]) -> None:
        if self._explanation:
            self._steps_wanted, self._intro = self._steps_wanted - 1, ""
        self._game, self._explanation, self._is_drawn = step
