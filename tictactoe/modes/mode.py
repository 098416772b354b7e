"""What every mode has: it takes inputs, lists its slow work, and gives a view."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules
from tictactoe.modes.commands import HELP, MENU, NO, QUIT, Command
from tictactoe.modes.inputs import Input, Picked, Pointed, Typed
from tictactoe.modes.session import Session, Switch
from tictactoe.modes.settings import PlaySettings, Settings, TreeSettings
from tictactoe.modes.view import Caption, GameEnded, HelpWanted, View
from tictactoe.text import InputError, is_number, quoted


class Go(Enum):
    BACK = auto()
    TO_MENU = auto()
    TO_3X3_GAME = auto()  # From the empty board, with the person's own mark and opponent.
    QUIT = auto()


@dataclass(frozen=True)
class Task:
    """`work` changes nothing and may run on any thread; `finish` uses its result.

    Two tasks with the same `key` are the same job. One that is no longer listed is stale, and
    must not be finished.
    """

    key: Hashable
    work: Callable[[], Any]
    finish: Callable[[Any], Next]
    instant: bool  # Too quick for a person to notice, as every search on 3x3 is.
    # Set for a step that a person is watching: the seconds to wait before it, even if none.
    delay: float | None = None
    is_extra: bool = False  # Good to have, but nobody is made to wait for it.
    is_reply: bool = False  # It answers a person's move, which the screen first shows alone.

    def run(self) -> None:
        self.finish(self.work())


@dataclass(frozen=True)
class TakeOver:
    """A person plays `cell` in a game that they were watching, and goes on with these settings."""

    settings: PlaySettings
    game: Game
    cell: int


class Mode(ABC):
    def __init__(self, session: Session, rules: Rules) -> None:
        self.session = session
        self.rules = rules
        self.numbering = session.numbering(rules)
        self.move_prompt = f"Choose your spot {self.numbering.span}:"
        self.say = session.say
        self.hints = Switch()  # A game takes that of the session. Other modes have their own.

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def own_actions(self) -> Actions:
        """The commands of this mode, in the order of the help."""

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

    def tree_settings(self) -> TreeSettings | None:
        """The game on the board, for the menu's tree. A puzzle or a lesson keeps its secret."""
        return None

    def actions(self) -> Actions:
        own = self.own_actions()
        shared: Actions = {
            MENU: lambda: Go.TO_MENU,
            HELP: lambda: self.session.events.append(HelpWanted()),
            QUIT: lambda: Go.QUIT,
        }
        _check_names([*own, *shared])
        return own | shared

    def commands(self) -> tuple[Command, ...]:
        """Those that work now."""
        return tuple(command for command, action in self.actions().items() if callable(action))

    def handle(self, event: Input) -> Next:
        """Raises InputError for bad input, which changes nothing."""
        match event:
            case Typed(text):
                return self._on_typed(text.strip())
            case Picked(cell):
                return self.on_cell(cell)
            case Pointed(cell):
                self.on_point(cell)
        return None

    def _on_typed(self, text: str) -> Next:
        for command, action in self.actions().items():
            if command.is_named(text):
                if isinstance(action, str):
                    raise InputError(action)
                return action()
        return self.on_text(text)

    def on_point(self, cell: int | None) -> None:  # noqa: B027
        """Only a mode that shows a cursor needs to know."""

    def on_cell(self, cell: int) -> Next:
        raise InputError("there is no move to make now")

    def on_text(self, text: str) -> Next:
        """Anything typed that is not a command."""
        if NO in self.actions():
            raise refusal(text, "an answer", "type Y or N")
        raise refusal(text, "a command", f"type {HELP.key} for help")

    def read_cell(self, text: str) -> int:
        if not is_number(text.removeprefix("-")):
            remedy = f"choose {self.numbering.span}, or {HELP.key} for help"
            raise refusal(text, "a cell or a command", remedy)
        return self.numbering.cell(text)

    def check_free(self, position: Position, cell: int) -> None:
        if position[cell]:
            number = self.numbering.number(cell)
            raise InputError(f"cell {number} is taken by {position[cell]}: choose a free one")

    def say_in_dialogue(self, caption: Caption) -> None:
        """For a board that the dialogue has printed already."""
        for note in caption:
            if note.text:
                self.say(note.text, dialogue_only=True)

    def toggle_hints(self) -> None:
        self.hints.is_on = not self.hints.is_on
        self.say("Hints are on." if self.hints.is_on else "Hints are off.", dialogue_only=True)


# What a mode says should happen next: open another mode on top of it, start a new activity,
# go somewhere, or nothing.
Next = Mode | Settings | TakeOver | Go | None
Action = Callable[[], Next] | str  # What a command does, or why it can do nothing just now.
Actions = dict[Command, Action]


def _check_names(commands: list[Command]) -> None:
    taken: set[str] = set()
    for command in commands:
        if command.names & taken:
            raise ValueError(f"two actions share a name with {command}")
        taken |= command.names


def refusal(text: str, expected: str, remedy: str) -> InputError:
    fault = f"{quoted(text)} is not {expected}" if text else "nothing was typed"
    return InputError(f"{fault}: {remedy}")
