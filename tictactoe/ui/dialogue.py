"""The line dialogue: tells the news, prints each new board, and takes one answer a line."""

import sys
from contextlib import suppress
from threading import Event, Thread

from tictactoe.modes.commands import START, WHY
from tictactoe.modes.controller import Controller
from tictactoe.modes.mode import Chose, Task, Typed
from tictactoe.modes.view import BoardPage, CellUse, GameEnded, MenuPage, Note, View
from tictactoe.solver.cancellation import CancelledError, is_stale
from tictactoe.ui import keyboard, strip
from tictactoe.ui.plain import LEGEND, board_text, card_text, ending_text, score_text
from tictactoe.ui.progress import progress
from tictactoe.ui.terminal import is_terminal


class Dialogue:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._drawn: object = None
        self._menu_row = 0

    def run(self) -> None:
        controller = self._controller
        try:
            while not controller.has_quit:
                self._tell_news()
                self._advance()
            self._tell_news()
        except EOFError:
            pass
        finally:
            if (last := controller.last_game()) and not last.game.position.is_over:
                print(ending_text(last))
            if controller.activity.farewell:
                print(controller.activity.farewell)

    def _advance(self) -> None:
        controller = self._controller
        # A printed board cannot be filled in later, so steps that are watched come last.
        needed = (task for task in controller.tasks() if task.instant or not task.is_extra)
        task = min(needed, key=lambda task: task.delay is not None, default=None)
        if task and task.delay is None:
            _do(task)
            return
        view = controller.view()
        if isinstance(view.page, MenuPage):
            self._ask_menu(view, view.page)
            return
        self._menu_row = 0
        if isinstance(view.page, BoardPage):
            self._draw_board(view, view.page)
        elif view.page != self._drawn:
            self._drawn = view.page
            print(f"\n{card_text(view.page, 80)}\n")
        if not view.prompt and view.keys.enter:
            controller.handle(Typed(view.keys.enter.word))
            return
        line = keyboard.wait(task.delay or 0) if task else self._ask(view.prompt)
        if line is not None:
            controller.handle(Typed(line))
        elif task:
            _do(task)

    def _ask(self, prompt: str) -> str:
        """While a person thinks, another thread does extra work, such as the next puzzle."""
        answered = Event()

        def work() -> None:
            is_stale.set(answered.is_set)
            with suppress(CancelledError):
                while not answered.is_set() and (task := next(self._controller.tasks(), None)):
                    task.run()

        if not is_terminal(sys.stdin):
            return keyboard.ask(prompt)
        worker = Thread(target=work, daemon=True)
        worker.start()
        try:
            return keyboard.ask(prompt)
        finally:
            answered.set()
            worker.join()

    def _ask_menu(self, view: View, menu: MenuPage) -> None:
        """One question: the next row, or after the last row whether to start."""
        controller, self._drawn = self._controller, None
        if self._menu_row >= len(menu.rows):
            print(f"The same game from the command line: {menu.command_line}")
            controller.handle(Typed(keyboard.ask(view.prompt).strip() or START.word))
            return
        row = menu.rows[self._menu_row]
        if len(row.choices) == 1:
            self._menu_row += 1
            return
        if self._menu_row == 0:
            print("\nMenu. Type a choice, start or back. Enter keeps the choice in [ ].")
        room = max(len(choice.label) for choice in row.choices)
        print("", *(f"  {each.label:<{room}}  {each.meaning}" for each in row.choices), sep="\n")
        answer = keyboard.ask(f"{row.name} [{row.chosen.label}]:").strip() or row.chosen.label
        if any(command.is_named(answer) for command in view.keys.commands):
            controller.handle(Typed(answer))
            return
        controller.handle(Chose(row.name, answer))
        if not controller.session.news:  # After a complaint, it is asked again.
            self._menu_row += 1

    def _draw_board(self, view: View, page: BoardPage) -> None:
        """Print the board if it has changed, and the `Hints:` line whenever there are hints."""
        hints, drawing = page.hints, page.drawing
        board = view.title, page.game, hints is None, drawing, page.captions
        if page.is_idle and not drawing:
            self._drawn = None
        elif board != self._drawn or page.repeats:
            self._drawn = board
            print(f"\n{board_text(page.game.position, view.numbering, hints, drawing)}\n")
            if hints:
                print(LEGEND)
            if page.strip:
                print(*strip.strip_rows(page.strip, view.numbering, 80), strip.LEGEND, sep="\n")
            lines = (
                [page.heading, *page.captions] if view.prompt else [*page.captions, page.heading]
            )
            for line in filter(None, lines):
                print(line)
        if hints:
            print(f"Hints: {hints.digits}")

    def _tell_news(self) -> None:
        for news in self._controller.take_news():
            if isinstance(news, Note):
                print(news.text)
            elif isinstance(news, GameEnded):
                self._drawn = None
                print(ending_text(news))
                if news.score:
                    print(f"Score: {score_text(news.score)}")
            else:
                _print_help(self._controller.view())


def _do(task: Task) -> None:
    if task.instant:
        task.run()
        return
    print(end="", flush=True)
    with progress("Thinking"):
        task.run()


def _print_help(view: View) -> None:
    print(f"{view.goal} Type one of these, then Enter:")
    if view.keys.cells is CellUse.GO_TO_MOVE:
        print(f"  {'a number':<12}go to that move")
    elif view.keys.cells is not CellUse.NOTHING:
        print(f"  {view.numbering.span:<12}play in that cell")
    for command in view.keys.commands:
        if command.meaning:
            print(f"  {f'{command.key}, {command.word}':<12}{command.meaning}")
        if command is WHY:
            print(f"  {'why 5':<12}explain cell 5")
