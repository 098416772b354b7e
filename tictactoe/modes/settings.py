"""What to play. Each activity has its own settings, which flags or the menu fill in."""

from dataclasses import dataclass

from tictactoe.game.history import Game
from tictactoe.game.notation import format_game, parse_game
from tictactoe.game.position import Mark, cell_string, is_empty
from tictactoe.game.rules import CLASSIC, Rules, is_3x3
from tictactoe.players.roster import DEFAULT_PLAYER
from tictactoe.text import as_argument


@dataclass(frozen=True)
class PlaySettings:
    rules: Rules = CLASSIC
    opponent: str = DEFAULT_PLAYER
    two_players: bool = False
    mark: Mark = Mark.O  # With two players, the one that starts.
    first: str | None = None  # "human" or "computer". With None, the person is asked.
    opening: Game | None = None
    opening_notes: tuple[str, ...] = ()  # What was assumed in reading it.

    @property
    def players(self) -> tuple[str, ...]:
        return () if self.two_players else (self.opponent,)

    def as_words(self) -> list[str]:
        words = ["--opponent", "human" if self.two_players else self.opponent]
        if self.mark is Mark.X and not self.opening:
            words += ["--mark", "X"]
        if self.first and not self.two_players:
            words += ["--first", self.first]
        if self.opening:
            words += ["--from", *_position_words(self.opening)]
        return words


@dataclass(frozen=True)
class WatchSettings:
    rules: Rules = CLASSIC
    x: str = DEFAULT_PLAYER
    o: str = DEFAULT_PLAYER
    starts: Mark = Mark.X
    opening: Game | None = None
    opening_notes: tuple[str, ...] = ()
    games: int | None = None  # None goes on until the person quits.
    delay: float = 0.6
    rest: int = 6  # A finished game stays for so many delays, to let its lines be read.

    @property
    def players(self) -> tuple[str, ...]:
        return self.x, self.o

    def as_words(self) -> list[str]:
        words = ["watch", "--x", self.x, "--o", self.o]
        if self.opening:
            words += ["--from", *_position_words(self.opening)]
        elif self.starts is Mark.O:
            words += ["--starts", "O"]
        return words


@dataclass(frozen=True)
class PuzzleSettings:
    rules: Rules = CLASSIC
    win_in: int | None = None

    def as_words(self) -> list[str]:
        return ["puzzle", "--win-in", str(self.win_in)] if self.win_in else ["puzzle"]


@dataclass(frozen=True)
class LearnSettings:
    test_only: bool = False

    @property
    def rules(self) -> Rules:
        return CLASSIC

    def as_words(self) -> list[str]:
        return ["learn", "--test"] if self.test_only else ["learn"]


@dataclass(frozen=True)
class TreeSettings:
    opening: Game | None = None  # With None, the top is the empty board.
    opening_notes: tuple[str, ...] = ()
    listener: Mark | None = None  # Who is "you", if the board is from a person's game.

    @property
    def rules(self) -> Rules:
        return CLASSIC

    def as_words(self) -> list[str]:
        return ["tree", *_position_words(self.opening)] if self.opening else ["tree"]


# An endgame that has a win, a tie and a loss.
FIRST_TREE = TreeSettings(parse_game("1 2 3 5 7 9"))

Settings = PlaySettings | WatchSettings | PuzzleSettings | LearnSettings | TreeSettings


def tree_of_game(game: Game, listener: Mark | None) -> TreeSettings | None:
    """None unless it is a game of 3x3 that has begun."""
    position = game.position
    if not is_3x3(position.rules) or is_empty(position):
        return None
    return TreeSettings(game, listener=listener)


def command_line(settings: Settings, *, numpad: bool, hints: bool) -> str:
    """The command that gives the same game."""
    words = ["tictactoe", *settings.as_words()]
    rules = settings.rules
    if not is_3x3(rules):
        words += ["--board", f"{rules.width}x{rules.height}"]
    if rules != Rules(rules.width, rules.height):
        words += ["--line", str(rules.line)]
    if numpad and not isinstance(settings, WatchSettings):
        words.append("--numpad")
    if hints and isinstance(settings, PlaySettings | WatchSettings):
        words.append("--hints")
    return " ".join(map(as_argument, words))


def _position_words(opening: Game) -> list[str]:
    if opening.moves:
        return [format_game(opening)]
    words = [cell_string(opening.position) if opening.given_marks else "-"]
    has_equal_marks = opening.given_marks % 2 == 0
    if has_equal_marks and opening.position.turn is Mark.O:
        words += ["--turn", "O"]
    return words
