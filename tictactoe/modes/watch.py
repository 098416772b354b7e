"""Computer against computer, at a pace that a person can follow, stop, and turn back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import brief_words, reason_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.modes.coaching import NOTHING_TO_REVIEW, Coaching, answer_keys
from tictactoe.modes.commands import (
    AGAIN,
    FASTER,
    HINTS,
    NO,
    PAUSE,
    RESUME,
    REVIEW,
    SLOWER,
    STEP,
    STEP_BACK,
    TREE,
    WHY,
    Command,
)
from tictactoe.modes.computer_match import SelfPlay, new_match, tally
from tictactoe.modes.introduction import Introduction
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Action, Actions, Go, Mode, Next, TakeOver, Task
from tictactoe.modes.moments import Moment, Moments
from tictactoe.modes.review import Review
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings, TreeSettings, WatchSettings, tree_of_game
from tictactoe.modes.view import (
    NOTHING,
    BoardPage,
    Caption,
    CellUse,
    GameEnded,
    Keys,
    Note,
    Tone,
    View,
)
from tictactoe.text import InputError, listed

WATCH_AGAIN = "Watch again? (Y/N)"
PAUSED = "Paused."
TAKE_OVER = "Pick a cell to take over."
SHORTEST_DELAY = 0.02
LONGEST_DELAY = 10.0


class State(Enum):
    RUNNING = auto()
    PAUSED = auto()
    STEPPING = auto()  # It makes one move, and is then paused.
    FINISHED = auto()


class Watch(Mode):
    """The match is always at the newest moment. The board may show an earlier one."""

    def __init__(
        self, session: Session, settings: WatchSettings, previous: Mode | None, *, is_first: bool
    ) -> None:
        super().__init__(session, settings.rules)
        self.match: Match = new_match(session, settings)
        if isinstance(previous, Watch) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
        self.hints = session.hints
        self._settings = settings
        self._voice = Voice(self.numbering)
        self._delay: float = previous._delay if isinstance(previous, Watch) else settings.delay
        self._state = State.RUNNING
        self._moments = Moments(self._start_of_game(1))
        self._is_first_activity = is_first
        self._introduction = Introduction(session, self.match.position)
        self._last_coaching = Coaching(session, self._game, self._voice, self.match.holds_back)
        if is_first:
            for note in settings.opening_notes:
                self.say(note)

    def _start_of_game(self, number: int) -> Moment:
        words = f"Game {number} begins."
        return Moment(number, self.match.start, self.match.score(), caption=NOTHING, words=words)

    @property
    def _coaching(self) -> Coaching:
        self._last_coaching = self._last_coaching.following(self._game, self._voice)
        return self._last_coaching

    @property
    def _game(self) -> Game:
        """The one on the board."""
        return self._moments.now.game

    # What is shown

    @property
    def _shows_hints(self) -> bool:
        return self.hints.is_on and not self._game.position.is_over

    def view(self) -> View:
        title = f"Watching game {self._moments.now.game_number}"
        if self._settings.games:
            title += f" of {self._settings.games}"
        keys = self._keys()
        return View(
            title=title,
            goal=f"The first to get {self.rules.line} in a row wins.",
            page=self._page(),
            keys=keys,
            prompt=WATCH_AGAIN if self._state is State.FINISHED else self._paused_prompt(keys),
            numbering=self.numbering,
            score=self._moments.now.score,
            hints_are_on=self.hints.is_on,
        )

    def _page(self) -> BoardPage:
        hints = self._coaching.advice.hints if self._shows_hints else None
        if self._coaching.answer:
            return self._coaching.answer_page(self._coaching.answer, hints)
        position = self._game.position
        return BoardPage(
            self._game,
            status=self.match.status(position),
            screen_only=position.is_over,
            caption=self._caption(),
            result=self.match.result_of(position),
            pointer=self._coaching.pointer,
            hints=hints,
        )

    def _caption(self) -> Caption:
        is_paused = self._state in (State.PAUSED, State.STEPPING)
        event = self._moments.now.caption
        remark = self._coaching.hint_caption().remark if self._shows_hints else NOTHING
        if not is_paused:
            return Caption(event, remark)
        words = PAUSED if self._game.position.is_over else f"{PAUSED} {TAKE_OVER}"
        return Caption(event, remark, advice=Note(words, Tone.TITLE, screen_only=True))

    def _paused_prompt(self, keys: Keys) -> str:
        words = keys.words_of(STEP, STEP_BACK)
        words.append(RESUME.label)
        if not self._game.position.is_over:
            words.append("a cell to play")
        return f"{PAUSED} Type {listed(words, 'or')}:"

    def _count_words(self) -> str:
        if isinstance(self.match, SelfPlay) and self.match.position.is_over:
            return self.match.count_words()
        return ""

    def _keys(self) -> Keys:
        commands = self.commands()
        if self._state is State.RUNNING:
            return Keys(commands, enter=PAUSE, featured=(HINTS, FASTER, SLOWER))
        is_over = self._game.position.is_over
        if self._coaching.answer:
            return answer_keys(commands, CellUse.NOTHING if is_over else CellUse.PLAY_UNASKED)
        enter: Command | None = AGAIN if self._state is State.FINISHED else RESUME
        featured: tuple[Command, ...] = (HINTS, STEP, STEP_BACK, WHY, TREE)
        if self._coaching.pointer in self._game.position.legal_moves:
            enter = None  # Enter then takes over, in that cell.
            featured = (RESUME, *featured)
        cells = CellUse.NOTHING if is_over else CellUse.TAKE_OVER
        return Keys(commands, cells, enter=enter, featured=featured, explains_cells=True)

    @property
    def farewell(self) -> str:
        return tally(self.match)

    def ending(self) -> GameEnded | None:
        if self._game.moves:
            return self.match.ending_of(self._game, self.numbering, score=())
        return self.match.ending(self.numbering, score=())

    def tree_settings(self) -> TreeSettings | None:
        return tree_of_game(self._game, listener=None)

    # What a person does

    def own_actions(self) -> Actions:
        if self._state is State.FINISHED:
            return {AGAIN: lambda: self._settings, NO: lambda: Go.QUIT, **self._ways_to_look()}
        stop_or_go: Actions = {RESUME: partial(self._set_state, State.RUNNING)}
        if self._state is State.RUNNING:
            stop_or_go = {PAUSE: self._pause}
        return {
            **stop_or_go,
            STEP: partial(self._set_state, State.STEPPING),
            HINTS: self.toggle_hints,
            FASTER: self._go_faster,
            SLOWER: self._go_slower,
            **self._ways_to_look(),
        }

    def _ways_to_look(self) -> Actions:
        """Each of them pauses the game first."""
        no_way_back = "this is as far back as it goes"
        actions: Actions = {
            STEP_BACK: self._step_back if self._moments.can_go_back else no_way_back,
            REVIEW: self._review if self._game.moves else NOTHING_TO_REVIEW,
            TREE: self._coaching.tree_action(self._coaching.pointer),
            **self._coaching.actions(self._coaching.ask),
        }
        return {command: self._with_a_pause(action) for command, action in actions.items()}

    def _with_a_pause(self, action: Action) -> Action:
        def pause_then(act: Callable[[], Next]) -> Next:
            self._pause()
            return act()

        return action if isinstance(action, str) else partial(pause_then, action)

    def on_cell(self, cell: int) -> TakeOver:
        position = self._game.position
        if self._state is State.RUNNING:
            raise InputError(f"to take over, first press {PAUSE.key} to pause")
        if position.is_over:
            raise InputError(f"this game is over: press {STEP_BACK.key} to go back a move")
        self.check_free(position, cell)
        opponent = self._settings.o if position.turn is Mark.X else self._settings.x
        settings = PlaySettings(self.rules, opponent, mark=position.turn)
        return TakeOver(settings, self._game, cell)

    def on_text(self, text: str) -> Next:
        asked = self._coaching.cell_asked_in(text)
        if asked is not None:
            self._coaching.ask(asked)
            self._pause()
            return None
        if self._state is State.FINISHED:
            return super().on_text(text)
        return self.on_cell(self.read_cell(text))

    def on_point(self, cell: int | None) -> None:
        if cell is not None:
            self._pause()
        self._coaching.point(cell)

    def toggle_hints(self) -> None:
        self._coaching.hide_answer()
        super().toggle_hints()

    def _pause(self) -> None:
        if self._state is State.RUNNING:
            self._state = State.PAUSED

    def _set_state(self, state: State) -> None:
        self._state = state
        self._coaching.point(None)

    def _step_back(self) -> None:
        self._state = State.PAUSED
        self._moments.go_back()
        self._show_moment()

    def _review(self) -> Review:
        return Review(self.session, self.match, self._game)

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
        position = self._game.position
        delay = 0 if self._state is State.STEPPING else self._delay
        if position.is_over:
            delay *= self._settings.rest
        if self._moments.can_go_forward:
            return self._after_a_wait(delay, self._step_forward)
        if position.is_over:
            return self._after_a_wait(delay, self._next_game)
        move = self.match.move_task(finish=self.match.play)
        return replace(
            move,
            work=lambda: reason_for(position, move.work()),
            finish=self._play,
            delay=delay,
        )

    def _after_a_wait(self, delay: float, step: Callable[[], Next]) -> Task:
        return Task(
            key=("step", self._moments.now),
            work=lambda: None,
            finish=lambda _: step(),
            instant=True,
            delay=delay,
        )

    def _step_forward(self) -> None:
        self._moments.go_forward()
        self._show_moment()

    def _play(self, reason: Reason) -> None:
        self.match.play(reason.cell)
        moment = self._moment_after(reason)
        count = self._count_words()
        if count:
            moment = replace(moment, caption=Note(count, Tone.GOOD, screen_only=True))
        self._moments.add(moment)
        self._show_moment()
        if count:
            self.say(count, dialogue_only=True)

    def _moment_after(self, reason: Reason) -> Moment:
        before = self._moments.now
        move = f"{reason.position.turn} plays {self.numbering.number(reason.cell)}."
        brief = move
        words = move
        comments = before.comments
        comment = brief_words(reason, self._voice)
        if _is_new(comment, reason, comments):
            brief += f" {comment}"
            words += f"\n{reason_words(reason, self._voice, is_played=True)}"
            comments += (comment,)
        caption = Note(brief, screen_only=True)
        score = self.match.score()
        return Moment(before.game_number, self.match.game, score, caption, words, comments)

    def _next_game(self) -> Next:
        number = self._moments.now.game_number
        if number == self._settings.games:
            self._state = State.FINISHED
            return Go.QUIT if self._is_first_activity else None  # They may want the menu again.
        self.match.begin(self.match.start)
        self._moments.add(self._start_of_game(number + 1))
        self._show_moment()
        return None

    def _show_moment(self) -> None:
        if self._state is State.STEPPING:
            self._state = State.PAUSED
        self.say(self._moments.now.words, dialogue_only=True)
        if self._game.position.is_over:
            self.session.events.append(self.match.ending_of(self._game, self.numbering, score=()))


def _is_new(comment: str, reason: Reason, earlier: tuple[str, ...]) -> bool:
    """A game has each comment once. Only a mistake is mentioned every time."""
    is_mistake = reason.verdict.outcome is not reason.had
    return bool(comment) and (is_mistake or comment not in earlier)
