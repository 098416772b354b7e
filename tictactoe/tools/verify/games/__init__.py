"""Verifies a whole console game as a person would: by typing, and reading what it prints.

This file tests each way to start, and takes the verdict from the strongest.

    console     types keys into the program, and can go back to any earlier question
    worker      runs the program, in a process of its own
    chance      steers the program's random choices, in that process
    files       puts back the files that it changes
    boards      finds boards in printed text
    controls    learns which key takes which cell, and the two marks
    openings    finds each way to start a game
    turns       checks that each board follows from the one before
    explorer    plays every strategy for one way to start

The program is the user's own code, and is not sandboxed.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, quoted
from tictactoe.tools.bots.remedies import NoFunctionError
from tictactoe.tools.verify import MOST_SECONDS_AFRESH, STARTS_FOR_EACH_SAMPLE
from tictactoe.tools.verify.games import console as consoles
from tictactoe.tools.verify.games.boards import SPACINGS, find_boards
from tictactoe.tools.verify.games.console import CannotForkError, Console, Ending, Output, Program
from tictactoe.tools.verify.games.controls import KEY_SETS, enter_move, learn_controls
from tictactoe.tools.verify.games.explorer import Again, Explorer, Way, cause_of, failure
from tictactoe.tools.verify.games.files import put_back_afterwards
from tictactoe.tools.verify.games.openings import ABOUT_A_MOVE, Opening, OpeningSearch
from tictactoe.tools.verify.games.turns import CannotFollowError, read_start, read_turn
from tictactoe.tools.verify.record import Failure, Record, Seat

CENTRE = 4
FRESH_PROCESSES = 3
FEW_OPTIONS, MOST_OPTIONS = 12, 100  # Of a draw at the start. Few are each played in full.
HINT = "If you know what to type at this question, give it, as in: --answers y,X"


class Options(NamedTuple):
    answers: list[str]
    seats: Sequence[Seat]
    samples: int
    timeout: float
    on_position: Callable[[], None]


@dataclass
class ScriptFindings:
    record: Record = field(default_factory=Record)  # Of the strongest ways.
    ways: list[Way] = field(default_factory=list)
    strongest: list[Way] = field(default_factory=list)  # For each seat and mark.
    not_tested: list[tuple[list[str], str]] = field(default_factory=list)  # Keys, and why not.
    used_chance: bool = False
    keys: list[str] | None = None  # For `record.shortest_loss()`, with the opening answers.
    replay_agreed: bool | None = None

    @property
    def wrong_result(self) -> tuple[str, Game] | None:
        return next((way.wrong_result for way in self.ways if way.wrong_result), None)


def verify_script(path: str, options: Options) -> ScriptFindings:
    if not Path(path).is_file():
        raise InputError(f"there is no file {quoted(path, 200)}: check its path")
    try:
        found = _verify(path, options, can_fork=consoles.CAN_FORK)
    except CannotForkError:
        found = _verify(path, options, can_fork=False)
    if loss := found.record.shortest_loss():
        opening, found.keys = next(
            way.routes[loss.game] for way in found.strongest if loss.game in way.routes
        )
        with put_back_afterwards() as copies:
            program = Program(path, options.timeout, copies, can_fork=False)
            with closing(Console(program, is_steered=False)) as console:
                found.replay_agreed = _replays(console, opening, loss.game)
    return found


def _verify(path: str, options: Options, *, can_fork: bool) -> ScriptFindings:
    with put_back_afterwards() as copies, ExitStack() as stack:
        program = Program(path, options.timeout, copies, can_fork)
        steered, *fresh = (
            stack.enter_context(closing(Console(program, is_steered=number == 0)))
            for number in range(1 + FRESH_PROCESSES)
        )
        return _Trial(steered, fresh, options).run()


class _Trial:
    def __init__(self, console: Console, fresh: list[Console], options: Options) -> None:
        self._console, self._fresh, self._options = console, fresh, options
        self._explorers: dict[tuple[tuple[str, ...], Seat, Mark], Explorer] = {}
        self._found = ScriptFindings()
        self._causes: list[Failure] = []

    def run(self) -> ScriptFindings:
        console, found = self._console, self._found
        first = console.enter((), [None])
        if first.functions and not _shows_a_board(first):
            raise NoFunctionError(console.program.path, "", first.functions)
        search = OpeningSearch(console, self._options.answers)
        for opening in search:
            if opening.controls.its_mark is not None:
                self._test(opening)
                continue
            output = enter_move(console, opening.output.steps, opening.controls.moves[CENTRE])
            if output.is_broken:
                self._fail(cause_of(output), output)
            else:
                self._no_game(output, "no computer moved. Is this a game for two people?")
        found.strongest = _strongest([way for way in found.ways if way.is_tested])
        for way in found.strongest:
            found.record.add_all_of(way.record)
        self._explain_the_rest(search)
        self._check_crash()
        found.used_chance = console.used_chance or found.record.has_varied
        return found

    def _test(self, opening: Opening) -> None:
        """The same answers may start different games, so it is started many times.

        If it draws a number at the start, each option is steered in turn. If it seems to draw
        none at all, it is run untouched in other processes, where any chance would show.
        """
        keys, options = [None, *opening.output.keys], opening.output.ways
        starts = self._options.samples * STARTS_FOR_EACH_SAMPLE
        self._start(self._console, opening, Again.EVERY_POSITION)
        is_few, deadline = 1 < options <= FEW_OPTIONS, monotonic() + MOST_SECONDS_AFRESH
        if options == 1 and self._console.used_chance:
            return
        for number in range(1, min(options, MOST_OPTIONS) if options > 1 else starts):
            ways = [way for way in self._found.ways if way.keys == keys[1:]]
            is_settled = options == 1 and all(
                way.record.losses or way.record.failures for way in ways
            )
            if is_settled or (number > FRESH_PROCESSES and not is_few and monotonic() > deadline):
                break
            console = self._fresh[number % FRESH_PROCESSES] if options == 1 else self._console
            output = console.enter((), keys, number)
            is_alike = output.text == opening.output.text and options == 1
            controls = (
                opening.controls if is_alike else output.asks and learn_controls(console, output)
            )
            if controls:
                again = Again.EVERY_POSITION if is_few or number == 1 else Again.ONE_GAME
                self._start(console, Opening(output, controls), again)
            elif output.is_broken:
                self._found.record.failures.append(failure(console, cause_of(output), output))
            else:
                ways[0].record.has_varied = True

    def _start(self, console: Console, opening: Opening, again: Again) -> None:
        game, mark = read_start(opening.output, opening.controls)
        seat, keys = Seat.FIRST if game.moves else Seat.SECOND, opening.output.keys
        if (name := (tuple(keys), seat, mark)) not in self._explorers:
            way, options = Way(opening, seat, mark), self._options
            for other in self._found.ways:
                if other.keys == keys:
                    way.record.has_varied = other.record.has_varied = True
                elif (other.seat, other.mark) == (seat, mark) and other.routes:
                    way.stops_at_a_loss |= not other.record.losses
            self._explorers[name] = Explorer(way, options.samples, options.on_position)
            self._found.ways.append(way)
        explorer = self._explorers[name]
        if seat in self._options.seats and not explorer.way.record.losses:
            explorer.explore(console, opening, game, again)

    def _explain_the_rest(self, search: OpeningSearch) -> None:
        """Each answer that gave no game is named. A crash is a failure, wherever it was."""
        console, found = self._console, self._found
        for output in search.no_game:
            if output.ending is Ending.CRASH:
                self._fail(cause_of(output), output)
            else:
                ended = "the program ended without asking for a move."
                self._no_game(output, cause_of(output) if output.is_broken else ended)
        for question in search.dead_ends or ([] if found.ways else search.left_out[:1]):
            tries = [
                console.enter(question.steps, keys[CENTRE])
                for keys in KEY_SETS
                if not console.keeps_hanging
            ]
            if broken := [
                each for each in tries if each.is_programs_fault and each.kind != "IndexError"
            ]:
                self._fail(cause_of(broken[0]), broken[0])
            elif (
                _shows_a_board(question)
                or re.search(r"(?i)\bmove\b", question.question)
                or ABOUT_A_MOVE.search(question.question)
            ):
                cause = "No key was seen to put a mark on a board of three evenly spaced rows."
                self._no_game(
                    tries[0] if tries else question, f"cannot follow the program. {cause}"
                )
            else:
                self._no_game(
                    question, f"no answer to {quoted(question.question, 60)} was taken.\n{HINT}"
                )
        for question in search.guessed:
            words = f"other answers to {quoted(question.question, 60)}, if it has a choice."
            found.not_tested.append((question.keys, words))
        if search.left_out:
            found.not_tested.append((search.left_out[0].keys, "there are too many questions."))
        if not found.strongest and not found.record.failures:
            if found.ways:
                cause = f"the program was only seen to move {found.ways[0].seat}: leave out --seat."
                self._fail(cause, found.ways[0].opening.output)
            else:
                found.record.failures += self._causes or [
                    failure(console, "no game was found.", console.enter((), [None]))
                ]

    def _no_game(self, output: Output, cause: str) -> None:
        """If no way gives a game, the cause that came furthest is the error."""
        self._found.not_tested.append(
            (output.keys, cause.partition("\n")[0].removesuffix(" It was at:"))
        )
        self._causes.append(failure(self._console, cause, output))
        self._causes.sort(key=lambda each: -each.length)

    def _fail(self, cause: str, output: Output) -> None:
        self._found.record.failures.append(failure(self._console, cause, output))

    def _check_crash(self) -> None:
        """A crash that does not come again without `fork` may be our own doing."""
        program = self._console.program
        crash = next((each for way in self._found.ways for each in way.crashes), None)
        if crash and program.can_fork:
            with closing(Console(program._replace(can_fork=False), is_steered=True)) as console:
                output = Output((), Ending.ASKS)
                for key, seed in crash.steps:
                    output = console.enter(output.steps, [key], seed) if output.asks else output
            if output.ending is not Ending.CRASH and not any(
                way.record.has_varied for way in self._found.ways
            ):
                raise CannotForkError


def _strongest(ways: list[Way]) -> list[Way]:
    def weakness(way: Way) -> tuple[float, bool]:
        games = way.record.games
        return games[Outcome.LOSS] / max(games.total(), 1), bool(way.record.failures)

    best: dict[tuple[Seat, Mark], Way] = {}
    for way in sorted(ways, key=weakness):
        best.setdefault((way.seat, way.mark), way)
    return [way for way in reversed(ways) if way in best.values()]


def _shows_a_board(output: Output) -> bool:
    return any(find_boards(output.text, spacing) for spacing in SPACINGS)


def _replays(console: Console, opening: Opening, lost: Game) -> bool:
    """Whether the same keys give the same game in a new process."""
    output = console.enter((), [None, *opening.output.keys])
    game, _ = read_start(output, opening.controls)
    while output.asks and game != lost and game == lost.rewound_to(len(game.moves)):
        cell = lost.moves[len(game.moves)]
        output = enter_move(console, output.steps, opening.controls.moves[cell])
        try:
            game, _ = read_turn(game.play(cell), output, opening.controls)
        except CannotFollowError:
            return False
    return game == lost
