"""The full-screen application: turns keys and clicks into what a match understands."""

import asyncio
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from time import monotonic
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from tictactoe.match.commands import BACK, NEXT, PAUSE, QUIT
from tictactoe.match.match import Match
from tictactoe.match.sitting import GameEnded, Note
from tictactoe.match.task import Task
from tictactoe.text import InputError, is_number
from tictactoe.ui.plain import last_game_text, winning_line_text
from tictactoe.ui.screen.escapes import ESC, EscapeFilter
from tictactoe.ui.screen.fragments import to_fragments
from tictactoe.ui.screen.frame import Frame
from tictactoe.ui.screen.runner import TaskRunner
from tictactoe.ui.screen.view import View
from tictactoe.ui.signals import fail, run_until_terminated

ARROWS = {Keys.Left: (-1, 0), Keys.Right: (1, 0), Keys.Up: (0, -1), Keys.Down: (0, 1)}
# Enter arrives as Ctrl-J if it was pressed before the terminal was set up.
ENTER = (Keys.ControlM, Keys.ControlJ)
# More keys than this in one read are a paste, in a terminal that does not mark pastes.
FLOOD_KEYS = 50
FLOOD_SECONDS = 0.25


class Screen:
    def __init__(self, match: Match) -> None:
        self._root = match
        self._sitting = match.sitting
        self._view = View(match.position.rules)
        self._escapes = EscapeFilter()
        self._flood_ends = 0.0
        self._board_shown = (match, match.game)
        self._runner = TaskRunner(self._tasks, self._update)
        self._app: Application[None] = Application(
            layout=Layout(Window(FormattedTextControl(self._draw), always_hide_cursor=True)),
            key_bindings=self._bindings(),
            full_screen=True,
            mouse_support=True,
            max_render_postpone_time=None,
        )
        self._app.ttimeoutlen = 0.1

    @property
    def _match(self) -> Match:
        return self._root.active

    def _tasks(self) -> Iterator[Task[Any]]:
        match = self._match
        match.selected = self._view.cursor if match.person_to_move else None
        return match.tasks()

    def run(self) -> None:
        try:
            with suppress(EOFError):  # The terminal was closed.
                run_until_terminated(
                    self._app, lambda: self._app.run(self._start, set_exception_handler=False)
                )
        finally:
            if self._root.last_game.moves:
                print(last_game_text(self._root))
            if self._root.farewell:
                print(self._root.farewell)

    def _start(self) -> None:
        # By default prompt_toolkit prints a traceback, and then runs on.
        asyncio.get_running_loop().set_exception_handler(
            lambda _, context: fail(
                self._app, context.get("exception") or RuntimeError(context["message"])
            )
        )
        self._update()

    def _frame(self) -> Frame:
        rows, columns = self._app.output.get_size()
        return Frame(self._match, self._view, (columns, rows), sys.stdout.encoding)

    def _draw(self) -> StyleAndTextTuples:
        return to_fragments(self._frame().render(), self._click)

    def _update(self) -> None:
        """Bring the match and the screen up to date, after any change."""
        if self._app.is_done:
            return
        self._runner.catch_up()
        self._view.spinner_frame = self._runner.spinner_frame
        if (board := (self._match, self._match.game)) != self._board_shown:
            self._board_shown = board
            # Only a game of the person's own has messages that outlive the computer's reply.
            kept = self._view.notes if self._match.people else []
            self._view.notes = [note for note in kept if not note.lasting]
        for event in self._sitting.take_events():
            if isinstance(event, Note):
                self._view.notes.append(event)
            elif isinstance(event, GameEnded):
                if line := winning_line_text(event.game.position, self._sitting.numbering):
                    self._view.notes.append(Note(line))
            else:
                self._view.help_open = True
        if self._sitting.is_over:
            self._app.exit()
        self._app.invalidate()

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        bindings.add(Keys.Any)(self._key)
        bindings.add(Keys.BracketedPaste)(lambda event: self._paste(event.data))
        bindings.add(Keys.ControlD)(lambda _: self._quit())
        bindings.add(Keys.ControlZ)(lambda event: event.app.suspend_to_background())
        bindings.add(Keys.ControlL)(lambda event: event.app.renderer.clear())
        for key in (Keys.ControlC, Keys.SIGINT):
            bindings.add(key)(lambda event: fail(event.app, KeyboardInterrupt()))
        return bindings

    def _key(self, event: KeyPressEvent) -> None:
        key, now = event.key_sequence[0].key, monotonic()
        if key is Keys.Escape:
            self._view.help_open, self._view.typed = False, ""
        char = ESC if key is Keys.Escape else event.data
        if len(char) == 1 and self._escapes.swallows(char, now):
            return
        if len(char) == 1 and self._is_flood(len(event.key_processor.input_queue), now):
            return
        if key in (QUIT.key, QUIT.key.upper()):
            self._quit()
        elif isinstance(key, Keys) and key in ARROWS:
            self._act(lambda: self._arrow(*ARROWS[key]))
        elif key in ENTER or key == " ":
            self._act(self._confirm)
        elif key is Keys.Backspace and self._view.typed:
            self._act(lambda: self._set_typed(self._view.typed[:-1]))
        elif not isinstance(key, Keys):
            self._act(lambda: self._type(key))

    def _is_flood(self, keys_waiting: int, now: float) -> bool:
        if now >= self._flood_ends:
            if keys_waiting <= FLOOD_KEYS:
                return False
            self._act(lambda: self._match.complain("ignored a long paste: press one key at a time"))
        self._flood_ends = now + FLOOD_SECONDS
        return True

    def _paste(self, text: str) -> None:
        self._act(lambda: self._submit(text))

    def _click(self, target: Mapping[str, Any]) -> None:
        if "cell" in target:
            self._act(lambda: self._play(target["cell"]))
        else:
            self._act(lambda: self._type(target["key"]))

    def _act(self, action: Callable[[], None]) -> None:
        if self._view.help_open:
            self._view.help_open = False
        elif self._frame().fits:  # No move is made on a board that cannot be seen.
            self._view.notes = [note for note in self._view.notes if note.lasting]
            action()
        self._update()

    def _quit(self) -> None:
        self._match.obey(QUIT)
        self._update()

    def _type(self, char: str) -> None:
        match = self._match
        if is_number(char) and not match.numbering.is_one_digit and match.people:
            self._set_typed(self._view.typed + char)
        elif match.person_to_move and is_number(char) and char != "0":
            self._play(match.numbering.cell(char))
        else:
            self._submit("+" if char == "=" else char)  # The same key, without Shift.

    def _set_typed(self, number: str) -> None:
        self._view.typed = number
        with suppress(InputError):  # Enter will say what is wrong with it.
            self._view.cursor = self._match.numbering.cell(number)

    def _submit(self, text: str) -> None:
        self._view.typed = ""
        self._match.submit(text)

    def _confirm(self) -> None:
        match = self._match
        if self._view.typed:
            self._submit(self._view.typed)
        elif PAUSE in match.commands:
            match.obey(PAUSE)
        elif NEXT in match.commands:
            match.obey(NEXT)
        elif match.in_play:
            match.move(self._view.cursor)
        else:
            match.submit("")

    def _play(self, cell: int) -> None:
        self._view.cursor, self._view.typed = cell, ""
        self._match.move(cell)

    def _arrow(self, right: int, down: int) -> None:
        self._view.typed = ""
        if NEXT in self._match.commands:
            self._match.obey(NEXT if right + down > 0 else BACK)
            return
        rules = self._match.position.rules
        row, column = divmod(self._view.cursor, rules.width)
        if 0 <= row + down < rules.height and 0 <= column + right < rules.width:
            self._view.cursor += down * rules.width + right
