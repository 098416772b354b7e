"""The menu: one page of choices, which make the settings of a new game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from tictactoe.coach.puzzles import longest_puzzle
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import SHORTEST_LINE, Rules, is_3x3
from tictactoe.modes.commands import CLOSE, MENU, START
from tictactoe.modes.inputs import Chose, Input
from tictactoe.modes.mode import Actions, Go, Mode, Next, Task, refusal
from tictactoe.modes.session import Session
from tictactoe.modes.settings import (
    LearnSettings,
    PlaySettings,
    PuzzleSettings,
    Settings,
    TreeSettings,
    WatchSettings,
    command_line,
)
from tictactoe.modes.view import Keys, MenuChoice, MenuPage, MenuRow, View
from tictactoe.players.levels import LEVELS
from tictactoe.players.roster import DEFAULT_PLAYER, describe, title_of, why_not
from tictactoe.solver import best_outcome
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted, listed

PROMPT = "Start or Back [Start]:"
TWO_PLAYERS = "Two people take turns at this keyboard."
LEARN = "Learn five rules. With them, nobody can beat you."
GO_ON = "Go on with the five rules, from where you were."
LESSONS = "Six short lessons, and then the test."
TEST = "Can you always find a move that does not lose?"
BOARDS = [(3, 3), (4, 4), (5, 5), (6, 5), (6, 6)]


@dataclass(frozen=True)
class Option:
    """A choice in a row."""

    label: str
    meaning: str
    settings: Settings  # What picking it gives.


Rows = dict[str, list[Option]]  # By the name of the row.


class Menu(Mode):
    """Only the choices that apply are on the page. Nothing changes until `Start`."""

    def __init__(
        self, session: Session, used: list[Settings], flags: Settings, tree: TreeSettings
    ) -> None:
        """It opens on the last of the settings `used`. What the `flags` named stays on offer."""
        super().__init__(session, used[-1].rules)
        self._flags = flags
        self._play = PlaySettings()
        self._watch = WatchSettings()
        self._puzzles = PuzzleSettings()
        self._learn = LearnSettings()
        self._tree = tree
        self._outcomes: dict[Rules, Outcome] = {}
        for settings in used:
            self._pick(tree if isinstance(settings, TreeSettings) else settings)

    def view(self) -> View:
        rows = []
        for name, options in self._rows().items():
            if len(options) > 1:
                rows.append(MenuRow(name, tuple(self._choice(option) for option in options)))
        numbering = self.session.numbering(self._draft.rules)
        command = command_line(self._draft, numpad=numbering.numpad, hints=self.session.hints.is_on)
        page = MenuPage(tuple(rows), command)
        keys = Keys(self.commands(), enter=START, escape=CLOSE, arrows_do="choose")
        return View("Menu", "Choose what to play.", page, keys, PROMPT, Numbering())

    def _choice(self, option: Option) -> MenuChoice:
        return MenuChoice(option.label, option.meaning, is_chosen=option.settings == self._draft)

    def actions(self) -> Actions:
        return {key: action for key, action in super().actions().items() if key is not MENU}

    def own_actions(self) -> Actions:
        return {START: lambda: self._draft, CLOSE: lambda: Go.BACK}

    def handle(self, event: Input) -> Next:
        if not isinstance(event, Chose):
            return super().handle(event)
        option = _option_named(event.text.strip(), self._rows()[event.row])
        self._pick(option.settings)
        return None

    def on_text(self, text: str) -> Next:
        if not MENU.is_named(text):
            raise refusal(text, "a command", "choose Start or Back")
        return Go.BACK

    def tasks(self) -> Iterator[Task]:
        for options in self._rows().values():
            for option in options:
                rules = option.settings.rules
                if rules not in self._outcomes:
                    yield Task(
                        key=("outcome", rules),
                        work=partial(_first_players_outcome, rules),
                        finish=partial(self._keep_outcome, rules),
                        instant=is_3x3(rules),
                    )

    def _keep_outcome(self, rules: Rules, outcome: Outcome) -> None:
        self._outcomes[rules] = outcome

    def _pick(self, settings: Settings) -> None:
        """Each activity remembers its own choices."""
        self._draft = settings
        match settings:
            case PlaySettings():
                self._play = settings
            case WatchSettings():
                self._watch = settings
            case PuzzleSettings():
                self._puzzles = settings
            case LearnSettings():
                self._learn = settings

    def _rows(self) -> Rows:
        draft = self._draft
        rows = {"Game": self._games()}
        match draft:
            case PlaySettings():
                if not draft.two_players:
                    rows["Opponent"] = self._levels(lambda name: replace(draft, opponent=name))
                rows |= self._boards(draft.players)
                rows |= _marks(draft)
                rows |= self._openings(draft)
            case WatchSettings():
                rows["X plays"] = self._levels(lambda name: replace(draft, x=name))
                rows["O plays"] = self._levels(lambda name: replace(draft, o=name))
                rows |= self._boards(draft.players)
                rows |= self._openings(draft)
            case PuzzleSettings():
                rows |= self._boards(players=())
                rows["Win in"] = _puzzle_lengths(draft)
            case LearnSettings():
                rows["Begin at"] = [
                    Option("Lessons", LESSONS, LearnSettings(test_only=False)),
                    Option("Test", TEST, LearnSettings(test_only=True)),
                ]
        return rows

    def _games(self) -> list[Option]:
        def game(label: str, meaning: str, settings: Settings) -> Option:
            return Option(label, meaning, _on_board(settings, self._draft.rules))

        return [
            game("Play", "You against the computer.", replace(self._play, two_players=False)),
            game("Two players", TWO_PLAYERS, replace(self._play, two_players=True)),
            game("Watch", "The computer plays itself.", self._watch),
            game("Puzzles", "Each board has a way to win. Can you find it?", self._puzzles),
            game("Learn", GO_ON if self.session.unfinished_course else LEARN, self._learn),
            game("Tree", "See how the computer thinks, as a tree of boards.", self._tree),
        ]

    def _levels(self, seat: Callable[[str], Settings]) -> list[Option]:
        named: tuple[str, ...] = ()
        if isinstance(self._flags, PlaySettings | WatchSettings):
            named = self._flags.players
        titles = {level.name: title_of(level.name) for level in LEVELS}
        titles |= {name: title_of(name) for name in named}
        different_titles = {title.lower() for title in titles.values()}
        if len(different_titles) < len(titles):  # Two long names begin in the same way.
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
        sizes = []
        for (width, height), rules in boards.items():
            if not any(why_not(name, rules) for name in players):
                sizes.append(self._rules_option(f"{width}x{height}", rules))
        lines = [
            self._rules_option(str(line), Rules(now.width, now.height, line))
            for line in range(SHORTEST_LINE, max(now.width, now.height) + 1)
        ]
        return {"Board": sizes, "In a row": lines}

    def _rules_option(self, label: str, rules: Rules) -> Option:
        meaning = f"{rules.line} in a row wins."
        if isinstance(self._draft, PuzzleSettings):
            meaning += f" The longest puzzles are wins in {longest_puzzle(rules)}."
        elif self._outcomes.get(rules) is Outcome.DRAW:
            meaning += " If nobody makes a mistake, it is a tie."
        elif rules in self._outcomes:
            meaning += " Whoever goes first can always win."
        return Option(label, meaning, _on_board(self._draft, rules))

    def _openings(self, draft: PlaySettings | WatchSettings) -> Rows:
        """The row is there only if `--from` gave a position on this board."""
        flags = self._flags
        opening = flags.opening if isinstance(flags, PlaySettings | WatchSettings) else None
        if not opening or opening.position.rules != draft.rules:
            return {}
        resumed = replace(draft, opening=opening)
        if isinstance(resumed, PlaySettings):
            resumed = replace(resumed, mark=opening.position.turn)
        empty = Option("Empty board", "Start with no marks.", replace(draft, opening=None))
        given = Option("Your board", "Start from the position that you gave.", resumed)
        return {"From": [empty, given]}


def _option_named(text: str, options: list[Option]) -> Option:
    """By its whole label, or else by the start of only one label. Raises InputError."""
    exact = [option for option in options if option.label.lower() == text.lower()]
    begun = [option for option in options if option.label.lower().startswith(text.lower())]
    found = exact or begun
    if len(found) != 1:
        labels = listed([option.label for option in options], "or")
        raise refusal(text, "one of the choices", f"type {labels}")
    return found[0]


def _marks(draft: PlaySettings) -> Rows:
    name = "First" if draft.two_players else "You are"
    return {name: [_mark_option(draft, mark) for mark in (Mark.O, Mark.X)]}


def _mark_option(draft: PlaySettings, mark: Mark) -> Option:
    if draft.two_players:
        meaning = f"{mark} starts, then {mark.other}."
    else:
        meaning = f"You play {mark}, and the computer plays {mark.other}."
    if mark is draft.mark:
        return Option(mark, meaning, draft)
    return Option(mark, meaning, replace(draft, mark=mark, opening=None))


def _on_board(settings: Settings, rules: Rules) -> Settings:
    """The same choices on another board, as far as it allows them."""

    def able(name: str) -> str:
        return DEFAULT_PLAYER if why_not(name, rules) else name

    if isinstance(settings, LearnSettings | TreeSettings) or rules == settings.rules:
        return settings
    if isinstance(settings, PlaySettings):
        return replace(settings, rules=rules, opponent=able(settings.opponent), opening=None)
    if isinstance(settings, WatchSettings):
        return replace(settings, rules=rules, x=able(settings.x), o=able(settings.o), opening=None)
    if settings.win_in is None:
        return PuzzleSettings(rules)
    return PuzzleSettings(rules, win_in=min(settings.win_in, longest_puzzle(rules)))


def _puzzle_lengths(draft: PuzzleSettings) -> list[Option]:
    mixed = "Longer wins after you solve one, and shorter ones after a miss."
    if is_3x3(draft.rules):
        mixed = "Wins in 2 or 3 moves of your own."
    options = [Option("Mixed", mixed, replace(draft, win_in=None))]
    for length in range(1, longest_puzzle(draft.rules) + 1):
        meaning = f"Wins in {counted(length, 'move')} of your own."
        options.append(Option(str(length), meaning, replace(draft, win_in=length)))
    return options


@cache
def _first_players_outcome(rules: Rules) -> Outcome:
    return best_outcome(Position(rules=rules))
