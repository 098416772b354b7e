"""All that a front end is told: one picture of how things stand, and the news."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.modes.commands import Command
from tictactoe.solver.verdict import Verdict

if TYPE_CHECKING:
    from tictactoe.coach.drawing import Drawing
    from tictactoe.coach.judging import JudgedMove


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    ERROR = "error"


class Note(NamedTuple):
    """A message. On a screen it goes at the next key; if `lasting`, when the board changes."""

    text: str
    tone: Tone = Tone.PLAIN
    lasting: bool = False
    dialogue_only: bool = False  # The screen shows the same thing in another way.


class ScoreRow(NamedTuple):
    label: str
    points: int
    mark: Mark | None = None
    detail: str = ""


class GameEnded(NamedTuple):
    game: Game
    result: str
    numbering: Numbering
    score: tuple[ScoreRow, ...]


class HelpWanted(NamedTuple):
    pass


News = Note | GameEnded | HelpWanted


class Hints(NamedTuple):
    # An unsolved cell is missing. A win or a loss has no `plies` until its distance is known.
    verdicts: Mapping[int, Verdict]
    digits: str  # The assessment, with `?` for a cell that is not solved yet.


class Strip(NamedTuple):
    """A whole game, those of its moves that have been judged, and the one being looked at."""

    game: Game
    judged: Mapping[int, JudgedMove]
    ply: int | None = None


class Choice(NamedTuple):
    label: str
    meaning: str
    is_chosen: bool


class MenuRow(NamedTuple):
    name: str
    choices: tuple[Choice, ...]

    @property
    def chosen(self) -> Choice:
        return next(choice for choice in self.choices if choice.is_chosen)


class MenuPage(NamedTuple):
    rows: tuple[MenuRow, ...]
    command_line: str


class View(NamedTuple):
    title: str
    goal: str  # The first line of the help.
    status: str  # One short line: whose turn it is, or the result.
    prompt: str  # What the dialogue asks.
    commands: tuple[Command, ...]
    game: Game = Game.starting(Position())
    numbering: Numbering = Numbering()
    score: tuple[ScoreRow, ...] = ()
    question: str = ""
    heading: str = ""  # What the dialogue says under a new board, if the prompt is not enough.
    is_idle: bool = False  # The board is waiting for a game, so the dialogue does not print it.
    is_pause: bool = False  # It only gives time to look, which the dialogue does not need.
    repeats_board: bool = False  # The dialogue prints the board every time that it asks.
    takes_move: bool = False  # A person is to move, so the screen shows its cursor.
    takes_first_move: bool = False  # A cell that is picked answers the question too.
    number_does: str = ""  # What typing a number does, if anything.
    on_enter: Command | None = None
    on_escape: Command | None = None
    on_arrows: tuple[Command, Command] | None = None  # For back, and for forward.
    hints: Hints | None = None
    captions: tuple[str, ...] = ()  # About the board as it stands, not about what happened.
    drawing: Drawing | None = None
    strip: Strip | None = None
    menu: MenuPage | None = None  # Shown in place of the board.
    card: tuple[Game, ...] = ()  # So is this: small boards, each with its last move picked out.
