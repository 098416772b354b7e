"""The line dialogue: tells each event, prints each new board, and takes one answer a line."""

import shutil
import sys
import textwrap
from typing import assert_never

from tictactoe.coach import hint_wording, tree_wording
from tictactoe.coach.game_wording import NO_MISTAKE, mistake_labels, story
from tictactoe.coach.hint_wording import all_hints_words
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.modes.commands import FINISH, PLAY_LAST_CELL, START, WHY, Command
from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Chose, Typed
from tictactoe.modes.mode import Task
from tictactoe.modes.view import (
    BoardPage,
    CardPage,
    CellUse,
    GameEnded,
    HelpWanted,
    MenuPage,
    Note,
    Timeline,
    TreePage,
    View,
    score_text,
)
from tictactoe.ui import keyboard, plain
from tictactoe.ui.progress import progress
from tictactoe.ui.terminal import is_terminal

BOARD = Command("board", "board", "say the rows in words")
NARROWEST_LINE = 20


class Dialogue:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._printed: object = None
        self._menu_row = 0
        self._reviewed: Game | None = None  # The game whose review was printed last.

    def run(self) -> None:
        controller = self._controller
        try:
            while not controller.has_quit:
                self._tell_events()
                self._advance()
            self._tell_events()
        except EOFError:
            pass
        finally:
            last = controller.last_game()
            if last and not last.game.position.is_over:  # A finished game is printed already.
                print(plain.ending_text(last))
            if controller.activity.farewell:
                print(controller.activity.farewell)

    def _advance(self) -> None:
        """Do one task, or else show the page and take one answer."""
        task = self._next_task()
        if task and task.delay is None:
            _do(task)
            return
        view = self._controller.view()
        if isinstance(view.page, MenuPage):
            self._ask_menu(view, view.page)
            return
        self._menu_row = 0
        self._print_page(view)
        if not view.prompt and view.keys.enter:
            self._controller.handle(Typed(view.keys.enter.word))
            return
        line = keyboard.wait(task.delay or 0) if task else keyboard.ask(view.prompt)
        if line is not None:
            self._take(line, view)
        elif task:
            _do(task)

    def _next_task(self) -> Task | None:
        """A printed board cannot be filled in later, so a step that is watched comes last."""
        watched = None
        for task in self._controller.tasks():
            if task.delay is not None:
                watched = task
            elif task.instant or not task.is_extra:
                return task
        return watched

    def _is_new(self, shown: object) -> bool:
        """Whether it differs from what was last printed. After this, it counts as printed."""
        is_new = shown != self._printed
        self._printed = shown
        return is_new

    def _ask_menu(self, view: View, menu: MenuPage) -> None:
        """One question: the next row, or after the last row whether to start."""
        controller = self._controller
        self._printed = None
        if self._menu_row >= len(menu.rows):
            print(f"The same game from the command line: {menu.command_line}")
            controller.handle(Typed(keyboard.ask(view.prompt).strip() or START.word))
            return
        row = menu.rows[self._menu_row]
        if self._menu_row == 0:
            _say("\nMenu. Type a choice, start or back. Enter keeps the choice in [ ].")
        print()
        for choice in row.choices:
            _say(f"  {choice.label}: {choice.meaning}")
        answer = keyboard.ask(f"{row.name} [{row.chosen.label}]:").strip() or row.chosen.label
        if any(command.is_named(answer) for command in view.keys.commands):
            controller.handle(Typed(answer))
            return
        controller.handle(Chose(row.name, answer))
        if not controller.session.events:  # After a complaint, it is asked again.
            self._menu_row += 1

    def _print_page(self, view: View) -> None:
        match view.page:
            case BoardPage():
                self._print_board(view, view.page)
            case CardPage():
                if self._is_new(view.page):
                    print(f"\n{plain.card_text(view.page)}\n")
            case TreePage():
                if self._is_new(view.page):
                    _print_tree(view.page)
            case MenuPage():
                pass  # It is printed as it is asked, one row at a time.
            case _:
                assert_never(view.page)

    def _print_board(self, view: View, page: BoardPage) -> None:
        """Print the board if it has changed, and the `Hints:` line whenever there are hints."""
        if page.timeline and page.timeline.game != self._reviewed:
            self._reviewed = page.timeline.game
            _tell_story(page.timeline)
        captions = [note.text for note in page.caption if note.text and not note.screen_only]
        has_hints = page.hints is not None
        if not page.screen_only and self._is_new((view.title, page.game, has_hints, captions)):
            print(f"\n{plain.board_text(page.game.position, view.numbering)}\n")
            # With no prompt, the heading is a result, which comes last.
            lines = [page.heading, *captions] if view.prompt else [*captions, page.heading]
            for line in lines:
                if line:
                    _say(line)
            if page.hints:
                _say(all_hints_words(page.hints.outcomes, page.hints.star, Voice(view.numbering)))
        if page.hints:
            print(f"Hints: {page.hints.digits}")

    def _take(self, line: str, view: View) -> None:
        position = _position_printed(view)
        if position and BOARD.is_named(line.strip()):
            for row in plain.board_in_words(position, view.numbering):
                _say(row)
        elif not line.strip() and view.keys.enter and _goes_by_steps(view):
            self._controller.handle(Typed(view.keys.enter.word))
        elif not line and view.keys.enter in (FINISH, PLAY_LAST_CELL) and is_terminal(sys.stdin):
            self._controller.handle(Typed(FINISH.word))  # A script's blank lines still do nothing.
        else:
            self._controller.handle(Typed(line))

    def _tell_events(self) -> None:
        for event in self._controller.take_events():
            if isinstance(event, Note):
                _say(event.text)
            elif isinstance(event, GameEnded):
                self._printed = None
                print(plain.ending_text(event))
                if event.score:
                    print(score_text(event.score))
            elif isinstance(event, HelpWanted):
                print_help(self._controller.view())


