"""One whole frame: a title row, the page, and the keys. A larger window never shows less."""

from dataclasses import replace
from io import BytesIO, TextIOWrapper

from rich.console import RenderableType
from rich.panel import Panel
from rich.segment import Segment, SegmentLines
from rich.text import Text

from tictactoe.game.rules import Rules
from tictactoe.modes.commands import MENU, QUIT
from tictactoe.modes.view import BoardPage, CardPage, CellUse, Keys, MenuPage, Note, Tone, View
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.plain import small_boards
from tictactoe.ui.screen import menu, panels
from tictactoe.ui.screen.board import CELL_SIZES, Board, CellSize
from tictactoe.ui.screen.glyphs import ASCII, UNICODE
from tictactoe.ui.screen.state import Overlay, ScreenState
from tictactoe.ui.theme import new_console

Lines = list[list[Segment]]
BLANK: Lines = [[]]

NARROWEST_WINDOW = 30
TEXT_WIDTH = 78
NARROWEST_PANEL, WIDEST_PANEL = 16, 44
USUAL_BOARD_ROWS = 19  # A taller board must leave room for the graph of a review.
GRAPH_ROWS = len(panels.GRAPH_LABELS)
FEWEST_TEXT_ROWS, USUAL_TEXT_ROWS = 3, 9  # Under a board that has no panel beside it.
MENU_WIDTH = 68
MORE = "... Tab: more"


def smallest_window(rules: Rules) -> tuple[int, int]:
    columns, rows = CELL_SIZES[0].of_board(rules)
    return max(NARROWEST_WINDOW, columns), rows + FEWEST_TEXT_ROWS + 2


