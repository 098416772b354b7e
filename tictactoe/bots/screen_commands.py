"""Skips the commands that only clear or colour the screen. This runs in the program's process."""

import os
import re
import subprocess
from collections.abc import Callable
from typing import Any

# `cls`, `["clear"]` or nothing at all, which switches colours on in Windows. But not `echo`.
SCREEN_COMMAND = re.compile(r"\W*($|(cls|clear|pause|color|title|mode)\b)", re.IGNORECASE)


def skip_screen_commands() -> None:
    os.system = _skipping(os.system, result=0)
    subprocess.call = _skipping(subprocess.call, result=0)
    success = subprocess.CompletedProcess[bytes]("", returncode=0)
    subprocess.run = _skipping(subprocess.run, result=success)


def _skipping(run: Callable[..., object], result: object) -> Callable[..., Any]:
    def run_or_skip(args: object, *more: object, **options: object) -> object:
        if SCREEN_COMMAND.match(str(args)):
            return result
        return run(args, *more, **options)

    return run_or_skip
