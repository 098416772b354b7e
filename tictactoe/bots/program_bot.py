"""`exec:COMMAND`: a program that is sent `X...O.... X`, and answers with a cell from 1 to 9."""

import re

from tictactoe.bots.bot import Bot
from tictactoe.bots.faults import BotFaultError, NoAnswerError
from tictactoe.bots.remedies import as_a_program
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, cell_string
from tictactoe.text import InputError, quoted

# `bot.py` or `python3 bot.py`, but not `node bot.js`.
PYTHON_SCRIPT = re.compile(r"(?:(?:py|python3?) )?(?P<script>\S+\.py)")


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
            cause = str(error.strerror).rstrip(".")
            remedy = _how_to_start(command)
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


def _how_to_start(command: str) -> str:
    found = PYTHON_SCRIPT.fullmatch(command)
    if found:
        return f"Type {quoted(as_a_program(found['script']), 200)}"
    return "Check the command."
