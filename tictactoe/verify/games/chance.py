"""Steers a program's random choices, so that a game can be repeated and each choice be tried.

This helps to find a loss, but proves nothing: a program has other ways to vary, such as the clock.
It runs in the program's own process.
"""

import os
import random
import sys
import zlib
from typing import Any

Seed = int | float | str | bytes | bytearray | None

GOLDEN_RATIO = 0.6180339887  # Its multiples spread evenly between 0 and 1.


class Chance:
    """Takes over the `random` module. A step is the time from one answer to the next question."""

    def __init__(self, *, obeys_seeds: bool) -> None:
        """A seed from the clock must not be obeyed, since it is chance like any other."""
        self.own_seed = ""  # The first that the program chose in this run.
        self._obeys_seeds = obeys_seeds
        self._shared: Any = vars(random)["_inst"]
        self._generators = [self._shared]
        self._is_fixed = False
        self._first_draw: int | None = None
        self._ways = 1
        self._before: list[object] = []
        # choice, randint, randrange, shuffle and sample all draw through _randbelow.
        self._shared._randbelow = self._below
        random.random = self._fraction
        random.seed = self._seed
        # `secrets` and NumPy's generators begin here.
        os.urandom = self._shared.randbytes
        vars(random)["_urandom"] = self._shared.randbytes
        self._note_new_generators()

    def _note_new_generators(self) -> None:
        """A program may make a `random.Random()` of its own. Each step seeds that one too."""
        create = random.Random.__init__

        def create_and_note(generator: random.Random, x: Seed = None) -> None:
            if not self._is_obeyed(x) and not isinstance(generator, random.SystemRandom):
                self._generators.append(generator)
                x = self._shared.random()
            create(generator, x)

        random.Random.__init__ = create_and_note  # type: ignore[assignment, method-assign]

    def new_run(self) -> None:
        self._generators = [self._shared]
        self._is_fixed = False
        self.own_seed = ""

    def begin_step(self, seed: int, earlier_keys: str) -> None:
        """Seeds 0, 1, 2... take each option of the step's first choice in turn."""
        number = seed + zlib.crc32(earlier_keys.encode())
        self._ways = 1
        if not self._is_fixed:
            self._first_draw = number
            for generator in self._generators:
                generator.seed(number)
            numpy = sys.modules.get("numpy.random")
            if numpy:
                numpy.seed(number % 2**32)
        self._before = self._states()

    def ways(self) -> int:
        """In how many ways this step could have gone, or 0 if that is not known."""
        if self._is_fixed or self._states() == self._before:
            return self._ways
        return 0  # It drew more numbers than the one that we steered.

    def _states(self) -> list[object]:
        states: list[object] = [generator.getstate() for generator in self._generators]
        numpy = sys.modules.get("numpy.random")
        if numpy:
            _, numbers, place, *_ = numpy.get_state()
            states.append((numbers.tobytes(), place))
        return states

    def _below(self, limit: int) -> int:
        if self._first_draw is None:
            return int(self._shared._randbelow_with_getrandbits(limit))
        number = self._first_draw
        self._first_draw = None
        self._ways = limit
        return number % limit

    def _fraction(self) -> float:
        if self._first_draw is None:
            return float(self._shared.random())
        number = self._first_draw
        self._first_draw = None
        self._ways = 0
        return number * GOLDEN_RATIO % 1

    def _seed(self, a: Seed = None, version: int = 2) -> None:
        if self._is_obeyed(a):  # The program has chosen its numbers, so no others may be tried.
            self._shared.seed(a, version)
            self._is_fixed = True
            self._first_draw = None

    def _is_obeyed(self, seed: Seed) -> bool:
        if seed is None:
            return False
        self.own_seed = self.own_seed or repr(seed)
        return self._obeys_seeds
