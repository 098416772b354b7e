"""The input of `assess`: an optional count, then one move sequence a line, cells from 0."""

from collections.abc import Iterable

from tictactoe.game.position import Position, how_it_ended
from tictactoe.game.rules import Rules
from tictactoe.reading import spreadsheets
from tictactoe.text import MAX_LINE_LENGTH, InputError, counted, is_number, quoted, shortened

MAX_POSITIONS = 5_000_000
MAX_SKIPPED_IN_A_ROW = 2_000_000  # More than the empty rows of a whole spreadsheet.
MAX_TITLES = 10_000
MAX_ERRORS_SHOWN = 20

_RUN_TOGETHER = "if these are cells run together, separate them with spaces or commas"


class BatchError(InputError):
    """The message has a line for each fault, in the form `line N: cause`."""


def read_batch(lines: Iterable[str], rules: Rules) -> list[int]:
    """Read and check a whole batch. Raises BatchError.

    Each position comes back as one int, since there may be millions: see `unpack`.
    """
    reader = _BatchReader(rules)
    for number, line in enumerate(lines, start=1):
        if not reader.read(number, line):
            break
    else:
        reader.check_count()
    if reader.errors:
        shown = sorted(reader.errors)[:MAX_ERRORS_SHOWN]
        raise BatchError("\n".join(f"line {number}: {cause}" for number, cause in shown))
    return reader.positions


def unpack(packed: int, rules: Rules) -> tuple[int, int]:
    """The bitboards of the side to move and of the other side."""
    return divmod(packed, 1 << rules.size)


def _may_be_cells(digits: str) -> bool:
    """No game repeats a cell. Two digits are far more often a count."""
    return len(set(digits)) == len(digits) > 2


class _BatchReader:
    def __init__(self, rules: Rules) -> None:
        self.positions: list[int] = []
        self.errors: list[tuple[int, str]] = []
        self._rules = rules
        self._bit_of = {str(cell): 1 << cell for cell in range(rules.size)}
        self._in_heading = True
        self._titles: list[tuple[int, str]] = []
        self._count: int | None = None
        self._count_line = 1
        self._sequences = 0
        self._last_sequence_line = 0

    def read(self, number: int, line: str) -> bool:
        """Take in one line, and say whether to go on."""
        if len(line) > MAX_LINE_LENGTH:
            return self._refuse(number, f"longer than {MAX_LINE_LENGTH:,} characters")
        words = line.replace(",", " ").replace(";", " ").split()
        # Most lines are clean sequences, and need none of the slower reading.
        packed = self._pack(words) if words and not self._in_heading else None
        if packed is None:
            if words and words[0].lower().lstrip('"').startswith("answer:"):
                self.check_count()
                return False
            words = spreadsheets.plain_words(line) if words else words
            if not words or (not words[0].isdigit() and spreadsheets.is_note_or_fence(line)):
                return self._skip(number)
            if self._in_heading:
                if len(words) == 1 and is_number(words[0]):
                    return self._take_count(number, words[0])
                if words[0][0].isalpha() or words[0][0] == "#" or spreadsheets.is_title(line):
                    return self._hold_title(number, line)
                self._check_titles(line)
            packed = self._pack(words)
        self._last_sequence_line = number
        self._sequences += 1
        if self._sequences > MAX_POSITIONS:
            return self._refuse_size(number)
        if packed is None:
            self.errors.append((number, self._find_fault(words)))
            return len(self.errors) < MAX_ERRORS_SHOWN
        self.positions.append(packed)
        return True

    def check_count(self) -> None:
        found = self._sequences
        if self._in_heading:
            self._check_titles("")
            if not self.errors:
                self._refuse(1, "no positions found: give a count, then one move sequence a line")
        elif self._count and self._count != found:
            cause = (
                f"the count is {self._count}, but the input has {counted(found, 'position')} "
                "(a lone number on the first line is the count)"
            )
            hint = f"; {_RUN_TOGETHER}" if _may_be_cells(str(self._count)) else ""
            self._refuse(self._count_line, cause + hint)

    def _skip(self, number: int) -> bool:
        if number - self._last_sequence_line <= MAX_SKIPPED_IN_A_ROW:
            return True
        cause = f"more than {MAX_SKIPPED_IN_A_ROW:,} lines in a row have no position"
        return self._refuse(number, cause)

    def _take_count(self, number: int, word: str) -> bool:
        self._in_heading = False
        self._count, self._count_line = int(word), number
        if not self._count:
            self._refuse(number, "the count must be at least 1 (a lone number is the count)")
        if self._count <= MAX_POSITIONS:
            return True
        if _may_be_cells(word):
            return self._refuse(number, f"{word} is too large for a count; {_RUN_TOGETHER}")
        return self._refuse_size(number)

    def _hold_title(self, number: int, line: str) -> bool:
        """Keep it for later: if a count follows, that proves that no position was skipped."""
        self._titles.append((number, line))
        if len(self._titles) <= MAX_TITLES:
            return True
        return self._refuse(number, f"more than {MAX_TITLES:,} lines of text before any position")

    def _check_titles(self, first_row: str) -> None:
        """With no count, only a line that cannot be a mistyped position is a title."""
        self._in_heading = False
        for number, line in self._titles:
            if not spreadsheets.is_title(line):
                self._refuse(
                    number,
                    f"not a move sequence: {self._find_fault(spreadsheets.plain_words(line))}. "
                    'If this line is a title, start it with "# "',
                )
        if self._titles and first_row:
            number, header = self._titles[-1]
            if spreadsheets.numbers_the_rows(header, first_row):
                self._refuse(
                    number,
                    "the first column seems to number the rows: delete that column. "
                    "If it holds moves, delete this line",
                )

    def _pack(self, words: list[str]) -> int | None:
        """The quick check of a sequence, made on its last position only. None if it is illegal."""
        try:
            bits = list(map(self._bit_of.__getitem__, words))
        except KeyError:
            return 0 if words == ["-"] else None
        theirs, mine = sum(bits[-1::-2]), sum(bits[-2::-2])
        if (mine + theirs).bit_count() != len(bits):  # A repeated cell carries, losing a bit.
            return None
        rules, has_line = self._rules, self._rules.has_line
        if len(bits) >= 2 * rules.line and (has_line(mine) or has_line(theirs - bits[-1])):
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

    def _refuse_size(self, number: int) -> bool:
        return self._refuse(number, f"more than {MAX_POSITIONS:,} positions: split the input")

    def _refuse(self, number: int, cause: str) -> bool:
        self.errors.append((number, cause))
        return False
