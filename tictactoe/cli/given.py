"""The position that a command is given, in its arguments or pasted."""

from contextlib import suppress

from tictactoe.game.notation import MoveError, Reading, parse_game
from tictactoe.game.position import Mark
from tictactoe.game.rules import Rules
from tictactoe.text import InputError

SHELL_ADVICE = "A shell may change a board. Put it in quotes, or use: tictactoe explain --paste"


def read_given(
    words: list[str], rules: Rules, turn: str | None = None, *, paste: bool = False
) -> Reading:
    if paste and words:
        raise InputError("--paste reads standard input: leave out the moves or the board")
    if not (paste or turn):
        with suppress(MoveError):  # Plain moves need none of the slower reading.
            return Reading(parse_game(" ".join(words), rules))

    from tictactoe.reading.errors import OptionNames, UnfinishedError, with_remedy
    from tictactoe.reading.reader import read
    from tictactoe.ui.paste import read_pasted

    flags = OptionNames("--board", "--board {}x{}", "--board {}x{} --line {}", "--turn {}")
    mark = Mark(turn) if turn else None
    try:
        return read_pasted(rules, mark) if paste else read(" ".join(words), rules, mark)
    except InputError as error:
        message = with_remedy(error, flags)
        may_be_split = len(words) > 1 and not isinstance(error, MoveError)
        if not paste and (may_be_split or isinstance(error, UnfinishedError)):
            message += f".\n{SHELL_ADVICE}"
        raise InputError(message) from None
