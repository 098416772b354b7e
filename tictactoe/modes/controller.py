"""Holds the settings, the players and a stack of modes. Front ends talk to this alone."""

from collections.abc import Callable, Iterator
from random import Random

from tictactoe.game.rules import Rules
from tictactoe.modes.mode import Input, Mode, Task
from tictactoe.modes.settings import Activity, Settings
from tictactoe.modes.view import GameEnded, News, Note, Tone, View
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.text import InputError


class Controller:
    """`close` it after use, which ends any bot that it started."""

    def __init__(
        self, settings: Settings, make_player: Callable[[str, Rules], Player] = find_player
    ) -> None:
        self._make_player = make_player
        self.flags = self.settings = settings
        self.rng = Random(settings.seed)
        self.news: list[News] = []
        self.has_quit = self.has_used_menu = False
        self._players: list[Player] = []
        self._earlier_game: GameEnded | None = None
        self.activity = self._new_activity(None)
        self.stack: list[Mode] = [self.activity]  # The menu or a review goes on top.

    def close(self) -> None:
        while self._players:
            self._players.pop().close()

    # For front ends

    def view(self, cursor: int | None = None) -> View:
        return self.stack[-1].view(cursor)

    def tasks(self, cursor: int | None = None) -> Iterator[Task]:
        return iter(()) if self.has_quit else self.stack[-1].tasks(cursor)

    def handle(self, event: Input) -> None:
        try:
            self.stack[-1].handle(event)
        except InputError as error:
            self.say(f"{str(error)[0].upper()}{str(error)[1:]}.", Tone.ERROR)

    def take_news(self) -> list[News]:
        news, self.news = self.news, []
        return news

    def last_game(self) -> GameEnded | None:
        """The game to leave in the terminal."""
        return self.activity.ending() or self._earlier_game

    # For modes

    def say(
        self,
        text: str,
        tone: Tone = Tone.PLAIN,
        *,
        lasting: bool = False,
        dialogue_only: bool = False,
    ) -> None:
        self.news.append(Note(text, tone, lasting, dialogue_only))

    def open_menu(self) -> None:
        from tictactoe.modes.menu import Menu

        self.stack.append(Menu(self))

    def start(self, settings: Settings) -> None:
        previous = self.activity if settings.shares_score_with(self.settings) else None
        self._earlier_game = self.last_game()
        self.close()
        self.settings, self.has_used_menu = settings, True
        self.activity = self._new_activity(previous)
        self.stack = [self.activity]

    def quit(self) -> None:
        self.has_quit = True

    def player(self, name: str) -> Player:
        self._players.append(self._make_player(name, self.settings.rules))
        return self._players[-1]

    def _new_activity(self, previous: Mode | None) -> Mode:
        """It goes on with the score of `previous`. Only its own module is loaded, to start soon."""
        self.settings.check()
        if self.settings.activity is Activity.WATCH:
            from tictactoe.modes.watch import Watch

            return Watch(self, previous)
        if self.settings.activity is Activity.PUZZLES:
            from tictactoe.modes.puzzle import Puzzles

            return Puzzles(self, previous)
        if self.settings.activity is Activity.LEARN:
            from tictactoe.modes.learn import Learn

            if isinstance(previous, Learn) and previous.can_go_on(self.settings):
                return previous
            return Learn(self)
        from tictactoe.modes.play import Play

        return Play(self, previous)
