"""Verifies a whole console game as a person would: by typing, and reading what it prints.

This file finds the game's seats, explores each, and replays a loss. In the order of reading:

    console     types keys into the program, and can go back to any earlier question
    worker      runs the program, in a process of its own
    chance      steers the program's random choices, in that process
    boards      finds boards in printed text
    controls    learns which key takes which cell, and the two marks
    openings    finds each way to start a game
    turns       checks that each board follows from the one before
    explorer    plays every strategy from one opening

The program is the user's own code, and is not sandboxed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.text import InputError, quoted
from tictactoe.tools.bots.remedies import NoFunctionError
from tictactoe.tools.verify.games.boards import SPACINGS, find_boards
from tictactoe.tools.verify.games.console import Console, Output
from tictactoe.tools.verify.games.controls import enter_move, learn_controls
from tictactoe.tools.verify.games.explorer import Explorer, cause_of
from tictactoe.tools.verify.games.openings import Opening, OpeningSearch
from tictactoe.tools.verify.games.turns import CannotFollowError, read_start, read_turn
from tictactoe.tools.verify.record import Record, Seat

CENTRE = 4
REPLAY_SEED = 1_000_003  # Not one that exploring used: a person gets other random choices too.
HINT = "If it asks questions before the game, give their answers, as in: --answers y,X"


class Setup(NamedTuple):
    """The program's seat and mark, and the opening that gave them."""

    seat: Seat
    mark: Mark
    opening: Opening


@dataclass
class ScriptFindings:
    record: Record
    tested: list[Setup] = field(default_factory=list)
    untested: list[Setup] = field(default_factory=list)
    used_chance: bool = False
    keys: list[str] | None = None  # For `record.shortest_loss()`, with the opening answers.
    replay_agreed: bool | None = None


def verify_script(
    path: str,
    *,
    answers: list[str] | None,
    seats: Sequence[Seat],
    samples: int,
    timeout: float,
    on_position: Callable[[], None],
) -> ScriptFindings:
    if not Path(path).is_file():
        raise InputError(f"there is no file {quoted(path, 200)}: check its path")
    with closing(Console(path, timeout)) as console:
        _refuse_a_file_of_functions(path, console.enter((), [None]))
        explorer = Explorer(console, samples, on_position)
        found = ScriptFindings(explorer.record)
        search = OpeningSearch(console, answers or [])
        without_computer = []
        for opening in search:
            if opening.controls.its_mark is None:
                without_computer.append(opening)
                continue
            earlier = {(setup.seat, setup.mark) for setup in found.tested}
            for setup in _setups(console, explorer, opening, samples):
                if setup.seat in seats and (setup.seat, setup.mark) not in earlier:
                    explorer.explore(setup.opening)
                    found.tested.append(setup)
                else:
                    found.untested.append(setup)
        for output in search.broken:
            explorer.fail(cause_of(output), output)
        for opening in without_computer:
            output = enter_move(console, opening.output.steps, opening.controls.moves[CENTRE])
            if output.is_broken:
                explorer.fail(cause_of(output), output)
            elif not found.tested and not found.untested:
                explorer.fail("no computer moved. Is this a game for two people?", output)
        if not found.tested and not found.record.failures:
            explorer.fail(*_why_no_game(console, search, found))
        found.used_chance = console.used_chance
    if loss := found.record.shortest_loss():
        opening, found.keys = explorer.routes[loss.game]
        with closing(Console(path, timeout)) as console:
            found.replay_agreed = _replays(console, opening, loss.game)
    return found


def _refuse_a_file_of_functions(path: str, first: Output) -> None:
    if first.functions and not any(find_boards(first.text, each) for each in SPACINGS):
        raise NoFunctionError(path, "", first.functions)


def _setups(
    console: Console, explorer: Explorer, opening: Opening, samples: int
) -> Iterator[Setup]:
    """The same answers may start different games: it may toss a coin, or open at random."""
    keys, seen = [None, *opening.output.keys], set()
    for output in console.each_way(partial(console.enter, (), keys), samples * 9):
        if output.is_broken:
            explorer.fail(cause_of(output), output)
            continue
        is_same = output.steps == opening.output.steps
        controls = opening.controls if is_same else output.asks and learn_controls(console, output)
        if not controls:
            explorer.fail("cannot follow the program. It does not always start alike.", output)
        elif (start := read_start(output, controls)) not in seen:
            seen.add(start)
            game, mark = start
            yield Setup(Seat.FIRST if game.moves else Seat.SECOND, mark, Opening(output, controls))
    if len(seen) == 1 and opening.output.ways != 1:
        # It drew something that does not show yet, such as the order in which it tries cells.
        game, mark = seen.pop()
        for seed in range(1, min(opening.output.ways or samples, samples * 3)):
            output = console.enter((), keys, seed)
            if output.asks and read_start(output, opening.controls) == (game, mark):
                seat = Seat.FIRST if game.moves else Seat.SECOND
                yield Setup(seat, mark, opening._replace(output=output))


def _why_no_game(
    console: Console, search: OpeningSearch, found: ScriptFindings
) -> tuple[str, Output]:
    if found.untested:
        other = found.untested[0]
        cause = f"the program was only seen to move {other.seat}. Leave out --seat to test that."
        return f"{cause}\n{HINT}", other.opening.output
    for output in search.dead_ends:
        if output.is_broken:
            return f"no key was seen to make a move, and {cause_of(output)}\n{HINT}", output
    first = console.enter((), [None])
    if not first.asks:
        return "the program ended without asking for a move.", first
    cause = "cannot follow the program. No key was seen to put a mark on a 3x3 board."
    return f"{cause}\n{HINT}", search.dead_ends[0] if search.dead_ends else first


def _replays(console: Console, opening: Opening, lost: Game) -> bool:
    """Whether the same keys give the same game in a new process."""
    output = console.enter((), [None, *opening.output.keys], REPLAY_SEED)
    game, _ = read_start(output, opening.controls)
    while output.asks and game != lost and game == lost.rewound_to(len(game.moves)):
        cell = lost.moves[len(game.moves)]
        output = enter_move(console, output.steps, opening.controls.moves[cell], REPLAY_SEED)
        try:
            game, _ = read_turn(game.play(cell), output, opening.controls)
        except CannotFollowError:
            return False
    return game == lost
