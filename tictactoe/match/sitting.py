"""What lasts from the start of the program to its end, and the news for the front end."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    ERROR = "error"


class Note(NamedTuple):
    """A message. With `new_topic`, the messages before it are no longer worth room on a screen."""

    text: str
    tone: Tone = Tone.PLAIN
    new_topic: bool = False


class GameEnded(NamedTuple):
    game: Game
    result: str


class HelpWanted:
    pass


Event = Note | GameEnded | HelpWanted


class Sitting:
    def __init__(self, numbering: Numbering, seed: int | None = None) -> None:
        self.numbering = numbering
        self.rng = Random(seed)
        self.is_over = False
        self.events: list[Event] = []

    def say(self, text: str, tone: Tone = Tone.PLAIN, *, new_topic: bool = False) -> None:
        self.events.append(Note(text, tone, new_topic))

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events
