"""What every mode has: it takes inputs, lists its slow work, and gives a view."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules, fits_number_pad
from tictactoe.modes.commands import HELP, MENU, NO, QUIT, Command
from tictactoe.modes.settings import Settings
from tictactoe.modes.view import GameEnded, HelpWanted, News, Note, Tone, View
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.text import InputError, is_number, quoted


class Typed(NamedTuple):
    """A key or a line."""

    text: str


class Pointed(NamedTuple):
    """The screen's cursor was moved to a cell, or put away."""

    cell: int | None


class Picked(NamedTuple):
    """A cell that was chosen on the screen."""

    cell: int


class Chose(NamedTuple):
    """A choice in a row of the menu: its label, or the start of it."""

    row: str
    text: str


Input = Typed | Pointed | Picked | Chose


class Go(Enum):
    BACK = auto()
    TO_MENU = auto()
    QUIT = auto()


class Task(NamedTuple):
    """`work` changes nothing and may run on any thread; `finish` uses its result.

    Two tasks with the same `key` are the same job. One that is no longer listed is stale, and
    must not be finished.
    """

    key: Hashable
    work: Callable[[], Any]
    finish: Callable[[Any], Next]
    instant: bool
    # Set for a step that a person is watching: the seconds to wait before it, even if none.
    delay: float | None = None
    is_extra: bool = False  # Good to have, but nobody is made to wait for it.

    def run(self) -> None:
        self.finish(self.work())


class Session:
    """What all the modes of one run share."""

    def __init__(
        self,
        seed: int | None = None,
        numpad: bool = False,
        make_player: Callable[[str, Rules], Player] = find_player,
    ) -> None:
        self.rng = Random(seed)
        self.news: list[News] = []
        self.hints_on = False  # As they were last set in a game, not in a puzzle or a lesson.
        self.has_pointed = False  # Then nobody needs to be told about the arrows.
        self._numpad = numpad
        self._make_player = make_player
        self._players: list[Player] = []

    def numbering(self, rules: Rules) -> Numbering:
        return Numbering(rules, self._numpad and fits_number_pad(rules))

    def say(self, text: str, tone: Tone = Tone.PLAIN, **flags: bool) -> None:
        self.news.append(Note(text, tone, **flags))

    def player(self, name: str, rules: Rules) -> Player:
        self._players.append(self._make_player(name, rules))
        return self._players[-1]

    def close_players(self) -> None:
        while self._players:
            self._players.pop().close()


class Mode(ABC):
    def __init__(self, session: Session, rules: Rules) -> None:
        self.session = session
        self.rules = rules
        self.numbering = session.numbering(rules)
        self.move_prompt = f"Choose your spot {self.numbering.span}:"
        self.say = session.say
        self.hints_on = False
        self.pointer: int | None = None  # A new position forgets it.

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def own_actions(self) -> Actions:
        """The commands of this mode, the most useful first."""

    def tasks(self) -> Iterator[Task]:
        """The work that is wanted now, most urgent first. Ask again after any change."""
        return iter(())

    @property
    def farewell(self) -> str:
        """The last line that the program prints."""
        return ""

    def ending(self) -> GameEnded | None:
        """The game to leave in the terminal."""
        return None

    def actions(self) -> Actions:
        return self.own_actions() | {
            MENU: lambda: Go.TO_MENU,
            HELP: lambda: self.session.news.append(HelpWanted()),
            QUIT: lambda: Go.QUIT,
        }

    def commands(self) -> tuple[Command, ...]:
        actions = self.actions().items()
        return tuple(each if callable(do) else each._replace(is_idle=True) for each, do in actions)

    def handle(self, event: Input) -> Next:
        """Raises InputError for bad input, which changes nothing."""
        if isinstance(event, Picked):
            return self.on_cell(event.cell)
        if isinstance(event, Pointed):
            self.session.has_pointed |= event.cell is not None
            self.on_point(event.cell)
            return None
        text = event.text.strip()
        for command, action in self.actions().items():
            if command.is_named(text):
                if isinstance(action, str):
                    raise InputError(action)
                return action()
        return self.on_text(text)

    def on_point(self, cell: int | None) -> None:
        self.pointer = cell

    def on_cell(self, cell: int) -> Next:
        raise InputError("there is no move to make now")

    def on_text(self, text: str) -> Next:
        """Anything typed that is not a command."""
        if NO in self.actions():
            raise refusal(text, "an answer", "type Y or N")
        raise refusal(text, "a command", "type ? for help")

    def read_cell(self, text: str) -> int:
        if not is_number(text.removeprefix("-")):
            remedy = f"choose {self.numbering.span}, or ? for help"
            raise refusal(text, "a cell or a command", remedy)
        return self.numbering.cell(text)

    def check_free(self, position: Position, cell: int) -> None:
        if mark := position[cell]:
            number = self.numbering.number(cell)
            raise InputError(f"cell {number} is taken by {mark}: choose a free one")

    def toggle_hints(self) -> None:
        self.hints_on = not self.hints_on
        self.say(f"Hints are {'on' if self.hints_on else 'off'}.", dialogue_only=True)


# What a mode says should happen next: open another mode on top of it, start a new activity,
# go somewhere, or nothing.
Next = Mode | Settings | Go | None
Action = Callable[[], Next] | str  # What a command does, or why it can do nothing just now.
Actions = dict[Command, Action]


def refusal(text: str, expected: str, remedy: str) -> InputError:
    fault = f"{quoted(text)} is not {expected}" if text else "nothing was typed"
    return InputError(f"{fault}: {remedy}")
