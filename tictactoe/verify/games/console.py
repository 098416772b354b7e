"""Types keys into a program, can go back to any earlier question, and says what went wrong."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple

from tictactoe.bots import process
from tictactoe.bots.process import (
    SHORTEST_LOADING_TIMEOUT,
    BotFaultError,
    BotProcess,
    StoppedError,
)
from tictactoe.bots.remedies import how_to_install
from tictactoe.text import shortened
from tictactoe.verify.games.boards import SPACINGS, find_boards
from tictactoe.verify.record import Failure

WORKER = "tictactoe.verify.games.worker"
CAN_FORK = hasattr(os, "fork") and sys.platform != "darwin"  # There, a copy may crash.
RUNS_PER_PROCESS = 300  # Without fork, each run leaves a waiting thread behind.
MOST_HANGS = 3
LINES_SHOWN = 14
MOST_KNOWN_WAYS = 30
FRUITLESS_SECONDS = 3.0
HAS_A_WINDOW = """the program has a window, and verify can only type and read text.
Check the function that picks its move: tictactoe verify FILE.py:FUNCTION
For that, the window must open only under `if __name__ == "__main__":`."""

Key = str | None  # None starts the program.
Steps = tuple[tuple[Key, int], ...]  # Each key since the start, with the seed of what followed.


class Program(NamedTuple):
    path: str
    timeout: float
    scratch_folder: str
    can_fork: bool


class CannotForkError(Exception):
    """A copy of this program's process does not work as the process itself does."""


class Ending(StrEnum):
    ASKS = "asks"
    EXIT = "exit"
    CRASH = "crash"
    HANG = "hang"
    NEEDS_TERMINAL = "terminal"
    WINDOW = "window"
    UNSTEADY = "unsteady"  # The same keys and seeds gave another board than before.


class Output(NamedTuple):
    """What the program printed after some keys, and how that ended."""

    steps: Steps
    ending: Ending
    text: str = ""
    ways: int = 1  # In how many ways its random choices could have gone. 0: not known.
    error: str = ""
    place: str = ""
    kind: str = ""  # The class of the error.
    missing: str = ""  # A package that it could not import.

    @property
    def keys(self) -> list[str]:
        return [key for key, _ in self.steps if key is not None]

    @property
    def asks(self) -> bool:
        return self.ending is Ending.ASKS

    @property
    def is_broken(self) -> bool:
        return self.ending not in (Ending.ASKS, Ending.EXIT)

    @property
    def question(self) -> str:
        """Its last line. A bare prompt such as `>` comes with the line before it."""
        *earlier, last = self.text.strip().split("\n")
        return (last if re.search(r"\w", last) else " ".join([*earlier[-1:], last])).strip()

    @property
    def shows_a_board(self) -> bool:
        return any(_boards(self))

    def followed_by(self, later: "Output") -> "Output":
        ways = self.ways * later.ways if 1 in (self.ways, later.ways) else 0
        return later._replace(text=f"{self.text}\n{later.text}", ways=ways)


