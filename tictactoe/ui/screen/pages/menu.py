"""The menu: a card in the middle of the window, under a logo. Every word on it can be clicked."""

from rich.panel import Panel
from rich.segment import SegmentLines
from rich.text import Text

from tictactoe.game.position import Mark
from tictactoe.modes.commands import CLOSE, START
from tictactoe.modes.inputs import Chose, Input, Typed
from tictactoe.modes.view import MenuChoice, MenuPage, MenuRow, View
from tictactoe.ui.screen import bars
from tictactoe.ui.screen.glyphs import Glyphs, mark_picture
from tictactoe.ui.screen.pages import PageScreen, Target
from tictactoe.ui.screen.state import Place, ScreenState
from tictactoe.ui.screen.window import BLANK, Lines, Window, at_the_top, stacked
from tictactoe.ui.screen.words import clickable, note_text, styled

BUTTONS = (START, CLOSE)
WIDEST_CARD = 70
BORDER = 2  # In rows, and in columns.
PADDING = 2  # On each side, if the window is wide enough.
NAME_WIDTH = 10
MEANING_ROWS = 2
USUAL_CHOICE_ROWS = 6
FEWEST_ROWS_FOR_GAPS = 21
TALLEST_CARD = 20
LOGO = (Mark.X, Mark.O, Mark.X)
LOGO_GAP = 5
SMALLEST_LOGO = 3


def _rows_of(menu: MenuPage) -> list[MenuRow]:
    """With the buttons as the last row."""
    buttons = [
        MenuChoice(button.word.title(), f"{button.meaning.capitalize()}.", is_chosen=False)
        for button in BUTTONS
    ]
    return [*menu.rows, MenuRow("", tuple(buttons))]


def _chosen_place(menu: MenuPage, row: int) -> Place:
    for index, choice in enumerate(_rows_of(menu)[row].choices):
        if choice.is_chosen:
            return row, index
    return row, 0


class MenuScreen(PageScreen[MenuPage]):
    def draw(self, window: Window) -> Lines:
        return _draw(window, self.view, self.page, self.state)

    def enter(self) -> Input | None:
        row, index = _cursor(self.page, self.state)
        is_on_chosen_word = _rows_of(self.page)[row].choices[index].is_chosen
        return super().enter() if is_on_chosen_word else self._choose(row, index)

    def arrow(self, right: int, down: int) -> Input | None:
        """Left and right change the choice at once, so Enter is free to mean Start."""
        rows = _rows_of(self.page)
        row, index = _cursor(self.page, self.state)
        if down:
            self.state.place = _chosen_place(self.page, (row + down) % len(rows))
            return None
        index = (index + right) % len(rows[row].choices)
        self.state.place = row, index
        is_on_buttons = row == len(self.page.rows)
        return None if is_on_buttons else self._choose(row, index)

    def click(self, target: Target) -> Input | None:
        return self._choose(*target["place"]) if self._is_word(target) else None

    def hover(self, target: Target) -> None:
        if self._is_word(target):
            self.state.place = target["place"]

    def _is_word(self, target: Target) -> bool:
        if "place" not in target:
            return False
        row, index = target["place"]
        rows = _rows_of(self.page)
        return bool(row < len(rows) and index < len(rows[row].choices))

    def _choose(self, row: int, index: int) -> Input:
        self.state.place = row, index
        rows = self.page.rows
        if row == len(rows):
            return Typed(BUTTONS[index].key)
        return Chose(rows[row].name, rows[row].choices[index].label)


def _cursor(menu: MenuPage, state: ScreenState) -> Place:
    return state.place or _chosen_place(menu, 0)


