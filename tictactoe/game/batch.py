"""The input of `assess`: an optional count, then one move sequence a line, cells from 0."""

import codecs
import io
from collections.abc import Iterable, Iterator

from tictactoe.game.position import Position, how_it_ended
from tictactoe.game.rules import Rules
from tictactoe.text import InputError, counted, is_number, quoted, shortened

MAX_LINE_LENGTH = 1_000
MAX_POSITIONS = 5_000_000
MAX_ERRORS_SHOWN = 20


class BatchError(InputError):
    """The message has a line for each fault, in the form `line N: cause`."""


def read_batch(stream: io.BufferedIOBase, rules: Rules) -> list[int]:
    """Read and check a whole batch. Raises BatchError.

    Each position comes back as one int, since there may be millions: see `unpack`.
    """
    reader = _BatchReader(rules)
    for number, line in enumerate(_lines(stream), start=1):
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


def _lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Decode piece by piece, so that an endless line is refused before it fills the memory."""
    chunk = stream.read(2)
    is_utf16 = chunk in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder("utf-16" if is_utf16 else "utf-8-sig")("replace"),
        translate=True,
    )
    unfinished = ""
    while chunk and len(unfinished) <= MAX_LINE_LENGTH:
        *lines, unfinished = (unfinished + decoder.decode(chunk)).split("\n")
        yield from lines
        if len(unfinished) <= MAX_LINE_LENGTH:
            chunk = stream.read1(1 << 16)
    yield from (unfinished + decoder.decode(b"", final=True)).split("\n")


class _BatchReader:
    def __init__(self, rules: Rules) -> None:
        self.positions: list[int] = []
        self.errors: list[tuple[int, str]] = []
        self._rules = rules
        self._bit_of = {str(cell): 1 << cell for cell in range(rules.size)}
        self._in_heading = True
        self._titles: list[int] = []
        self._count: int | None = None
        self._count_line = 1
        self._sequences = 0

    def read(self, number: int, line: str) -> bool:
        """Take in one line, and say whether to go on."""
        if len(line) > MAX_LINE_LENGTH:
            return self._refuse(number, f"longer than {MAX_LINE_LENGTH:,} characters")
        words = line.replace(",", " ").replace(";", " ").split()
        if not words:
            return True
        if words[0][0] in "aA" and words[0].lower().startswith("answer:"):
            self.check_count()
            return False
        if self._in_heading and self._is_heading(number, words):
            if self._count and self._count > MAX_POSITIONS:
                return self._refuse_size(number)
            return True
        self._sequences += 1
        if self._sequences > MAX_POSITIONS:
            return self._refuse_size(number)
        packed = self._pack(words)
        if packed is None:
            self.errors.append((number, self._find_fault(words)))
            return len(self.errors) < MAX_ERRORS_SHOWN
        self.positions.append(packed)
        return True

    def check_count(self) -> None:
        found = self._sequences
        if self._count is None and not found:
            self._refuse(1, "no positions found: give a count, then one move sequence a line")
        elif self._count and self._count != found:
            self._refuse(
                self._count_line,
                f"the count is {self._count}, but the input has {counted(found, 'position')} "
                "(a lone number on the first line is the count)",
            )

    def _is_heading(self, number: int, words: list[str]) -> bool:
        if words[0][0].isalpha() or words[0][0] == "#":
            if len(self._titles) < MAX_ERRORS_SHOWN:
                self._titles.append(number)
            return True
        self._in_heading = False
        if len(words) == 1 and is_number(words[0]):
            self._count, self._count_line = int(words[0]), number
            if not self._count:
                self._refuse(number, "the count must be at least 1 (a lone number is the count)")
            return True
        # With no count to end it, a title cannot be told from a mistyped position.
        for title in self._titles:
            self._refuse(title, "not a move sequence; a title needs the count on a line below it")
        return False

    def _pack(self, words: list[str]) -> int | None:
        """The quick check of a sequence, made on its last position only. None if it is illegal."""
        try:
            bits = [self._bit_of[word] for word in words]
        except KeyError:
            return 0 if words == ["-"] else None
        theirs, mine = sum(bits[-1::-2]), sum(bits[-2::-2])
        if (mine + theirs).bit_count() != len(bits):  # A repeated cell carries, losing a bit.
            return None
        rules = self._rules
        if len(bits) >= 2 * rules.line and (
            rules.has_line(mine) or rules.has_line(theirs - bits[-1])
        ):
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
            return f"{fault}; if these are cells run together, separate them with spaces"
        return fault

    def _refuse_size(self, number: int) -> bool:
        return self._refuse(number, f"more than {MAX_POSITIONS:,} positions: split the input")

    def _refuse(self, number: int, cause: str) -> bool:
        self.errors.append((number, cause))
        return False
