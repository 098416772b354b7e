"""Why a text was refused. A remedy that names an option is worded by whoever has that option."""

from typing import NamedTuple

from tictactoe.game.notation import MoveError
from tictactoe.game.position import Mark
from tictactoe.text import InputError, quoted


class UnfinishedError(InputError):
    """More lines could still make a board of it."""


class OtherBoardError(InputError):
    """Each board that would fit is a width, a height and perhaps a line. None means "larger"."""

    def __init__(self, cause: str, *boards: tuple[int, ...]) -> None:
        super().__init__(cause)
        self.boards = boards


class OtherTurnError(InputError):
    def __init__(self, given: Mark) -> None:
        super().__init__(f"the text says that {given.other} is to move")
        self.given = given


class WhoseTurnError(InputError):
    def __init__(self, line: str) -> None:
        super().__init__(f"who is to move? The marks do not tell, and nor does {quoted(line, 40)}")


class OptionNames(NamedTuple):
    """How the options are written: as flags, or as arguments in Python."""

    board: str
    size: str
    size_and_line: str
    turn: str


def with_remedy(error: InputError, names: OptionNames) -> str:
    match error:
        case OtherBoardError(boards=()) | MoveError(fits_larger_board=True):
            return f"{error}; for a larger board, give {names.board}"
        case OtherBoardError(boards=boards):
            form = names.size if len(boards[0]) == 2 else names.size_and_line
            return f"{error}: give {' or '.join(form.format(*board) for board in boards)}"
        case OtherTurnError(given=given):
            return f"{error}: leave out {names.turn.format(given)}"
        case WhoseTurnError():
            return f"{error}: give {' or '.join(map(names.turn.format, Mark))}"
    return str(error)
