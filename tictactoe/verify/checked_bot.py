"""Makes sure that a user's bot is blamed only for what a real game can show.

`verify` asks one process about positions in any order. A bot that remembers something between calls
then does what it would never do in a game. So a losing move or an error is looked for again in a
fresh start:

    It comes in the order of a game.                    It is real.
    It comes only after our earlier questions, always.  The bot remembers. There is no verdict.
    It comes now and then.                              The bot plays by chance. It is real.

Chance with a fixed seed looks just like memory. Such a bot must be checked again without its seed.
Lesser faults are left to `findings.py`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.notation import format_game
from tictactoe.game.position import Position
from tictactoe.players import Player
from tictactoe.solver import best_outcome, outcome_of
from tictactoe.solver.verdict import Outcome
from tictactoe.text import BotError
from tictactoe.verify.starts import SECONDS_FOR_A_DRAW, more_starts

FRESH_STARTS = 30
REPLAYS = 3
REPEATS = 10
MOST_CHECKS = 5  # For each kind of fault.


class Fault(Enum):
    ERROR = auto()
    LOSES = auto()


class RemembersError(Exception):
    summary = "seems to remember between calls"

    def __init__(self, name: str, game: Game) -> None:
        super().__init__(
            f"the bot {name} {self.summary}, so there is no verdict.\n"
            f"After {format_game(game) or 'no moves'}, it went wrong only when it had been asked "
            "about other games first.\n"
            "Make it work everything out from the board that it is given, its own mark too. "
            "Or check the whole game that it is part of: tictactoe verify FILE.py"
        )


class FixedSeedError(Exception):
    """What looks like memory may come from a random generator that always starts the same."""


class CheckedBot:
    """`close` it after use."""

    def __init__(self, start: Callable[[], Player]) -> None:
        self.bot = start()
        self._start = start
        self._asked: list[Position] = []
        self._restarted_at = 0  # After an error, the bot gets a new process.
        self._real_faults: set[Fault] = set()
        self._checks: Counter[Fault] = Counter()
        self._fresh_answers: dict[Position, set[int | None]] = defaultdict(set)

    def close(self) -> None:
        self.bot.close()

    def answer(self, game: Game) -> int:
        """Raises BotError if the bot fails, and whatever `check` raises."""
        position = game.position
        self._asked.append(position)
        try:
            cell = self.bot.choose(position, Random())
        except BotError:
            self._check_if_suspect(game, Fault.ERROR)
            self._restarted_at = len(self._asked)
            raise
        fault = _fault_of(position, cell)
        if fault:
            self._check_if_suspect(game, fault)
        return cell

    def _check_if_suspect(self, game: Game, fault: Fault) -> None:
        """The first of its kind is. A later move is if it keeps coming, as chance would not."""
        if fault in self._real_faults or self._checks[fault] >= MOST_CHECKS:
            return
        repeats = (_fault_in(self.bot, game.position) for _ in range(REPEATS))
        is_first = self._checks[fault] == 0
        if is_first or fault is Fault.ERROR or all(each is fault for each in repeats):
            self.check(game, fault)

    def check(self, game: Game, fault: Fault) -> None:
        """Raises RemembersError or FixedSeedError."""
        self._checks[fault] += 1
        if not self._comes_afresh(game, fault):
            if not all(self._comes_after_the_same_questions(game, fault) for _ in range(REPLAYS)):
                return  # It was chance.
            if self._first_states() & self._first_states():
                raise FixedSeedError
            tries = more_starts(FRESH_STARTS, SECONDS_FOR_A_DRAW)
            if not any(self._comes_afresh(game, fault) for _ in tries):
                raise RemembersError(self.bot.name, game)
        self._real_faults.add(fault)

    def _first_states(self) -> set[int]:
        """Of the random generators, in a new process."""
        with closing(self._start()) as bot:
            return bot.set_seeds_aside()

    def _comes_afresh(self, game: Game, fault: Fault) -> bool:
        """In a new process that is asked only about this game, in order."""
        with closing(self._start()) as bot:
            for position, cell in game.turns():
                if position.turn is not game.position.turn:
                    continue
                answer = _ask(bot, position)
                self._fresh_answers[position].add(answer)
                # If it varies here, it could as well have made the move of this game.
                if answer != cell and len(self._fresh_answers[position]) == 1:
                    return False
            return _fault_in(bot, game.position) is fault

    def _comes_after_the_same_questions(self, game: Game, fault: Fault) -> bool:
        if fault is Fault.ERROR:
            return self._fails_after_as_many_questions()
        last_time = max(n for n, each in enumerate(self._asked) if each == game.position)
        with closing(self._start()) as bot:
            for position in self._asked[:last_time]:
                _ask(bot, position)
            return _fault_in(bot, game.position) is fault

    def _fails_after_as_many_questions(self) -> bool:
        """A bot that also plays by chance may fail a little sooner, or later."""
        questions = self._asked[self._restarted_at :] + [self._asked[-1]] * REPEATS
        with closing(self._start()) as bot:
            for number, position in enumerate(questions):
                if _ask(bot, position) is None:
                    return number >= len(questions) - 2 * REPEATS
        return False


def _ask(bot: Player, position: Position) -> int | None:
    """None if it fails."""
    try:
        return bot.choose(position, Random())
    except BotError:
        return None


def _fault_in(bot: Player, position: Position) -> Fault | None:
    cell = _ask(bot, position)
    return Fault.ERROR if cell is None else _fault_of(position, cell)


def _fault_of(position: Position, cell: int) -> Fault | None:
    was_safe = best_outcome(position) is not Outcome.LOSS
    return Fault.LOSES if was_safe and outcome_of(position, cell) is Outcome.LOSS else None
