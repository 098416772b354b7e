"""Tests each way to start a whole game, and takes the verdict from the strongest."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from math import inf
from time import sleep

from tictactoe.bots.remedies import NoFunctionError
from tictactoe.bots.source import Source
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.solver.verdict import Outcome
from tictactoe.verify.games.console import CAN_FORK, CannotForkError, Console, Program
from tictactoe.verify.games.controls import GameControls, enter_move, learn_controls
from tictactoe.verify.games.explorer import Explorer, Way, WrongResult
from tictactoe.verify.games.failures import failure
from tictactoe.verify.games.openings import NotTested, Opening, OpeningSearch
from tictactoe.verify.games.output import Ending
from tictactoe.verify.games.turns import CannotFollowError, read_start, read_turn
from tictactoe.verify.record import Record, Seat
from tictactoe.verify.starts import (
    SECONDS_FOR_A_DRAW,
    SECONDS_FOR_LUCK,
    STARTS_FOR_EACH_SAMPLE,
    more_starts,
)

# A random choice at the start has options. With few, each gets every game. With more, one game.
FEW_OPTIONS = 12
MOST_OPTIONS = 100


@dataclass(frozen=True, kw_only=True)
class Options:
    answers: list[str]
    seats: Sequence[Seat]
    samples: int
    timeout: float
    scratch_folder: str
    is_guarded: bool
    on_position: Callable[[], None]


@dataclass
class ScriptFindings:
    record: Record = field(default_factory=Record)  # Of the strongest ways.
    ways: list[Way] = field(default_factory=list)
    strongest: list[Way] = field(default_factory=list)  # For each seat and mark.
    not_tested: list[NotTested] = field(default_factory=list)
    used_chance: bool = False
    writes_stopped: Sequence[str] = ()
    keys: list[str] | None = None  # For `record.shortest_loss()`, with the opening answers.
    replay_agreed: bool | None = None

    @property
    def wrong_result(self) -> WrongResult | None:
        return next((way.wrong_result for way in self.ways if way.wrong_result), None)

    @property
    def goes_on(self) -> Game | None:
        return next((way.goes_on for way in self.ways if way.goes_on), None)


def verify_script(path: str, options: Options) -> ScriptFindings:
    """Raises StoppedError if the guard stops the program."""
    program = Program(
        path, options.timeout, options.scratch_folder, options.is_guarded, can_fork=CAN_FORK
    )
    try:
        found = _verify(program, options)
    except CannotForkError:
        found = _verify(replace(program, can_fork=False), options)

    loss = found.record.shortest_loss()
    if loss:
        route = next(way.routes[loss.game] for way in found.strongest if loss.game in way.routes)
        found.keys = route.keys
        with closing(Console(replace(program, can_fork=False, is_steered=False))) as console:
            found.replay_agreed = _replays(console, route.opening, loss.game)
    return found


def _verify(program: Program, options: Options) -> ScriptFindings:
    with closing(Console(program)) as console:
        found = _Trial(console, options).run()
    is_clean = not (found.record.losses or found.record.failures)
    if is_clean and program.obeys_seeds and _seed_changes(console):
        return _verify(replace(program, obeys_seeds=False), options)
    return found


def _seed_changes(console: Console) -> bool:
    """Whether the program chooses another seed in a later run, as it does from the clock."""
    first = console.first_seeding
    if first is None:
        return False
    sleep(1)  # So that even `int(time.time())` has moved on.
    with closing(Console(console.program)) as later:
        return later.repeat(first.steps).own_seed != first.own_seed


class _Trial:
    def __init__(self, console: Console, options: Options) -> None:
        self._console = console
        self._options = options
        self._explorers: dict[tuple[tuple[str, ...], Seat, Mark], Explorer] = {}
        self._ways: list[Way] = []

    def run(self) -> ScriptFindings:
        self._refuse_a_file_of_functions()
        search = OpeningSearch(self._console, self._options.answers)
        for opening in search:
            self._test(opening)
        self._check_crash()

        strongest = _strongest([way for way in self._ways if way.is_tested])
        record = Record()
        for way in strongest:
            record.add_all_of(way.record)
        record.failures += search.failures
        if not self._ways:  # The cause that came furthest is the likeliest to be the true one.
            record.failures += sorted(search.no_game, key=lambda each: each.length, reverse=True)
        elif not strongest:
            seen = self._ways[0]
            cause = f"the program was only seen to move {seen.seat}: leave out --seat."
            record.failures.append(failure(self._console, seen.opening.output, cause))
        return ScriptFindings(
            record=record,
            ways=self._ways,
            strongest=strongest,
            not_tested=search.not_tested,
            used_chance=self._console.used_chance or record.has_varied,
        )

    def _refuse_a_file_of_functions(self) -> None:
        first = self._console.enter((), [None])
        source = Source(self._console.program.path)
        if first.ending is Ending.EXIT and source.functions and not first.shows_a_board:
            raise NoFunctionError(source, wanted="")

    def _test(self, opening: Opening) -> None:
        """The same answers may start different games, so it is started many times."""
        record = self._explore(opening, is_whole=True)
        options = opening.output.ways  # 1 if it draws no number, and 0 if they cannot be counted.
        starts = min(options, MOST_OPTIONS)
        if options <= 1:
            starts = self._options.samples * STARTS_FOR_EACH_SAMPLE
        are_few = 1 < options <= FEW_OPTIONS
        seconds = SECONDS_FOR_LUCK if options == 1 else SECONDS_FOR_A_DRAW
        for number in more_starts(starts - 1, inf if are_few else seconds):
            if options == 1 and (record.losses or record.failures):
                break
            self._start_again(opening, record, seed=number, is_whole=are_few)

    def _start_again(self, opening: Opening, record: Record, *, seed: int, is_whole: bool) -> None:
        console = self._console
        output = console.start(opening.output.keys, seed)
        controls: GameControls | None = opening.controls
        may_have_another_mark = output.ways != 1 or output.text != opening.output.text
        if may_have_another_mark:
            controls = learn_controls(console, output) if output.asks else None
        if controls:
            self._explore(Opening(output, controls), is_whole=is_whole)
        elif output.is_broken:
            record.failures.append(failure(console, output))
        else:
            record.has_varied = True

    def _explore(self, opening: Opening, *, is_whole: bool) -> Record:
        game, mark = read_start(opening.output, opening.controls)
        seat = Seat.FIRST if game.moves else Seat.SECOND
        name = (tuple(opening.output.keys), seat, mark)
        if name not in self._explorers:
            way = self._add_way(opening, seat, mark)
            self._explorers[name] = Explorer(
                self._console, way, self._options.samples, self._options.on_position
            )
        explorer = self._explorers[name]
        if seat in self._options.seats and not explorer.way.record.losses:
            explorer.explore(opening, game, is_whole=is_whole)
        return explorer.way.record

    def _add_way(self, opening: Opening, seat: Seat, mark: Mark) -> Way:
        way = Way(opening, seat, mark)
        for other in self._ways:
            is_unbeaten = other.routes and not other.record.losses
            if other.keys == way.keys:  # The same answers gave it another seat or mark.
                way.record.has_varied = True
                other.record.has_varied = True
            elif is_unbeaten and other.seat is seat and other.mark is mark:
                way.stops_at_a_loss = True
        self._ways.append(way)
        return way

    def _check_crash(self) -> None:
        """A crash that does not come again without `fork` may be our own doing."""
        program = self._console.program
        crash = next((way.crashes[0] for way in self._ways if way.crashes), None)
        if crash is None or not program.can_fork:
            return
        with closing(Console(replace(program, can_fork=False))) as console:
            output = console.repeat(crash.steps)
        has_varied = any(way.record.has_varied for way in self._ways)
        if output.ending is not crash.ending and not has_varied:
            raise CannotForkError


def _strongest(ways: list[Way]) -> list[Way]:
    """One for each seat and mark."""
    best: dict[tuple[Seat, Mark], Way] = {}
    for way in sorted(ways, key=_weakness):
        best.setdefault((way.seat, way.mark), way)
    return [way for way in reversed(ways) if way in best.values()]


def _weakness(way: Way) -> tuple[float, bool]:
    games = way.record.games
    share_lost = games[Outcome.LOSS] / max(games.total(), 1)
    return share_lost, bool(way.record.failures)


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
