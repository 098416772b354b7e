"""Finds the moves and the rules in what this program printed or drew."""

import re

from tictactoe.game.rules import CLASSIC, Rules, is_3x3
from tictactoe.reading.errors import OtherBoardError

NO_MOVES = "Moves: -"

_HELP_KEY = "? help"
# `Tic-tac-toe   Review`, but not `Welcome to Tic-tac-toe`.
_TITLE = r"(?m)(^ ?|  )Tic-tac-toe\b"
# `Hints: 010101010` or a piece of a large mark, but not `Hints: on`.
_DRAWN_BY_THE_SCREEN = r"Hints: [012]{9}|[▀▄]"
# `Moves: X1 O5`, also beside a board, but not `Best moves: X1`.
_MOVES_LINE = r"""(?ix)
    # First in its line, or after a gap or a border:
    (?: (?: ^ | (?<!\ )\ \  | [|\#+\u2500-\u257f] ) \ *+ moves \ * :
      | with\ the\ player\ as\ [XO]:  # In the report of `verify`.
    )
    (?P<moves> (?: [ ,]* \[? [XO]? [0-9]++ \]? )++ ) \ * $
"""
# `O3 X7`, but not `O3 is a mistake`.
_MORE_MOVES = r"([XO][0-9]+ *)+"
# `--board 4x4 --line 3`, but not `--board 4x4` alone.
_RULES_AS_OPTIONS = r"--board (\d)x(\d) --line (\d)"
# `4x4, 3 in a row`, but not `4x4` alone.
_RULES_IN_WORDS = r"\b(\d)x(\d)[,;] (\d) in a row"


def is_screen(text: str) -> bool:
    """Whether it is a copy of the live screen. Other programs may have the same title."""
    if _HELP_KEY in text:
        return True
    return bool(re.search(_TITLE, text) and re.search(_DRAWN_BY_THE_SCREEN, text))


def moves_lines(text: str) -> list[str]:
    """The moves of each `Moves:` line."""
    lines = text.split("\n")
    found = []
    for index, line in enumerate(lines):
        match = re.search(_MOVES_LINE, line)
        if match:
            column = max(0, line.rfind("Moves:"))
            first_moves = match["moves"].replace("[", "").replace("]", "")
            more_moves = _moves_below(lines[index + 1 :], column)
            found.append(" ".join([first_moves, *more_moves]))
    return found


def _moves_below(lines: list[str], column: int) -> list[str]:
    """On the screen, a long `Moves:` line goes on in the rows below, from the same column."""
    moves = []
    for line in lines:
        if not re.fullmatch(_MORE_MOVES, line[column:]):
            break
        moves.append(line[column:])
    return moves


def check_rules(text: str, rules: Rules) -> None:
    """Our own output says which rules it was played by. Raises OtherBoardError."""
    for board in _boards_named(text):
        if board != (rules.width, rules.height, rules.line):
            raise OtherBoardError("this game has other rules", board)


def check_rules_of_screen(text: str, rules: Rules) -> None:
    """A screen that names no rules shows 3x3. Raises OtherBoardError."""
    if not is_3x3(rules) and not _boards_named(text):
        raise OtherBoardError("this game has other rules", (CLASSIC.width, CLASSIC.height))


def _boards_named(text: str) -> list[tuple[int, int, int]]:
    found = re.findall(_RULES_AS_OPTIONS, text) + re.findall(_RULES_IN_WORDS, text)
    return [(int(width), int(height), int(line)) for width, height, line in found]