def _goes_by_steps(view: View) -> bool:
    return view.keys.cells is CellUse.GO_TO_MOVE or view.keys.steps is not None


def _position_printed(view: View) -> Position | None:
    if isinstance(view.page, TreePage):
        return view.page.tree.board(view.page.printed)
    return view.page.game.position if isinstance(view.page, BoardPage) else None


def _print_tree(page: TreePage) -> None:
    """One board, and the row under it."""
    tree = page.tree
    voice = page.voice
    board = tree.board(page.printed)
    print(f"\n{plain.board_text(board, voice.numbering)}\n")
    if board.is_over or page.progress:
        _say(page.words)
        return
    if not page.printed:
        _say(f"{tree_wording.games_words(board)} {tree_wording.scale_words(tree, voice)}")
    _say(tree_wording.row_words(tree, page.printed, voice))
    row = {voice.numbering.number(path[-1]): path for path in tree.replies(page.printed)}
    for number in sorted(row):
        print(f"Cell {number} is worth {tree.value(row[number]):d}.")
    if not tree.board(tree.chosen).is_over:
        _say(page.words)


def _tell_story(timeline: Timeline) -> None:
    moves = [timeline.judged[ply] for ply in sorted(timeline.judged)]
    _say(f"\n{story(moves, timeline.voice)}")
    _say(" ".join(mistake_labels(timeline.mistakes)) or NO_MISTAKE)


def _do(task: Task) -> None:
    if task.instant:
        task.run()
        return
    print(end="", flush=True)
    with progress("Thinking"):
        task.run()


def _say(words: str) -> None:
    """Lines break between words, where a terminal would break them anywhere."""
    width = min(shutil.get_terminal_size().columns - 1, plain.WIDEST_LINE)
    for line in words.split("\n"):
        print(textwrap.fill(line, max(width, NARROWEST_LINE), break_on_hyphens=False))


def print_help(view: View) -> None:
    _say(f"{view.goal} Type one of these, then Enter:")
    if view.keys.cells is CellUse.GO_TO_MOVE:
        _say("  a number: go to that move")
    elif view.keys.cells is CellUse.CHOOSE:
        _say(f"  {view.numbering.span}: see what can follow that cell")
    elif view.keys.cells is CellUse.TAKE_OVER:
        _say(f"  {view.numbering.span}: play in that cell, and take over the game")
    elif view.keys.cells in (CellUse.PLAY, CellUse.PLAY_UNASKED) and not view.question:
        _say(f"  {view.numbering.span}: play in that cell")
    if _position_printed(view):
        _say(f"  {BOARD.word}: {BOARD.meaning}")
    for command in view.keys.commands:
        if command.meaning:
            _say(f"  {command.key} or {command.word}: {command.meaning}")
    if view.keys.explains_cells:
        _say(f"  {WHY.word} and a number: explain that cell")
    if view.hints_are_on:
        _say(f"A hint says {hint_wording.WHAT_HINTS_ARE}: 2 wins, 1 ties and 0 loses.")
        _say(f"The Hints line has {hint_wording.WHAT_THE_DIGITS_ARE}.")
        _say(f"A trap is {hint_wording.WHAT_A_TRAP_IS}.")
