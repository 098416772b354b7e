"""The menu: one page of choices, which make the settings of a new game."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from tictactoe.coach.puzzles import longest_puzzle
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import SHORTEST_LINE, Rules, is_searched_at_once
from tictactoe.modes.commands import CLOSE, MENU, START
from tictactoe.modes.mode import Actions, Chose, Go, Input, Mode, Next, Session, Task, refusal
from tictactoe.modes.settings import (
    LearnSettings,
    PlaySettings,
    PuzzleSettings,
    Settings,
    WatchSettings,
    command_line,
)
from tictactoe.modes.view import Keys, MenuChoice, MenuPage, MenuRow, View
from tictactoe.players.roster import DEFAULT_PLAYER, LEVELS, describe, title_of, why_not
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted, listed

PROMPT = "Start or Back [Start]:"
TWO_PLAYERS = "Two people take turns at this keyboard."
LEARN = "Learn five rules. With them, nobody can beat you."
LESSONS = "Five rules and the fork, one at a time. Then the test."
TEST = "Can you stop every trap?"
BOARDS = [(3, 3), (4, 4), (5, 5), (6, 5), (6, 6)]


class Option(NamedTuple):
    label: str
    meaning: str
    settings: Settings  # What picking it gives.


Rows = dict[str, list[Option]]


class Menu(Mode):
    """Only the choices that apply are on the page. Nothing changes until `Start`."""

    def __init__(self, session: Session, used: list[Settings], flags: Settings) -> None:
        """It opens on the last of the settings `used`. What the `flags` named stays on offer."""
        super().__init__(session, used[-1].rules)
        self._flags = flags
        self._play, self._watch = PlaySettings(), WatchSettings()
        self._puzzles, self._learn = PuzzleSettings(), LearnSettings()
        self._outlooks: dict[Rules, Outcome] = {}
        self.hints_on = session.hints_on
        for settings in used:
            self._pick(settings)

    def view(self) -> View:
        rows = []
        for name, options in self._rows().items():
            choices = [
                MenuChoice(each.label, each.meaning, each.settings == self._draft)
                for each in options
            ]
            if len(choices) > 1:
                rows.append(MenuRow(name, tuple(choices)))
        numbering = self.session.numbering(self._draft.rules)
        page = MenuPage(tuple(rows), command_line(self._draft, numbering.numpad))
        keys = Keys(self.commands(), enter=START, escape=CLOSE)
        return View("Menu", "Choose what to play.", page, keys, PROMPT, Numbering())

    def actions(self) -> Actions:
        return {key: action for key, action in super().actions().items() if key is not MENU}

    def own_actions(self) -> Actions:
        return {START: lambda: self._draft, CLOSE: lambda: Go.BACK}

    def handle(self, event: Input) -> Next:
        if not isinstance(event, Chose):
            return super().handle(event)
        options, text = self._rows()[event.row], event.text.strip()
        found = [each for each in options if each.label.lower() == text.lower()] or [
            each for each in options if each.label.lower().startswith(text.lower())
        ]
        if len(found) != 1:
            labels = listed((each.label for each in options), "or")
            raise refusal(text, "one of the choices", f"type {labels}")
        self._pick(found[0].settings)
        return None

    def on_text(self, text: str) -> Next:
        if not MENU.is_named(text):
            raise refusal(text, "a command", "choose Start or Back")
        return Go.BACK

    def tasks(self) -> Iterator[Task]:
        for options in self._rows().values():
            for rules in (each.settings.rules for each in options):
                if rules not in self._outlooks:
                    solve = partial(_first_players_outlook, rules)
                    finish = partial(self._outlooks.__setitem__, rules)
                    yield Task(("outlook", rules), solve, finish, is_searched_at_once(rules))

    def _pick(self, settings: Settings) -> None:
        """Each activity remembers its own choices."""
        if isinstance(settings, PlaySettings):
            self._play = settings = settings._replace(hints=self.hints_on)
        elif isinstance(settings, WatchSettings):
            self._watch = settings = settings._replace(hints=self.hints_on)
        elif isinstance(settings, PuzzleSettings):
            self._puzzles = settings
        else:
            self._learn = settings
        self._draft = settings

    def _rows(self) -> Rows:
        draft = self._draft
        games = [
            Option("Play", "You against the computer.", self._play._replace(two_players=False)),
            Option("Two players", TWO_PLAYERS, self._play._replace(two_players=True)),
            Option("Watch", "The computer plays itself, and explains every move.", self._watch),
            Option("Puzzles", "Each board has a way to win. Can you find it?", self._puzzles),
            Option("Learn", LEARN, self._learn),
        ]
        games = [each._replace(settings=_on_board(each.settings, draft.rules)) for each in games]
        rows = {"Game": games}
        if isinstance(draft, LearnSettings):
            lessons = Option("Lessons", LESSONS, LearnSettings(test_only=False))
            test = Option("Test", TEST, LearnSettings(test_only=True))
            return rows | {"Begin at": [lessons, test]}
        if isinstance(draft, PuzzleSettings):
            return rows | self._boards(()) | {"Win in": _puzzle_lengths(draft)}
        if isinstance(draft, WatchSettings):
            rows["X plays"] = self._levels(lambda name: draft._replace(x=name))
            rows["O plays"] = self._levels(lambda name: draft._replace(o=name))
            return rows | self._boards(draft.players)
        if not draft.two_players:
            rows["Opponent"] = self._levels(lambda name: draft._replace(opponent=name))
        return rows | self._boards(draft.players) | self._ways_to_start(draft)

    def _levels(self, seat: Callable[[str], Settings]) -> list[Option]:
        flags = self._flags
        named = flags.players if isinstance(flags, PlaySettings | WatchSettings) else ()
        titles = {name: title_of(name) for name in [*LEVELS, *named]}
        if len({title.lower() for title in titles.values()}) < len(titles):  # Two long names.
            titles |= {name: f"{number}. {titles[name]}" for number, name in enumerate(named, 1)}
        return [
            Option(title, describe(name), seat(name))
            for name, title in titles.items()
            if not why_not(name, self._draft.rules)
        ]

    def _boards(self, players: tuple[str, ...]) -> Rows:
        now = self._draft.rules
        boards = {sides: Rules(*sides) for sides in BOARDS}
        boards |= {(rules.width, rules.height): rules for rules in (self._flags.rules, now)}
        sizes = [
            self._rules_option(f"{width}x{height}", rules)
            for (width, height), rules in boards.items()
            if not any(why_not(name, rules) for name in players)
        ]
        lines = [
            self._rules_option(str(line), Rules(now.width, now.height, line))
            for line in range(SHORTEST_LINE, max(now.width, now.height) + 1)
        ]
        return {"Board": sizes, "In a row": lines}

    def _rules_option(self, label: str, rules: Rules) -> Option:
        draft, meaning = self._draft, f"{rules.line} in a row wins."
        if isinstance(draft, PuzzleSettings):
            meaning += f" The longest puzzles are wins in {longest_puzzle(rules)}."
        elif self._outlooks.get(rules) is Outcome.DRAW:
            meaning += " If nobody makes a mistake, it is a tie."
        elif rules in self._outlooks:
            meaning += " Whoever goes first can always win."
        return Option(label, meaning, _on_board(draft, rules))

    def _ways_to_start(self, draft: PlaySettings) -> Rows:
        name, meaning = "You are", "You play {}, and the computer plays {}."
        if draft.two_players:
            name, meaning = "First", "{} starts, then {}."
        rows: Rows = {name: []}
        for mark in (Mark.O, Mark.X):
            marked = draft if mark is draft.mark else draft._replace(mark=mark, opening=None)
            rows[name].append(Option(mark, meaning.format(mark, mark.other), marked))
        opening = self._flags.opening if isinstance(self._flags, PlaySettings) else None
        if opening and opening.position.rules == draft.rules:
            resumed = draft._replace(opening=opening, mark=opening.position.turn)
            rows["From"] = [
                Option("Empty board", "Start with no marks.", draft._replace(opening=None)),
                Option("Your board", "Start from the position that you gave.", resumed),
            ]
        return rows


def _on_board(settings: Settings, rules: Rules) -> Settings:
    """The same choices on another board, as far as it allows them."""

    def able(name: str) -> str:
        return DEFAULT_PLAYER if why_not(name, rules) else name

    if isinstance(settings, LearnSettings) or rules == settings.rules:
        return settings
    if isinstance(settings, PlaySettings):
        return settings._replace(rules=rules, opponent=able(settings.opponent), opening=None)
    if isinstance(settings, WatchSettings):
        return settings._replace(rules=rules, x=able(settings.x), o=able(settings.o))
    return PuzzleSettings(rules, settings.win_in and min(settings.win_in, longest_puzzle(rules)))


def _puzzle_lengths(draft: PuzzleSettings) -> list[Option]:
    mixed = "Longer wins after you solve one, and shorter ones after a miss."
    if is_searched_at_once(draft.rules):
        mixed = "Wins in 2 or 3 moves of your own."
    options = [Option("Mixed", mixed, draft._replace(win_in=None))]
    for length in range(1, longest_puzzle(draft.rules) + 1):
        meaning = f"Wins in {counted(length, 'move')} of your own."
        options.append(Option(str(length), meaning, draft._replace(win_in=length)))
    return options


@cache
def _first_players_outlook(rules: Rules) -> Outcome:
    return outlook(Position(rules=rules))
