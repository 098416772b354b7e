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
    """A message. On a screen it goes at the next key; if `lasting`, when the board changes."""

    text: str
    tone: Tone = Tone.PLAIN
    lasting: bool = False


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

    def say(self, text: str, tone: Tone = Tone.PLAIN, *, lasting: bool = False) -> None:
        self.events.append(Note(text, tone, lasting))

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events
