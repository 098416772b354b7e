"""The parts of the screen around the board."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from tictactoe.game.notation import format_game
from tictactoe.game.rules import CLASSIC
from tictactoe.match.commands import HELP, QUIT, Command
from tictactoe.match.match import Match
from tictactoe.match.review import Review
from tictactoe.match.sitting import Note
from tictactoe.solver.verdict import Outcome
from tictactoe.text import shortened
from tictactoe.ui import strip
from tictactoe.ui.plain import OUTCOME_WORDS, hint_label
from tictactoe.ui.screen.glyphs import Glyphs
from tictactoe.ui.screen.view import View

SCOREBOARD_FURNITURE = 9  # Columns taken by the border, the padding, the pointer and the mark.


def title(match: Match) -> Text:
    rules = match.position.rules
    board = "" if rules == CLASSIC else f" {rules.width}x{rules.height}, {rules.line} to win"
    return Text.assemble(("TIC-TAC-TOE", "title"), board, "\n", (match.title, "muted"))


def status(match: Match, view: View, glyphs: Glyphs, width: int) -> Text:
    words = match.status
    if match.question and len(words) > width:
        words = words.replace(f" {match.question}", f"\n{match.question}")
    text = Text(words, style="title")
    if view.typed:
        text.append(f" {shortened(view.typed, 4)}_", "key")
    if view.spinner_frame is not None:
        spinner = glyphs.spinner[view.spinner_frame % len(glyphs.spinner)]
        text.append(f" {spinner} thinking" if len(text) + 11 <= width else f" {spinner}", "muted")
    return text


def notes(messages: list[Note], separator: str = " ") -> Text:
    return Text(separator).join(Text.assemble((note.text, note.tone)) for note in messages)


def scoreboard(match: Match, glyphs: Glyphs, width: int) -> Panel:
    table = Table.grid(expand=True, padding=(0, 1))
    table.add_column(width=3)
    table.add_column(ratio=1, no_wrap=True, overflow="crop")
    table.add_column(justify="right")
    room = width - SCOREBOARD_FURNITURE - max(len(str(row.points)) for row in match.scoreboard)
    for row in match.scoreboard:
        pointer = glyphs.pointers[0] if match.in_play and row.mark is match.position.turn else " "
        name = Text.assemble(row.label, " ", (row.detail, "muted"))
        table.add_row(
            Text.assemble(pointer, " ", (row.mark or "", row.mark or "")),
            name if len(name) <= room else Text(row.detail),
            Text(str(row.points), style="title"),
        )
    return Panel(table, box=glyphs.panel, border_style="grid")


def score_line(match: Match, width: int) -> Text:
    """The score on one line, naming the players as fully as there is room for."""
    for wording in ("{mark} {name} {points}", "{name} {points}", "{short} {points}"):
        line = Text("  ").join(
            Text(
                wording.format(
                    mark=row.mark or "",
                    name=row.detail or row.label,
                    short=row.mark or row.label,
                    points=row.points,
                ).strip(),
                row.mark or "",
            )
            for row in match.scoreboard
        )
        if len(line) <= width:
            break
    return line


def moves_line(match: Match) -> Text:
    text = Text.assemble(("Moves: ", "muted"), format_game(match.game))
    for mark in "XO":
        text.highlight_regex(rf"{mark}\d+", mark)
    return text if match.game.moves else Text()


def review_strip(review: Review, width: int) -> list[Text]:
    moves, leaders, flags = strip.strip_rows(
        review.whole_game, review.judged, review.numbering, width, review.ply
    )
    rows = [Text(moves), Text(leaders), Text(flags, "error")]
    for row in rows[:2]:
        row.stylize("muted", 0, len(strip.LABELS[0]))
        for mark in "XO":
            row.highlight_regex(rf"{mark}\d*", mark)
    current = review.numbering.moves(review.position.turn.other, review.game.moves[-1:])
    rows[0].highlight_regex(rf"{current}\b", "reverse")
    return rows


def hints_line(match: Match) -> Text:
    return Text.assemble(("Hints: ", "muted"), match.hints.digits) if match.hints else Text()


def legend(*, short: bool) -> Text:
    words = {outcome: OUTCOME_WORDS[outcome] for outcome in reversed(Outcome)}
    if short:
        keys = [Text(f"{word[0].upper()}{value:d} {word}", word) for value, word in words.items()]
        return Text(" ").join([*keys, Text("/moves", "muted")])
    labels = Text("  ").join(Text(hint_label(outcome), word) for outcome, word in words.items())
    return Text.assemble(
        ("With best play from here:\n", "muted"), labels, ("\nin 3: the winner's moves", "muted")
    )


def key_bars(match: Match, glyphs: Glyphs) -> Iterator[Text]:
    """The keys, from the fullest wording down to the barest. Each label can be clicked."""
    commands = match.commands
    labels = [_key_label(command, command.word) for command in commands]
    if match.person_to_move:
        for keys in (f"{match.numbering.span} or {glyphs.arrows} Enter", _number_keys(match)):
            yield Text("  ").join([Text.assemble((keys, "key"), " play"), *labels])
    if isinstance(match, Review):
        yield Text("  ").join([Text.assemble((glyphs.arrows, "key"), " step"), *labels])
    yield Text("  ").join(labels)
    yield Text(" ").join(_key_in_word(command) for command in commands)
    for spelled_out in ((HELP, QUIT), (HELP,)):
        yield Text(" ").join(
            _key_label(command, command.word if command in spelled_out else "")
            for command in commands
        )


def _number_keys(match: Match) -> str:
    return match.numbering.span + ("" if match.numbering.is_one_digit else " Enter")


def _key_label(command: Command, word: str) -> Text:
    label = Text.assemble((command.key, "key"), f" {word}" if word else "")
    label.apply_meta({"key": command.key})
    return label


def _key_in_word(command: Command) -> Text:
    """The key as a capital in its word, as in `reTry`; a key that is not in it stands alone."""
    before, key, after = command.word.partition(command.key)
    label = Text.assemble(before if key else "", (command.key.upper(), "key"), after)
    label.apply_meta({"key": command.key})
    return label


def help_page(match: Match, glyphs: Glyphs, *, short: bool) -> RenderableType:
    table = Table.grid(padding=(0, 1 if short else 2))
    table.add_column(style="key", no_wrap=True)
    table.add_column(overflow="fold")
    if isinstance(match, Review):
        table.add_row(glyphs.arrows, "step")
    elif match.people:
        table.add_row(_number_keys(match), "play" if short else "play in that cell; or click it")
        table.add_row(glyphs.arrows, "then Enter" if short else "choose, then Enter or Space")
    for command in match.commands:
        table.add_row(command.key, command.word if short else command.meaning)
    closing = Text("Any key goes back.", "muted")
    if short:
        return Group(table, closing)
    left, right = glyphs.pointers
    signs = f"The last move is between {left} and {right}; a winning line is starred."
    page = Group(Text(match.goal), "", table, "", Text(signs), "", closing)
    return Panel(page, title="Help", box=glyphs.panel, border_style="grid", padding=(1, 2))
