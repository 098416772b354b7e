"""All that a front end is told: one picture of how things stand, and the events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from tictactoe.coach.explanation import Drawing
from tictactoe.coach.five_rules import CourseRule
from tictactoe.coach.judging import JudgedMove
from tictactoe.coach.star import Star
from tictactoe.coach.tree import Tree, TreePath
from tictactoe.coach.tree_steps import Progress
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.modes.commands import NO, Command
from tictactoe.solver.verdict import Outcome


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    ERROR = "error"
    TITLE = "title"
    RULE = "key"
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


@dataclass(frozen=True)
class Note:
    """Words, with a tone for their first line. As an event, they stay until the next key."""

    text: str = ""
    tone: Tone = Tone.PLAIN
    dialogue_only: bool = False  # The screen shows the same thing in another way.
    screen_only: bool = False


STAR = "★"  # In a note, it stands for the star among the hints.
NOTHING = Note()


class Caption(NamedTuple):
    """What is said beside a board. There is room for three things, in this order."""

    event: Note = NOTHING  # What just happened.
    remark: Note = NOTHING  # What it means.
    advice: Note = NOTHING  # What to do.


NO_CAPTION = Caption()


class ScoreRow(NamedTuple):
    """One count of the score, such as the ties."""

    label: str
    points: int
    mark: Mark | None = None


def score_text(score: tuple[ScoreRow, ...]) -> str:
    """`Score: You (O) 0, Computer (X) 2, Ties 1`"""
    parts = []
    for row in score:
        name = f"{row.label} ({row.mark})" if row.mark else row.label
        parts.append(f"{name} {row.points}")
    return f"Score: {', '.join(parts)}"


class GameEnded(NamedTuple):
    """A game to print, with its result in words."""

    game: Game
    result: str
    numbering: Numbering
    score: tuple[ScoreRow, ...]


class HelpWanted:
    """The front end should show the help."""


class Hints(NamedTuple):
    """What each free cell is worth, as far as that is known."""

    outcomes: Mapping[int, Outcome]  # A cell is missing until it is solved.
    star: Star | None  # It is found after the outcomes.
    digits: str  # The assessment, with `?` for a cell that is not solved yet.

    @property
    def is_complete(self) -> bool:
        return "?" not in self.digits

    @property
    def starred(self) -> Sequence[int]:
        return self.star.cells if self.star else ()


class Timeline(NamedTuple):
    """A whole game, those of its moves that have been judged, and the one being looked at."""

    game: Game
    judged: Mapping[int, JudgedMove]
    ply: int
    voice: Voice

    @property
    def is_faultless(self) -> bool:
        return len(self.judged) == len(self.game.moves) and not self.mistakes

    @property
    def is_at_deciding_move(self) -> bool:
        """Whether the game is over, and no later move changed its outcome."""
        is_known = self.game.position.is_over and len(self.judged) == len(self.game.moves)
        return is_known and self.ply == max(self.mistakes, default=None)

    @property
    def mistakes(self) -> dict[int, JudgedMove]:
        """By ply, in order."""
        moves = sorted(self.judged.items())
        return {ply: move for ply, move in moves if move.judgement.changes_outcome}


@dataclass(frozen=True)
class BoardPage:
    """A board, and the words that go with it."""

    game: Game
    status: str  # One short line: whose turn it is, or the result.
    heading: str = ""  # What the dialogue says under a new board, if the prompt is not enough.
    screen_only: bool = False  # The dialogue has said the same in other ways.
    caption: Caption = NO_CAPTION
    result: Outcome | None = None  # For the person, if the status is the end of a game.
    pointer: int | None = None
    hints: Hints | None = None
    drawing: Drawing | None = None  # The screen shows it in place of the game and the hints.
    timeline: Timeline | None = None

    @property
    def shown_game(self) -> Game:
        return self.drawing.game if self.drawing else self.game


class CardPage(NamedTuple):
    """The five rules, at the end of the course."""

    heading: str
    text: str
    examples: tuple[tuple[CourseRule, Position], ...]  # Each with a small board where it fits.


class MenuChoice(NamedTuple):
    """One word of the menu, such as "Easy"."""

    label: str
    meaning: str
    is_chosen: bool


class MenuRow(NamedTuple):
    """One thing to choose, such as the opponent."""

    name: str
    choices: tuple[MenuChoice, ...]

    @property
    def chosen(self) -> MenuChoice:
        return next(choice for choice in self.choices if choice.is_chosen)


class MenuPage(NamedTuple):
    """The choices that apply, and the command that gives the same game."""

    rows: tuple[MenuRow, ...]
    command_line: str


class TreePage(NamedTuple):
    tree: Tree
    voice: Voice
    words: str  # About the chosen board.
    printed: TreePath  # The dialogue shows one board at a time, which is this one.
    progress: Progress | None = None  # Only while it is worked out.


Page = BoardPage | MenuPage | CardPage | TreePage


Event = Note | GameEnded | HelpWanted


class CellUse(Enum):
    """What it does to pick a cell, or to type a number."""

    NOTHING = auto()
    PLAY = auto()
    PLAY_UNASKED = auto()  # It plays, though the page is about something else and has no cursor.
    PLAY_LATER = auto()  # It is the person's game, but not their move.
    TAKE_OVER = auto()  # It plays, in a game that was only being watched.
    GO_TO_MOVE = auto()
    GO_ON = auto()  # In a line that is only shown, it names the next move.
    CHOOSE = auto()  # A move in a row of the tree.


@dataclass(frozen=True)
class Keys:
    """What works now. The key bar and the help are both made from this."""

    commands: tuple[Command, ...]
    cells: CellUse = CellUse.NOTHING
    enter: Command | None = None
    escape: Command | None = None
    arrows: tuple[Command, Command] | None = None  # For back, and for forward.
    steps: tuple[Command, Command] | None = None  # The same, for PageUp and PageDown.
    featured: tuple[Command, ...] = ()  # The key bar has those of them that work.
    arrows_do: str = ""  # A word for the key bar, if the arrows are the main keys.
    explains_cells: bool = False  # `why 5` can be typed.

    def words_of(self, *commands: Command) -> list[str]:
        """Of those that work now, for a prompt."""
        return [command.word for command in commands if command in self.commands]


@dataclass(frozen=True)
class View:
    """All that is shown at one moment."""

    title: str
    goal: str  # The first line of the help.
    page: Page
    keys: Keys
    prompt: str  # What the dialogue asks. With none, it goes on without waiting.
    numbering: Numbering
    score: tuple[ScoreRow, ...] = ()
    progress: float | None = None  # Through the course, from 0 to 1.
    hints_are_on: bool = False  # Then the help explains them.

    @property
    def question(self) -> str:
        """The prompt, if its answer is yes or no."""
        return self.prompt if NO in self.keys.commands else ""

    @property
    def takes_move(self) -> bool:
        return self.keys.cells is CellUse.PLAY

    @property
    def has_cursor(self) -> bool:
        return self.keys.cells in (CellUse.PLAY, CellUse.TAKE_OVER)
