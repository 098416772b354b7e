"""Tests each way to start a whole game, and takes the verdict from the strongest."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from tictactoe.bots.remedies import NoFunctionError
from tictactoe.bots.source import Source
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.solver.verdict import Outcome
from tictactoe.verify.games import console as consoles
from tictactoe.verify.games.console import CannotForkError, Console, Ending, failure
from tictactoe.verify.games.controls import GameControls, enter_move, learn_controls
from tictactoe.verify.games.explorer import Explorer, Way
from tictactoe.verify.games.openings import Opening, OpeningSearch
from tictactoe.verify.games.turns import CannotFollowError, read_start, read_turn
from tictactoe.verify.record import Record, Seat
from tictactoe.verify.strategies import MOST_SECONDS_AFRESH, STARTS_FOR_EACH_SAMPLE

FRESH_PROCESSES = 3
FEW_OPTIONS, MOST_OPTIONS = 12, 100  # Of a draw at the start. Few are each played in full.


class Options(NamedTuple):
    answers: list[str]
    seats: Sequence[Seat]
    samples: int
    timeout: float
    scratch_folder: str
    on_position: Callable[[], None]


@dataclass
class ScriptFindings:
    record: Record = field(default_factory=Record)  # Of the strongest ways.
    ways: list[Way] = field(default_factory=list)
    strongest: list[Way] = field(default_factory=list)  # For each seat and mark.
    not_tested: list[tuple[list[str], str]] = field(default_factory=list)  # Keys, and why not.
    used_chance: bool = False
    writes_stopped: Sequence[str] = ()
    keys: list[str] | None = None  # For `record.shortest_loss()`, with the opening answers.
    replay_agreed: bool | None = None

    @property
    def wrong_result(self) -> tuple[str, Game] | None:
        return next((way.wrong_result for way in self.ways if way.wrong_result), None)


def verify_script(path: str, options: Options) -> ScriptFindings:
    """Raises StoppedError if the program tries to change a file, or to start another program."""
    try:
        found = _verify(path, options, can_fork=consoles.CAN_FORK)
    except CannotForkError:
        found = _verify(path, options, can_fork=False)
    if loss := found.record.shortest_loss():
        opening, found.keys = next(
            way.routes[loss.game] for way in found.strongest if loss.game in way.routes
        )
        program = consoles.Program(path, options.timeout, options.scratch_folder, can_fork=False)
        with closing(Console(program, is_steered=False)) as console:
            found.replay_agreed = _replays(console, opening, loss.game)
    return found


def _verify(path: str, options: Options, *, can_fork: bool) -> ScriptFindings:
    program = consoles.Program(path, options.timeout, options.scratch_folder, can_fork)
    with ExitStack() as stack:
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

    def run(self) -> ScriptFindings:
        console, found = self._console, self._found
        first = console.enter((), [None])
        source = Source(console.program.path)
        if first.ending is Ending.EXIT and source.functions and not first.shows_a_board:
            raise NoFunctionError(source, "")
        search = OpeningSearch(console, self._options.answers)
        for opening in search:
            self._test(opening)
        found.strongest = _strongest([way for way in found.ways if way.is_tested])
        for way in found.strongest:
            found.record.add_all_of(way.record)
        found.record.failures += search.failures
        if found.ways and not found.strongest:
            cause = f"the program was only seen to move {found.ways[0].seat}: leave out --seat."
            found.record.failures.append(failure(console, found.ways[0].opening.output, cause))
        elif not found.ways:  # The cause that came furthest is the likeliest to be the true one.
            found.record.failures += sorted(search.no_game, key=lambda each: -each.length)
        self._check_crash()
        found.not_tested = search.not_tested
        found.used_chance = console.used_chance or found.record.has_varied
        return found

    def _test(self, opening: Opening) -> None:
        """The same answers may start different games, so it is started many times.

        If it draws a number at the start, each option is steered in turn. If it seems to draw
        none at all, it is run untouched in other processes, where any chance would show.
        """
        keys, options = opening.output.keys, opening.output.ways
        record = self._start(self._console, opening, is_whole=True)
        is_steered, is_few = options != 1, 1 < options <= FEW_OPTIONS
        starts = self._options.samples * STARTS_FOR_EACH_SAMPLE
        deadline = monotonic() + MOST_SECONDS_AFRESH
        for number in range(1, min(options, MOST_OPTIONS) if options > 1 else starts):
            is_settled = not is_steered and (record.losses or record.failures or record.used_chance)
            if is_settled or (number > FRESH_PROCESSES and not is_few and monotonic() > deadline):
                break
            console = self._console if is_steered else self._fresh[number % FRESH_PROCESSES]
            output = console.start(keys, number)
            controls: GameControls | None = opening.controls
            if is_steered or output.text != opening.output.text:  # It may have another mark now.
                controls = learn_controls(console, output) if output.asks else None
            if controls:
                self._start(console, Opening(output, controls), is_whole=is_few or number == 1)
            elif output.is_broken:
                record.failures.append(failure(console, output))
            else:
                record.has_varied = True

    def _start(self, console: Console, opening: Opening, is_whole: bool) -> Record:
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
            explorer.explore(console, opening, game, is_whole)
        return explorer.way.record

    def _check_crash(self) -> None:
        """A crash that does not come again without `fork` may be our own doing."""
        program = self._console.program
        crash = next((each for way in self._found.ways for each in way.crashes), None)
        if crash and program.can_fork:
            with closing(Console(program._replace(can_fork=False), is_steered=True)) as console:
                output = console.enter((), [])
                for key, seed in crash.steps:
                    output = console.go_on(output, key, seed)
            has_varied = any(way.record.has_varied for way in self._found.ways)
            if output.ending is not crash.ending and not has_varied:
                raise CannotForkError


def _strongest(ways: list[Way]) -> list[Way]:
    def weakness(way: Way) -> tuple[float, bool]:
        games = way.record.games
        return games[Outcome.LOSS] / max(games.total(), 1), bool(way.record.failures)

    best: dict[tuple[Seat, Mark], Way] = {}
    for way in sorted(ways, key=weakness):
        best.setdefault((way.seat, way.mark), way)
    return [way for way in reversed(ways) if way in best.values()]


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
