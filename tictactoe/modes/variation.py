"""Plays out what follows a move, step by step, and leaves the real game as it is."""

from collections.abc import Iterator

from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import WRONG, played, result_words, rule_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_searched_at_once
from tictactoe.game.tactics import can_be_won, threats
from tictactoe.modes.commands import DONE, NEXT, SHOW
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session, Task
from tictactoe.modes.view import BoardPage, Keys, Note, Tone, View
from tictactoe.players.unbeatable import choose_best
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome

TITLE = "What comes next"
GOAL = "This shows what follows if both sides play their best. It changes nothing."
# A tie on a large board takes long to play out, and its later moves teach nothing.
TIED_MOVES_SHOWN = 3


class Variation(Mode):
    def __init__(self, session: Session, game: Game, voice: Voice, has_rule: bool = False) -> None:
        """`game` ends in the move that it is about. After it, both sides play their best."""
        super().__init__(session, game.position.rules)
        self._game, self._voice, self._has_rule = game, voice, has_rule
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
        game, page = self._game, BoardPage(self._game, "Press Enter for the next move.")
        if self._is_at_end:
            result = result_words(game.position, self._voice)
            page = BoardPage(game, f"{result} Press Enter to go back.", result)
        if why := self._explanation:
            notes = [Note(f"{played(why.position, game.moves[-1], self._voice)} {why.words}")]
            if why.rule and self._has_rule:
                notes.append(Note(rule_words(why.rule, why.position), Tone.RULE))
            drawing = None if game.position.is_over else why.without_better().drawing
            page = page._replace(captions=tuple(notes), drawing=drawing)
        enter = DONE if self._is_at_end else NEXT
        keys = Keys(self.commands(), enter=enter, escape=DONE, arrows=(DONE, NEXT), most_featured=0)
        return View(TITLE, GOAL, page, keys, "", self.numbering)

    def own_actions(self) -> Actions:
        return {NEXT: self._next, DONE: lambda: Go.BACK}

    def on_cell(self, cell: int) -> Next:
        return self._next()

    def on_text(self, text: str) -> Next:
        return self._next() if SHOW.is_named(text) else super().on_text(text)

    def tasks(self) -> Iterator[Task]:
        game, has_begun = self._game, bool(self._explanation)

        def step() -> tuple[Explanation, bool]:
            longer = game.play(choose_best(game.position)) if has_begun else game
            is_tie = outlook(longer.position) is Outcome.DRAW
            return explain(longer, longer.moves[-1], self._voice), is_tie

        if not has_begun or (self._steps_wanted and not self._is_at_end):
            yield Task((self, game, has_begun), step, self._show, is_searched_at_once(self.rules))

    def _next(self) -> Next:
        self._steps_wanted += 1
        return Go.BACK if self._is_at_end else None

    def _show(self, step: tuple[Explanation, bool]) -> None:
        if self._explanation:
            self._steps_wanted -= 1
        self._explanation, self._is_tie = step
        self._game = self._explanation.game


def wrong_answer(session: Session, game: Game, voice: Voice, *, names_rule: bool) -> Variation:
    """A lesson, a puzzle and a retry all show how the last move of `game` fails."""
    session.say(WRONG, Tone.ERROR)
    return Variation(session, game, voice, names_rule)
