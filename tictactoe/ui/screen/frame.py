"""One whole frame. A larger window gets a board at least as large, and never shows less."""

from io import BytesIO, TextIOWrapper

from rich.console import RenderableType
from rich.segment import Segment
from rich.text import Text

from tictactoe.game.rules import Rules
from tictactoe.modes.commands import MENU, QUIT
from tictactoe.modes.view import BoardPage, CardPage, Keys, MenuPage, Note, Tone, View
from tictactoe.ui.plain import card_text
from tictactoe.ui.screen import menu, panels
from tictactoe.ui.screen.board import Board, board_size
from tictactoe.ui.screen.glyphs import ASCII, UNICODE
from tictactoe.ui.screen.state import Page, ScreenState
from tictactoe.ui.theme import new_console

Lines = list[list[Segment]]

SMALLEST_WINDOW = (30, 12)
TEXT_WIDTH = 78
TALLEST_CELL = 15
SIDEBAR_WIDTHS = range(23, 31)
SIDEBAR_HEIGHT = 15
GUTTER = 2
NOTE_ROWS = 3
ROWS_UNDER_BOARD = NOTE_ROWS + 2  # With the status and the keys.
ROWS_AROUND_STACKED_BOARD = 13  # For all that the sidebar would show, too.
MOST_MENU_ROWS = 6
MORE = "... Tab: more"


def smallest_window(rules: Rules) -> tuple[int, int]:
    columns, rows = board_size(rules, 1)
    return max(SMALLEST_WINDOW[0], columns), rows + ROWS_UNDER_BOARD


