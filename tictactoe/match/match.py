"""The one game loop: two seats take turns. Subclasses add what happens around a game."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.notation import state_text
from tictactoe.game.position import Mark, Position
from tictactoe.match.commands import HELP, HINTS, QUIT, UNDO, WHY, YES, Command
from tictactoe.match.explainer import Explainer
from tictactoe.match.hints import Hints
from tictactoe.match.sitting import GameEnded, HelpWanted, Note, Sitting, Tone
from tictactoe.match.task import Task
from tictactoe.players.player import Player
from tictactoe.text import InputError, is_number, quoted

# None seats a person.
Seats = Mapping[Mark, Player | None]


class ScoreRow(NamedTuple):
    label: str
    points: int
    mark: Mark | None = None
    detail: str = ""


class Match(ABC):
    title = ""

    def __init__(self, sitting: Sitting, start: Game, seats: Seats, *, hints: bool = False) -> None:
        self.sitting = sitting
        self.numbering = sitting.numbering
        self.seats = seats
        self.start = start
        self.game = self._previous = start
        self.hints_on = hints
        self.question: str | None = None
        # A review, or a retry inside one, takes over as a detour until it is done.
        self.detour: Match | None = None
        self.is_done = False
        # The cell under the screen's cursor. The dialogue has none.
        self.selected: int | None = None
        self._explainer = Explainer(sitting, start)
        self._earlier_winners: Counter[Mark | None] = Counter()
        self._hints = Hints(start.position)
        self._move_seed = sitting.rng.getrandbits(64)

    def close(self) -> None:
        for player in filter(None, self.seats.values()):
            player.close()

    # What the front ends show

    @property
    def active(self) -> Match:
        """The match that the person is dealing with now."""
        return self.detour.active if self.detour and not self.detour.is_done else self

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def people(self) -> list[Mark]:
        return [mark for mark in Mark if self.seats[mark] is None]

    @property
    def in_play(self) -> bool:
        return self.question is None and not self.position.is_over

    @property
    def person_to_move(self) -> bool:
        return self.in_play and self.seats[self.position.turn] is None

    @property
    def can_show_hints(self) -> bool:
        """A person who plays gets no hints for the computer's moves."""
        return self.person_to_move or (self.in_play and not self.people)

    @property
    def hints(self) -> Hints | None:
        if not (self.hints_on and self.can_show_hints):
            return None
        if self._hints.position != self.position:
            self._hints = Hints(self.position)
        return self._hints

    @property
    def explainer(self) -> Explainer:
        if self._explainer.game is not self.game:
            self._explainer = Explainer(self.sitting, self.game)
        return self._explainer

    @property
    def aside(self) -> str | None:
        """The selected cell's reason, which goes with the hints."""
        if self.hints and self.selected is not None:
            return self.explainer.sentences.get(self.selected)
        return None

    @property
    def commentary(self) -> list[Note]:
        """Messages that belong to the board as it stands, not to something that happened."""
        return []

    @property
    def status(self) -> str:
        """One short line: whose turn it is, or the result, or the question."""
        if self.position.is_over:
            return " ".join(filter(None, [self.result(self.game), self.question]))
        if self.question:
            return self.question
        turn = self.position.turn
        if len(self.people) != 1:
            return state_text(self.position)
        return f"Your move ({turn})." if self.person_to_move else f"Computer's move ({turn})."

    @property
    def goal(self) -> str:
        return f"The first to get {self.numbering.rules.line} in a row wins."

    @property
    def prompt(self) -> str:
        return self.question or f"Choose your spot {self.numbering.span}:"

    @property
    def heading(self) -> str | None:
        """What the dialogue says above a new board, when the prompt does not say enough."""
        return self.status if len(self.people) == 2 else None

    def result(self, game: Game) -> str:
        winner = game.position.winner
        if winner is None or len(self.people) != 1:
            return state_text(game.position)
        return "You win!" if winner in self.people else "Computer wins."

    @property
    def winners(self) -> Counter[Mark | None]:
        """Games by winner, None for ties. The game on the board counts only while it is over."""
        return self._earlier_winners + Counter([self.position.winner] * self.position.is_over)

    @property
    def scoreboard(self) -> list[ScoreRow]:
        winners, rows = self.winners, []
        for mark, player in self.seats.items():
            label = "Computer" if player else "You" if len(self.people) == 1 else "Player"
            rows.append(ScoreRow(label, winners[mark], mark, player.name if player else ""))
        return [*rows, ScoreRow("Ties", winners[None])]

    @property
    def last_game(self) -> Game:
        """The game to leave in the terminal."""
        return self.game if self.game.moves else self._previous

    @property
    def farewell(self) -> str | None:
        return None

    # What a person does

    @property
    @abstractmethod
    def commands(self) -> list[Command]:
        """Those that apply now, in the order in which they are shown."""

    def submit(self, text: str) -> None:
        """Act on a typed line or a key. Bad input gets a message and changes nothing."""
        answer = text.strip().lower()
        for command in self.commands:
            if answer in (command.key, command.word):
                self.obey(command)
                return
        asked = re.fullmatch(rf"(?:{WHY.word}|{WHY.key})\s*(-?[0-9]+)", answer)
        try:
            if asked and WHY in self.commands:
                self._explain([self.numbering.cell(asked[1])])
            elif self.person_to_move and is_number(answer.removeprefix("-")):
                self.move(self.numbering.cell(answer))
            else:
                self._refuse(text.strip())
        except InputError as error:
            self.complain(str(error))

    def move(self, cell: int) -> None:
        if not self.person_to_move:
            self._refuse(str(self.numbering.number(cell)))
        elif mark := self.position[cell]:
            number = self.numbering.number(cell)
            self.complain(f"cell {number} is taken by {mark}: choose a free one")
        else:
            self._person_plays(cell)

    def obey(self, command: Command) -> None:
        if command is HINTS:
            self.hints_on = not self.hints_on
            self.sitting.say(f"Hints are {'on' if self.hints_on else 'off'}.")
        elif command is UNDO:
            self._undo()
        elif command is WHY:
            self._explain(
                [cell for cell in (self._last_reply(), self.selected) if cell is not None]
            )
        elif command is HELP:
            self.sitting.events.append(HelpWanted())
        elif command is QUIT:
            self.sitting.is_over = True

    def complain(self, fault: str) -> None:
        self.sitting.say(f"{fault[0].upper()}{fault[1:]}.", Tone.ERROR)

    def _refuse(self, text: str) -> None:
        if YES in self.commands:
            expected, remedy = "an answer", "type Y or N"
        elif self.person_to_move:
            expected, remedy = "a cell or a command", f"choose {self.numbering.span}, or ? for help"
        elif self.in_play and self.people and is_number(text):
            self.complain(f"{quoted(text)} was not played, as the computer was still thinking")
            return
        else:
            expected, remedy = "a command", "type ? for help"
        fault = f"{quoted(text)} is not {expected}" if text else "nothing was typed"
        self.complain(f"{fault}: {remedy}")

    def _last_reply(self) -> int | None:
        """The computer's last move; between two people, the last move of all."""
        replies = [cell for position, cell in self.game.turns() if self.seats[position.turn]]
        return replies[-1] if replies else self.game.last_move

    def _explain(self, cells: list[int]) -> None:
        if not cells:
            self.complain("there is no move to explain yet")
        elif any(cell not in self.game.moves + self.position.legal_moves for cell in cells):
            self.complain("the game is over, and that cell was never played")
        else:
            self.explainer.ask(cells)

    def _undo(self) -> None:
        for count in reversed(range(len(self.start.moves), len(self.game.moves))):
            if self.game.positions[count].turn in self.people:
                taken_back = self.game.moves[count:]
                self.game, self.question = self.game.rewound_to(count), None
                moves = self.numbering.moves(self.position.turn, taken_back)
                self.sitting.say(f"Took back {moves}.")
                return
        self.complain("there is no move of yours to take back")

    # What the computer does

    def tasks(self) -> Iterator[Task[Any]]:
        """The work that is wanted now, most urgent first. Ask again after any change."""
        if self.sitting.is_over:
            return
        hints = self.hints
        yield from self.explainer.answer_tasks()
        if hints:
            yield from hints.digit_tasks()
        yield from self._next_step()
        if hints and self.selected is not None:
            yield from self.explainer.preparation_tasks(self.selected)
        if hints:
            yield from hints.distance_tasks()

    def _next_step(self) -> Iterator[Task[Any]]:
        position, seed = self.position, self._move_seed
        if self.in_play and (player := self.seats[position.turn]):
            # Each move has its own generator, so a choice that is dropped half made
            # leaves no trace on later ones.
            yield Task(
                ("move", position, seed),
                lambda: player.choose(position, Random(seed)),
                self._computer_plays,
                player.is_instant(position.rules),
            )

    def _computer_plays(self, cell: int) -> None:
        self._move_seed = self.sitting.rng.getrandbits(64)
        self._announce(cell)
        self._play(cell)

    def _announce(self, cell: int) -> None:
        self.sitting.say(f"Computer plays {self.numbering.number(cell)}.")

    # The course of a game

    def _person_plays(self, cell: int) -> None:
        self._play(cell)

    def _play(self, cell: int) -> None:
        self.game = self.game.play(cell)
        if self.position.is_over:
            self.sitting.events.append(GameEnded(self.game, self.result(self.game)))
            self._game_ended()

    def _game_ended(self) -> None:  # noqa: B027 (a hook that subclasses may leave alone)
        pass

    def _begin(self, start: Game) -> None:
        self._earlier_winners, self._previous = self.winners, self.last_game
        self.start = self.game = start
        self.question = None