class Console:
    def __init__(self, program: Program, *, is_steered: bool) -> None:
        self.program, self._is_steered = program, is_steered
        self._process: BotProcess | None = None
        self._steps: Steps = ()  # Where the running program is now.
        self._seen: dict[Steps, Output] = {}
        self._runs = self._hangs = self._steps_back = 0
        self._loop = ""  # Where it last hung.
        self.used_chance = False

    @property
    def keeps_hanging(self) -> bool:
        return self._hangs >= MOST_HANGS

    def enter(self, after: Steps, keys: Sequence[Key], seed: int = 0) -> Output:
        """Type the keys, for as long as it asks. The output holds all that they made it print."""
        output = Output(after, Ending.ASKS)
        for key in keys:
            output = self.go_on(output, key, seed)
        return output

    def go_on(self, output: Output, key: Key, seed: int) -> Output:
        """Type one more key, if it still asks, and add what it prints to the output."""
        if not output.asks:
            return output
        steps = (*output.steps, (key, seed))
        if steps not in self._seen:
            self._seen[steps] = self._reach(steps)
        return output.followed_by(self._seen[steps])

    def start(self, keys: Sequence[str], seed: int) -> Output:
        """Start afresh. The seed steers its first draw; later draws must not follow that one."""
        output = Output((), Ending.ASKS)
        for step, key in enumerate([None, *keys]):
            own = seed if output.ways == 1 else Random(f"{seed} {step}").getrandbits(20)
            output = self.go_on(output, key, own)
        return output

    def each_way(self, attempt: Callable[[int], Output], tries: int) -> Iterator[Output]:
        """The different outputs that its random choices can give. `attempt` takes a seed.

        If the choices cannot be counted, stop after `tries` tries in a row with nothing new.
        """
        seen: set[object] = set()
        needed, is_counted, misses, wasted = 1, True, 0, 0.0
        for seed in count():
            began = monotonic()
            output = attempt(seed)
            if 0 < output.ways <= MOST_KNOWN_WAYS:
                needed = max(needed, output.ways)
            else:
                is_counted = False
            if (looks := (output.ending, _boards(output))) in seen:
                misses, wasted = misses + 1, wasted + monotonic() - began
            else:
                seen.add(looks)
                misses, wasted = 0, 0.0
                yield output
            has_tried_enough = misses >= tries or (misses >= 2 and wasted > FRUITLESS_SECONDS)
            if self.keeps_hanging or (seed + 1 >= needed and (is_counted or has_tried_enough)):
                return

    def transcript(self, output: Output) -> str:
        """All that a person would have seen by then, with the keys where they were typed."""
        text = ""
        for length, (key, _) in enumerate(output.steps, start=1):
            text += "" if key is None else f"{key}\n"
            text += self._seen.get(output.steps[:length], output).text
        return text

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process, self._steps, self._runs, self._steps_back = None, (), 0, 0

    def _reach(self, steps: Steps) -> Output:
        """Go back to where these steps part from the last ones, and take the rest."""
        try:
            while self._steps != steps[:-1][: len(self._steps)]:
                self._go_back()
            while True:
                output = self._take(steps[: len(self._steps) + 1])
                if output.steps == steps or output.ending is Ending.HANG:
                    return output
                known = self._seen[output.steps]
                is_same = output.text == known.text or _boards(output) == _boards(known)
                if not (output.asks and is_same):
                    self.close()
                    return output._replace(ending=Ending.UNSTEADY)
        except BotFaultError as fault:
            self.close()
            if isinstance(fault, process.NoAnswerError):
                self._hangs += 1
            return Output(steps, Ending.CRASH, error=f"it {fault}")

    def _go_back(self) -> None:
        if self.program.can_fork:
            self._steps, self._steps_back = self._steps[:-1], self._steps_back + 1
        else:
            self._steps = ()
            self._runs += 1
            if self._runs >= RUNS_PER_PROCESS:
                self.close()

    def _take(self, steps: Steps) -> Output:
        (key, seed), timeout = steps[-1], self.program.timeout
        timeout = max(timeout, SHORTEST_LOADING_TIMEOUT) if key is None else timeout
        request = json.dumps({"key": key, "seed": seed, "timeout": timeout, "loop": self._loop})
        request = "00000" * self._steps_back + f"{len(request) + 1:05}{request}"
        # The worker keeps the time, as it can say which line hangs. Our limit is in case it cannot.
        reply = json.loads(self._worker().ask(request, timeout + SHORTEST_LOADING_TIMEOUT))
        if "is_gone" in reply:
            raise BotFaultError("stopped suddenly")
        if "stopped" in reply:
            raise StoppedError(**reply)
        if reply["ending"] == "cannot fork":
            raise CannotForkError
        self._steps, self._steps_back = steps, 0
        output = Output(steps, Ending(reply.pop("ending")), **reply)
        self.used_chance |= output.ways != 1
        if output.ending is Ending.HANG:
            self._hangs, self._loop = self._hangs + 1, output.place
            self.close()
            return output._replace(error=f"{timeout:g} s")
        return output

    def _worker(self) -> BotProcess:
        if not self._process:
            path, _, scratch_folder, can_fork = self.program
            way = "fork" if can_fork else "rerun"
            chance = "steered" if self._is_steered else "untouched"
            command = process.worker_command(WORKER, path, scratch_folder, way, chance)
            self._process = BotProcess(command)
        return self._process


def _boards(output: Output) -> tuple[object, ...]:
    """What matters in the output. The rest may be a joke chosen at random, or a time."""
    return tuple(find_boards(output.text, spacing) for spacing in SPACINGS)


def keys_text(keys: list[str]) -> str:
    """Keys with a space or a comma are quoted, so that it is clear where each one ends."""
    words = (key if key.isalnum() else f'"{key}"' if key else "Enter" for key in keys)
    return ", ".join(shortened(word, 40) for word in words)


def cause_of(output: Output) -> str:
    """Why the program stopped working."""
    place = _indented([line.strip() for line in output.place.split("\n")])
    if output.ending is Ending.HANG:
        return f"the program asked nothing within the timeout of {output.error}.\nIt was at:{place}"
    if output.ending is Ending.NEEDS_TERMINAL:
        return f"the program needs a real terminal, which verify cannot give it.\nIt was at:{place}"
    if output.ending is Ending.WINDOW:
        return HAS_A_WINDOW
    return f"the program crashed: {shortened(output.error, 300)}{place}"


def failure(console: Console, output: Output, cause: str = "") -> Failure:
    """The cause, the keys up to that point, and what was last seen."""
    cause = cause or cause_of(output)
    typed = f"Keys typed: {keys_text(output.keys)}" if output.keys else "No key had been typed."
    lines = [line for line in console.transcript(output).split("\n") if line.strip()]
    printed = f"\nIt last printed:{_indented(lines[-LINES_SHOWN:])}" if lines else ""
    remedy = how_to_install(output.missing) if output.missing else ""
    return Failure(
        "\n".join(filter(None, [cause, remedy, typed + printed])),
        cause.splitlines()[0],
        len(output.keys),
    )


def _indented(lines: list[str]) -> str:
    return "".join(f"\n  {shortened(line.expandtabs().rstrip(), 300)}" for line in lines if line)
