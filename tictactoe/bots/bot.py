"""What every bot does: it is asked for a move in a process of its own, and the move is checked."""

from abc import ABC, abstractmethod

from tictactoe.bots.faults import BotFaultError, NoAnswerError
from tictactoe.bots.process import BotProcess
from tictactoe.bots.system import CommandLine
from tictactoe.game.notation import Numbering
from tictactoe.game.position import Position, cell_string
from tictactoe.players import Chance, Player
from tictactoe.solver.cancellation import CancelledError
from tictactoe.text import BotError, BotHungError, shortened


class Bot(Player, ABC):
    is_built_in = False

    def __init__(self, name: str, command: CommandLine, timeout: float) -> None:
        super().__init__(shortened(name, 60), self._answer)
        self._command = command
        self._timeout = timeout
        self._is_ready = True
        self._is_closed = False
        self._has_moved = False
        self._start()

    def close(self) -> None:
        self._is_closed = True
        self._process.close()

    def _start(self) -> None:
        self._process = BotProcess(self._command)
        if self._is_closed:  # Another thread closed the old process while we started this one.
            self._process.close()
            raise CancelledError

    @abstractmethod
    def _ask(self, position: Position) -> tuple[int, str]:
        """The cell that the bot chose, and its answer as it gave it. Raises BotFaultError."""

    def _answer(self, position: Position, rng: Chance) -> int:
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
            raise self._error_for(position, fault) from None
        self._is_ready = True
        self._has_moved = True
        return cell

    def _error_for(self, position: Position, fault: BotFaultError) -> BotError:
        printed = self._stderr_tail()
        message = f"the bot {self.name} {fault}{printed}\n{self._describe(position, fault)}"
        if isinstance(fault, NoAnswerError):
            return BotHungError(message, str(fault))
        return BotError(message, str(fault))

    def _stderr_tail(self) -> str:
        return self._process.stderr_tail()

    def _describe(self, position: Position, fault: BotFaultError) -> str:
        cells = cell_string(position)
        rows = "\n".join(f"  {' '.join(cells[start : start + 3])}" for start in (0, 3, 6))
        return f"It was to play {position.turn} in this position ({cells}):\n{rows}"
