"""The menu on the live screen. Every word on it can be clicked."""

from rich.text import Text

from tictactoe.game.position import Mark
from tictactoe.modes.commands import CLOSE, START
from tictactoe.modes.view import MenuChoice, MenuPage, MenuRow
from tictactoe.ui.screen.glyphs import Glyphs, mark_picture
from tictactoe.ui.screen.panels import clickable

Place = tuple[int, int]  # A row, and a choice in it. The buttons are the last row.
NAME_WIDTH = 10
USUAL_ROWS = 6
BUTTONS = (START, CLOSE)


def rows_of(menu: MenuPage) -> list[MenuRow]:
    buttons = (MenuChoice(b.word.title(), f"{b.meaning.capitalize()}.", False) for b in BUTTONS)
    return [*menu.rows, MenuRow("", tuple(buttons))]


def has_place(menu: MenuPage, place: Place) -> bool:
    """A quick click may land on a page that has changed, before it is drawn again."""
    rows = rows_of(menu)
    return place[0] < len(rows) and place[1] < len(rows[place[0]].choices)


def chosen_place(menu: MenuPage, row: int) -> Place:
    choices = rows_of(menu)[row].choices
    return row, next((index for index, each in enumerate(choices) if each.is_chosen), 0)


def menu_rows(menu: MenuPage, cursor: Place, glyphs: Glyphs, width: int) -> list[Text]:
    """A row that is too wide shows its chosen word alone, between pointers that change it."""
    lines = []
    for number, row in enumerate(rows_of(menu)):
        style = "title" if number == cursor[0] else "muted"
        name = Text.assemble((row.name.ljust(NAME_WIDTH), style))
        words = [
            _word(choice, (number, index), cursor, is_button=not row.name)
            for index, choice in enumerate(row.choices)
        ]
        line = name + Text(" ").join(words)
        if len(line) > width:
            _, index = chosen_place(menu, number)
            on, back = (Text.assemble((f" {pointer} ", "key")) for pointer in glyphs.pointers)
            clickable(back, place=(number, (index - 1) % len(words)))
            clickable(on, place=(number, (index + 1) % len(words)))
            words[index].truncate(width - NAME_WIDTH - len(back + on), overflow="crop")
            line = name + back + words[index] + on
        lines.append(line)
    return lines


def _word(choice: MenuChoice, place: Place, cursor: Place, is_button: bool) -> Text:
    label = f"[{choice.label}]" if choice.is_chosen else f" {choice.label} "
    style = "key" if choice.is_chosen else ""
    if is_button:
        label, style = f" {choice.label} ", "win.filled" if place[1] == 0 else "muted.filled"
    word = Text.assemble((label, style))
    if place == cursor:
        word = Text.assemble((f">{choice.label}<" if is_button else label, "key.filled"))
    return clickable(word, place=place)


def logo(glyphs: Glyphs, rows: int, width: int) -> Text:
    """X, O and X again, to stand above the menu."""
    marks, text = (Mark.X, Mark.O, Mark.X), Text()
    for row in zip(*(mark_picture(mark, rows, glyphs) for mark in marks), strict=True):
        text.append(" " * ((width - len(marks) * (2 * rows + 5)) // 2))
        for mark, part in zip(marks, row, strict=True):
            text.append(part.center(2 * rows + 5), mark)
        text.append("\n")
    return text
