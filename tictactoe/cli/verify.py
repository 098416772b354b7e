"""The `verify` command."""

import glob
import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tictactoe.bots.faults import StoppedError
from tictactoe.bots.remedies import NoFunctionError
from tictactoe.cli import options
from tictactoe.cli.options import BAD_INPUT, BEATEN, BOT_FAILED, DONE, Run
from tictactoe.cli.players import DEFAULT_TIMEOUT, describe_players, make_player
from tictactoe.game.rules import CLASSIC
from tictactoe.players.roster import DEFAULT_PLAYER, is_built_in
from tictactoe.text import BotError, InputError, quoted, visible
from tictactoe.ui.printing import print_report
from tictactoe.ui.progress import progress
from tictactoe.ui.signals import on_termination
from tictactoe.ui.terminal import until_pipe_closes
from tictactoe.verify.checked_bot import RemembersError
from tictactoe.verify.findings import findings_of
from tictactoe.verify.games.trial import Options, ScriptFindings, verify_script
from tictactoe.verify.record import Failure, Record, Seat
from tictactoe.verify.report import class_report, result_report
from tictactoe.verify.result import Result, result_json
from tictactoe.verify.strategies import check_bot, check_built_in

# What is left of `exec:python bot.py` without its quotes: `exec:python`, but not `exec:./bot`.
START_OF_A_COMMAND = re.compile(r"exec:?|exec:(?P<program>py|python3?|node|java|ruby)")
# `*/bot.py` or `*/bot.py:move`, but not `bot.py` or `exec:python *.py`.
FILE_PATTERN = re.compile(r"(?!exec:)(?P<files>.*[*?[].*\.py)(?P<function>:\w*|)")


def _verify(parser: ArgumentParser) -> Run:
    parser.description = """Play every strategy against a player on 3x3, moving first and second.

Give a whole console game as FILE.py. For a table, give several players, or a
pattern such as */tictactoe.py:minimax. The exit status is 1 if a player can be
beaten, and 3 if one fails."""
    parser.epilog = "tictactoe verify game.py\n  tictactoe verify tictactoe.py:best_move"
    parser.add_argument(
        "players",
        nargs="*",
        metavar="PLAYER",
        help="a player below, or FILE.py (default: unbeatable)",
    )
    parser.add_argument(
        "--seat",
        type=str.lower,
        choices=["first", "second"],
        help="test the player in this seat only",
    )
    parser.add_argument(
        "--answers", metavar="A,B", help="what to type at a whole game's opening questions"
    )
    parser.add_argument(
        "--samples",
        type=options.at_least(1),
        default=3,
        metavar="N",
        help="how often your bot is asked about each position (default: 3)",
    )
    parser.add_argument(
        "--timeout",
        type=options.seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"how long your bot may take over a move (default: {DEFAULT_TIMEOUT:g})",
    )
    parser.add_argument(
        "--unguarded",
        action="store_true",
        help="run your program as it is: it can then change your real files. exec: needs this",
    )
    options.add_json(parser)
    options.refuse_board(parser)
    describe_players(parser)
    return _run_verify


def _run_verify(arguments: Namespace) -> int:
    given = arguments.players or [DEFAULT_PLAYER]
    if not arguments.timeout:
        raise InputError("--timeout must be more than 0 seconds")
    _refuse_a_command_without_quotes(given)
    names = []
    for each in given:
        names += _expanded(each)
    if arguments.answers is not None and not any(map(_is_script, names)):
        raise InputError("--answers is for a whole game: give FILE.py, without :FUNCTION")

    is_alone = len(given) == 1 and names == given  # A pattern such as *.py always gets a table.
    results = []
    statuses = []
    for number, name in enumerate(names, start=1):
        label = "Positions checked" if is_alone else f"Player {number} of {len(names)}"
        try:
            with progress(label) as step, _scratch_folder() as scratch_folder:
                result = _check(name, arguments, scratch_folder, step)
        except InputError as error:
            if is_alone:
                raise
            results.append(_failed(name, error))
            statuses.append(BAD_INPUT)
        else:
            results.append(result)
            statuses.append(_status(result.record))
    with until_pipe_closes():  # The exit status still carries the verdict.
        _print(results, is_alone=is_alone, as_json=arguments.json)
    return max(statuses)


def _status(record: Record) -> int:
    if record.failures:
        return BOT_FAILED
    return BEATEN if record.losses else DONE


def _refuse_a_command_without_quotes(given: list[str]) -> None:
    first, *rest = given
    start = START_OF_A_COMMAND.fullmatch(first)
    if start and rest:
        words = [start["program"], *rest]
        command = " ".join(word for word in words if word)
        raise InputError(f"a command needs quotes: type {quoted(f'exec:{command}', 200)}")


def _expanded(name: str) -> list[str]:
    """No shell expands a pattern that ends in :FUNCTION, and those of Windows expand none."""
    pattern = FILE_PATTERN.fullmatch(name)
    if not pattern or Path(pattern["files"]).exists():
        return [name]
    paths = sorted(glob.glob(pattern["files"], recursive=True))  # noqa: PTH207
    if not paths:
        raise InputError(f"no file matches {quoted(pattern['files'], 200)}")
    return [path + pattern["function"] for path in paths]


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
    wanted = Options(
        answers=[] if arguments.answers is None else arguments.answers.split(","),
        seats=[Seat(arguments.seat)] if arguments.seat else list(Seat),
        samples=arguments.samples,
        timeout=arguments.timeout,
        scratch_folder=scratch_folder,
        is_guarded=not arguments.unguarded,
        on_position=step,
    )
    if _is_script(name):
        return _check_whole_game(name, wanted)
    return _check_player(name, wanted)


def _check_whole_game(path: str, wanted: Options) -> Result:
    try:
        found = verify_script(path, wanted)
    except StoppedError as error:
        files = [error.file] if error.file else []
        return replace(_failed(path, error), script=ScriptFindings(writes_stopped=files))
    return Result(path, found.record, findings_of(found.record), script=found)


def _check_player(name: str, wanted: Options) -> Result:
    scratch_folder = wanted.scratch_folder if wanted.is_guarded else ""
    start = partial(make_player, name, CLASSIC, wanted.timeout, scratch_folder)
    if is_built_in(name):
        player = start()
        record = check_built_in(player, wanted.seats, wanted.on_position)
        return Result(name, record, findings_of(record), player)
    try:
        return check_bot(name, start, wanted.seats, wanted.samples, wanted.on_position)
    except (BotError, StoppedError, RemembersError) as error:
        return _failed(name, error)


def _failed(name: str, error: Exception) -> Result:
    record = Record()
    summary = str(error)
    if isinstance(error, BotError | NoFunctionError | StoppedError | RemembersError):
        summary = error.summary
    record.failures.append(Failure(str(error), summary))
    return Result(name, record, findings_of(record))


def _print(results: list[Result], *, is_alone: bool, as_json: bool) -> None:
    first = results[0]
    try:
        if as_json:
            for result in results:
                print(json.dumps(result_json(result)))
        elif not is_alone:
            print_report(class_report(results))
        elif first.record.answers:
            print_report(result_report(first))
        sys.stdout.flush()
    finally:
        if is_alone and first.record.failures:
            message = f"tictactoe: {first.record.failures[0].message}"
            for line in message.split("\n"):
                print(visible(line), file=sys.stderr)


SUBCOMMANDS = {"verify": _verify}
