"""Says what a text holds: a game, or only a board."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from tictactoe.game.history import Game
from tictactoe.game.notation import MoveError, Reading, parse_game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.reading import errors
from tictactoe.reading.cells import Marks, Rows, arranged, is_cell, is_flat, is_run, read_marks
from tictactoe.reading.errors import OtherBoardError, UnfinishedError
from tictactoe.reading.grids import find_grids
from tictactoe.reading.lists import are_pairs, bare_pairs, find_lists, read_pairs
from tictactoe.text import MAX_LINE_LENGTH, InputError

MAX_LENGTH = 50_000  # Room for a copy of a very large window.
TOO_LONG = f"the text is longer than {MAX_LENGTH:,} characters: give only the board"
FORMS = (
    "Write moves (5 1 9), a board (XO..X....), a drawn grid, a list, "
    "or (row, column) pairs such as (0, 0) (1, 1)"
)
EQUAL_MARKS = "Both sides have the same number of marks, so X is to move. --turn O changes that."
O_STARTED = "O must have started: no game that X starts leaves these marks."

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u2018\u2019\u201c\u201d\u2212\xa0\u202f\u3000\u3001", "''\"\"-   ,", "\ufeff\u200b`"
)
# `5 1 99` or `Moves: anything`, but not `XO.`.
_ONLY_MOVES = r"(?i)\s*(moves\s*:.*|([\s,;]|[xo-]?[0-9])*)"
# `Moves: X1 O5`, also beside a board, but not `Best moves: X1`.
_GAME_LINE = (
    r"(?i)(?:(?:^|  |[|#+\u2500-\u257f]) *moves *:|with the player as [XO]:)"
    r"((?:[ ,]*\[?[XO]?[0-9]++\]?)++) *$"
)
# `O to move`, `O's turn`, `Next player: O` or `Your move (O)`, but not `O moved`.
_TURN = (
    r"(?i)\b([XO])(?: to (?:move|play)\b|'s (?:turn|move)\b)|(?:Your|Computer's) move \(([XO])\)"
    r"|(?:It was to play |\b(?:turn|next|next player|to move) ?: ?)([XO])\b|\"turn\": \"([XO])\""
)
# `I am O` or `O's go`, but not `3 x 3`.
_SIDE = r"(?i)(?<![\w.])(?<!\d )[XO](?:'s)?(?![\w])"
_KEY_BAR = "? help"
_NAME = r"(?i)^(?!.*\b[xo]\b.*[=:])[\w ]+[=:]"  # As in `board =`, but `X:` is more than a name.
# `--board 4x4 --line 3` or `4x4, 3 in a row`, but not `4x4` alone.
_RULES = r"--board (\d)x(\d) --line (\d)|\b(\d)x(\d)[,;] (\d) in a row"


def read(text: str, rules: Rules = CLASSIC, turn: Mark | None = None) -> Reading:
    """Whatever is valid as MOVES is MOVES. Raises InputError with the cause."""
    try:
        game = parse_game(text, rules)
    except MoveError as error:
        fault = error
    else:
        return _of_game(game, turn)
    if re.fullmatch(_ONLY_MOVES, text[:MAX_LINE_LENGTH]):
        with suppress(InputError):  # A board of numbers, or pairs, may look like a faulty game.
            if reading := _search(text, rules, turn):
                return reading
        if re.fullmatch(f"[012]{{{rules.size}}}", text.strip()):
            raise InputError(f"{fault}. If this is a board, write it with X, O and . (XO..X....)")
        if "\n" not in text.strip() and not bare_pairs(text):
            may_be_a_row = text.endswith("\n") and len(re.findall("[0-9]+", text)) == rules.width
            raise _unfinished(fault) if may_be_a_row else fault
    if reading := _search(text, rules, turn):
        return reading
    if re.match(r"(?i)\s*(moves\s*:\s*)?[xo]?[0-9]+[\s,]", text):
        raise _unfinished(fault)
    raise UnfinishedError(f"{fault}.\nNo board was found either. {FORMS}")


def _unfinished(fault: MoveError) -> InputError:
    """More lines cannot mend a cell that only a larger board has."""
    return fault if fault.fits_larger_board else UnfinishedError(str(fault))


def read_rows(rows: Rows, rules: Rules, turn: Mark | None) -> Reading:
    if are_pairs(rows):
        game, note = read_pairs(rows, turn, rules)
        return Reading(game, (note,))
    marks, note = read_marks(rows, rules)
    position = arranged(marks, turn, rules)
    lead = marks.count(Mark.X) - marks.count(Mark.O)
    notes = [note] if note else []
    if lead == 0 and not (turn or position.is_over):
        notes.append(EQUAL_MARKS)
    elif lead < 0 or (lead == 0 and position.winner is Mark.X):
        notes.append(O_STARTED)
    return Reading(Game.starting(position), tuple(notes), is_board=True)


def _of_game(game: Game, turn: Mark | None) -> Reading:
    if turn and not game.moves:
        return Reading(Game.starting(Position(first=turn, rules=game.position.rules)))
    if turn and turn is not game.position.turn:
        raise InputError(
            f"after these moves it is {turn.other}'s turn, not {turn}'s: "
            "to say who started, write the marks, as in O5 X1"
        )
    return Reading(game)


def _search(text: str, rules: Rules, turn: Mark | None) -> Reading | None:
    text = _cleaned(text)
    _check_rules(text, rules)
    with suppress(InputError):
        if game := parse_game(re.sub(r"\[([XOxo][0-9]+)\]", r" \1 ", text), rules):
            return _of_game(game, turn) if game.moves else None
    if re.fullmatch(rf"(?i)[xo ]{{{rules.size}}}", cells := text.strip("\n")):
        return read_rows([list(cells)], rules, turn)  # So the last O of `XXOOXOX O` is a cell.
    games = {moves.replace("[", "").replace("]", "") for moves in _game_lines(text)}
    if _is_screen(text):
        return _of_screen(text, games, rules, turn)
    boards = _boards(text, rules)
    if games:
        return _of_game(_only_game(games, boards, rules), turn)
    if not boards:
        return None
    turn = _turn(text, turn)
    if len(boards) > 1 and (len(kinds := _readable(boards, rules)) > 1 or None in kinds):
        raise InputError("there is more than one board here: give only one")
    reading = read_rows(boards[0], rules, turn)
    if EQUAL_MARKS in reading.notes and (line := _names_a_side(text)):
        raise errors.WhoseTurnError(line)
    return reading


def _names_a_side(text: str) -> str | None:
    """A line of words, not of the board, that speaks of X or of O."""
    text = re.sub(r"[\[({][^\[\](){}]{4,}[\])}]", "", text)  # The rows of a list.
    for line in text.split("\n"):
        words = re.findall(r"[^\W\d_]{2,}", line)
        has_words = any(not (is_cell(word) or is_run(word)) for word in words)
        is_row = len(re.findall("[|│/]", line)) > 1 or len(re.findall("[,;]", line)) > 4
        without_note = re.sub(r"(<-|←|#|//).*", "", line.strip("#/ "))
        if has_words and not is_row and re.search(_SIDE, without_note):
            return line.strip()
    return None


def _is_screen(text: str) -> bool:
    has_title = re.search(r"(?m)(^|  ) *Tic-tac-toe\b", text)
    return _KEY_BAR in text or bool(has_title and re.search("Hints: [012]{9}|[▀▄]", text))


def _of_screen(text: str, games: set[str], rules: Rules, turn: Mark | None) -> Reading:
    """A copy of the live screen is read by its `Moves:` line, however the marks are drawn."""
    if rules != CLASSIC and not re.search(_RULES, text):
        raise OtherBoardError("this game has other rules", (CLASSIC.width, CLASSIC.height))
    if games:
        return _of_game(_only_game(games, [], rules), turn)
    if "Moves: -" in text:
        return read_rows([["."] * rules.size], rules, _turn(text, turn))
    raise InputError(
        "this copy of the screen has no Moves: line. "
        "Copy it with that line, which a larger window shows"
    )


def _game_lines(text: str) -> Iterator[str]:
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if found := re.search(_GAME_LINE, line):
            # On the screen they may go on in the rows below, from the same column.
            below = (each[max(0, line.rfind("Moves:")) :] for each in lines[number + 1 :])
            more = takewhile(lambda rest: re.fullmatch(r"([XO][0-9]+ *)+", rest), below)
            yield " ".join([found[1], *more])


def _cleaned(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InputError(TOO_LONG)
    text = re.sub(r"\x1b\[[0-9;]*[m~]", "", text.translate(_PLAIN))
    lines = text.replace("\\n", "\n").splitlines()
    if any(len(line) > MAX_LINE_LENGTH for line in lines):
        raise InputError(f"a line is longer than {MAX_LINE_LENGTH:,} characters")
    if "\0" in text:
        raise InputError("not readable as text: use UTF-8, or UTF-16 with a byte-order mark")
    return "\n".join(lines)


def _check_rules(text: str, rules: Rules) -> None:
    """Our own output says which rules it was played by."""
    for found in re.findall(_RULES, text):
        width, height, line = map(int, filter(None, found))
        if (width, height, line) != (rules.width, rules.height, rules.line):
            raise OtherBoardError("this game has other rules", (width, height, line))


def _only_game(lines: set[str], boards: list[Rows], rules: Rules) -> Game:
    game, *others = {parse_game(moves, rules) for moves in sorted(lines)}
    if others:
        raise InputError("there is more than one game here: give only one")
    if not _readable(boards, rules) <= {None, *map(_marks, game.positions)}:
        raise InputError("the board and the moves are of different games: give only one of them")
    return game


def _readable(boards: list[Rows], rules: Rules) -> set[Marks | None]:
    """The different boards among them. None stands for any that cannot be read."""
    found: set[Marks | None] = set()
    for rows in boards:
        try:
            found.add(read_marks(rows, rules)[0])
        except InputError:
            found.add(None)
    return found


def _marks(position: Position) -> Marks:
    return tuple(position[cell] for cell in range(position.rules.size))


def _boards(text: str, rules: Rules) -> list[Rows]:
    if pairs := bare_pairs(text):
        return [pairs]
    if ours := re.findall(r'(?:<Position |"board": ")([XO./]+)', text):
        return [[list(row) for row in cells.split("/")] for cells in ours]
    alone = text.strip("\n")
    if "\n" not in alone:
        alone = re.sub(_TURN, "", re.sub(_NAME, "", alone)).rstrip(",;")
        if marked := _with_turn(alone):
            alone = marked[1]
        text = alone.replace("/", "\n")
    lists = [rows for rows in find_lists(text, rules) if rows]
    found = lists + find_grids(re.sub(r"\[[^\[\]]*\]", "()", text), rules)
    found = [rows for rows in found if rows]
    # Stray brackets and dashes in the words around a board are not boards.
    whole = [rows for rows in found if is_flat(rows) or (len(rows) > 2 and len(rows[0]) > 2)]
    pairs_found = [rows for rows in lists if are_pairs(rows)]
    if pairs_found and not whole and (len(pairs_found) > 1 or re.search(r"(?i)\b[xo]\b", text)):
        raise InputError("write only one game's (row, column) pairs, for both sides in order")
    if pairs_found and not whole and text.count("[") > text.count("]"):
        raise UnfinishedError("the list has no closing ]")
    parts = [rows for rows in found if len(rows[0]) > 2 or len(rows) > 2]
    return whole or pairs_found or sorted(parts, key=len)[-1:]


def _with_turn(text: str) -> re.Match[str] | None:
    """The line that bots are sent: `X...O.... X`."""
    return re.fullmatch(r"\s*([^\s,]{7,})\s+([XOxo])\s*", text)


def _turn(text: str, given: Mark | None) -> Mark | None:
    stated = {Mark("".join(found).upper()) for found in re.findall(_TURN, text)}
    if marked := _with_turn(text):
        stated.add(Mark(marked[2].upper()))
    if len(stated) != 1:
        return given
    if given and given not in stated:
        raise errors.OtherTurnError(given)
    return stated.pop()
