"""`exec:COMMAND`: a program that is sent `X...O.... X`, and answers with a cell from 1 to 9."""

import shlex

from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, cell_string
from tictactoe.players.bots.bot import Bot
from tictactoe.players.bots.process import BotFaultError, RunawayError
from tictactoe.text import InputError, quoted


class ProgramBot(Bot):
    def __init__(self, command: str, timeout: float) -> None:
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"cannot read the command {quoted(command, 60)}: {error}") from None
        if not words:
            raise InputError('exec: needs a command, as in "exec:python3 bot.py"')
        super().__init__(f"exec:{command}", words, timeout)

    def _ask(self, position: Position) -> tuple[int, str]:
        try:
            answer = self._process.ask(f"{cell_string(position)} {position.turn}")
        except RunawayError as fault:
            raise BotFaultError(f"{fault}\nEach answer must be one line, and be flushed.") from None
        try:
            return Numbering().cell(answer), answer
        except InputError:
            raise BotFaultError(
                f"answered {quoted(answer, 60)}, which is not a cell from 1 to 9. "
                "Anything else that it has to say belongs on its standard error."
            ) from None
