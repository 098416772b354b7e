"""Computer against computer, at a pace that a person can follow."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import WHY_TIES, brief_words, reason_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.modes.coaching import Coaching, answer_keys
from tictactoe.modes.commands import AGAIN, FASTER, HINTS, NO, PAUSE, RESUME, SLOWER, STEP, WHY
from tictactoe.modes.introduction import Introduction
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Actions, Go, Mode, Next, Task
from tictactoe.modes.session import Session
from tictactoe.modes.settings import WatchSettings
from tictactoe.modes.view import BoardPage, CellUse, GameEnded, Keys, Note, Tone, View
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


def new_match(session: Session, settings: WatchSettings) -> Match:
    start = Game.starting(Position(first=settings.starts, rules=settings.rules))
    seats = {
        Mark.X: session.player(settings.x, settings.rules),
        Mark.O: session.player(settings.o, settings.rules),
    }
    return Match(start, seats, session.rng)


def tally(match: Match) -> str:
    winners = match.winners
    return f"X wins: {winners[Mark.X]}, O wins: {winners[Mark.O]}, ties: {winners[None]}"


def play_quietly(match: Match) -> None:
    """One whole game, with nothing to show."""
    match.begin(match.start)
    while not match.position.is_over:
        match.move_task(finish=match.play).run()


class Watch(Mode):
    def __init__(self, session: Session, settings: WatchSettings, previous: Mode | None) -> None:
        super().__init__(session, settings.rules)
        self.match: Match = new_match(session, settings)
        if isinstance(previous, Watch) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
        self.hints_on = settings.hints
        self._settings = settings
        self._voice = Voice(self.numbering)
        self._delay = settings.delay
        self._game_number = 1
        self._state = State.RUNNING
        self._log: list[str] = []
        self._is_first_activity = previous is None
        self._introduction = Introduction(session, self.match.position)
        self._coaching = self._new_coaching()

    def _new_coaching(self) -> Coaching:
        return Coaching(self.session, self.match.game, self._voice, self.match.holds_back)

    # What is shown

    @property
    def _shows_hints(self) -> bool:
        return self.hints_on and not self.match.position.is_over

    def view(self) -> View:
        title = f"Watching game {self._game_number}"
        if self._settings.games:
            title += f" of {self._settings.games}"
        return View(
            title=title,
            goal=f"The first to get {self.rules.line} in a row wins.",
            page=self._page(),
            keys=self._keys(),
            prompt=WATCH_AGAIN if self._state is State.FINISHED else PAUSED_PROMPT,
            numbering=self.numbering,
            score=self.match.score(),
        )

    def _page(self) -> BoardPage:
        hints = self._coaching.advice.hints if self._shows_hints else None
        if self._coaching.answer:
            return self._coaching.answer_page(self._coaching.answer, hints)
        return BoardPage(
            self.match.game,
            status=self.match.status(self.match.position),
            is_idle=self.match.position.is_over,
            captions=tuple(self._captions()),
            result=self.match.result,
            hints=hints,
            log=tuple(self._log),
        )

    def _captions(self) -> Iterator[Note]:
        if self._state in (State.PAUSED, State.STEPPING):
            yield Note("Paused.", Tone.TITLE, screen_only=True)
        if self._shows_hints:
            turn = self.match.position.turn
            yield Note(f"The hints are for {turn}'s next move.", screen_only=True)
            yield from self._coaching.advice.hint_captions(self._coaching.pointer)

    def _keys(self) -> Keys:
        if self._coaching.answer:
            return answer_keys(self.commands(), CellUse.NOTHING)
        if self._state is State.FINISHED:
            return Keys(self.commands(), enter=AGAIN)
        enter = PAUSE if self._state is State.RUNNING else RESUME
        return Keys(self.commands(), enter=enter, most_featured=5)

    @property
    def farewell(self) -> str:
        return tally(self.match)

    def ending(self) -> GameEnded | None:
        return self.match.ending(self.numbering, score=())

    # What a person does

    def own_actions(self) -> Actions:
        if self._state is State.FINISHED:
            return {AGAIN: lambda: self._settings, NO: lambda: Go.QUIT}
        coach = self._coaching.actions(self._coaching.ask)
        pause: Actions = {RESUME: partial(self._set_state, State.RUNNING)}
        if self._state is State.RUNNING:
            pause = {PAUSE: partial(self._set_state, State.PAUSED)}
            coach[WHY] = f"first press {PAUSE.key} to pause"
        return {
            **pause,
            HINTS: self.toggle_hints,
            WHY: coach.pop(WHY),
            STEP: partial(self._set_state, State.STEPPING),
            FASTER: self._go_faster,
            SLOWER: self._go_slower,
            **coach,
        }

    def on_cell(self, cell: int) -> None:
        raise InputError("you are only watching: to play, press m for the menu")

    def on_text(self, text: str) -> None:
        asked = self._coaching.cell_asked_in(text)
        if asked is None or self._state is State.FINISHED:
            super().on_text(text)
        else:
            self._coaching.ask(asked)

    def on_point(self, cell: int | None) -> None:
        self._coaching.point(cell)

    def toggle_hints(self) -> None:
        self._coaching.hide_answer()
        super().toggle_hints()

    def _set_state(self, state: State) -> None:
        self._state = state
        self._coaching.point(None)

    def _go_faster(self) -> None:
        halved = self._delay / 2
        self._set_delay(halved if halved >= SHORTEST_DELAY else 0)

    def _go_slower(self) -> None:
        doubled = max(self._delay * 2, SHORTEST_DELAY)
        longest = max(self._delay, LONGEST_DELAY)  # `--delay` may have given a longer one.
        self._set_delay(min(doubled, longest))

    def _set_delay(self, seconds: float) -> None:
        self._delay = seconds
        self.say(f"Waiting {seconds:.3g} s a move.")

    # What the computer does

    def tasks(self) -> Iterator[Task]:
        yield from self._introduction.tasks()
        yield from self._coaching.answer_tasks()
        if self._shows_hints:
            yield from self._coaching.advice.digit_tasks()
        if self._state in (State.RUNNING, State.STEPPING):
            yield self._next_step()
        if self._shows_hints:
            yield from self._coaching.hint_word_tasks(self._coaching.pointer)

    def _next_step(self) -> Task:
        position = self.match.position
        delay = 0 if self._state is State.STEPPING else self._delay
        if position.is_over:
            return Task(
                key=("next game", self._game_number),
                work=lambda: None,
                finish=lambda _: self._next_game(),
                instant=True,
                delay=delay * self._settings.rest,
            )
        move = self.match.move_task(finish=self.match.play)
        return replace(
            move,
            work=lambda: reason_for(position, move.work()),
            finish=self._show_move,
            delay=delay,
        )

    def _end_step(self) -> None:
        if self._state is State.STEPPING:
            self._state = State.PAUSED

    def _show_move(self, reason: Reason) -> None:
        self._end_step()
        move = f"{reason.position.turn} plays {self.numbering.number(reason.cell)}."
        self._log.append(f"{move} {brief_words(reason)}")
        self.say(f"{move}\n{reason_words(reason, self._voice, is_played=True)}", dialogue_only=True)
        self.match.play(reason.cell)
        self._coaching = self._new_coaching()
        ending = self.ending()
        if ending and self.match.position.is_over:
            self.session.news.append(ending)
        is_perfect = all(player is UNBEATABLE for player in self.match.seats.values())
        if is_perfect and self._game_number == 1 and self.match.result is Outcome.DRAW:
            self.say(WHY_TIES, Tone.GOOD, lasting=True)

    def _next_game(self) -> Next:
        self._end_step()
        if self._game_number == self._settings.games:
            self._state = State.FINISHED
            return Go.QUIT if self._is_first_activity else None  # They may want the menu again.
        self._game_number += 1
        self._log.clear()
        self.match.begin(self.match.start)
        self._coaching = self._new_coaching()
        self.say(f"Game {self._game_number} begins.", dialogue_only=True)
        return None
