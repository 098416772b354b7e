"""Runs the command line in this process, which is far quicker than starting another."""

import io
import json
import os
import sys
from contextlib import chdir
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

from tictactoe.cli import main


def call(*arguments, typed="", cwd=".", **environment):
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    with TemporaryFile() as file:
        file.write(typed if isinstance(typed, bytes) else typed.encode())
        file.seek(0)
        with (
            open(file.fileno(), encoding="utf-8", closefd=False) as stdin,
            patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
            patch.dict(os.environ, {"COLUMNS": "80"} | environment),
            chdir(cwd),
        ):
            os.environ.pop("FORCE_COLOR", None)
            try:
                status = main([str(argument) for argument in arguments])
            except SystemExit as stop:
                status = stop.code
    printed = (stream.detach().getvalue().decode() for stream in (stdout, stderr))
    return CompletedProcess(arguments, status, *printed)


def report(*arguments, **options):
    """What a command prints with `--json`."""
    return json.loads(call(*arguments, "--json", **options).stdout)


def refusal(*arguments, **options):
    """The message of a command that must refuse its input."""
    done = call(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr
