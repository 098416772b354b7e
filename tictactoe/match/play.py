"""A person's games: who goes first, and whether to play again."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tictactoe.coach.mistakes import Mistake, lesson
from tictactoe.coach.wording import mistake_sentence
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.match.commands import HELP, HINTS, NO, QUIT, REVIEW, UNDO, WHY, YES, Command
from tictactoe.match.introduction import Introduction
from tictactoe.match.match import Match
from tictactoe.match.review import Review
from tictactoe.match.sitting import Sitting
from tictactoe.match.task import Task
from tictactoe.players.player import Player
from tictactoe.players.simple import BLOCKER, RANDOM
from tictactoe.solver import solves_instantly

GO_FIRST = "Would you like to go first? (Y/N)"
PLAY_AGAIN = "Play again? (Y/N)"
OFFER_REVIEW = "Press r to review."
GAMES_BEFORE_MENTIONING_EASIER = 3


class Play(Match):
    def __init__(
        self,
        sitting: Sitting,
        *,
        mark: Mark,
        opponent: Player | None,
        first: Mark | None = None,
        opening: Game | None = None,
        hints: bool = False,
    ) -> None:
        """No `opponent` seats two people. Without `first` or `opening`, a lone person is asked."""
        self._mark = mark
        self._first = first
        self._opening = opening
        self._mentioned_easier = False
        self._lesson_is_due = False
        seats = {mark: None, mark.other: opponent}
        super().__init__(sitting, _empty_game(sitting, mark), seats, hints=hints)
        if opponent:
            self.title = f"against {opponent.name}"
            sides = f"You are {mark}; the computer is {mark.other} ({opponent.name})."
        else:
            self.title = "two players"
            sides = "Two players take turns at this keyboard."
        self._introduction = Introduction(
            sitting, "Welcome to tic-tac-toe!", from_empty_board=not (opening and opening.moves)
        )
        sitting.say(sides)
        self._set_up(starter=first or mark)

    @property
    def commands(self) -> list[Command]:
        if self.question == GO_FIRST:
            return [YES, NO, HINTS, HELP, QUIT]
        return [*([YES, NO] if self.question else []), HINTS, UNDO, WHY, REVIEW, HELP, QUIT]

    def obey(self, command: Command) -> None:
        if command is REVIEW:
            self._review()
        elif command not in (YES, NO):
            super().obey(command)
        elif self.question == GO_FIRST:
            self._begin(
                _empty_game(self.sitting, self._mark if command is YES else self._mark.other)
            )
        elif command is YES:
            self._set_up(starter=self._first or self.start.position.turn.other)
        else:
            self.sitting.is_over = True

    def _set_up(self, starter: Mark) -> None:
        self._begin(self._opening or _empty_game(self.sitting, starter))
        if len(self.people) == 1 and not (self._opening or self._first):
            self.question = GO_FIRST

    def _game_ended(self) -> None:
        self.question = PLAY_AGAIN
        self._lesson_is_due = True
        self._mention_easier_opponents()

    def _next_step(self) -> Iterator[Task[Any]]:
        yield from self._introduction.tasks()
        if self.position.is_over and self._lesson_is_due:
            yield Task(
                ("lesson", self.game),
                partial(lesson, self.game, self.people),
                self._teach,
                instant=solves_instantly(self.position.rules),
            )
        yield from super()._next_step()

    def _teach(self, mistake: Mistake | None) -> None:
        self._lesson_is_due = False
        winner = self.position.winner
        if mistake:
            self.sitting.say(
                f"{mistake_sentence(mistake, self.numbering)} {OFFER_REVIEW}", lasting=True
            )
        elif winner and winner.other in self.people:
            self.sitting.say(
                f"{winner} could force a win from the first move. {OFFER_REVIEW}", lasting=True
            )

    def _review(self) -> None:
        if self.game.moves:
            self.detour = Review(self)
        else:
            self.complain("there is no move to review yet")

    def _mention_easier_opponents(self) -> None:
        opponent, winners = self.seats[self._mark.other], self.winners
        if not opponent or not opponent.is_built_in or opponent is RANDOM or self._mentioned_easier:
            return
        if winners.total() >= GAMES_BEFORE_MENTIONING_EASIER and not winners[self._mark]:
            self._mentioned_easier = True
            easier = RANDOM if opponent.name in (BLOCKER.name, "lookahead:1") else BLOCKER
            self.sitting.say(f"There are easier opponents: try --opponent {easier.name}.")


def _empty_game(sitting: Sitting, first: Mark) -> Game:
    return Game.starting(Position(first=first, rules=sitting.numbering.rules))