class Frame:
    def __init__(
        self,
        view: View,
        state: ScreenState,
        size: tuple[int, int],
        encoding: str,
        has_few_colours: bool = False,
    ) -> None:
        self._view, self._state, self._rules = view, state, view.numbering.rules
        self._columns, self._rows = size
        self._room = self._rows - 2  # Between the title and the keys.
        self._width = max(1, min(self._columns - 2, TEXT_WIDTH))
        self._console = new_console(TextIOWrapper(BytesIO(), encoding), size, has_few_colours)
        self._glyphs = ASCII if self._console.options.ascii_only else UNICODE

    @property
    def fits(self) -> bool:
        columns, rows = smallest_window(self._rules)
        return self._columns >= columns and self._rows >= rows

    def render(self) -> Lines:
        view, page = self._view, self._view.page
        if not self.fits:
            return self._centred(self._too_small(), self._width, self._rows)
        if self._state.overlay:
            return self._centred(self._overlay(), self._width, self._rows)
        if isinstance(page, MenuPage):
            top, body = [], self._menu(page)
        else:
            body = self._card(page) if isinstance(page, CardPage) else self._game(page)
            top = self._lines(panels.title_row(view, self._glyphs, self._width))
        keys = self._lines(panels.key_bar(view, self._glyphs, self._width))
        return self._centred(top, self._width) + body + self._centred(keys, self._width)

    def _too_small(self) -> Lines:
        columns, rows = smallest_window(self._rules)
        words = f"This board needs a window of {columns}x{rows}. Make it larger, or press:\n"
        keys = Keys(tuple(each for each in self._view.keys.commands if each in (MENU, QUIT)))
        ways_out = replace(self._view, keys=keys, page=CardPage("", "", ()))
        return self._lines(Text(words) + panels.key_bar(ways_out, self._glyphs, self._width))

    # The board, and the panel of words beside it or under it

    def _game(self, page: BoardPage) -> Lines:
        size, is_beside = self._layout()
        columns, rows = size.of_board(self._rules)
        cursor = self._state.shown_cursor(self._view)
        board = self._lines(Board(page, self._view.numbering, cursor, size, self._glyphs), columns)
        side = min(self._columns - columns - self._gutter - 1, WIDEST_PANEL)
        if is_beside:
            self._width = min(max(self._width, columns + self._gutter + side), self._columns - 2)
        spare = self._room - rows - (0 if is_beside else FEWEST_TEXT_ROWS)
        graph = self._graph(page) if spare >= GRAPH_ROWS else []
        if graph:  # A review has no cursor, so its top row can go under the graph.
            board, rows, graph = board[1:], rows - 1, graph + BLANK
        room = self._room - len(graph)
        if is_beside:
            left, height = columns + self._gutter, min(max(rows, USUAL_BOARD_ROWS), room)
            margin = BLANK if height > 12 else []
            panel = margin + self._panel(page, side, height - 2 * len(margin)) + margin
            board = Segment.set_shape(BLANK * ((height - rows) // 2) + board, left, height)
            body = self._centred([a + b for a, b in zip(board, panel, strict=True)], left + side)
        else:
            panel = self._panel(page, self._width, min(room - rows, USUAL_BOARD_ROWS))
            body = self._centred(board, columns) + self._centred(panel, self._width)
        return self._centred(body + self._centred(graph, self._width), self._columns, self._room)

    @property
    def _gutter(self) -> int:
        return self._columns // 40

    def _layout(self) -> tuple[CellSize, bool]:
        """The largest cells that fit, and whether the panel is then beside the board."""
        panel = min(max(self._columns // 3, NARROWEST_PANEL), WIDEST_PANEL) + self._gutter + 1
        tallest = max(min(self._room, USUAL_BOARD_ROWS), self._room - GRAPH_ROWS)
        for size in reversed(CELL_SIZES):
            columns, rows = size.of_board(self._rules)
            if columns + panel <= self._columns and rows <= tallest:
                return size, True
            text_rows = FEWEST_TEXT_ROWS if size.height == 1 else USUAL_TEXT_ROWS
            if columns <= self._columns and rows + text_rows <= self._room:
                return size, False
        return CELL_SIZES[0], False

    def _graph(self, page: BoardPage) -> Lines:
        return self._lines(page.timeline and panels.graph(page.timeline, self._glyphs, self._width))

    def _panel(self, page: BoardPage, width: int, height: int) -> Lines:
        """The result comes first, and the record of the game last. It is `height` rows high."""
        words = self._words(page)
        question = [] if page.drawing else self._lines(Text(self._view.question, "title"), width)
        hints, moves = (self._lines(text, width) for text in panels.record(page))
        record = hints + moves
        for gap, is_tall in ((BLANK, True), (BLANK, False), ([], False)):
            status = self._lines(self._status(page, width, is_tall=is_tall), width)
            parts = [status, *(self._lines(text, width) for text in words), question]
            room = height - len(record) - sum(len(part + gap) for part in parts if part) - len(gap)
            if gap and len(self._log(page, width, height)) > room:
                continue
            parts.insert(1, self._log(page, width, room))
            lines = [line for part in parts if part for line in part + gap]
            if (spare := height - len(lines + record)) >= 0:
                return lines + BLANK * spare + record
        room = height - len(status + question)
        if words and room - len(record) < 2:  # The coach's words matter more.
            record = hints if room > len(hints) else []
        lines = status + self._cut(Text(" ").join(words), width, room - len(record)) + question
        return (lines + BLANK * (height - len(lines + record)) + record)[:height]

    def _log(self, page: BoardPage, width: int, rows: int) -> Lines:
        """The newest line is the brightest. If they do not all fit, the oldest scroll away."""
        lines = [line for text in page.log[:-1] for line in self._lines(Text(text, "muted"), width)]
        lines += self._lines(Text("".join(page.log[-1:]), "title"), width)
        return lines[max(len(lines) - rows, 0) :]

    def _status(self, page: BoardPage, width: int, *, is_tall: bool) -> Text:
        if page.result is not None:
            return panels.banner(page.status, page.result, self._glyphs, width, is_tall=is_tall)
        text, state = Text.assemble((page.status, "title")), self._state
        if state.typed:
            text.append(f" {state.typed}_", "key")
        if state.spinner_frame is not None:
            spinner = self._glyphs.spinner[state.spinner_frame % len(self._glyphs.spinner)]
            has_room = len(f"{text} {spinner} thinking") <= width
            text.append(f" {spinner} thinking" if has_room else f" {spinner}", "muted")
        return text

    def _words(self, page: BoardPage) -> list[Text]:
        """The news, any error first, and then what the page says about the board."""
        news = sorted(self._state.notes, key=lambda note: note.tone is not Tone.ERROR)
        news = [note for note in news if not (note.lasting and page.drawing)]
        words = [self._note(note) for note in dict.fromkeys([*news, *page.captions]) if note.text]
        if (typed := self._state.typed) and self._view.keys.cells is not CellUse.PLAY_LATER:
            does = "goes to move" if page.timeline else "plays"
            words.insert(0, Text(f"Enter {does} {typed}.", "key"))
        if page.timeline and (mistakes := panels.mistakes(page.timeline)):
            words.append(mistakes)
        return words

    def _note(self, note: Note) -> Text:
        starred = f"{self._glyphs.star} {note.text}" if note.tone is Tone.STAR else note.text
        text = Text.assemble((starred, note.tone))
        if note.tone is Tone.RULE:
            text.highlight_regex(r"^.*", "key")
        return text

    def _cut(self, text: Text, width: int, rows: int) -> Lines:
        """Words that are too long end in the way to the rest."""
        if len(lines := self._lines(text, width)) <= rows:
            return lines
        more = panels.clickable(Text.assemble((MORE, "key")), key="\t")
        text = text[: rows * width]
        while text and len(self._lines(text + more, width)) > rows:
            text = text[: len(text.plain.rpartition(" ")[0].rstrip(".,:"))]
        return self._lines(text + more, width)[: max(rows, 0)]

    # The other pages

    def _menu(self, page: MenuPage) -> Lines:
        width, room = min(self._columns, MENU_WIDTH), self._rows - 1
        inside = width - (6 if width == MENU_WIDTH else 2)
        row, index = self._state.place
        errors = [note for note in self._state.notes if not note.lasting]
        about = self._note((errors or [Note(menu.rows_of(page)[row].choices[index].meaning)])[0])
        rows = menu.menu_rows(page, (row, index), self._glyphs, inside)
        gap = BLANK if room >= 21 else []
        lines = gap + [line for text in rows for line in self._lines(text, inside) + gap]
        command = self._lines(Text(f"Command: {page.command_line}", "muted"), inside)
        words = self._lines(about, inside)
        lines += words + BLANK * (2 - len(words))
        lines = lines + command if len(lines + command) <= room - 2 else lines[: room - 2]
        title, padding = Text.assemble(("Tic-tac-toe", "key")), (0, (width - 2 - inside) // 2)
        card = Panel(SegmentLines(lines, True), title=title, border_style="grid", padding=padding)
        logo_rows = min(room - 20, (width - 15) // 6, room - len(lines) - 3)
        logo = menu.logo(self._glyphs, logo_rows, width) if logo_rows >= 3 else Text()
        lines = self._lines(logo, width) + self._lines(card, width)
        # It hangs from a fixed row, so that a click that adds a choice moves nothing above it.
        above = (1 + room - len(lines) + (len(rows) - menu.USUAL_ROWS) * (1 + len(gap))) // 2
        lines = BLANK * min(above, room - len(lines)) + lines
        return self._centred(lines + BLANK * (room - len(lines)), width)

    def _card(self, card: CardPage) -> Lines:
        glyphs, width = self._glyphs, self._width
        as_drawn = str.maketrans("-|+*.", f"{glyphs.grid}{glyphs.star} ")
        boards = panels.with_marks(small_boards(card, width).translate(as_drawn), "grid")
        boards.highlight_regex(f"[{glyphs.star}]", "win.filled")
        heading = panels.banner(card.heading, Outcome.WIN, glyphs, width, is_tall=self._room > 23)
        rules = [Text.assemble((f"{rule.title}. ", "key"), rule.words) for rule, _ in card.examples]
        words = self._lines(Text("\n").join([Text(card.text), *rules]))
        question = self._lines(Text(self._view.question, "title"))
        parts, room = [self._lines(heading), words, self._lines(boards)], self._room - len(question)
        lines = [line for part in parts for line in part + BLANK]
        if len(lines) > room:  # The words matter more than the boards.
            lines = self._lines(heading) + words
        if len(lines) > room:
            lines = lines[: room - 1] + self._lines(Text("... q prints it all", "key"))
        return self._centred(lines + question, width, self._room)

    def _overlay(self) -> Lines:
        """The help, or all of the words that were too long to show with the board."""
        view, closing = self._view, self._lines(Text("Any key goes back.", "muted"))
        if self._state.overlay is Overlay.WORDS and isinstance(view.page, BoardPage):
            words = [*self._words(view.page), *filter(None, panels.record(view.page))]
            roomy = self._lines(Text("\n\n").join(words)) + self._graph(view.page)
            tight = self._lines(Text(" ").join(words)) + self._graph(view.page)
        else:
            roomy = self._lines(panels.help_page(view, self._glyphs, short=False))
            tight = self._lines(panels.help_page(view, self._glyphs, short=True))
        if len(roomy) + 2 <= self._rows:
            return roomy + BLANK + closing
        return tight[: self._rows - 1] + closing

    def _centred(self, lines: Lines, width: int, height: int | None = None) -> Lines:
        """Lines that are `width` wide, in the middle of the window and of so many rows."""
        lines = [[Segment(" " * ((self._columns - width) // 2)), *line] for line in lines[:height]]
        spare = 0 if height is None else height - len(lines)
        return BLANK * (spare // 2) + lines + BLANK * (spare - spare // 2)

    def _lines(self, renderable: RenderableType | None, width: int | None = None) -> Lines:
        if not renderable:
            return []
        options = self._console.options.update(width=width or self._width, overflow="fold")
        return self._console.render_lines(renderable, options.reset_height(), pad=False)
