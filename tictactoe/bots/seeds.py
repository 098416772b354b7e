"""Sets aside the seeds that a function's file has chosen. This runs in the program's process."""

import gc
import sys
import zlib
from typing import Any


def reseed_every_generator() -> list[int]:
    """Gives a checksum of the state that each had. A fixed seed always gives the same one."""
    states = []
    for generator in _objects_of("random", "Random"):
        if not isinstance(generator, sys.modules["random"].SystemRandom):  # That has no state.
            states.append(generator.getstate())
            generator.seed()
    for generator in _objects_of("numpy.random", "BitGenerator"):
        states.append(generator.state)
        generator.state = type(generator)().state
    return [zlib.crc32(repr(state).encode()) for state in states]


def _objects_of(module: str, class_name: str) -> list[Any]:
    """None are found if the program has not imported that module."""
    wanted = getattr(sys.modules.get(module), class_name, ())
    return [each for each in gc.get_objects() if issubclass(type(each), wanted)]
