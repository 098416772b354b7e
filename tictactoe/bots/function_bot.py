"""`FILE.py:FUNCTION`: a Python function from three rows of marks to `(row, column)`."""

import json
from pathlib import Path
from typing import TypedDict, cast

from tictactoe.bots.bot import Bot
from tictactoe.bots.faults import (
    BotFaultError,
    NoAnswerError,
    RaisedError,
    StoppedError,
    WrongFormError,
)
from tictactoe.bots.process import SHORTEST_LOADING_TIMEOUT, worker_command
from tictactoe.bots.remedies import NoFunctionError, remedy
from tictactoe.bots.source import Source
from tictactoe.game.position import Mark, Position, cell_string
from tictactoe.text import BotError, visible

WORKER = "tictactoe.bots.worker"
SWAP_MARKS = str.maketrans("XO", "OX")
IN_PYTHON = {"X": '"X"', "O": '"O"', ".": "None"}


class WorkerReply(TypedDict, total=False):
    has_function: bool  # After `load`.
    old_states: list[int]  # After `reseed`. The others come after a board.
    cell: int | None
    answer: str


class FunctionBot(Bot):
    def __init__(self, path: str, function: str, timeout: float, scratch_folder: str) -> None:
        self._source = Source(path)
        self._function = function
        self._keeps_its_seeds = True
        if not self._source.may_have(function):
            raise NoFunctionError(self._source, function)
        command = worker_command(WORKER, path, function, scratch_folder)
        command.insert(1, "-u")  # What it prints must not wait in a buffer.
        super().__init__(f"{Path(path).name}:{function}", command, timeout)

    def question_text(self, position: Position) -> str:
        return f"To see it, call:\n{self._call_text(position)}"

    def answer_text(self, cell: int) -> str:
        return f"{divmod(cell, 3)} (cell {cell + 1})"

    def set_seeds_aside(self) -> set[int]:
        self._keeps_its_seeds = False
        return set(self._request("reseed", SHORTEST_LOADING_TIMEOUT)["old_states"])

    def _call_text(self, position: Position) -> str:
        marks = [IN_PYTHON[mark] for mark in _cells_given(position)]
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
            reply = self._request("load", max(self._timeout, SHORTEST_LOADING_TIMEOUT))
        except BotFaultError as fault:
            printed = self._stderr_tail()
            advice = remedy(self._source, self._function, fault, is_loading=True)
            message = f"while loading, the bot {self.name} {fault}{printed}\n{advice}"
            raise BotError(message.rstrip(), f"while loading, {fault}") from None
        if not reply["has_function"]:
            raise NoFunctionError(self._source, self._function)
        if not self._keeps_its_seeds:  # It has been started again, after an error.
            self.set_seeds_aside()

    def _ask(self, position: Position) -> tuple[int, str]:
        reply = self._request(_cells_given(position), self._timeout)
        if reply["cell"] is None:
            raise WrongFormError(
                f"answered {reply['answer']}, which is not a (row, column) with both from 0 to 2"
            )
        return reply["cell"], reply["answer"]

    def _request(self, request: str, timeout: float) -> WorkerReply:
        try:
            reply = json.loads(self._process.ask(request, timeout))
        except NoAnswerError as fault:
            place = self._place_reached()
            if place:
                raise NoAnswerError(f"{fault}\nIt had got to:\n{place}") from None
            raise
        if "attempt" in reply:
            raise StoppedError(**reply)
        if "error" in reply:
            raise RaisedError(**reply)
        return cast(WorkerReply, reply)

    def _place_reached(self) -> str:
        """The lines that the busy function is running, if the worker can still say."""
        line = self._process.ask_while_busy("where")
        return json.loads(line).get("place", "") if line else ""

    def _stderr_tail(self) -> str:
        self._process.close()  # Its prints have a pipe of their own, and may come after its reply.
        return super()._stderr_tail()

    def _describe(self, position: Position, fault: BotFaultError) -> str:
        lines = [super()._describe(position, fault)]
        if _o_started(position):
            lines.append("As O started, it saw the marks swapped.")
        lines.append(f"It was called as: {self._call_text(position)}")
        if not self._has_moved:
            lines.append(remedy(self._source, self._function, fault, is_loading=False))
        return "\n".join(lines).rstrip()


def _cells_given(position: Position) -> str:
    """These bots work out the turn by counting, and assume that X starts."""
    cells = cell_string(position)
    return cells.translate(SWAP_MARKS) if _o_started(position) else cells


def _o_started(position: Position) -> bool:
    cells = cell_string(position)
    is_the_starters_turn = cells.count("X") == cells.count("O")
    starter = position.turn if is_the_starters_turn else position.turn.other
    return starter is Mark.O
