"""Computer against computer, at a pace that a person can follow."""

from collections.abc import Iterator
from typing import Any

from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.wording import sentence
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.match.commands import FASTER, HELP, HINTS, PAUSE, QUIT, SLOWER, STEP, Command
from tictactoe.match.introduction import Introduction
from tictactoe.match.match import Match
from tictactoe.match.sitting import Sitting
from tictactoe.match.task import Task
from tictactoe.players.player import Player

DEFAULT_DELAY = 0.6
SHORTEST_DELAY = 0.02
LONGEST_DELAY = 10.0
RESULT_DELAY_FACTOR = 3  # A finished board takes longer to read than a move.


class Watch(Match):
    def __init__(
        self,
        sitting: Sitting,
        start: Game,
        *,
        x: Player,
        o: Player,
        games: int | None,
        delay: float,
        hints: bool = False,
        narrate: bool = True,
    ) -> None:
        """`games` of None goes on until the person quits."""
        super().__init__(sitting, start, {Mark.X: x, Mark.O: o}, hints=hints)
        self.title = f"{x.name} against {o.name}"
        self._games = games
        self._delay = delay
        self._narrate = narrate
        self._introduction = Introduction(sitting)
        self._reason = ""
        self._game_number = 1
        self._paused = False
        self._stepping = False

    @property
    def status(self) -> str:
        of_total = f" of {self._games}" if self._games else ""
        paused = " Paused." if self._paused else ""
        return f"Game {self._game_number}{of_total}. {super().status}{paused}"

    @property
    def prompt(self) -> str:
        return "Paused. Type s to step, or p to go on:"

    @property
    def farewell(self) -> str:
        winners = self.winners
        return f"X wins: {winners[Mark.X]}, O wins: {winners[Mark.O]}, ties: {winners[None]}"

    @property
    def commands(self) -> list[Command]:
        return [PAUSE, STEP, FASTER, SLOWER, HINTS, HELP, QUIT]

    def obey(self, command: Command) -> None:
        if command is PAUSE:
            self._paused, self._stepping = not self._paused, False
        elif command is STEP:
            self._paused = self._stepping = True
        elif command is FASTER:
            self._set_delay(self._delay / 2 if self._delay / 2 >= SHORTEST_DELAY else 0)
        elif command is SLOWER:
            doubled = min(max(self._delay * 2, SHORTEST_DELAY), LONGEST_DELAY)
            self._set_delay(max(doubled, self._delay))
        else:
            super().obey(command)

    def _set_delay(self, seconds: float) -> None:
        self._delay = seconds
        self.sitting.say(f"Waiting {seconds:.3g} s a move.")

    def _next_step(self) -> Iterator[Task[Any]]:
        if self._narrate:
            yield from self._introduction.tasks()
        if self._paused and not self._stepping:
            return
        delay = 0 if self._stepping else self._delay
        if self.position.is_over:
            key = ("next game", self._game_number)
            yield Task(key, lambda: None, self._next_game, True, delay * RESULT_DELAY_FACTOR)
        for task in super()._next_step():
            yield (self._with_reason(task) if self._narrate else task)._replace(delay=delay)

    def _with_reason(self, move: Task[int]) -> Task[Any]:
        position = self.position

        def finish(reason: Reason) -> None:
            self._reason = sentence(reason, self.numbering)
            move.finish(reason.cell)

        return Task(move.key, lambda: reason_for(position, move.work()), finish, move.instant)

    def _announce(self, cell: int) -> None:
        self._stepping = False
        number = self.numbering.number(cell)
        self.sitting.say(f"{self.position.turn} plays {number}.", lasting=True)
        if self._reason:
            self.sitting.say(self._reason, lasting=True)

    def _next_game(self, _: None) -> None:
        self._stepping = False
        if self._game_number == self._games:
            self.sitting.is_over = True
            return
        self._game_number += 1
        self._begin(self.start)
        self.sitting.say(f"Game {self._game_number} begins.", lasting=True)
