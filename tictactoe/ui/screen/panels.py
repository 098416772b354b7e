"""The parts of the screen around the board."""

from rich.text import Text

from tictactoe.coach.wording import NO_MISTAKE, mistake_labels
from tictactoe.game.notation import format_game
from tictactoe.game.position import Mark
from tictactoe.game.rules import CLASSIC, is_searched_at_once
from tictactoe.modes.commands import HELP, MENU, NO, PAUSE, QUIT, YES, Command
from tictactoe.modes.view import BoardPage, CellUse, MenuPage, Timeline, View
from tictactoe.solver.verdict import Outcome
from tictactoe.ui.screen.glyphs import Glyphs

GAP = "   "
MOST_MISTAKES_DESCRIBED = 4
GRAPH_LABELS = {Mark.X: "X can win ", None: "Tie       ", Mark.O: "O can win "}
BAR_LENGTH = 20


def clickable(text: Text, **target: object) -> Text:
    text.apply_meta(target)
    return text


def with_marks(words: str, style: str = "") -> Text:
    """Text in which each mark and move has its colour."""
    text = Text(words, style)
    for mark in Mark:
        text.highlight_regex(rf"\b{mark}\d*\b", mark)
    return text


def title_row(view: View, glyphs: Glyphs, width: int) -> Text:
    """As much as fits. A larger board is always named, since the moves do not say which it is."""
    rules = view.numbering.rules
    board = "" if rules == CLASSIC else f"{rules.width}x{rules.height}, {rules.line} in a row"
    about = Text(GAP.join(filter(None, [view.title, board])), "muted")
    score = [f"{row.mark or ''} {row.label} {row.points}".strip() for row in view.score]
    long, short = (
        GAP.join(score),
        "  ".join(f"{row.mark or row.label} {row.points}" for row in view.score),
    )
    if view.progress is not None:
        done, short = int(view.progress * BAR_LENGTH), f"{view.progress:.0%}"
        long = f"{glyphs.heavy[0] * done}{glyphs.grid[0] * (BAR_LENGTH - done)} {short:>4}"
    name, least = Text("Tic-tac-toe", "title"), Text(board, "muted")
    for left, right in [
        (Text(GAP).join([name, about]), long),
        (about, long),
        (about, short),
        (least, long),
        (least, short),
        (least, ""),
    ]:
        if (spare := width - len(left) - len(right)) >= 2:
            break
    return Text.assemble(left, " " * spare, with_marks(right))


def banner(words: str, result: Outcome, glyphs: Glyphs, width: int, *, is_tall: bool) -> Text:
    """A win has stars, a tie is between two lines, and a loss is plain."""
    if result is Outcome.DRAW:
        rule = glyphs.grid[0]
        middle = words.center(width) if is_tall else f" {words} ".center(width, rule)
        return Text(f"{rule * width}\n{middle}\n{rule * width}" if is_tall else middle, "title")
    if result is Outcome.WIN and len(words) + 4 <= width:
        words = f"{glyphs.star} {words} {glyphs.star}"
    rows = [row.center(width) for row in (("", words, "") if is_tall else (words,))]
    return Text("\n".join(rows), "win.filled" if result is Outcome.WIN else "lose.filled")


def record(page: BoardPage) -> tuple[Text, Text]:
    """The `Hints:` and `Moves:` lines. A copy of the screen is read by its moves."""
    game, hints = page.shown_game, Text()
    if page.hints and not page.drawing and is_searched_at_once(game.position.rules):
        hints = Text(f"Hints: {page.hints.digits}", "muted")
    return hints, Text.assemble(("Moves: ", "muted"), with_marks(format_game(game) or "-"))