def _draw(window: Window, view: View, menu: MenuPage, state: ScreenState) -> Lines:
    """It has no title row, since the card has the name."""
    width = min(window.columns, WIDEST_CARD)
    height = window.rows - 1
    gap = BLANK if height >= FEWEST_ROWS_FOR_GAPS else []
    card = _card(window, menu, state, width, height, gap)
    logo_rows = min(height - TALLEST_CARD, height - len(card) - 1)
    lines = window.lines(_logo(window.glyphs, logo_rows, width), width) + card
    # It hangs from a fixed row, so that a click that adds a choice moves nothing above it.
    added_rows = (len(_rows_of(menu)) - USUAL_CHOICE_ROWS) * (1 + len(gap))
    usual_height = len(lines) - added_rows
    above = min((window.rows - usual_height) // 2, height - len(lines))
    body = at_the_top(BLANK * above + window.centred(lines, width), height)
    keys = window.lines(bars.key_bar(view, window.glyphs, window.text_width))
    return body + window.centred(keys, window.text_width)


def _card(
    window: Window, menu: MenuPage, state: ScreenState, width: int, height: int, gap: Lines
) -> Lines:
    padding = PADDING if width == WIDEST_CARD else 0
    inside = width - BORDER - 2 * padding
    rows = [
        window.lines(_row(menu, number, _cursor(menu, state), window.glyphs, inside), inside)
        for number in range(len(_rows_of(menu)))
    ]
    meaning = window.lines(_meaning(menu, state, window.glyphs), inside)
    lines = gap + stacked(rows, gap) + meaning + BLANK * (MEANING_ROWS - len(meaning))
    command = window.lines(Text(f"Command: {menu.command_line}", "muted"), inside)
    if len(lines + command) + BORDER <= height:
        lines += command
    card = Panel(
        SegmentLines(lines[: height - BORDER], new_lines=True),
        title=styled("Tic-tac-toe", "key"),
        border_style="grid",
        padding=(0, padding),
    )
    return window.lines(card, width)


def _meaning(menu: MenuPage, state: ScreenState, glyphs: Glyphs) -> Text:
    """Of the choice under the cursor. An error takes its place."""
    if state.notes:
        return note_text(state.notes[-1], glyphs)
    row, index = _cursor(menu, state)
    return Text(_rows_of(menu)[row].choices[index].meaning)


def _row(menu: MenuPage, number: int, cursor: Place, glyphs: Glyphs, width: int) -> Text:
    """A row that is too wide shows its chosen word alone, between pointers that change it."""
    row = _rows_of(menu)[number]
    cursor_row, _ = cursor
    name = styled(row.name.ljust(NAME_WIDTH), "title" if number == cursor_row else "muted")
    draw_word = _choice if row.name else _button
    words = []
    for index, choice in enumerate(row.choices):
        word = draw_word(choice, has_cursor=cursor == (number, index))
        words.append(clickable(word, place=(number, index)))
    whole = name + Text(" ").join(words)
    if len(whole) <= width:
        return whole
    _, chosen = _chosen_place(menu, number)
    back = styled(f" {glyphs.points_left} ", "key")
    forward = styled(f" {glyphs.points_right} ", "key")
    clickable(back, place=(number, (chosen - 1) % len(words)))
    clickable(forward, place=(number, (chosen + 1) % len(words)))
    words[chosen].truncate(width - len(name + back + forward), overflow="crop")
    return name + back + words[chosen] + forward


def _choice(choice: MenuChoice, *, has_cursor: bool) -> Text:
    label = f"[{choice.label}]" if choice.is_chosen else f" {choice.label} "
    if has_cursor:
        return styled(label, "key.filled")
    return styled(label, "key" if choice.is_chosen else "")


def _button(choice: MenuChoice, *, has_cursor: bool) -> Text:
    if has_cursor:
        return styled(f">{choice.label}<", "key.filled")
    return styled(
        f" {choice.label} ", "win.filled" if START.is_named(choice.label) else "muted.filled"
    )


def _logo(glyphs: Glyphs, rows: int, width: int) -> Text:
    """At most `rows` high. A mark is twice as many columns wide as it is rows high."""
    rows = min(rows, (width // len(LOGO) - LOGO_GAP) // 2)
    if rows < SMALLEST_LOGO:
        return Text()
    mark_width = 2 * rows + LOGO_GAP
    pictures = [mark_picture(mark, rows, glyphs) for mark in LOGO]
    text = Text()
    for parts in zip(*pictures, strict=True):
        text.append(" " * ((width - len(LOGO) * mark_width) // 2))
        for mark, part in zip(LOGO, parts, strict=True):
            text.append(part.center(mark_width), mark)
        text.append("\n")
    return text
