"""Holds a stack of modes, and does what each says should happen next. Front ends talk to this."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import assert_never

from tictactoe.modes.inputs import Input
from tictactoe.modes.learn import start_course
from tictactoe.modes.menu import Menu
from tictactoe.modes.mode import Go, Mode, Next, TakeOver, Task
from tictactoe.modes.play import Play
from tictactoe.modes.puzzle import Puzzles
from tictactoe.modes.session import Session
from tictactoe.modes.settings import (
    FIRST_TREE,
    LearnSettings,
    PlaySettings,
    PuzzleSettings,
    Settings,
    TreeSettings,
    WatchSettings,
)
from tictactoe.modes.tree_walk import tree_of
from tictactoe.modes.view import Event, GameEnded, Tone, View
from tictactoe.modes.watch import Watch
from tictactoe.text import InputError


class Controller:
    """`close` it after use, which ends the players that it started."""

    def __init__(self, session: Session, settings: Settings, *for_the_menu: Settings) -> None:
        self.session = session
        self.has_quit = False
        self._flags = settings
        self._settings_used = [*for_the_menu, settings]
        # The latest of each kind, so that its score outlasts a visit to another activity.
        self._latest: dict[type[Mode], Mode] = {}
        self._earlier_game: GameEnded | None = None
        self.stack: list[Mode] = [self._new_activity(settings, is_first=True)]

    @property
    def activity(self) -> Mode:
        """What the person is doing. The menu, a review or the tree goes on top of it."""
        return self.stack[0]

    def close(self) -> None:
        self.session.close()

    def view(self) -> View:
        return self.stack[-1].view()

    def tasks(self) -> Iterator[Task]:
        if not self.has_quit:
            for task in self.stack[-1].tasks():
                yield replace(task, finish=partial(self._finish, task))

    def handle(self, event: Input) -> None:
        try:
            self.follow(self.stack[-1].handle(event))
        except InputError as error:
            words = str(error).removesuffix(".")
            self.session.say(f"{words[0].upper()}{words[1:]}.", Tone.ERROR)

    def take_events(self) -> list[Event]:
        events = self.session.events
        self.session.events = []
        return events

    def last_game(self) -> GameEnded | None:
        """The game to leave in the terminal."""
        return self.activity.ending() or self._earlier_game

    def follow(self, step: Next) -> None:
        if step is Go.BACK and len(self.stack) > 1:
            self.stack.pop()
        elif step is Go.BACK or step is Go.QUIT:
            self.has_quit = True
        elif step is Go.TO_MENU:
            self._open_menu()
        elif step is Go.TO_3X3_GAME:
            self._start(self._own_3x3_game())
        elif isinstance(step, Mode):
            self._open(step)
        elif isinstance(step, TreeSettings):
            self.stack.pop()  # The menu goes. The game stays, under the tree.
            self._open(tree_of(self.session, step))
        elif isinstance(step, TakeOver):
            self._take_over(step)
        elif step is not None:
            self._start(step)

    def _open(self, mode: Mode) -> None:
        """It takes the place of an earlier mode of its kind, and of all that came from that."""
        kinds = [type(each) for each in self.stack]
        if type(mode) in kinds:
            del self.stack[kinds.index(type(mode)) :]
        self.stack.append(mode)

    def _open_menu(self) -> None:
        tree = self.activity.tree_settings() or FIRST_TREE
        self._open(Menu(self.session, self._settings_used, self._flags, tree))

    def _own_3x3_game(self) -> PlaySettings:
        played = [each for each in self._settings_used if isinstance(each, PlaySettings)]
        last = played[-1] if played else PlaySettings()
        return PlaySettings(opponent=last.opponent, mark=last.mark, first=last.first)

    def _take_over(self, step: TakeOver) -> None:
        self._start(step.settings)
        play = self.activity
        assert isinstance(play, Play)
        play.take_over(step.game, step.cell)

    def _finish(self, task: Task, result: object) -> None:
        self.follow(task.finish(result))

    def _start(self, settings: Settings) -> None:
        """If a player cannot start, it raises InputError, and nothing has changed."""
        if isinstance(settings, PlaySettings | WatchSettings):
            for name in settings.players:
                self.session.try_out(name, settings.rules)
        self._earlier_game = self.last_game()
        self.close()  # First, so that a bot which saves its files has done so when it starts again.
        self._settings_used.append(settings)
        self.stack = [self._new_activity(settings, is_first=False)]

    def _new_activity(self, settings: Settings, *, is_first: bool) -> Mode:
        """It may go on with the score of the latest activity of its kind."""
        session = self.session
        activity: Mode
        match settings:
            case PlaySettings():
                activity = Play(session, settings, self._latest.get(Play), is_first=is_first)
            case WatchSettings():
                activity = Watch(session, settings, self._latest.get(Watch), is_first=is_first)
            case PuzzleSettings():
                activity = Puzzles(session, settings, self._latest.get(Puzzles))
            case TreeSettings():
                activity = tree_of(session, settings)
            case LearnSettings():
                activity = start_course(session, settings, Go.QUIT if is_first else Go.TO_MENU)
            case _:
                assert_never(settings)
        self._latest[type(activity)] = activity
        return activity
