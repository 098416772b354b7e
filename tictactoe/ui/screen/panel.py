"""The words that go with the large board.

Your move (O).        the status
Computer plays 5.     the caption, which `modes/captions.py` decides
Play again? (Y/N)     a question
Cell 5 is taken.      messages. They come last, so that they push nothing about

Hints: 010101010      the record
Moves: X1 O5 X9
"""

from rich.text import Text

from tictactoe.game.notation import format_game
from tictactoe.game.rules import is_3x3
from tictactoe.modes.view import BoardPage, CellUse, View
from tictactoe.ui.screen.state import ScreenState
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, stacked
from tictactoe.ui.screen.words import banner, clickable, note_text, styled, with_marks

MORE = "... Tab: more"
FEWEST_ROWS_OF_WORDS = 2


class Panel:
    def __init__(self, window: Window, view: View, page: BoardPage, state: ScreenState) -> None:
        self._window = window
        self._view = view
        self._page = page
        self._state = state

    def lines(self, width: int, height: int) -> Lines:
        """Exactly `height` rows, in the roomiest form that fits."""
        return (
            self._whole(width, height, gap=BLANK)
            or self._whole(width, height, gap=[])
            or self._shortened(width, height)
        )

    def _whole(self, width: int, height: int, *, gap: Lines) -> Lines:
        """Empty if it does not fit."""
        parts = [self._status(width), *self._caption(), self._question(), self._messages()]
        top = stacked([self._window.lines(part, width) for part in parts], gap)
        record = self._record(width)
        if len(top + record) > height:
            return []
        return at_the_top(top, height - len(record)) + record

    def _shortened(self, width: int, height: int) -> Lines:
        """All the words run together. What is left out is behind `Tab: more`."""
        status_text = self._status(width)
        status = self._window.lines(status_text, width)
        question = self._window.lines(self._question(), width)
        parts = self.words()
        if len(status + question) >= height:  # Then the status itself has to be cut.
            parts.insert(0, status_text)
            status = []
        room = height - len(status + question)
        record = self._record_that_fits(width, room)
        is_all = record == self._record(width)
        words = self._cut(Text(" ").join(parts), width, room - len(record), is_all=is_all)
        return at_the_top(status + words + question, height - len(record)) + record

    def _record_that_fits(self, width: int, room: int) -> Lines:
        """The words matter more."""
        record = self._record(width)
        if room - len(record) >= FEWEST_ROWS_OF_WORDS:
            return record
        hints = self._window.lines(self.hints_line(), width)
        return hints if room > len(hints) else []

    def _cut(self, text: Text, width: int, rows: int, *, is_all: bool) -> Lines:
        """Words that are too long, or are not all that there is, end in the way to the rest."""
        lines = self._window.lines(text, width)
        if is_all and len(lines) <= rows:
            return lines
        text = text[: min(rows * width, len(text.plain.rstrip(".")))]
        while text and len(self._window.lines(text + _more(), width)) > rows:
            without_last_word, _, _ = text.plain.rpartition(" ")
            text = text[: len(without_last_word.rstrip(".,:"))]
        return self._window.lines(text + _more(), width)

    # The parts

    def _status(self, width: int) -> Text:
        page = self._page
        glyphs = self._window.glyphs
        if page.result is not None:
            return banner(page.status, page.result, glyphs, width)
        text = styled(page.status, "title")
        if self._state.typed:
            text.append(f" {self._state.typed}_", "key")
        if self._state.spinner_frame is not None:
            spinner = glyphs.spinner[self._state.spinner_frame % len(glyphs.spinner)]
            has_room = len(f"{text} {spinner} thinking") <= width
            text.append(f" {spinner} thinking" if has_room else f" {spinner}", "muted")
        return text

    def words(self) -> list[Text]:
        """For a small window. The messages come first there, since the end may be cut."""
        return [text for text in [self._messages(), *self._caption()] if text]

    def _caption(self) -> list[Text]:
        return [note_text(note, self._window.glyphs) for note in self._page.caption]

    def _messages(self) -> Text:
        messages = [note_text(note, self._window.glyphs) for note in self._state.notes]
        return Text("\n").join(text for text in [self._what_enter_does(), *messages] if text)

    def _what_enter_does(self) -> Text:
        """While a number is being typed."""
        typed = self._state.typed
        if not typed or self._view.keys.cells is CellUse.PLAY_LATER:
            return Text()
        if self._page.timeline:
            return Text(f"Enter goes to move {typed}.", "key")
        return Text(f"Enter plays {typed}.", "key")

    def _question(self) -> Text:
        return Text("" if self._page.drawing else self._view.question, "title")

    def _record(self, width: int) -> Lines:
        hints = self._window.lines(self.hints_line(), width)
        return hints + self._window.lines(self.moves_line(), width)

    def hints_line(self) -> Text:
        """Only on 3x3, where the digits are all there at once."""
        page = self._page
        if page.hints and not page.drawing and is_3x3(page.game.position.rules):
            return Text(f"Hints: {page.hints.digits}", "muted")
        return Text()

    def moves_line(self) -> Text:
        """A copy of the screen is read by this line."""
        moves = format_game(self._page.shown_game) or "-"
        return styled("Moves: ", "muted") + with_marks(moves)


def _more() -> Text:
    return clickable(styled(MORE, "key"), key="\t")
