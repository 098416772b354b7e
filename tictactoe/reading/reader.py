"""Says what a text holds: a game, or only a board."""

import re
from contextlib import suppress

from tictactoe.game.history import Game
from tictactoe.game.notation import MoveError, Reading, parse_game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.reading import printouts
from tictactoe.reading.boards import find_boards
from tictactoe.reading.cells import Rows
from tictactoe.reading.errors import UnfinishedError, WhoseTurnError
from tictactoe.reading.lists import are_pairs, bare_pairs, moves_in_brackets, read_pairs
from tictactoe.reading.marks import Marks, marks_of, read_marks
from tictactoe.reading.turns import arranged, line_that_names_a_side, stated_turn
from tictactoe.text import FULL_WIDTH, MAX_LINE_LENGTH, InputError

MAX_LENGTH = 50_000  # Room for a copy of a very large window.
TOO_LONG = f"the text is longer than {MAX_LENGTH:,} characters: give only the board"
FORMS = (
    "Write moves (5 1 9), a board (XO..X....), a drawn grid, a list, "
    "or (row, column) pairs such as (0, 0) (1, 1)"
)
EQUAL_MARKS = "Both sides have the same number of marks, so X is to move. --turn O changes that."
O_STARTED = "O must have started: no game that X starts leaves these marks."

# Chats, word processors and East Asian keyboards put these in place of the plain characters.
_LOOK_ALIKES = {
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
    "\N{MINUS SIGN}": "-",
    "\N{NO-BREAK SPACE}": " ",
    "\N{NARROW NO-BREAK SPACE}": " ",
    "\N{IDEOGRAPHIC SPACE}": " ",
    "\N{IDEOGRAPHIC COMMA}": ",",
    "\N{BYTE ORDER MARK}": "",
    "\N{ZERO WIDTH SPACE}": "",
    "\N{VARIATION SELECTOR-16}": "",
    "`": "",
}
_TO_PLAIN = FULL_WIDTH | str.maketrans(_LOOK_ALIKES)

# `5 1 99` or `Moves: anything`, but not `XO.`.
_ONLY_MOVES = r"(?i)\s*+(moves\s*:.*|([\s,;]|[xo-]?[0-9])*)"
# The start of `X5 and so on`, but not of `XO. and so on`.
_FIRST_MOVE = r"(?i)\s*(moves\s*:\s*)?[xo]?[0-9]+[\s,]"
# `[O2]`, as `verify` points at a mistake, but not `[O]`.
_MOVE_IN_BRACKETS = r"\[([XOxo][0-9]+)\]"
# `12`, but not `X`.
_DIGITS = r"[0-9]+"
# A terminal's code for a colour or for a paste: Esc and `[31m`, but not `[31m` alone.
_TERMINAL_CODE = r"\x1b\[[0-9;]*[m~]"


def read(text: str, rules: Rules = CLASSIC, turn: Mark | None = None) -> Reading:
    """Whatever is valid as MOVES is MOVES. Raises InputError with the cause."""
    try:
        game = parse_game(text, rules)
    except MoveError as error:
        fault = error
    else:
        return _read_game(game, turn)

    if re.fullmatch(_ONLY_MOVES, text[:MAX_LINE_LENGTH]):
        with suppress(InputError):  # A board of numbers, or pairs, may look like a faulty game.
            reading = _search(text, rules, turn)
            if reading:
                return reading
        _refuse_if_faulty_game(text, fault, rules)

    reading = _search(text, rules, turn)
    if reading:
        return reading
    if re.match(_FIRST_MOVE, text):
        raise _as_unfinished(fault)
    raise UnfinishedError(f"{fault}.\nNo board was found either. {FORMS}")


def read_rows(rows: Rows, rules: Rules, turn: Mark | None) -> Reading:
    """Read one board, or one list of (row, column) pairs. Raises InputError."""
    if are_pairs(rows):
        return read_pairs(rows, turn, rules)
    marks, note = read_marks(rows, rules)
    position = arranged(marks, turn, rules)

    notes = [note] if note else []
    x_lead = marks.count(Mark.X) - marks.count(Mark.O)
    if x_lead == 0 and turn is None and not position.is_over:
        notes.append(EQUAL_MARKS)
    elif x_lead < 0 or (x_lead == 0 and position.winner is Mark.X):
        notes.append(O_STARTED)
    return Reading(Game.starting(position), notes=tuple(notes), is_board=True)


def _refuse_if_faulty_game(text: str, fault: MoveError, rules: Rules) -> None:
    """One line of numbers that is no board was most likely meant as moves."""
    stripped = text.strip()
    if len(stripped) == rules.size and set(stripped) <= set("012"):
        raise InputError(f"{fault}. If this is a board, write it with X, O and . (XO..X....)")
    if "\n" in stripped or bare_pairs(text):
        return
    may_be_first_row = text.endswith("\n") and len(re.findall(_DIGITS, text)) == rules.width
    if may_be_first_row:
        raise _as_unfinished(fault)
    raise fault


