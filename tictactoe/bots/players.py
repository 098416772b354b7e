"""A user's bot, as a player.

`FILE.py:FUNCTION` is a Python function from three rows of marks to `(row, column)`.
`exec:COMMAND` is a program that is sent `X...O.... X`, and answers with a cell from 1 to 9.
"""

import json
import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from tictactoe.bots import process
from tictactoe.bots.process import (
    BotFaultError,
    BotProcess,
    NoAnswerError,
    RaisedError,
    StoppedError,
    WrongFormError,
    worker_command,
)
from tictactoe.bots.remedies import NoFunctionError, as_a_program, remedy
from tictactoe.bots.source import Source
from tictactoe.bots.system import Command
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Mark, Position, cell_string
from tictactoe.players import Player
from tictactoe.solver.cancellation import CancelledError
from tictactoe.text import BotError, BotHungError, InputError, quoted, shortened, visible


class Bot(Player, ABC):
    is_built_in = False

    def __init__(self, name: str, command: Command, timeout: float) -> None:
        super().__init__(shortened(name, 60), self._answer)
        self._command, self._timeout = command, timeout
        self._is_ready, self._is_closed, self._has_moved = True, False, False
        self._start()

    def close(self) -> None:
        self._is_closed = True
        self._process.close()

    def _start(self) -> None:
        self._process = BotProcess(self._command)
        if self._is_closed:  # Another thread closed the old process while we started this one.
            self._process.close()
            raise CancelledError

    def _stderr_tail(self) -> str:
        return self._process.stderr_tail()

    @abstractmethod
    def _ask(self, position: Position) -> tuple[int, str]:
        """The cell that the bot chose, and its answer as it gave it. Raises BotFaultError."""

    def _answer(self, position: Position) -> list[int]:
        try:
            # If its last question was dropped, it may still be busy with it, or have crashed.
            if not self._is_ready:
                self._process.close()
                self._start()
            self._is_ready = False
            cell, as_given = self._ask(position)
            if position[cell]:
                number = Numbering().number(cell)
                raise BotFaultError(f"answered {as_given}, but cell {number} is taken")
        except BotFaultError as fault:
            kind = BotHungError if isinstance(fault, NoAnswerError) else BotError
            words = f"{fault}{self._stderr_tail()}\n{self._describe(position, fault)}"
            raise kind(f"the bot {self.name} {words}", str(fault)) from None
        self._is_ready = self._has_moved = True
        return [cell]

    def _describe(self, position: Position, fault: BotFaultError) -> str:
        cells = cell_string(position)
        rows = "\n".join(f"  {' '.join(cells[start : start + 3])}" for start in (0, 3, 6))
        return f"It was to play {position.turn} in this position ({cells}):\n{rows}"


SWAP_MARKS = str.maketrans("XO", "OX")
# `bot.py` or `python3 bot.py`, but not `node bot.js`.
PYTHON_SCRIPT = re.compile(r"(?:(?:py|python3?) )?(\S+\.py)")