def mistakes(timeline: Timeline) -> Text:
    """A click goes to the move. One mistake needs no list, and many get only their numbers."""
    found, items = timeline.mistakes, []
    if len(found) <= 1:
        return Text(NO_MISTAKE if timeline.is_faultless else "", "muted")
    is_described = len(found) <= MOST_MISTAKES_DESCRIBED
    for ply, label in zip(found, mistake_labels(found), strict=True):
        words = label if is_described else str(ply + 1)
        item = Text.assemble((words, "reverse" if ply == timeline.ply else ""))
        items.append(clickable(item, cell=timeline.game.moves[ply]))
    heading = Text("Mistakes:" if is_described else "Mistakes at moves:", "muted")
    return Text("\n" if is_described else " ").join([heading, *items])


def graph(timeline: Timeline, glyphs: Glyphs, width: int) -> Text:
    """Each move stands in the row of the side that could then force a win. Empty if too wide."""
    numbering = timeline.voice.numbering
    room = min((width - len(GRAPH_LABELS[None])) // len(timeline.game.moves), 5)
    rows = {leader: with_marks(label, "muted") for leader, label in GRAPH_LABELS.items()}
    for ply, (position, cell) in enumerate(timeline.game.turns()):
        name = numbering.move(position, cell)
        if room <= len(f"X{numbering.rules.size}"):
            name = glyphs.dot
        style = f"{position.turn}.filled" if ply == timeline.ply else position.turn
        point = Text.assemble((name, style), (glyphs.grid[0] * (room - len(name)), "grid"))
        for leader, row in rows.items():
            is_here = ply in timeline.judged and timeline.judged[ply].leader is leader
            row.append(clickable(point, cell=cell) if is_here else " " * room)
    return Text("\n").join(rows.values()) if room else Text()


def key_bar(view: View, glyphs: Glyphs, width: int) -> Text:
    """The few keys that matter now. Each has its word, and can be clicked."""
    keys, main, back = view.keys, [], []
    if keys.enter:
        is_answer = keys.enter.word in (YES.word, NO.word, PAUSE.word)
        main = [_label(keys.enter, f"{keys.enter.key}/Enter" if is_answer else "Enter")]
    elif view.takes_move:
        enter = "" if view.numbering.is_one_digit or width < 40 else " Enter"
        main = [Text.assemble((view.numbering.span + enter, "key"), " play")]
    if keys.escape and keys.escape is not keys.enter:
        back = [_label(keys.escape, "Esc")]
    others = [_label(each) for each in keys.featured]
    if isinstance(view.page, MenuPage):
        others = [Text.assemble((glyphs.arrows, "key"), " choose")]
    menu, help_, quit_ = ([_label(c)] if c in keys.commands else [] for c in (MENU, HELP, QUIT))
    shown = main + back + others + menu + help_ + quit_
    for least_needed in reversed(help_ + back + menu + others[:1] + quit_ + others[1:]):
        if len(Text("  ").join(shown)) > width:
            shown.remove(least_needed)
    bar = Text(GAP).join(shown)
    return bar if len(bar) <= width else Text("  ").join(shown)


def _label(command: Command, key: str = "") -> Text:
    label = Text.assemble((key or command.key, "key"), f" {command.label or command.word}")
    return clickable(label, key=command.key)


def help_page(view: View, glyphs: Glyphs, *, short: bool) -> Text:
    keys = []
    if view.keys.cells is CellUse.GO_TO_MOVE:
        keys = [(glyphs.arrows, "step" if short else "step; or click a move to go to it")]
    elif isinstance(view.page, MenuPage):
        keys = [(glyphs.arrows, "choose" if short else "choose; or click a word")]
    elif view.keys.cells is not CellUse.NOTHING:
        enter = "" if view.numbering.is_one_digit else " Enter"
        keys = [
            (view.numbering.span + enter, "play" if short else "play in that cell; or click it"),
            (glyphs.arrows, "point" if short else "point at a cell, then press Enter to play it"),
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
    signs = (
        "\nEnter does the main thing, and Esc goes back. A hint is a score for the cell, if nobody "
        "makes a mistake after it: 2 is a win, 1 is a tie and 0 is a loss. "
        f"The last move is between {' and '.join(glyphs.pointers)}."
    )
    return Text("\n").join([Text("Help\n", "title"), Text(f"{view.goal}\n"), *rows, Text(signs)])