def _as_unfinished(fault: MoveError) -> InputError:
    """More lines cannot mend a cell that only a larger board has."""
    return fault if fault.fits_larger_board else UnfinishedError(str(fault))


def _search(text: str, rules: Rules, turn: Mark | None) -> Reading | None:
    """Look for a game or a board among other words. None if there is neither."""
    text = _cleaned(text)
    printouts.check_rules(text, rules)

    with suppress(InputError):
        game = parse_game(re.sub(_MOVE_IN_BRACKETS, r" \1 ", text), rules)
        return _read_game(game, turn) if game.moves else None

    listed_game = moves_in_brackets(text, rules)
    if listed_game:
        return _read_game(listed_game, turn)

    # This comes early, so that the last O of `XXOOXOX O` is a cell and not the side to move.
    cells = text.strip("\n")
    if len(cells) == rules.size and set(cells) <= set("XOxo "):
        return read_rows([list(cells)], rules, turn)

    if printouts.is_screen(text):
        return _read_screen(text, rules, turn)
    boards = find_boards(text, rules)
    moves_lines = printouts.moves_lines(text)
    if moves_lines:
        game = _only_game(moves_lines, rules)
        _check_boards_belong_to(game, boards, rules)
        return _read_game(game, turn)
    if boards:
        return _read_only_board(boards, text, rules, turn)
    return None


def _cleaned(text: str) -> str:
    """The text with plain characters and plain line ends. Raises InputError."""
    if len(text) > MAX_LENGTH:
        raise InputError(TOO_LONG)
    text = text.translate(_TO_PLAIN)
    text = re.sub(_TERMINAL_CODE, "", text)
    lines = text.replace("\\n", "\n").splitlines()
    if any(len(line) > MAX_LINE_LENGTH for line in lines):
        raise InputError(f"a line is longer than {MAX_LINE_LENGTH:,} characters")
    if "\0" in text:
        raise InputError("not readable as text: use UTF-8, or UTF-16 with a byte-order mark")
    return "\n".join(lines)


def _read_game(game: Game, turn: Mark | None) -> Reading:
    if turn and not game.moves:
        empty_board = Position(first=turn, rules=game.position.rules)
        return Reading(Game.starting(empty_board))
    if turn and turn is not game.position.turn:
        raise InputError(
            f"after these moves it is {turn.other}'s turn, not {turn}'s: "
            "to say who started, write the marks, as in O5 X1"
        )
    return Reading(game)


def _read_screen(text: str, rules: Rules, turn: Mark | None) -> Reading:
    """A copy of the live screen is read by its `Moves:` line, however the marks are drawn."""
    printouts.check_rules_of_screen(text, rules)
    moves_lines = printouts.moves_lines(text)
    if moves_lines:
        return _read_game(_only_game(moves_lines, rules), turn)
    if printouts.NO_MOVES in text:
        empty_board = [["."] * rules.size]
        return read_rows(empty_board, rules, stated_turn(text, turn))
    raise InputError(
        "this copy of the screen has no Moves: line. "
        "Copy it with that line, which a larger window shows"
    )


def _read_only_board(boards: list[Rows], text: str, rules: Rules, turn: Mark | None) -> Reading:
    """The same board may be there several times. The words around it may say who is to move."""
    turn = stated_turn(text, turn)
    if len(boards) > 1:
        different = {_marks_or_none(rows, rules) for rows in boards}
        if len(different) > 1 or None in different:
            raise InputError("there is more than one board here: give only one")

    reading = read_rows(boards[0], rules, turn)
    if EQUAL_MARKS in reading.notes:
        line = line_that_names_a_side(text)
        if line:
            raise WhoseTurnError(line)
    return reading


def _only_game(moves_lines: list[str], rules: Rules) -> Game:
    games = {parse_game(moves, rules) for moves in sorted(moves_lines)}
    if len(games) > 1:
        raise InputError("there is more than one game here: give only one")
    return games.pop()


def _check_boards_belong_to(game: Game, boards: list[Rows], rules: Rules) -> None:
    boards_of_game = {marks_of(position) for position in game.positions}
    for rows in boards:
        marks = _marks_or_none(rows, rules)
        if marks is not None and marks not in boards_of_game:
            raise InputError(
                "the board and the moves are of different games: give only one of them"
            )


def _marks_or_none(rows: Rows, rules: Rules) -> Marks | None:
    try:
        marks, _note = read_marks(rows, rules)
    except InputError:
        return None
    return marks
