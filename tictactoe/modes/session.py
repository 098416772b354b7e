"""The run: what all its modes share, and what must outlast any one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tictactoe.coach.course import Course
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules, is_3x3
from tictactoe.modes.view import Event, Note, Tone
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.players.variety import GamesSeen
from tictactoe.text import BotError, InputError


@dataclass
class Switch:
    """Modes that hold the same switch cannot disagree about it."""

    is_on: bool = False


class Session:
    def __init__(
        self,
        seed: int | None = None,
        numpad: bool = False,
        make_player: Callable[[str, Rules], Player] = find_player,
        hints: bool = False,
    ) -> None:
        self.rng = Random(seed)
        self.events: list[Event] = []
        self.hints = Switch(hints)  # For games, played or watched.
        self.course: Course | None = None  # None until it is opened.
        # By the board that they start from. The count goes on after a visit to another mode.
        self.games_seen: dict[Position, GamesSeen] = {}
        self._course_rng = Random(seed)  # So that a visit to the course changes no later game.
        self._numpad = numpad
        self._make_player = make_player
        self._players: list[Player] = []

    def numbering(self, rules: Rules) -> Numbering:
        return Numbering(rules, numpad=self._numpad and is_3x3(rules))

    def say(self, text: str, tone: Tone = Tone.PLAIN, *, dialogue_only: bool = False) -> None:
        self.events.append(Note(text, tone, dialogue_only=dialogue_only))

    @property
    def unfinished_course(self) -> Course | None:
        return None if self.course and self.course.is_passed else self.course

    def begin_course(self) -> Course:
        self.course = Course(self._course_rng)
        return self.course

    def player(self, name: str, rules: Rules) -> Player:
        player = self._make_player(name, rules)
        self._players.append(player)
        return player

    def try_out(self, name: str, rules: Rules) -> None:
        """Start a player, and end it at once. Raises InputError if it cannot start."""
        try:
            self._make_player(name, rules).close()
        except BotError as error:
            raise InputError(f"the bot did not start: {error.summary}") from None

    def close(self) -> None:
        """End the players that were started."""
        while self._players:
            self._players.pop().close()