class FunctionBot(Bot):
    def __init__(self, path: str, function: str, timeout: float, scratch_folder: str) -> None:
        self._source = Source(path)
        self._function = function
        if not self._source.may_have(function):
            raise NoFunctionError(self._source, function)
        command = worker_command("tictactoe.bots.worker", path, function, scratch_folder)
        command.insert(1, "-u")  # What it prints must not wait in a buffer.
        super().__init__(f"{Path(path).name}:{function}", command, timeout)

    def question_text(self, position: Position) -> str:
        return f"To see it, call:\n{self._call(position)}"

    def answer_text(self, cell: int) -> str:
        return f"{divmod(cell, 3)} (cell {cell + 1})"

    def _call(self, position: Position) -> str:
        marks = ["None" if mark == "." else f'"{mark}"' for mark in _cells_given(position)]
        rows = ", ".join(f"[{', '.join(marks[start : start + 3])}]" for start in (0, 3, 6))
        return f"{visible(self._function)}([{rows}])"

    def _start(self) -> None:
        super()._start()
        try:
            self._load()
        except BaseException:
            self._process.close()
            raise

    def _load(self) -> None:
        try:
            reply = self._request("load", max(self._timeout, process.SHORTEST_LOADING_TIMEOUT))
        except BotFaultError as fault:
            raise BotError(
                f"while loading, the bot {self.name} {fault}{self._stderr_tail()}"
                f"\n{remedy(self._source, self._function, fault, is_loading=True)}".rstrip(),
                f"while loading, {fault}",
            ) from None
        if not reply["has_function"]:
            raise NoFunctionError(self._source, self._function)

    def _stderr_tail(self) -> str:
        self._process.close()  # Its prints have a pipe of their own, and may come after its reply.
        return super()._stderr_tail()

    def _ask(self, position: Position) -> tuple[int, str]:
        reply = self._request(_cells_given(position), self._timeout)
        if reply["cell"] is None:
            raise WrongFormError(
                f"answered {reply['answer']}, which is not a (row, column) with both from 0 to 2"
            )
        return reply["cell"], reply["answer"]

    def _request(self, request: str, timeout: float) -> Any:
        try:
            reply = json.loads(self._process.ask(request, timeout))
        except NoAnswerError as fault:
            place = json.loads(self._process.ask_while_busy("where") or "{}").get("place")
            raise NoAnswerError(f"{fault}\nIt had got to:\n{place}" if place else fault) from None
        if "stopped" in reply:
            raise StoppedError(**reply)
        if "error" in reply:
            raise RaisedError(**reply)
        return reply

    def _describe(self, position: Position, fault: BotFaultError) -> str:
        swapped = "\nAs O started, it saw the marks swapped." if _o_started(position) else ""
        call = f"It was called as: {self._call(position)}"
        words = f"{super()._describe(position, fault)}{swapped}\n{call}"
        if self._has_moved:
            return words
        return f"{words}\n{remedy(self._source, self._function, fault, is_loading=False)}".rstrip()


def _cells_given(position: Position) -> str:
    cells = cell_string(position)
    return cells.translate(SWAP_MARKS) if _o_started(position) else cells


def _o_started(position: Position) -> bool:
    """These bots work out the turn by counting, and assume that X starts."""
    cells = cell_string(position)
    return (cells.count("X") == cells.count("O")) == (position.turn is Mark.O)


class ProgramBot(Bot):
    def __init__(self, command: str, timeout: float) -> None:
        if not command:
            example = quoted(as_a_program("bot.py"), 200)
            raise InputError(f"exec needs a command. Type it in quotes: {example}")
        try:
            super().__init__(f"exec:{command}", command, timeout)
        except ValueError as error:
            raise InputError(f"cannot read the command {quoted(command, 60)}: {error}") from None
        except OSError as error:
            remedy = "Check the command."
            if script := PYTHON_SCRIPT.fullmatch(command):
                remedy = f"Type {quoted(as_a_program(script[1]), 200)}"
            cause = str(error.strerror).rstrip(".")
            raise InputError(f"cannot start {quoted(command, 200)}: {cause}. {remedy}") from None

    def question_text(self, position: Position) -> str:
        return f"To see it, send it this line: {_request(position)}"

    def _ask(self, position: Position) -> tuple[int, str]:
        try:
            answer = self._process.ask(_request(position), self._timeout)
        except NoAnswerError as fault:
            raise NoAnswerError(f"{fault}\nEach answer must be one line, and be flushed.") from None
        try:
            return Numbering().cell(answer), answer
        except InputError:
            raise BotFaultError(
                f"answered {quoted(answer, 60)}, which is not a cell from 1 to 9. "
                "Anything else that it has to say belongs on its standard error."
            ) from None


def _request(position: Position) -> str:
    return f"{cell_string(position)} {position.turn}"


def start_bot(name: str, timeout: float, scratch_folder: str) -> Player:
    """With a `scratch_folder`, a Python function writes there, and cannot change any real file."""
    kind, _, command = name.partition(":")
    if kind == "exec":
        return ProgramBot(command.strip(), timeout)
    stem, _, function = f"{name}:".rpartition(".py:")
    path = f"{stem}.py"
    if Path(path).is_file():
        return FunctionBot(path, function.removesuffix(":"), timeout, scratch_folder)
    remedy = "check the bot's path"
    if " " in name and name.endswith(".py"):  # It looks like `python bot.py`.
        remedy += f". To run a program, type {quoted(f'exec:{name}', 200)}"
    raise InputError(f"there is no file {quoted(path, 200)}: {remedy}")
