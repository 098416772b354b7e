"""Computer against computer, at a pace that a person can follow."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.wording import WHY_TIES, brief_words, reason_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.modes import commands
from tictactoe.modes.commands import AGAIN, NO, PAUSE, RESUME, WHY
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session, Task
from tictactoe.modes.settings import WatchSettings
from tictactoe.modes.view import BoardPage, Note, Tone, View
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError

WATCH_AGAIN = "Watch again? (Y/N)"
PAUSED_PROMPT = "Paused. Type s to step, or p to go on:"
SHORTEST_DELAY = 0.02
LONGEST_DELAY = 10.0


class State(Enum):
    RUNNING = auto()
    PAUSED = auto()
    STEPPING = auto()  # It makes one move, and is then paused.
    FINISHED = auto()


class Watch(MatchMode):
    most_featured = 5

    def __init__(self, session: Session, settings: WatchSettings, previous: Mode | None) -> None:
        x, o = (session.player(name, settings.rules) for name in settings.players)
        start = Game.starting(Position(first=settings.starts, rules=settings.rules))
        super().__init__(session, Match(start, {Mark.X: x, Mark.O: o}, session.rng))
        if isinstance(previous, Watch) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
        self.hints_on = settings.hints and not settings.quiet
        self._settings = settings
        self._delay = settings.delay
        self._game_number = 1
        self._state = State.RUNNING
        self._log: list[str] = []
        self._is_first_activity = previous is None
        if not settings.quiet:
            self.introduce_board()

    def view(self) -> View:
        of_total = f" of {self._settings.games}" if self._settings.games else ""
        title = f"Watching game {self._game_number}{of_total}"
        if self._state is State.FINISHED:
            return self.match_view(title, WATCH_AGAIN, AGAIN)
        return self.match_view(title, PAUSED_PROMPT, PAUSE if self._is_running else RESUME)

    def board_page(self) -> BoardPage:
        page = super().board_page()
        return page if page.drawing else page._replace(log=tuple(self._log))

    def captions(self) -> Iterator[Note]:
        if self._state in (State.PAUSED, State.STEPPING):
            yield Note("Paused.", Tone.TITLE, screen_only=True)
        if self.shows_hints:
            turn = self.match.position.turn
            yield Note(f"The hints are for {turn}'s next move.", screen_only=True)
            yield from self._advice.hint_captions(self.pointer)

    @property
    def _is_running(self) -> bool:
        return self._state is State.RUNNING

    @property
    def farewell(self) -> str:
        winners = self.match.winners
        return f"X wins: {winners[Mark.X]}, O wins: {winners[Mark.O]}, ties: {winners[None]}"

    def own_actions(self) -> Actions:
        if self._state is State.FINISHED:
            return {AGAIN: lambda: self._settings, NO: lambda: Go.QUIT}
        pause, then = (PAUSE, State.PAUSED) if self._is_running else (RESUME, State.RUNNING)
        halved = self._delay / 2 if self._delay / 2 >= SHORTEST_DELAY else 0
        doubled = min(max(self._delay * 2, SHORTEST_DELAY), LONGEST_DELAY)
        coach = self.coach_actions()
        if self._is_running:
            coach[WHY] = f"first press {PAUSE.key} to pause"
        own: Actions = {
            pause: partial(self._set_state, then),
            commands.HINTS: self.toggle_hints,
            WHY: coach[WHY],
            commands.STEP: partial(self._set_state, State.STEPPING),
            commands.FASTER: partial(self._set_delay, halved),
            commands.SLOWER: partial(self._set_delay, max(doubled, self._delay)),
        }
        return own | coach

    def on_cell(self, cell: int) -> None:
        raise InputError("you are only watching: to play, press m for the menu")

    def _set_state(self, state: State) -> None:
        self._state = state
        self.on_point(None)  # That puts away any answer to "why?".

    def _end_step(self) -> None:
        if self._state is State.STEPPING:
            self._state = State.PAUSED

    def _set_delay(self, seconds: float) -> None:
        self._delay = seconds
        self.say(f"Waiting {seconds:.3g} s a move.")

    def next_step(self) -> Iterator[Task]:
        if self._state in (State.PAUSED, State.FINISHED):
            return
        position, delay = self.match.position, 0 if self._state is State.STEPPING else self._delay
        if position.is_over:
            key = ("next game", self._game_number)
            yield Task(key, lambda: None, self._next_game, True, delay * self._settings.rest)
        elif self._settings.quiet:
            yield from super().next_step()
        else:
            (move,) = super().next_step()
            move = move._replace(finish=self._show_move, delay=delay)
            yield move._replace(work=lambda: reason_for(position, move.work()))

    def _show_move(self, reason: Reason) -> None:
        self._end_step()
        move = f"{reason.position.turn} plays {self.numbering.number(reason.cell)}."
        self._log.append(f"{move} {brief_words(reason)}")
        self.say(f"{move}\n{reason_words(reason, self.voice, is_played=True)}", dialogue_only=True)
        self.play(reason.cell)
        is_perfect = all(player is UNBEATABLE for player in self.match.seats.values())
        if is_perfect and self._game_number == 1 and self.match.result is Outcome.DRAW:
            self.say(WHY_TIES, Tone.GOOD, lasting=True)

    def _next_game(self, _: None) -> Next:
        self._end_step()
        if self._game_number != self._settings.games:
            self._game_number += 1
            self._log.clear()
            self.begin(self.match.start)
            self.say(f"Game {self._game_number} begins.", dialogue_only=True)
            return None
        self._state = State.FINISHED
        return Go.QUIT if self._is_first_activity else None  # They may want the menu again.
