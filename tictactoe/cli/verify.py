"""The `verify` command."""

import glob
import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tictactoe.bots.process import StoppedError
from tictactoe.bots.remedies import NoFunctionError
from tictactoe.cli import options
from tictactoe.cli.options import BAD_INPUT, BEATEN, BOT_FAILED, DONE, Run
from tictactoe.cli.players import DEFAULT_TIMEOUT, describe_players, make_player
from tictactoe.game.rules import CLASSIC
from tictactoe.players.roster import DEFAULT_PLAYER
from tictactoe.text import BotError, InputError, quoted, visible
from tictactoe.ui.printing import print_report
from tictactoe.ui.progress import progress
from tictactoe.ui.signals import on_termination
from tictactoe.ui.terminal import until_pipe_closes
from tictactoe.verify.games.trial import Options, ScriptFindings, verify_script
from tictactoe.verify.record import Failure, Record, Seat
from tictactoe.verify.report import Result, class_report, result_json, result_report
from tictactoe.verify.strategies import check_player


def _verify(parser: ArgumentParser) -> Run:
    parser.description = """Play every strategy against a player on 3x3, moving first and second.

Give a whole console game as FILE.py. For a table, give several players, or a
pattern such as */tictactoe.py:minimax. The exit status is 1 if a player can be
beaten, and 3 if one fails."""
    parser.epilog = "tictactoe verify game.py\n  tictactoe verify tictactoe.py:best_move"
    add = parser.add_argument
    about = "a player below, or FILE.py (default: unbeatable)"
    add("players", nargs="*", metavar="PLAYER", help=about)
    about = "test the player in this seat only"
    add("--seat", type=str.lower, choices=["first", "second"], help=about)
    add("--answers", metavar="A,B", help="what to type at a whole game's opening questions")
    about = "how often your bot is asked about each position (default: 3)"
    add("--samples", type=options.at_least(1), default=3, metavar="N", help=about)
    about = f"how long your bot may take over a move (default: {DEFAULT_TIMEOUT:g})"
    add("--timeout", type=options.seconds, default=DEFAULT_TIMEOUT, metavar="SECONDS", help=about)
    options.add_json(parser)
    options.refuse_board(parser)
    describe_players(parser)
    return _run_verify


def _run_verify(arguments: Namespace) -> int:
    given = arguments.players or [DEFAULT_PLAYER]
    if not arguments.timeout:
        raise InputError("--timeout must be more than 0 seconds")
    slip = re.fullmatch(r"exec:?|exec:(py|python3?|node|java|ruby)", given[0])
    if slip and len(given) > 1:
        command = " ".join(filter(None, [slip[1], *given[1:]]))
        raise InputError(f"a command needs quotes: type {quoted(f'exec:{command}', 200)}")
    names = [name for each in given for name in _expanded(each)]
    if arguments.answers is not None and not any(map(_is_script, names)):
        raise InputError("--answers is for a whole game: give FILE.py, without :FUNCTION")
    is_alone = names == given[:1]
    results, status = [], DONE
    for number, name in enumerate(names, start=1):
        label = "Positions checked" if is_alone else f"Player {number} of {len(names)}"
        try:
            with progress(label) as step, _scratch_folder() as scratch_folder:
                result = _check(name, arguments, scratch_folder, step)
            verdict = BEATEN if result.record.losses else DONE
            status = max(status, BOT_FAILED if result.record.failures else verdict)
        except InputError as error:
            if is_alone:
                raise
            result, status = _failed(name, error), max(status, BAD_INPUT)
        results.append(result)
    with until_pipe_closes():  # The exit status still carries the verdict.
        _print(results, is_alone=is_alone, as_json=arguments.json)
    return status


def _expanded(name: str) -> list[str]:
    """No shell expands a pattern that ends in :FUNCTION, and those of Windows expand none."""
    parts = re.fullmatch(r"(?!exec:)(.*[*?[].*\.py)(:\w*)?", name)
    if not parts or Path(parts[1]).exists():
        return [name]
    if not (paths := sorted(glob.glob(parts[1], recursive=True))):  # noqa: PTH207
        raise InputError(f"no file matches {quoted(parts[1], 200)}")
    return [path + (parts[2] or "") for path in paths]


def _is_script(name: str) -> bool:
    return name.endswith(".py") and not name.startswith("exec:") and Path(name).is_file()


@contextmanager
def _scratch_folder() -> Iterator[str]:
    """For the files that a program writes. It is removed even if we are told to stop."""
    with (
        on_termination(),
        TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as folder,
    ):
        yield folder


def _check(
    name: str, arguments: Namespace, scratch_folder: str, step: Callable[[], None]
) -> Result:
    seats = [Seat(arguments.seat)] if arguments.seat else list(Seat)
    samples, timeout = arguments.samples, arguments.timeout
    try:
        if _is_script(name):
            answers = [] if arguments.answers is None else arguments.answers.split(",")
            wanted = Options(answers, seats, samples, timeout, scratch_folder, step)
            found = verify_script(name, wanted)
            return Result(name, found.record, script=found)
        start = partial(make_player, name, CLASSIC, timeout, scratch_folder)
        player, record, replayed = check_player(start, seats, samples, step)
    except BotError as error:
        return _failed(name, error)
    except StoppedError as error:
        stopped = ScriptFindings(writes_stopped=[error.file] if error.file else [])
        return _failed(name, error)._replace(script=stopped if _is_script(name) else None)
    return Result(name, record, player, samples, replayed)


def _failed(name: str, error: Exception) -> Result:
    record = Record()
    summary = str(error)
    if isinstance(error, BotError | NoFunctionError | StoppedError):
        summary = error.summary
    record.failures.append(Failure(str(error), summary))
    return Result(name, record)


def _print(results: list[Result], *, is_alone: bool, as_json: bool) -> None:
    first = results[0]
    try:
        if as_json:
            print(*(json.dumps(result_json(result)) for result in results), sep="\n")
        elif not is_alone:
            print_report(class_report(results))
        elif first.record.answers:
            print_report(result_report(first))
        sys.stdout.flush()
    finally:
        if is_alone and first.record.failures:
            lines = f"tictactoe: {first.record.failures[0].message}".split("\n")
            print(*map(visible, lines), sep="\n", file=sys.stderr)


SUBCOMMANDS = {"verify": _verify}
