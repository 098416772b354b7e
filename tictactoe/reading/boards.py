"""Finds every board in a text, whatever its form, and leaves out the words around it."""

import re
from itertools import chain

from tictactoe.game.rules import SIDES, Rules
from tictactoe.reading.cells import Rows, is_cell, is_flat, mark_in, words_of
from tictactoe.reading.errors import UnfinishedError
from tictactoe.reading.grids import find_grids
from tictactoe.reading.lists import are_pairs, bare_pairs, find_lists, without_lists
from tictactoe.reading.marks import is_whole_board
from tictactoe.reading.surroundings import is_rule
from tictactoe.reading.symbols import is_symbol, restored, stand_ins_for
from tictactoe.reading.turns import without_turn
from tictactoe.text import InputError

# `<Position X../.O./...` or `"board": "X...O...."`, as we print them, but not `X...O....` alone.
_OUR_BOARD = r'(?:<Position |"board": ")([XO./]+)'
# `board =`, but not `X:`, which is more than a name.
_NAME = r"(?i)^(?!.*\b[xo]\b.*[=:])[\w ]+[=:]"
# The `X` of `X: (0, 0)`, but not the `x` of `next`.
_LONE_MARK = r"(?i)\b[xo]\b"


def find_boards(text: str, rules: Rules) -> list[Rows]:
    """Search the text as it stands, and then again with its symbols taken for cells."""
    best = _search(text, rules)
    # That search may have taken a row of `+` for a rule, so only its usual boards count.
    most_whole = _count_whole([rows for rows in best if _has_only_usual_cells(rows)], rules)

    for stand_ins in _guesses(text):
        boards = _search_with(stand_ins, text, rules)
        whole = _count_whole(boards, rules)
        explains_more = most_whole == 0 and _gives_a_better_message(boards, best)
        if whole > most_whole or explains_more:
            best = boards
            most_whole = whole
    return best or _board_with_an_odd_sign(text, rules)


def _has_only_usual_cells(rows: Rows) -> bool:
    return all(is_cell(word) for word in words_of(rows))


def _count_whole(boards: list[Rows], rules: Rules) -> int:
    return len([rows for rows in boards if is_whole_board(rows, rules)])


def _gives_a_better_message(boards: list[Rows], others: list[Rows]) -> bool:
    """They must take in more cells. A symbol beside a mark shows that it is no mere ornament."""
    rows = list(chain.from_iterable(boards))
    other_rows = list(chain.from_iterable(others))
    if len(words_of(rows)) <= len(words_of(other_rows)):
        return False
    return any(_has_a_mark("".join(row)) and any(map(is_symbol, row)) for row in rows)


def _guesses(text: str) -> list[dict[str, str]]:
    """Each symbol alone. Then all at once, to find a board with two of them and refuse it."""
    stand_ins = stand_ins_for(text)
    guesses = [{symbol: stand_in} for symbol, stand_in in stand_ins.items()]
    if len(stand_ins) > 1:
        guesses.append(stand_ins)
    return guesses


def _search_with(stand_ins: dict[str, str], text: str, rules: Rules) -> list[Rows]:
    """Nothing if none of these symbols turns out to be in a board."""
    for symbol, stand_in in stand_ins.items():
        lines = text.split("\n")
        drawn = _lines_drawn_with(symbol, lines, rules)
        text = "\n".join(
            line if line in drawn else line.replace(symbol, stand_in) for line in lines
        )
    found = _search(text, rules)
    boards = [restored(rows, stand_ins) for rows in found]
    return boards if boards != found else []


def _lines_drawn_with(symbol: str, lines: list[str], rules: Rules) -> set[str]:
    """Lines such as `---+---+---` and `~~~~~~~~`, where the symbol is not a cell."""
    lengths_of_rows = {len(line.strip()) for line in lines if symbol in line and _has_a_mark(line)}
    is_one_line = len([line for line in lines if line.strip()]) == 1
    drawn = set()
    for line in lines:
        rest = line.replace(symbol, "").strip()
        count = line.count(symbol)
        is_as_long_as_a_row = count in SIDES and len(line.strip()) in lengths_of_rows
        is_free_row = count == rules.width or is_as_long_as_a_row
        is_free_board = count == rules.size and is_one_line
        is_ornament = rest == "" and not is_free_row and not is_free_board
        if is_ornament or is_rule(rest):
            drawn.add(line)
    return drawn


def _has_a_mark(text: str) -> bool:
    return any(mark_in(char) for char in text)


def _board_with_an_odd_sign(text: str, rules: Rules) -> list[Rows]:
    """`XqqqOqqqq` will be refused, but the message can then say what is wrong with `q`."""
    cells = text.strip().replace("/", "")
    if len(cells) != rules.size or not _has_a_mark(cells):
        return []
    has_digits = any(char.isdigit() for char in cells)
    has_spaces = any(char.isspace() for char in cells)
    odd_signs = {char for char in cells if not is_cell(char) and not is_symbol(char)}
    if has_digits or has_spaces or len(odd_signs) != 1:
        return []
    return [[list(cells)]]


def _search(text: str, rules: Rules) -> list[Rows]:
    """The boards. With none, a game of pairs. With none of those, the largest piece of a board."""
    pairs = bare_pairs(text)
    if pairs:
        return [pairs]
    our_boards = re.findall(_OUR_BOARD, text)
    if our_boards:
        return [_split_at_slashes(cells) for cells in our_boards]

    text = _unfolded(text)
    lists = find_lists(text, rules)
    grids = find_grids(without_lists(text, rules), rules)
    found = [rows for rows in lists + grids if rows]

    # Stray brackets and dashes in the words around a board are not boards.
    boards = [rows for rows in found if _is_large_enough(rows)]
    if boards:
        return boards
    games = [rows for rows in lists if rows and are_pairs(rows)]
    if games:
        _check_pairs(games, text)
        return games
    return _largest_piece(found)


def _split_at_slashes(cells: str) -> Rows:
    return [list(row) for row in cells.split("/")]


def _unfolded(text: str) -> str:
    """Turn one line, such as `board = X../.O./... O`, into a line for each row and nothing else."""
    line = text.strip("\n")
    if "\n" in line:
        return text
    line = re.sub(_NAME, "", line)
    return without_turn(line).replace("/", "\n")


def _is_large_enough(rows: Rows) -> bool:
    return is_flat(rows) or (len(rows) >= SIDES[0] and len(rows[0]) >= SIDES[0])


def _check_pairs(games: list[Rows], text: str) -> None:
    if len(games) > 1 or re.search(_LONE_MARK, text):
        raise InputError("write only one game's (row, column) pairs, for both sides in order")
    if text.count("[") > text.count("]"):
        raise UnfinishedError("the list has no closing ]")


def _largest_piece(found: list[Rows]) -> list[Rows]:
    """It will be refused, but the message can then say what it lacks."""
    pieces = [rows for rows in found if len(rows) >= SIDES[0] or len(rows[0]) >= SIDES[0]]
    if not pieces:
        return []
    pieces.sort(key=len)
    return [pieces[-1]]
