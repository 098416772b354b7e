"""Why a text was refused. A remedy that names an option is worded by whoever has that option."""

from dataclasses import dataclass

from tictactoe.game.notation import MoveError
from tictactoe.game.position import Mark
from tictactoe.text import InputError, quoted


class UnfinishedError(InputError):
    """More lines could still make a board of it."""


class OtherBoardError(InputError):
    """The text is of a board with other rules.

    Each board that would fit is a width, a height and perhaps a line. With no boards, all that
    we know is that it must be larger.
    """

    def __init__(self, cause: str, *boards: tuple[int, ...]) -> None:
        super().__init__(cause)
        self.boards = boards


class OtherTurnError(InputError):
    """The text names one side to move, and the option names the other."""

    def __init__(self, given: Mark) -> None:
        super().__init__(f"the text says that {given.other} is to move")
        self.given = given


class WhoseTurnError(InputError):
    """The marks are equal, and a line speaks of a side in words that we do not know."""

    def __init__(self, line: str) -> None:
        super().__init__(f"who is to move? The marks do not tell, and nor does {quoted(line, 40)}")


@dataclass(frozen=True, kw_only=True)
class OptionNames:
    """How the options are written: as flags, or as arguments in Python. Each `{}` takes a value."""

    board: str
    size: str
    size_and_line: str
    turn: str


def needs_other_board(error: InputError) -> bool:
    is_off_the_board = isinstance(error, MoveError) and error.fits_larger_board
    return is_off_the_board or isinstance(error, OtherBoardError)


def with_remedy(error: InputError, names: OptionNames) -> str:
    match error:
        case OtherBoardError(boards=()) | MoveError(fits_larger_board=True):
            return f"{error}; for a larger board, give {names.board}"
        case OtherBoardError(boards=boards):
            options = [_option_for(board, names) for board in boards]
            return f"{error}: give {' or '.join(options)}"
        case OtherTurnError(given=given):
            return f"{error}: leave out {names.turn.format(given)}"
        case WhoseTurnError():
            return f"{error}: give {names.turn.format(Mark.X)} or {names.turn.format(Mark.O)}"
    return str(error)


def _option_for(board: tuple[int, ...], names: OptionNames) -> str:
    has_line = len(board) == 3
    template = names.size_and_line if has_line else names.size
    return template.format(*board)
