"""The position that a command is given, in its arguments or pasted."""

from contextlib import suppress

from tictactoe.game.notation import MoveError, Reading, parse_game
from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.reading.errors import (
    OptionNames,
    UnfinishedError,
    WhoseTurnError,
    needs_other_board,
    with_remedy,
)
from tictactoe.reading.reader import read
from tictactoe.text import InputError
from tictactoe.ui.paste import read_pasted

SHELL_ADVICE = "A shell may change a board. Put it in quotes, or use: tictactoe explain --paste"


def read_given(
    words: list[str],
    rules: Rules,
    turn: str | None = None,
    *,
    paste: bool = False,
    no_board: str = "",
    no_turn: str = "",
) -> Reading:
    """A command that lacks `--board` or `--turn` gives the words to say in place of that advice."""
    if paste and words:
        raise InputError("--paste reads standard input: leave out the moves or the board")
    text = " ".join(words)
    if not paste and not turn:
        with suppress(MoveError):  # Plain moves need none of the slower reading.
            return Reading(parse_game(text, rules))

    flags = OptionNames(
        board="--board",
        size="--board {}x{}",
        size_and_line="--board {}x{} --line {}",
        turn="--turn {}",
    )
    mark = Mark(turn) if turn else None
    try:
        if paste:
            return read_pasted(rules, mark)
        return read(text, rules, mark)
    except InputError as error:
        if no_board and needs_other_board(error):
            raise InputError(f"{error}. {no_board}") from None
        if no_turn and isinstance(error, WhoseTurnError):
            raise InputError(no_turn) from None
        message = with_remedy(error, flags)
        shell_may_have_split_it = len(words) > 1 and not isinstance(error, MoveError)
        shell_may_have_cut_it = not paste and isinstance(error, UnfinishedError)
        if shell_may_have_split_it or shell_may_have_cut_it:
            message += f".\n{SHELL_ADVICE}"
        raise InputError(message) from None
