"""Who is to move: what the words say, and what the marks allow."""

import re

from tictactoe.game.history import alternated
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Rules
from tictactoe.reading.cells import is_cell
from tictactoe.reading.errors import OtherTurnError
from tictactoe.reading.marks import Marks
from tictactoe.text import InputError, counted

# `O to move`, `O's turn`, `Next player: O` or `Your move (O)`, but not `O moved`.
_TURN = r"""(?ix)
    \b ([XO]) (?: \ to\ (?:move|play) | 's\ (?:turn|move) ) \b
  | (?: Your | Computer's ) \ move\ \( ([XO]) \)
  | (?: It\ was\ to\ play\  | \b (?:turn|next|next\ player|to\ move) \ ?:\ ? ) ([XO]) \b
  | "turn":\ "([XO])"
"""
# `X...O.... X`, the line that bots are sent, but not `XO. X`.
_BOARD_AND_TURN = r"\s*(?P<board>[^\s,]{7,})\s+(?P<turn>[XOxo])\s*"
# `I am O` or `O's go`, but not `3 x 3`.
_SIDE = r"(?i)(?<![\w.])(?<!\d )[XO](?:'s)?(?![\w])"
# `[X, O, _]`, but not `(O)`.
_ROW_OF_A_LIST = r"[\[({][^\[\](){}]{4,}[\])}]"
# `go`, but not `X` or `12`.
_WORD = r"[^\W\d_]{2,}"
# The `<- here` of `X O . <- here`, but nothing of `X O -`.
_NOTE = r"(<-|←|#|//).*"


def stated_turn(text: str, given: Mark | None) -> Mark | None:
    """The side that the text clearly names, or else `given`. Raises OtherTurnError."""
    stated = set()
    for groups in re.findall(_TURN, text):
        letter = "".join(groups)  # Only one of the groups holds anything.
        stated.add(Mark(letter.upper()))
    board_and_turn = re.fullmatch(_BOARD_AND_TURN, text)
    if board_and_turn:
        stated.add(Mark(board_and_turn["turn"].upper()))

    if len(stated) != 1:
        return given
    if given and given not in stated:
        raise OtherTurnError(given)
    return stated.pop()


def without_turn(line: str) -> str:
    line = re.sub(_TURN, "", line).rstrip(",;")
    board_and_turn = re.fullmatch(_BOARD_AND_TURN, line)
    return board_and_turn["board"] if board_and_turn else line


def line_that_names_a_side(text: str) -> str | None:
    """A line of words, not of the board, that speaks of X or of O."""
    for line in re.sub(_ROW_OF_A_LIST, "", text).split("\n"):
        without_note = re.sub(_NOTE, "", line.strip("#/ "))
        if _is_prose(line) and re.search(_SIDE, without_note):
            return line.strip()
    return None


def _is_prose(line: str) -> bool:
    bars = sum(line.count(bar) for bar in "|│/")
    commas = line.count(",") + line.count(";")
    if bars > 1 or commas > 4:
        return False
    return not all(_is_part_of_a_board(word) for word in re.findall(_WORD, line))


def _is_part_of_a_board(word: str) -> bool:
    """`None`, or the `OX` of `X.OX.O...`."""
    return is_cell(word) or all(is_cell(letter) for letter in word)


def arranged(marks: Marks, turn: Mark | None, rules: Rules) -> Position:
    """Play the marks in an order that a game allows. Raises InputError if there is none.

    Either side may have started. If nothing tells which, and `turn` is None, X is to move.
    """
    due = _side_with_fewer_marks(marks)
    cause = _counts_in_words(marks)
    cells = {side: _cells_of(side, marks) for side in Mark}

    winner = _winner(marks, rules)
    if winner:
        if due is winner:
            raise InputError(f"{winner} has a line, but {winner.other} moved after that: {cause}")
        last_move = _winning_move(winner, marks, rules)
        cells[winner].remove(last_move)
        cells[winner].append(last_move)
        due = winner.other
        cause = f"{winner} has won"

    if turn and due and turn is not due:
        raise InputError(f"it cannot be {turn}'s turn: {cause}")
    to_move = due or turn or Mark.X
    first, moves = alternated(to_move, cells[to_move], cells[to_move.other])
    return Position.from_moves(moves, first=first, rules=rules)


def _side_with_fewer_marks(marks: Marks) -> Mark | None:
    x_lead = marks.count(Mark.X) - marks.count(Mark.O)
    if abs(x_lead) > 1:
        raise InputError(
            f"{_counts_in_words(marks)}, but the sides take turns: one can be only one mark ahead"
        )
    if x_lead == 0:
        return None
    return Mark.O if x_lead > 0 else Mark.X


def _counts_in_words(marks: Marks) -> str:
    return f"X has {counted(marks.count(Mark.X), 'mark')} and O has {marks.count(Mark.O)}"


def _cells_of(side: Mark, marks: Marks) -> list[int]:
    return [cell for cell, mark in enumerate(marks) if mark is side]


def _lines_of(side: Mark, marks: Marks, rules: Rules) -> list[set[int]]:
    cells = set(_cells_of(side, marks))
    return [set(line) for line in rules.lines if cells.issuperset(line)]


def _winner(marks: Marks, rules: Rules) -> Mark | None:
    winners = [side for side in Mark if _lines_of(side, marks, rules)]
    if len(winners) > 1:
        raise InputError("both sides have a line, but a game ends at the first line")
    return winners[0] if winners else None


def _winning_move(winner: Mark, marks: Marks, rules: Rules) -> int:
    """A game ends at the first line, so the last move is in every one of the winner's lines."""
    shared = set.intersection(*_lines_of(winner, marks, rules))
    if not shared:
        raise InputError(f"{winner} has lines that no single move could have completed")
    return max(shared)
