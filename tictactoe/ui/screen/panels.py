"""The parts of the screen around the board."""

from collections.abc import Iterator

from rich.text import Text

from tictactoe.game.notation import format_game
from tictactoe.modes.commands import HELP, MENU, NO, YES, Command
from tictactoe.modes.view import BoardPage, CellUse, MenuPage, Note, ScoreRow, Strip, View
from tictactoe.text import shortened
from tictactoe.ui import strip
from tictactoe.ui.screen.glyphs import Glyphs

LEGEND = Text('Hints are for best play. "In two" counts the winner\'s moves.', "muted")


def clickable(text: Text, **target: object) -> Text:
    text.apply_meta(target)
    return text


def title(view: View) -> list[Text]:
    rules = view.numbering.rules
    board = f"{rules.width}x{rules.height}, {rules.line} in a row"
    return [Text(view.title or "Tic-tac-toe", "title"), Text(board, "muted")]


def status(
    view: View, page: BoardPage, typed: str, spinner_frame: int | None, glyphs: Glyphs, width: int
) -> Text:
    words = f"{page.status} {view.question}".strip()
    text = Text(
        words if len(words) <= width else f"{page.status}\n{view.question}".strip(), "title"
    )
    if typed:
        text.append(f" {shortened(typed, 4)}_", "key")
    if spinner_frame is not None:
        spinner = glyphs.spinner[spinner_frame % len(glyphs.spinner)]
        text.append(f" {spinner} thinking" if len(text) + 11 <= width else f" {spinner}", "muted")
    return text


def notes(messages: list[Note], separator: str) -> Text:
    return Text(separator).join(Text.assemble((note.text, note.tone)) for note in messages)


def scoreboard(view: View, page: BoardPage, glyphs: Glyphs, width: int) -> Iterator[Text]:
    if not view.score:
        return
    rule = Text(glyphs.grid.across * width, "grid")
    yield rule
    for row in view.score:
        has_turn = not (page.is_idle or page.strip) and row.mark is page.game.position.turn
        mark, points = row.mark or " ", str(row.points)
        line = Text.assemble(
            glyphs.pointers[0] if has_turn else " ", " ", (mark, mark.strip()), " "
        )
        line.append(_name(row))
        line.truncate(width - len(points) - 2, overflow="crop", pad=True)
        yield line.append(f" {points}", "title")
    yield rule


def score_line(view: View, width: int) -> Text:
    """The score on one line, naming the players as fully as there is room for."""
    for wording in ("{mark} {name} {points}", "{name} {points}", "{short} {points}"):
        line = Text("  ").join(
            Text(
                wording.format(
                    mark=row.mark or "",
                    name=_name(row),
                    short=row.mark or row.label,
                    points=row.points,
                ).strip(),
                row.mark or "",
            )
            for row in view.score
        )
        if len(line) <= width:
            break
    return line


def _name(row: ScoreRow) -> str:
    return row.detail.capitalize() if row.detail.isalpha() else row.detail or row.label


def moves(view: View, page: BoardPage, width: int) -> Text:
    if page.strip:
        return _review_strip(view, page, page.strip, width)
    text = Text.assemble(("Moves: ", "muted"), format_game(page.game))
    for mark in "XO":
        text.highlight_regex(rf"{mark}\d+", mark)
    return text if page.game.moves else Text()


def _review_strip(view: View, page: BoardPage, review: Strip, width: int) -> Text:
    moves, leaders, flags = strip.strip_rows(review, view.numbering, width)
    rows = [Text(moves), Text(leaders), Text(flags, "error")]
    for row in rows[:2]:
        row.stylize("muted", 0, len(strip.LABELS[0]))
        for mark in "XO":
            row.highlight_regex(rf"{mark}\d*", mark)
    current = view.numbering.moves(page.game.position.turn.other, page.game.moves[-1:])
    rows[0].highlight_regex(rf"{current}\b", "reverse")
    legend = strip.LEGEND if len(strip.LEGEND) <= width else strip.LEGEND.replace(" ? ", "\n? ")
    return Text("\n").join([*rows, Text(legend, "muted")])


def hints_line(page: BoardPage) -> Text:
    return Text.assemble(("Hints: ", "muted"), page.hints.digits) if page.hints else Text()


def footer(view: View, glyphs: Glyphs, width: int) -> Text:
    """Every key, and as many of their words as fit. Each can be clicked."""
    labels = {command: _label(command, command.word) for command in view.keys.commands}
    fuller = dict(labels)
    if view.keys.enter in (YES, NO) or isinstance(view.page, MenuPage) or not view.prompt:
        fuller |= {key: _label(key, key.word, "/Enter") for key in labels if key is view.keys.enter}
    lead = []
    if view.takes_move:
        lead = [Text.assemble((_number_keys(view), "key"), " play")]
    elif isinstance(view.page, MenuPage):
        lead = [Text.assemble((glyphs.arrows, "key"), " choose")]
    for parts in ([*lead, *fuller.values()], fuller.values(), labels.values()):
        if len(bar := Text("  ").join(parts)) <= width:
            return bar
    others = [command for command in reversed(labels) if command not in (MENU, HELP)]
    for command in [*others, HELP]:
        if len(Text(" ").join(labels.values())) > width:
            labels[command] = _label(command, "")
    return Text(" ").join(labels.values())


def _number_keys(view: View) -> str:
    return view.numbering.span + ("" if view.numbering.is_one_digit else " Enter")


def _label(command: Command, word: str, other_keys: str = "") -> Text:
    label = Text.assemble((command.key + other_keys, "key"), f" {word}" if word else "")
    return clickable(label, key=command.key)


def help_page(view: View, glyphs: Glyphs, *, short: bool) -> Text:
    keys = []
    if view.keys.cells is CellUse.GO_TO_MOVE:
        keys = [(glyphs.arrows, "step" if short else "step; or click a mark to go to that move")]
    elif isinstance(view.page, MenuPage):
        keys = [(glyphs.arrows, "choose" if short else "choose; or click a word")]
    elif view.keys.cells is not CellUse.NOTHING:
        keys = [
            (_number_keys(view), "play" if short else "play in that cell; or click it"),
            (glyphs.arrows, "then Enter" if short else "pick a cell, then press Enter to play it"),
        ]
    keys += [
        (command.key, command.word if short else command.meaning)
        for command in view.keys.commands
        if command.meaning and command is not HELP
    ]
    room = max(len(key) for key, _ in keys) + 2
    rows = [Text.assemble((key.ljust(room), "key"), meaning) for key, meaning in keys]
    if short:
        return Text("\n").join(rows)
    left, right = glyphs.pointers[0], glyphs.pointers[1]
    signs = f"\nThe last move is between {left} and {right}. A winning line has stars."
    parts = [Text("Help\n", "title"), Text(f"{view.goal}\n"), *rows]
    return Text("\n").join(parts if isinstance(view.page, MenuPage) else [*parts, Text(signs)])
