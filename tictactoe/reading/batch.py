"""The input of `assess`: an optional count, then one move sequence a line, cells from 0."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NoReturn

from tictactoe.game.position import Position, how_it_ended
from tictactoe.game.rules import Rules
from tictactoe.reading import spreadsheets
from tictactoe.text import MAX_LINE_LENGTH, InputError, counted, is_number, quoted, shortened

MAX_POSITIONS = 5_000_000
MAX_SKIPPED_IN_A_ROW = 2_000_000  # More than the empty rows of a whole spreadsheet.
MAX_TITLES = 10_000
MAX_ERRORS_SHOWN = 20

_EMPTY_BOARD = 0  # Two empty bitboards, packed into one int.
_RUN_TOGETHER = "if these are cells run together, separate them with spaces or commas"


class BatchError(InputError):
    """The message has a line for each fault, in the form `line N: cause`."""


class _StopReadingError(Exception):
    """The rest of the input is not worth reading. The cause is among the faults already."""


def read_batch(lines: Iterable[str], rules: Rules) -> list[int]:
    """Read and check a whole batch. Raises BatchError.

    Each position comes back as one int, since there may be millions: see `unpack`.
    """
    reader = _BatchReader(rules)
    with suppress(_StopReadingError):
        reader.read(lines)
    if reader.faults:
        shown = sorted(reader.faults)[:MAX_ERRORS_SHOWN]
        raise BatchError("\n".join(f"line {number}: {cause}" for number, cause in shown))
    return reader.positions


def unpack(packed: int, rules: Rules) -> tuple[int, int]:
    """The bitboards of the side to move and of the other side."""
    return divmod(packed, 1 << rules.size)


def _may_be_cells(digits: str) -> bool:
    """No game repeats a cell. Two digits are far more often a count."""
    return len(set(digits)) == len(digits) > 2


def _starts_the_answer(words: list[str]) -> bool:
    return bool(words) and words[0].lower().lstrip('"').startswith("answer:")


class _BatchReader:
    """The heading is all that comes before the count, or before the first position."""

    def __init__(self, rules: Rules) -> None:
        self.positions: list[int] = []
        self.faults: list[tuple[int, str]] = []  # The number of a line, and the cause.
        self._rules = rules
        self._bit_of = {str(cell): 1 << cell for cell in range(rules.size)}
        self._in_heading = True
        self._titles: list[tuple[int, str]] = []  # The number of a line, and the line.
        self._count: int | None = None
        self._count_line = 1
        self._sequences = 0
        self._last_sequence_line = 0

    def read(self, lines: Iterable[str]) -> None:
        for number, line in enumerate(lines, start=1):
            if len(line) > MAX_LINE_LENGTH:
                self._stop(number, f"longer than {MAX_LINE_LENGTH:,} characters")
            words = line.replace(",", " ").replace(";", " ").split()
            # Most lines are clean sequences, and need none of the slower reading.
            packed = self._pack(words) if words and not self._in_heading else None
            if packed is not None:
                self._take_sequence(number, words, packed)
            elif _starts_the_answer(words):
                break
            elif words:
                self._read_slowly(number, line)
            else:
                self._skip(number)
        self._check_count()

    def _read_slowly(self, number: int, line: str) -> None:
        words = spreadsheets.plain_words(line)
        if not words or (not words[0].isdigit() and spreadsheets.is_note_or_fence(line)):
            self._skip(number)
        elif self._in_heading:
            self._read_heading(number, line, words)
        else:
            self._take_sequence(number, words, self._pack(words))

    def _read_heading(self, number: int, line: str, words: list[str]) -> None:
        first_character = words[0][0]
        if len(words) == 1 and is_number(words[0]):
            self._in_heading = False
            self._take_count(number, words[0])
        elif first_character.isalpha() or first_character == "#" or spreadsheets.is_title(line):
            self._hold_title(number, line)
        else:
            self._in_heading = False
            self._check_titles()
            self._check_header(first_row=line)
            self._take_sequence(number, words, self._pack(words))

    def _take_sequence(self, number: int, words: list[str], packed: int | None) -> None:
        """`packed` is None if the sequence is illegal."""
        self._last_sequence_line = number
        self._sequences += 1
        if self._sequences > MAX_POSITIONS:
            self._stop_at_too_many(number)
        if packed is not None:
            self.positions.append(packed)
            return
        self._refuse(number, self._find_fault(words))
        if len(self.faults) >= MAX_ERRORS_SHOWN:
            raise _StopReadingError

    def _skip(self, number: int) -> None:
        if number - self._last_sequence_line > MAX_SKIPPED_IN_A_ROW:
            self._stop(
                number, f"more than {MAX_SKIPPED_IN_A_ROW:,} lines in a row have no position"
            )

    def _take_count(self, number: int, word: str) -> None:
        self._count = int(word)
        self._count_line = number
        if self._count == 0:
            self._refuse(number, "the count must be at least 1 (a lone number is the count)")
        if self._count > MAX_POSITIONS:
            if _may_be_cells(word):
                self._stop(number, f"{word} is too large for a count; {_RUN_TOGETHER}")
            self._stop_at_too_many(number)

    def _check_count(self) -> None:
        if self._in_heading:
            self._check_titles()
            if not self.faults:
                self._refuse(1, "no positions found: give a count, then one move sequence a line")
        elif self._count and self._count != self._sequences:
            found = counted(self._sequences, "position")
            cause = (
                f"the count is {self._count}, but the input has {found} "
                "(a lone number on the first line is the count)"
            )
            if _may_be_cells(str(self._count)):
                cause += f"; {_RUN_TOGETHER}"
            self._refuse(self._count_line, cause)

    def _hold_title(self, number: int, line: str) -> None:
        """Keep it for later: if a count follows, that proves that no position was skipped."""
        self._titles.append((number, line))
        if len(self._titles) > MAX_TITLES:
            self._stop(number, f"more than {MAX_TITLES:,} lines of text before any position")

    def _check_titles(self) -> None:
        """With no count, only a line that cannot be a mistyped position is a title."""
        for number, line in self._titles:
            if not spreadsheets.is_title(line):
                fault = self._find_fault(spreadsheets.plain_words(line))
                self._refuse(
                    number,
                    f'not a move sequence: {fault}. If this line is a title, start it with "# "',
                )

    def _check_header(self, first_row: str) -> None:
        if not self._titles:
            return
        number, header = self._titles[-1]
        if spreadsheets.numbers_the_rows(header, first_row):
            self._refuse(
                number,
                "the first column seems to number the rows: delete that column. "
                "If it holds moves, delete this line",
            )

    def _pack(self, words: list[str]) -> int | None:
        """The quick check of a sequence, made on its last position only. None if it is illegal."""
        bit_of = self._bit_of
        try:
            bits = [bit_of[word] for word in words]
        except KeyError:
            return _EMPTY_BOARD if words == ["-"] else None

        # The last move was theirs, and so was every second move before it.
        theirs = sum(bits[-1::-2])
        mine = sum(bits[-2::-2])
        if (mine + theirs).bit_count() != len(bits):  # A cell was played twice.
            return None

        rules = self._rules
        if len(bits) >= 2 * rules.line:  # No shorter game can have ended before its last move.
            theirs_before = theirs - bits[-1]
            if rules.has_line(mine) or rules.has_line(theirs_before):
                return None
        return mine << rules.size | theirs

    def _find_fault(self, words: Iterable[str]) -> str:
        """Replay an illegal sequence, to say what is wrong with it."""
        position = Position(rules=self._rules)
        for place, word in enumerate(words, start=1):
            if word not in self._bit_of:
                return self._why_not_a_cell(word)
            if position.is_over:
                ending = how_it_ended(position)
                return f"move {place} (cell {word}) comes after the game is over: {ending}"
            if position[int(word)]:
                return f"cell {word} is already taken at move {place}"
            position = position.play(int(word))
        raise AssertionError("the quick check refused a legal sequence")

    def _why_not_a_cell(self, word: str) -> str:
        size = self._rules.size
        cells = f"cells are 0-{size - 1}"
        if "\ufffd" in word or "\0" in word:
            return "not readable as text: save it as UTF-8, or as UTF-16 with a byte-order mark"
        if word == "-":
            return '"-" is the empty board, and must be alone on its line'
        if not is_number(word.removeprefix("-")):
            return f"{quoted(word)} is not a number: {cells}"
        fault = f"there is no cell {shortened(word, 20)}: {cells}"
        if word == str(size):
            return f"{fault}, counted from 0, not from 1"
        if is_number(word):
            return f"{fault}; {_RUN_TOGETHER}"
        return fault

    def _refuse(self, number: int, cause: str) -> None:
        self.faults.append((number, cause))

    def _stop(self, number: int, cause: str) -> NoReturn:
        self._refuse(number, cause)
        raise _StopReadingError

    def _stop_at_too_many(self, number: int) -> NoReturn:
        self._stop(number, f"more than {MAX_POSITIONS:,} positions: split the input")
