"""What spreadsheets and chats put around move sequences: quotes, notes, fences and titles.

When in doubt, a line is not skipped. A refused title costs the user a `#`, but a skipped position
would put every later answer in the wrong place.

The patterns are strings, which `re` compiles on first use, so a clean file never waits for them.
"""

import re

# Only full-width forms: Unicode's own folding would also turn a footnote mark into a cell.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    0x3001: ord(","),
    0x201C: ord('"'),
    0x201D: ord('"'),
}

# `# my games` or `#note`. Not `#N/A` or `#REF!`, which stand where a spreadsheet lost a cell.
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
_BOARD_OR_LOST_CELL = r"""(?x)
    \b[xo]\W+[xob]\b | \b[xo][xob_]+\b | \b[xo][._-]{2} | [._-]{2}[xo]\b  # A drawn board.
  | (^|[,;\t]) \s* "?-"? ([\s,;]|$)  # The empty board, beside something else.
  | \#\S+[!?]  # A spreadsheet's error.
"""
# A mark, a missing value or a cell in words: a title needs some word that is none of these.
_NOT_A_TITLE_WORD = r"""(?x)
    . | [xobe\u0445\u043e]+ | nan?|nv|null|none|nil|inf|true|false|empty|blank|and|then
  | zero|one|two|three|four|five|six|seven|eight|nine
  | top|bottom|left|right|middle|centre|center|corner|edge
"""
# `id,move1`, but not `id` alone.
_ROW_NUMBERS = r'(?i)"?(#|id|index|n|no\.?|nr\.?|number|row|game|position)"? *[,;\t][\s,;"]*\w'


def plain_words(line: str) -> list[str]:
    """The words of a line as a clean file would have them. Anything odd is left as it is."""
    line = _plain(line)
    if '"' in line:
        line = _unquoted(line)
    words = line.replace(",", " ").replace(";", " ").split()
    return [word if word.isdigit() else _whole(word) for word in words]


def is_note_or_fence(line: str) -> bool:
    return bool(re.match(_NOTE, _plain(line)) or re.fullmatch(_FENCE, line))


def is_title(line: str) -> bool:
    """Whether the line is words, with nothing in it that could be a move or a board."""
    text = _plain(line).lower()
    columns = [int(number) for number in re.findall(_COLUMN, text)]
    # "move 1, move 2" names columns, but "move 4, move 8" may be a game.
    if columns and columns[0] <= 1 and columns == [*range(columns[0], columns[0] + len(columns))]:
        text = re.sub(_COLUMN, "column", text)
    text = re.sub(_NOT_A_CELL, " title ", text)
    if any(char.isdigit() for char in text) or re.search(_BOARD_OR_LOST_CELL, text):
        return False
    return not all(re.fullmatch(_NOT_A_TITLE_WORD, word) for word in re.findall(r"[^\W_]+", text))


def numbers_the_rows(header: str, row: str) -> bool:
    """Whether the first column holds row numbers, which would be mistaken for first moves."""
    unnamed = r'("")?[,;\t]'
    if re.match(unnamed, header):
        return not re.match(unnamed, row)
    return bool(re.match(_ROW_NUMBERS, header))


def _plain(line: str) -> str:
    return line if line.isascii() else line.translate(_PLAIN)


def _unquoted(line: str) -> str:
    # One field may hold a whole sequence. Beside other fields, "1,5" may be one and a half.
    if whole := re.fullmatch(r'(?:[\s,;]|""[\s,;])*"([^"]+)"(?:[\s,;]|(?<!")"")*', line):
        return whole[1]
    # `"1","8",7`, but not `"1""8"`.
    if re.fullmatch(r'[\s,;]*+(?:(?:" *+[^"\s,;]*+ *+"|[^"\s,;]++)(?:[\s,;]++|$))*+', line):
        return line.replace('"', "")
    return line


def _whole(word: str) -> str:
    """`8.0` is 8, and so is NumPy's `8.0e+00`. `8.` is not, for it may number a list."""
    whole = re.fullmatch(r"([0-9]+)(?:\.0+)?(?:[eE]\+0+)?", word)
    return whole[1] if whole else word
