"""Plays out what follows a move, step by step, and leaves the real game as it is."""

from collections.abc import Iterator
from functools import partial

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.game_wording import result_words
from tictactoe.coach.reasons import NO_GAME, Played, best_as_played
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import played_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_3x3
from tictactoe.game.tactics import can_be_won, threats
from tictactoe.modes.commands import DONE, NEXT, SHOW, TREE
from tictactoe.modes.mode import Actions, Go, Mode, Next, Task
from tictactoe.modes.session import Session
from tictactoe.modes.view import NO_CAPTION, BoardPage, Caption, Keys, Note, Tone, View
from tictactoe.solver import best_outcome
from tictactoe.solver.verdict import Outcome

TITLE = "What comes next"
WRONG = Note("Not that one. Watch what happens.", Tone.ERROR)
GOAL = "This shows what follows if both sides play their best. It changes nothing."
# A tie on a large board takes long to play out, and its later moves teach nothing.
TIED_MOVES_SHOWN = 3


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
        self._game = game
        self._voice = voice.at(len(game.moves) - 1)
        self._hides_answer = hides_answer
        self._played = played
        self._opening = opening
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
        keys = Keys(
            self.commands(),
            enter=DONE if self._is_at_end else NEXT,
            escape=DONE,
            arrows=(DONE, NEXT),
        )
        return View(TITLE, GOAL, self._page(), keys, prompt="", numbering=self.numbering)

    def _page(self) -> BoardPage:
        position = self._game.position
        status = "Press Enter for the next move."
        heading = ""
        if self._is_at_end:
            heading = result_words(position, self._voice)
            status = f"{heading} Press Enter to go back."
        why = self._explanation
        if not why:
            return BoardPage(self._game, status, heading)
        words = why.guarded_words if self._hides_answer else why.words
        move = played_words(why.position, why.reason.cell, self._voice)
        caption = self._opening if self._game == self._first_game else NO_CAPTION
        caption = caption._replace(remark=Note(f"{move} {words}"))
        drawing = None if position.is_over else why.without_better().drawing
        return BoardPage(self._game, status, heading, caption=caption, drawing=drawing)

    def own_actions(self) -> Actions:
        # This may be the wrong answer to a puzzle, and the tree would show the right one.
        no_tree = "the tree does not open while moves are played out: first go back"
        return {NEXT: self._next, DONE: lambda: Go.BACK, TREE: no_tree}

    def on_cell(self, cell: int) -> Next:
        return self._next()

    def on_text(self, text: str) -> Next:
        return self._next() if SHOW.is_named(text) else super().on_text(text)

    def tasks(self) -> Iterator[Task]:
        has_begun = self._explanation is not None
        if not has_begun or (self._steps_wanted and not self._is_at_end):
            yield Task(
                key=(self, self._game, has_begun),
                work=partial(self._work_out, self._game, adds_a_move=has_begun),
                finish=self._show,
                instant=is_3x3(self.rules),
            )

    def _work_out(self, game: Game, *, adds_a_move: bool) -> tuple[Explanation, bool]:
        """The last move explained, and whether it leads to a tie."""
        if adds_a_move:
            game = game.play(best_as_played(game.position, self._played))
        is_tie = best_outcome(game.position) is Outcome.DRAW
        return explain(game, game.moves[-1], self._voice, self._played), is_tie

    def _next(self) -> Next:
        self._steps_wanted += 1
        return Go.BACK if self._is_at_end else None

    def _show(self, step: tuple[Explanation, bool]) -> None:
        if self._explanation:
            self._steps_wanted -= 1
        self._explanation, self._is_tie = step
        self._game = self._explanation.game


def wrong_answer(session: Session, game: Game, voice: Voice, rule: str = "") -> Variation:
    """A lesson, a puzzle and a retry all show how the last move of `game` fails."""
    opening = Caption(event=WRONG, advice=Note(rule, Tone.RULE))
    return Variation(session, game, voice, hides_answer=True, opening=opening)
