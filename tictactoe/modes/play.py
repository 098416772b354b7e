"""A person's games: who goes first, and whether to play again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tictactoe.coach.judging import Mistake, lesson
from tictactoe.coach.wording import mistake_sentence
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.modes.commands import HINTS, NO, REVIEW, UNDO, YES
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Actions, Mode, Task
from tictactoe.modes.settings import Activity, Settings
from tictactoe.modes.view import View
from tictactoe.solver import solves_instantly
from tictactoe.text import InputError

if TYPE_CHECKING:
    from tictactoe.modes.controller import Controller

GO_FIRST = "Would you like to go first? (Y/N)"
PLAY_AGAIN = "Play again? (Y/N)"
EASIER = "Would you like an easier game? Press m for the menu."
GAMES_BEFORE_MENTIONING_EASIER = 3


class Play(MatchMode):
    def __init__(self, controller: Controller, previous: Mode | None) -> None:
        settings, mark = controller.settings, controller.settings.mark
        is_alone = settings.activity is Activity.PLAY
        self._opponent = controller.player(settings.opponent) if is_alone else None
        seats = {mark: None, mark.other: self._opponent}
        match = Match(_start(settings, mark), seats, controller.rng)
        super().__init__(controller, match, hints=settings.hints)
        self._mentioned_easier = self._lesson_is_due = False
        self._goes_first: bool = True  # The last answer, which Enter repeats.
        if isinstance(previous, Play):
            match.keep_score_of(previous.match)
            self._goes_first = previous._goes_first
        self.introduce("" if controller.has_used_menu else "Welcome to tic-tac-toe!")
        if self._opponent:
            sides = f"You are {mark}. The computer is {mark.other} ({self._opponent.name})."
            self.say(sides, dialogue_only=True)
        else:
            self.say("Two players take turns at this keyboard.")
        if settings.opening and not controller.has_used_menu:
            for note in settings.opening_notes:
                self.say(note)
        self._new_game()

    def view(self, cursor: int | None) -> View:
        if self.is_waiting:
            view = self.match_view("", cursor, GO_FIRST)
            return view._replace(on_enter=YES if self._goes_first else NO, takes_first_move=True)
        if self.in_play:
            return self.match_view("", cursor)
        return self.match_view("", cursor, PLAY_AGAIN)._replace(on_enter=YES)

    def own_actions(self, cursor: int | None) -> Actions:
        hints: Actions = {HINTS: self.toggle_hints}
        if self.is_waiting:
            return {YES: partial(self._answer, True), NO: partial(self._answer, False)} | hints
        again: Actions = {} if self.in_play else {YES: self._new_game, NO: self.controller.quit}
        return again | hints | {UNDO: self.undo} | self.why_actions(cursor) | {REVIEW: self._review}

    def on_cell(self, cell: int) -> None:
        if self.is_waiting:
            self._answer(True)
        super().on_cell(cell)

    def undo(self) -> None:
        super().undo()
        self.secret = None

    def _new_game(self) -> None:
        self.secret = None
        settings, match = self.controller.settings, self.match
        if self._opponent:
            starter = settings.mark.other if settings.first == "computer" else settings.mark
            self.is_waiting = not (settings.opening or settings.first)
        else:
            starter = match.start.position.turn.other if match.position.is_over else settings.mark
        self.begin(_start(settings, starter))

    def _answer(self, goes_first: bool) -> None:
        settings = self.controller.settings
        self.begin(_start(settings, settings.mark if goes_first else settings.mark.other))
        self.is_waiting, self._goes_first = False, goes_first

    def _review(self) -> None:
        if not self.match.game.moves:
            raise InputError("there is no move to review yet")
        from tictactoe.modes.review import Review

        self.controller.stack.append(Review(self))

    def game_ended(self) -> None:
        super().game_ended()
        self._lesson_is_due = True
        opponent, winners = self._opponent, self.match.winners
        if not opponent or not opponent.is_built_in or opponent.name in ("easy", "random"):
            return
        is_stuck = (
            winners.total() >= GAMES_BEFORE_MENTIONING_EASIER and not winners[self.match.people[0]]
        )
        if is_stuck and not self._mentioned_easier:
            self._mentioned_easier = True
            self.say(EASIER)

    def next_step(self) -> Iterator[Task]:
        game = self.match.game
        if game.position.is_over and self._lesson_is_due:
            work = partial(lesson, game, self.match.people)
            yield Task(("lesson", game), work, self._teach, solves_instantly(game.position.rules))
        yield from super().next_step()

    def keep_secret(self, mistake: Mistake | None) -> None:
        """The person may look for the better move before being told it."""
        if self._lesson_is_due and mistake:
            self.secret = mistake.game.positions[mistake.ply]
        self._lesson_is_due = False

    def _teach(self, mistake: Mistake | None) -> None:
        self.keep_secret(mistake)
        winner = self.match.position.winner
        if mistake:
            words = mistake_sentence(mistake, self.numbering, hides_better=True)
            words += " Can you find a better move?"
        elif winner and winner.other in self.match.people:
            start = "the board that you gave" if self.match.game.given_marks else "the first move"
            words = f"{winner} could force a win from {start}."
        else:
            return
        self.say(f"{words} Press r to review.", lasting=True)


def _start(settings: Settings, first: Mark) -> Game:
    return settings.opening or Game.starting(Position(first=first, rules=settings.rules))
