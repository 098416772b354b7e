"""What all the modes of one run share."""

from collections.abc import Callable
from random import Random

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position
from tictactoe.game.rules import Rules, is_3x3
from tictactoe.modes.view import Event, Note, Tone
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.players.variety import GamesSeen


class Session:
    def __init__(
        self,
        seed: int | None = None,
        numpad: bool = False,
        make_player: Callable[[str, Rules], Player] = find_player,
    ) -> None:
        self.rng = Random(seed)
        self.events: list[Event] = []
        self.hints_on = False  # As they were last set in a game, not in a puzzle or a lesson.
        self.losses = 0  # Against the computer, on 3x3.
        self.has_opened_course = False
        # By the board that they start from. The count goes on after a visit to another mode.
        self.games_seen: dict[Position, GamesSeen] = {}
        self._numpad = numpad
        self._make_player = make_player
        self._players: list[Player] = []

    def numbering(self, rules: Rules) -> Numbering:
        return Numbering(rules, numpad=self._numpad and is_3x3(rules))

    def say(self, text: str, tone: Tone = Tone.PLAIN, *, dialogue_only: bool = False) -> None:
        self.events.append(Note(text, tone, dialogue_only=dialogue_only))

    def player(self, name: str, rules: Rules) -> Player:
        player = self._make_player(name, rules)
        self._players.append(player)
        return player

    def close(self) -> None:
        """End the players that were started."""
        while self._players:
            self._players.pop().close()
