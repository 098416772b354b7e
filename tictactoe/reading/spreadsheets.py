"""What spreadsheets and chats put around move sequences: quotes, notes, fences and titles.

When in doubt, a line is not skipped. A refused title costs the user a `#`, but a skipped position
would put every later answer in the wrong place.

The patterns are strings, which `re` compiles on first use, so a clean file never waits for them.
"""

import re

from tictactoe.text import FULL_WIDTH

_LOOK_ALIKES = {
    0x3001: ord(","),  # An East Asian comma.
    0x201C: ord('"'),  # Curly quotes.
    0x201D: ord('"'),
}
# Only full-width forms: Unicode's own folding would also turn a footnote mark into a cell.
_TO_PLAIN = FULL_WIDTH | _LOOK_ALIKES

# `# my games` or `#note`, but not `#N/A` or `#REF!`, which stand where a spreadsheet lost a cell.
_NOTE = r'[\s,;"]*#+([ \xa0]|[\s,;"]*$|[A-Z]?[^\W\dA-Z_])'
# Three backticks or `~~~text`, but not `~~~xo`, which may start a board.
_FENCE = r"\s*(```+|~~~+)\s*(?![xo]+\b)[a-z]*\s*"

# The numbers that a title may hold, since none of them reads as a move:
# `2024-03-01`, `March 2024`, `Week 3` or `2 positions`, but not `Game 1`.
_NOT_A_CELL = r"""(?x)
    \b( \d{4}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]\d{4} )( [t\ ]\d\d?:\d\d[\d:.z]* )?
  | (?<=\w\ )( \d\d?\ [a-z]{3,9},?\ | \d\d?,\ )?(19|20)\d\d\b
  | \b( week|day|class|grade|lesson|unit|chapter|part|page|sheet|table|set|round|batch|test
      |task|exercise|problem|homework|assignment|lab|version )\ \#?\d+[a-z]?\b
  | \b( \d+\ (positions|games) | [3-6]x[3-6] | \d(st|nd|rd|th) )\b
"""
# `move1` or `V2`, but not `game1`.
_COLUMN = r"\b(?:(?:move|turn|step|ply|column|col|field)[ _.]?|[mv])(\d+)\b"
# `xo.`, `-,mine` or `#ref!`, but not `x and o`.
_BOARD_OR_LOST_CELL = r"""(?x)
    \b[xo]\W+[xob]\b | \b[xo][xob_]+\b | \b[xo][._-]{2} | [._-]{2}[xo]\b  # A drawn board.
  | (^|[,;\t]) \s* "?-"? ([\s,;]|$)  # The empty board, beside something else.
  | \#\S+[!?]  # A spreadsheet's error.
"""
# A mark, a missing value or a cell in words: a title needs some word that is none of these.
# `xo`, `nan` or `eight`, but not `positions`.
_NOT_A_TITLE_WORD = r"""(?x)
    . | [xobe\u0445\u043e]+ | nan?|nv|null|none|nil|inf|true|false|empty|blank|and|then
  | zero|one|two|three|four|five|six|seven|eight|nine
  | top|bottom|left|right|middle|centre|center|corner|edge
"""
# `id,move1`, but not `id` alone.
_ROW_NUMBERS = r'(?i)"?(#|id|index|n|no\.?|nr\.?|number|row|game|position)"? *[,;\t][\s,;"]*\w'
# The start of `,move1` or of `"","V1"`, but not of `move1,move2`.
_EMPTY_FIRST_FIELD = r'("")?[,;\t]'
# `week` or `3`, but not `week_3` as a whole.
_WORD = r"[^\W_]+"
# `"1 8 7","",""`, but not `"1,5",8`, where the first field may be one and a half.
_ONE_QUOTED_FIELD = r'(?:[\s,;]|""[\s,;])*"(?P<inside>[^"]+)"(?:[\s,;]|(?<!")"")*'
# `"1","8",7`, but not `"1""8"`.
_ONE_WORD_IN_EACH_FIELD = r'[\s,;]*+(?:(?:" *+[^"\s,;]*+ *+"|[^"\s,;]++)(?:[\s,;]++|$))*+'
# `8.0` or NumPy's `8.0e+00`, but not `8.`, which may number a list.
_WHOLE_NUMBER = r"(?P<digits>[0-9]+)(?:\.0+)?(?:[eE]\+0+)?"


def plain_words(line: str) -> list[str]:
    """The words of a line as a clean file would have them. Anything odd is left as it is."""
    line = _plain(line)
    if '"' in line:
        line = _unquoted(line)
    words = line.replace(",", " ").replace(";", " ").split()
    return [word if word.isdigit() else _without_decimals(word) for word in words]


def is_note_or_fence(line: str) -> bool:
    return bool(re.match(_NOTE, _plain(line)) or re.fullmatch(_FENCE, line))


def is_title(line: str) -> bool:
    """Whether the line is words, with nothing in it that could be a move or a board."""
    text = _plain(line).lower()
    if _names_columns(text):
        text = re.sub(_COLUMN, "column", text)
    text = re.sub(_NOT_A_CELL, " title ", text)
    if any(char.isdigit() for char in text) or re.search(_BOARD_OR_LOST_CELL, text):
        return False
    words = re.findall(_WORD, text)
    return any(not re.fullmatch(_NOT_A_TITLE_WORD, word) for word in words)


def _names_columns(text: str) -> bool:
    """`move 1, move 2` names columns, but `move 4, move 8` may be a game."""
    numbers = [int(number) for number in re.findall(_COLUMN, text)]
    from_zero = list(range(len(numbers)))
    from_one = list(range(1, len(numbers) + 1))
    return bool(numbers) and numbers in (from_zero, from_one)


def numbers_the_rows(header: str, row: str) -> bool:
    """Whether the first column holds row numbers, which would be mistaken for first moves."""
    if re.match(_EMPTY_FIRST_FIELD, header):
        return not re.match(_EMPTY_FIRST_FIELD, row)
    return bool(re.match(_ROW_NUMBERS, header))


def _plain(line: str) -> str:
    return line if line.isascii() else line.translate(_TO_PLAIN)


def _unquoted(line: str) -> str:
    one_field = re.fullmatch(_ONE_QUOTED_FIELD, line)
    if one_field:
        return one_field["inside"]
    if re.fullmatch(_ONE_WORD_IN_EACH_FIELD, line):
        return line.replace('"', "")
    return line


def _without_decimals(word: str) -> str:
    whole_number = re.fullmatch(_WHOLE_NUMBER, word)
    return whole_number["digits"] if whole_number else word
