"""Types keys into a program, and can go back to any earlier question."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from time import monotonic

from tictactoe.bots.faults import BotFaultError, NoAnswerError, StoppedError
from tictactoe.bots.process import SHORTEST_LOADING_TIMEOUT, BotProcess, worker_command
from tictactoe.verify.games.output import Ending, Key, Output, Steps

WORKER = "tictactoe.verify.games.worker"
GO_BACK = "00000"  # An empty request. It ends the newest copy of the worker.
CAN_FORK = hasattr(os, "fork") and sys.platform != "darwin"  # On macOS a forked process may crash.
RUNS_PER_PROCESS = 300  # Without fork, each run leaves a waiting thread behind.
MOST_HANGS = 3
MOST_KNOWN_WAYS = 30
FRUITLESS_SECONDS = 3.0


@dataclass(frozen=True)
class Program:
    path: str
    timeout: float
    scratch_folder: str
    is_guarded: bool
    can_fork: bool
    is_steered: bool = True
    obeys_seeds: bool = True

    def command(self) -> list[str]:
        flags = {
            "guard": self.is_guarded,
            "fork": self.can_fork,
            "steer": self.is_steered,
            "obey-seeds": self.obeys_seeds,
        }
        wanted = [flag for flag in flags if flags[flag]]
        return worker_command(WORKER, self.path, self.scratch_folder, *wanted)


class CannotForkError(Exception):
    """A copy of this program's process does not work as the process itself does."""


class Console:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._process: BotProcess | None = None
        self._steps: Steps = ()  # Where the running program is now.
        self._seen: dict[Steps, Output] = {}
        self._runs = 0
        self._hangs = 0
        self._steps_back = 0  # The worker is told of these with the next request.
        self._loop = ""  # Where it last hung.
        self.used_chance = False
        self.first_seeding: Output | None = None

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
            has_drawn = output.ways != 1
            step_seed = Random(f"{seed} {step}").getrandbits(20) if has_drawn else seed
            output = self.go_on(output, key, step_seed)
        return output

    def repeat(self, steps: Steps) -> Output:
        output = Output((), Ending.ASKS)
        for key, seed in steps:
            output = self.go_on(output, key, seed)
        return output

    def each_way(self, attempt: Callable[[int], Output], tries: int) -> Iterator[Output]:
        """The different outputs that its random choices can give. `attempt` takes a seed.

        If the choices cannot be counted, stop after `tries` tries in a row with nothing new.
        """
        seen: set[object] = set()
        needed = 1
        is_counted = True
        misses = 0
        wasted_seconds = 0.0
        for seed in count():
            began = monotonic()
            output = attempt(seed)
            if 0 < output.ways <= MOST_KNOWN_WAYS:
                needed = max(needed, output.ways)
            else:
                is_counted = False

            looks = (output.ending, output.boards)
            if looks in seen:
                misses += 1
                wasted_seconds += monotonic() - began
            else:
                seen.add(looks)
                misses = 0
                wasted_seconds = 0.0
                yield output

            is_fruitless = misses >= 2 and wasted_seconds > FRUITLESS_SECONDS
            has_tried_enough = is_counted or misses >= tries or is_fruitless
            if self.keeps_hanging or (seed + 1 >= needed and has_tried_enough):
                return

    def transcript(self, output: Output) -> str:
        """All that a person would have seen by then, with the keys where they were typed."""
        text = ""
        for length, (key, _) in enumerate(output.steps, start=1):
            if key is not None:
                text += f"{key}\n"
            text += self._seen.get(output.steps[:length], output).text
        return text

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
        self._steps = ()
        self._runs = 0
        self._steps_back = 0

    def _reach(self, steps: Steps) -> Output:
        """Go back to where these steps part from the last ones, and take the rest."""
        while not self._is_on_the_way_to(steps):
            self._go_back()
        try:
            return self._go_forward(steps)
        except BotFaultError as fault:
            self.close()
            if isinstance(fault, NoAnswerError):
                self._hangs += 1
            return Output(steps, Ending.CRASH, error=f"it {fault}")

    def _is_on_the_way_to(self, steps: Steps) -> bool:
        taken = len(self._steps)
        return taken < len(steps) and self._steps == steps[:taken]

    def _go_back(self) -> None:
        if self.program.can_fork:
            self._steps = self._steps[:-1]
            self._steps_back += 1
        else:
            self._steps = ()
            self._runs += 1
            if self._runs >= RUNS_PER_PROCESS:
                self.close()

    def _go_forward(self, steps: Steps) -> Output:
        """Each step but the last has been taken before, and must give the same boards again."""
        while True:
            output = self._take(steps[: len(self._steps) + 1])
            if output.steps == steps or output.ending is Ending.HANG:
                return output
            known = self._seen[output.steps]
            is_same = output.text == known.text or output.boards == known.boards
            if not (output.asks and is_same):
                self.close()
                return replace(output, ending=Ending.UNSTEADY)

    def _take(self, steps: Steps) -> Output:
        """Take the last of these steps."""
        key, seed = steps[-1]
        timeout = self.program.timeout
        if key is None:
            timeout = max(timeout, SHORTEST_LOADING_TIMEOUT)
        request = self._request(key, seed, timeout)
        # The worker keeps the time, as it can say which line hangs. Our limit is in case it cannot.
        line = self._worker().ask(request, timeout + SHORTEST_LOADING_TIMEOUT)
        output = _read_reply(line, steps)

        self._steps = steps
        self._steps_back = 0
        if output.ways != 1:
            self.used_chance = True
        if output.own_seed and not self.first_seeding:
            self.first_seeding = output
        if output.ending is Ending.HANG:
            self._hangs += 1
            self._loop = output.place
            self.close()
            return replace(output, error=f"{timeout:g} s")
        return output

    def _request(self, key: Key, seed: int, timeout: float) -> str:
        text = json.dumps({"key": key, "seed": seed, "timeout": timeout, "loop": self._loop})
        length = len(text) + 1  # The end of the line counts too.
        return GO_BACK * self._steps_back + f"{length:05}{text}"

    def _worker(self) -> BotProcess:
        if not self._process:
            self._process = BotProcess(self.program.command())
        return self._process


def _read_reply(line: str, steps: Steps) -> Output:
    reply = json.loads(line)
    if "is_gone" in reply:
        raise BotFaultError("stopped suddenly")
    if "attempt" in reply:
        raise StoppedError(**reply)
    ending = reply.pop("ending")
    if ending == "cannot fork":
        raise CannotForkError
    return Output(steps, Ending(ending), **reply)
