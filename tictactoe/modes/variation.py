"""Plays out what follows a move, step by step, and leaves the real game as it is."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.line_wording import result_words, shown_move_words
from tictactoe.coach.reasons import NO_GAME, Played, best_as_played
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_3x3
from tictactoe.game.tactics import can_be_won, threats
from tictactoe.modes.commands import DONE, NEXT, SHOW, TREE
from tictactoe.modes.mode import Actions, Go, Mode, Next, Task
from tictactoe.modes.session import Session
from tictactoe.modes.view import NO_CAPTION, BoardPage, Caption, CellUse, Keys, Note, Tone, View
from tictactoe.solver import best_outcome, is_best
from tictactoe.solver.verdict import Outcome

TITLE = "What comes next"
WRONG = Note("Not that one. Watch why.", Tone.ERROR)
NOT_NEXT = "That is not the next move. Press Enter to see it."
GOAL = "This shows what follows if both sides play their best. It changes nothing."
# A tie on a large board takes long to play out, and its later moves teach nothing.
TIED_MOVES_SHOWN = 3


class Shown(NamedTuple):
    """One step of the line."""

    explanation: Explanation  # Of the last move.
    is_tie: bool  # Whether the line leads to a tie.


class Variation(Mode):
    def __init__(
        self,
        session: Session,
        game: Game,
        voice: Voice,
        played: Played = NO_GAME,
        *,
        hides_answer: bool,
        opening: Caption = NO_CAPTION,
    ) -> None:
        """`game` ends in the move that it is about. After it, both sides play their best.

        The first page also has the event and the advice of `opening`.
        """
        super().__init__(session, game.position.rules)
        self._first_game = game
        self._voice = voice.at(len(game.moves) - 1)
        self._hides_answer = hides_answer
        self._played = played
        self._opening = opening
        self._shown: Shown | None = None  # None until the first move has been explained.
        # Steps that were asked for, and are not shown yet. Each has the cell, if one was typed.
        self._wanted: list[int | None] = []
        self._enough_moves = len(game.moves) + TIED_MOVES_SHOWN

    @property
    def _game(self) -> Game:
        return self._shown.explanation.game if self._shown else self._first_game

    @property
    def _is_at_end(self) -> bool:
        position = self._game.position
        if position.is_over or not can_be_won(position):
            return True
        is_calm = not (threats(position, Mark.X) or threats(position, Mark.O))
        is_tie = self._shown is not None and self._shown.is_tie
        return is_tie and is_calm and len(self._game.moves) >= self._enough_moves

    def view(self) -> View:
        keys = Keys(
            self.commands(),
            CellUse.NOTHING if self._is_at_end else CellUse.GO_ON,
            enter=DONE if self._is_at_end else NEXT,
            escape=DONE,
            arrows=(DONE, NEXT),
        )
        return View(TITLE, GOAL, self._page(), keys, prompt="", numbering=self.numbering)

    def _page(self) -> BoardPage:
        position = self._game.position
        opening = self._opening if self._game == self._first_game else NO_CAPTION
        status = "" if opening.event.text else "Press Enter to go on."
        heading = ""
        if self._is_at_end:
            heading = result_words(position, self._voice)
            status = heading
        if not self._shown:
            return BoardPage(self._game, status, heading)
        why = self._shown.explanation
        words = shown_move_words(why.reason, self._voice, hides_answer=self._hides_answer)
        caption = opening._replace(remark=Note(words))
        drawing = None if position.is_over else why.drawing.first_step()
        return BoardPage(self._game, status, heading, caption=caption, drawing=drawing)

    def own_actions(self) -> Actions:
        # This may be the wrong answer to a puzzle, and the tree would show the right one.
        no_tree = "the tree does not open while moves are played out: first go back"
        return {NEXT: self._next, DONE: lambda: Go.BACK, TREE: no_tree}

    def on_cell(self, cell: int) -> Next:
        return self._next()

    def on_text(self, text: str) -> Next:
        if SHOW.is_named(text):
            return self._next()
        if self._is_at_end:
            return super().on_text(text)
        return self._next(self.read_cell(text))

    def _next(self, cell: int | None = None) -> Next:
        if self._is_at_end:
            return Go.BACK
        self._wanted.append(cell)
        return None

    def tasks(self) -> Iterator[Task]:
        game = self._game
        instant = is_3x3(self.rules)
        if not self._shown:
            yield Task((self, game), partial(self._explain, game), self._show, instant)
        elif self._wanted and not self._is_at_end:
            cell = self._wanted[0]
            yield Task((self, game, cell), partial(self._go_on, game, cell), self._step, instant)

    def _explain(self, game: Game) -> Shown:
        why = explain(game, game.moves[-1], self._voice, self._played)
        return Shown(why, is_tie=best_outcome(game.position) is Outcome.DRAW)

    def _go_on(self, game: Game, cell: int | None) -> Shown | None:
        """A person may name any best move. For another cell it gives None."""
        position = game.position
        if cell is None:
            cell = best_as_played(position, self._played)
        elif position[cell] or not is_best(position, cell):
            return None
        return self._explain(game.play(cell))

    def _step(self, step: Shown | None) -> None:
        del self._wanted[0]
        if step:
            self._show(step)
        else:
            self.say(NOT_NEXT, Tone.ERROR)

    def _show(self, step: Shown) -> None:
        self._shown = step


def wrong_answer(session: Session, game: Game, voice: Voice, rule: str = "") -> Variation:
    """A lesson, a puzzle and a retry all show how the last move of `game` fails."""
    opening = Caption(event=WRONG, advice=Note(rule, Tone.RULE))
    return Variation(session, game, voice, hides_answer=True, opening=opening)