class Frame:
    def __init__(
        self, view: View, state: ScreenState, size: tuple[int, int], encoding: str
    ) -> None:
        self._view = view
        self._state = state
        self._rules = view.numbering.rules
        self._columns, self._rows = size
        self._width = min(self._columns, TEXT_WIDTH)
        self._console = new_console(TextIOWrapper(BytesIO(), encoding), size)
        self._glyphs = ASCII if self._console.options.ascii_only else UNICODE

    @property
    def fits(self) -> bool:
        columns, rows = smallest_window(self._rules)
        return self._columns >= columns and self._rows >= rows

    def render(self) -> Lines:
        """The rows of the window, centred in it."""
        lines = self._content()[: self._rows]
        indent = Segment(" " * ((self._columns - self._width) // 2))
        return _blank((self._rows - len(lines)) // 2) + [[indent, *line] for line in lines]

    def _content(self) -> Lines:
        if not self.fits:
            columns, rows = smallest_window(self._rules)
            words = f"This board needs a window of {columns}x{rows}. Make it larger, or press:\n"
            keys = tuple(each for each in self._view.keys.commands if each in (MENU, QUIT))
            ways_out = self._view._replace(keys=Keys(keys), page=CardPage("", "", ()))
            return self._lines(Text(words)) + self._lines(self._footer(ways_out))
        if self._state.page:
            return self._page()
        page = self._view.page
        if isinstance(page, MenuPage):
            return self._menu(page)
        if isinstance(page, CardPage):
            return self._card(page)
        # Without a sidebar the board stays narrow, so that it need not shrink when one comes.
        narrow = max(board_size(self._rules, 2)[0], board_size(Rules(), 3)[0])
        beside = self._columns - GUTTER - SIDEBAR_WIDTHS[0]
        if beside >= narrow and self._rows >= SIDEBAR_HEIGHT + ROWS_UNDER_BOARD:
            return self._with_sidebar(
                page, self._cell_height(beside, self._rows - ROWS_UNDER_BOARD)
            )
        columns = min(self._columns, narrow)
        return self._stacked(
            page, self._cell_height(columns, self._rows - ROWS_AROUND_STACKED_BOARD)
        )

    def _cell_height(self, columns: int, rows: int) -> int:
        sizes = {height: board_size(self._rules, height) for height in range(2, TALLEST_CELL + 1)}
        fitting = (
            height for height, size in sizes.items() if size[0] <= columns and size[1] <= rows
        )
        return max(fitting, default=1)

    def _with_sidebar(self, page: BoardPage, cell_height: int) -> Lines:
        view, (columns, rows) = self._view, board_size(self._rules, cell_height)
        side = min(self._columns - columns - GUTTER, SIDEBAR_WIDTHS[-1])
        self._width = max(self._width, columns + GUTTER + side)
        height = min(max(rows, SIDEBAR_HEIGHT + 4), self._rows - ROWS_UNDER_BOARD)
        parts = [*panels.title(view), *panels.scoreboard(view, page, self._glyphs, side)]
        legend = [Text()] * (height > SIDEBAR_HEIGHT) + [panels.LEGEND] if page.hints else []
        sidebar = self._lines(
            Text("\n").join([*parts, panels.moves(view, page, side), *legend]), side
        )
        margin = _blank((height - rows) // 2)
        board = Segment.set_shape(
            margin + self._board(page, cell_height), self._width - side, height
        )
        status = self._status(page)
        if hints := panels.hints_line(page):
            status.truncate(self._width - len(hints), overflow="crop", pad=True)
        spare = min(self._rows - height - ROWS_UNDER_BOARD, 2)
        notes = self._notes(NOTE_ROWS + spare)
        return [
            *(left + right for left, right in zip(board, sidebar + _blank(height), strict=False)),
            *_blank(NOTE_ROWS + spare - len(notes)),
            *notes,
            *self._lines(Text.assemble(status, hints)),
            *self._lines(self._footer(view)),
        ]

    def _stacked(self, page: BoardPage, cell_height: int) -> Lines:
        """What is left after the board goes to the most needed parts first."""
        view = self._view
        indent = Segment(" " * ((self._width - board_size(self._rules, cell_height)[0]) // 2))
        board = [[indent, *line] for line in self._board(page, cell_height)]
        hints = self._lines(panels.hints_line(page))
        bottom = self._lines(self._status(page)) + self._lines(self._footer(view))
        room = self._rows - len(board + hints + bottom)
        notes = self._notes(min(room, 2 * NOTE_ROWS))
        room -= len(notes)
        extras = []
        for text in (
            panels.score_line(view, self._width),
            panels.moves(view, page, self._width),
            Text("  ").join(panels.title(view)),
            panels.LEGEND if page.hints else Text(),
        ):
            lines = self._lines(text)
            extras.append(lines if len(lines) <= room else [])
            room -= len(lines)
        score, moves, title, legend = extras
        used = title + score + board + moves + hints + legend
        # The gap keeps the board still while the messages come and go.
        height = min(self._rows, len(board) + ROWS_AROUND_STACKED_BOARD)
        return used + _blank(height - len(used + notes + bottom)) + notes + bottom

    def _menu(self, page: MenuPage) -> Lines:
        row, index = self._state.place
        *rows, buttons = map(
            self._lines, menu.menu_rows(page, (row, index), self._glyphs, self._width)
        )
        gap = _blank(self._rows >= 23)  # A tall window has air between the rows.
        choices = [line for lines in rows for line in lines + gap]
        rule = Text(
            f" {self._glyphs.grid.across * (self._width - len(self._view.title) - 1)}", "grid"
        )
        heading = self._lines(Text.assemble((self._view.title, "title"), rule))
        top = heading + gap if self._rows > 14 else []
        top += choices + _blank((MOST_MENU_ROWS - len(rows)) * (1 + len(gap))) * (self._rows > 14)
        top += buttons + gap
        command = self._lines(Text.assemble(("Command: ", "muted"), page.command_line))
        bottom = [*gap, *self._lines(self._footer(self._view))]
        room = min(self._rows - len(top + bottom), 5 if self._width >= TEXT_WIDTH else 8)
        meaning = Note(menu.rows_of(page)[row].choices[index].meaning)
        errors = [note for note in self._state.notes if not note.lasting]
        about = self._lines(panels.notes(errors or [meaning], " "))[:room]
        command = command if len(about + command) <= room else []
        return top + about + _blank(room - len(about + command)) + command + bottom

    def _card(self, card: CardPage) -> Lines:
        view = self._view
        text = Text(card_text(card, self._width))
        text.stylize("good", 0, len(card.heading))
        for pattern, style in (
            (r"\bX\b", "X"),
            (r"\bO\b", "O"),
            (r"\*", "win.tint"),
            (r"\B\.|[\[\]]", "muted"),
        ):
            text.highlight_regex(pattern, style)
        bottom = self._lines(Text(view.question, "title")) + self._lines(self._footer(view))
        lines, room = self._lines(text), self._rows - len(bottom)
        if len(lines) > room:
            lines = lines[: room - 1] + self._lines(Text("... q quits, and prints it all", "key"))
        return lines + _blank(len(lines) < room) + bottom

    def _page(self) -> Lines:
        """The help, or messages that were too long to show with the board."""
        closing = self._lines(Text("Any key goes back.", "muted"))
        if self._state.page is Page.MESSAGES:
            texts = [
                panels.notes(self._state.messages(self._view), separator)
                for separator in ("\n\n", " ")
            ]
        else:
            texts = [
                panels.help_page(self._view, self._glyphs, short=each) for each in (False, True)
            ]
        roomy, tight = map(self._lines, texts)
        return [*roomy, [], *closing] if len(roomy) + 2 <= self._rows else tight + closing

    def _notes(self, rows: int) -> Lines:
        messages = self._state.messages(self._view)
        for separator in "\n ":
            if len(lines := self._lines(panels.notes(messages, separator))) <= rows:
                return lines
        # Too long: show the start, with any error first, and the way to the rest.
        text = panels.notes(sorted(messages, key=lambda note: note.tone is not Tone.ERROR), " ")
        more = panels.clickable(Text.assemble((MORE, "key")), key="\t")
        text = text[: rows * self._width]
        while text and len(self._lines(text + more)) > rows:
            text = text[: max(0, text.plain.rfind(" "))]
        return self._lines(text + more)[:rows]

    def _board(self, page: BoardPage, cell_height: int) -> Lines:
        cursor = self._state.cursor if self._view.takes_move else None
        return self._lines(Board(page, self._view.numbering, cursor, cell_height, self._glyphs))

    def _status(self, page: BoardPage) -> Text:
        state = self._state
        return panels.status(
            self._view, page, state.typed, state.spinner_frame, self._glyphs, self._width
        )

    def _footer(self, view: View) -> Text:
        return panels.footer(view, self._glyphs, self._width)

    def _lines(self, renderable: RenderableType, width: int | None = None) -> Lines:
        if isinstance(renderable, Text) and not renderable:
            return []
        options = self._console.options.update(width=width or self._width, overflow="fold")
        return self._console.render_lines(renderable, options.reset_height(), pad=False)


def _blank(rows: int) -> Lines:
    return [[]] * rows
