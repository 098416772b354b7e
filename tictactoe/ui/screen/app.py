"""The full-screen application: reads the terminal, runs the tasks, and draws each frame."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from time import monotonic
from typing import Any

from prompt_toolkit import Application, layout
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from rich.style import Style

from tictactoe.modes.commands import MENU, QUIT
from tictactoe.modes.controller import Controller
from tictactoe.modes.mode import Go
from tictactoe.modes.view import CardPage, Tone
from tictactoe.ui.plain import card_text, ending_text
from tictactoe.ui.screen.beat import Beat
from tictactoe.ui.screen.controls import Controls
from tictactoe.ui.screen.escapes import FilteringKeyProcessor
from tictactoe.ui.screen.frame import draw_frame, fits
from tictactoe.ui.screen.pages import Target
from tictactoe.ui.screen.runner import TaskRunner
from tictactoe.ui.screen.window import Lines, Window
from tictactoe.ui.signals import fail, run_until_terminated, suspend

ARROWS = {Keys.Left: (-1, 0), Keys.Right: (1, 0), Keys.Up: (0, -1), Keys.Down: (0, 1)}
# Enter arrives as Ctrl-J if it was pressed before the terminal was set up.
ENTER = (Keys.ControlM, Keys.ControlJ)
# More keys than this in one read are a paste, in a terminal that does not mark pastes.
FLOOD_KEYS = 50
FLOOD_SECONDS = 0.25
LONG_PASTE = "Ignored a long paste: press one key at a time."


class LiveScreen:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._controls = Controls(controller)
        self._state = self._controls.state
        self._flood_ends = 0.0
        self._pressed: Target | None = None  # Where the left button went down.
        self._beat = Beat(controller.tasks)
        self._runner = TaskRunner(self._beat.tasks, self._update)
        picture = layout.FormattedTextControl(self._draw)
        self._app: Application[None] = Application(
            layout=layout.Layout(layout.Window(picture, always_hide_cursor=True)),
            full_screen=True,
            mouse_support=True,
            max_render_postpone_time=None,
            include_default_pygments_style=False,
        )
        self._app.ttimeoutlen = 0.1
        bindings = merge_key_bindings([load_mouse_bindings(), self._bindings()])
        self._app.key_processor = FilteringKeyProcessor(bindings)

    def run(self) -> None:
        run_app = partial(
            self._app.run, pre_run=self._start, set_exception_handler=False, handle_sigint=False
        )
        try:
            with suppress(EOFError):  # The terminal was closed.
                run_until_terminated(self._app, run_app)
        finally:
            self._print_what_stays()

    def _print_what_stays(self) -> None:
        activity = self._controller.activity
        pages = [mode.view().page for mode in self._controller.stack]
        cards = [page for page in pages if isinstance(page, CardPage)]
        last_game = self._controller.last_game()
        if cards:
            print(card_text(cards[0]))
        elif last_game:
            print(ending_text(last_game))
        if activity.farewell:
            print(activity.farewell)

    def _start(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._stop_on_error)
        self._update()

    def _stop_on_error(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """By default prompt_toolkit prints a traceback, and then runs on."""
        fail(self._app, context.get("exception") or RuntimeError(context["message"]))

    def _window(self) -> Window:
        size = self._app.output.get_size()
        has_few_colours = self._app.color_depth is ColorDepth.DEPTH_4_BIT
        return Window((size.columns, size.rows), sys.stdout.encoding, has_few_colours)

    def _draw(self) -> StyleAndTextTuples:
        lines = draw_frame(self._window(), self._controls.view, self._state)
        return to_fragments(lines, self._mouse)

    def _update(self) -> None:
        """Bring the game and the screen up to date, after any change."""
        if self._app.is_done:
            return
        self._runner.catch_up()
        self._state.spinner_frame = self._runner.spinner_frame
        self._state.follow(self._controls.view, self._controller.take_events())
        if self._controller.has_quit:
            self._app.exit()
        self._app.invalidate()

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        bindings.add(Keys.Any)(self._key)
        bindings.add(Keys.BracketedPaste)(
            lambda event: self._act(partial(self._controls.paste, event.data))
        )
        bindings.add(Keys.ControlD)(lambda _: self._quit())
        bindings.add(Keys.ControlZ)(lambda _: run_in_terminal(suspend))
        bindings.add(Keys.ControlL)(lambda event: event.app.renderer.clear())
        bindings.add(Keys.ControlC)(lambda event: fail(event.app, KeyboardInterrupt()))
        return bindings

    def _key(self, event: KeyPressEvent) -> None:
        controls = self._controls
        key = event.key_sequence[0].key
        if key is Keys.Escape:
            self._act(controls.escape)
        elif len(event.data) == 1 and self._is_flood(event):
            pass
        elif isinstance(key, Keys) and key in ARROWS:
            self._act(partial(controls.arrow, *ARROWS[key]))
        elif key in ENTER or key == " ":
            self._act(controls.enter, "\n")
        elif key in (Keys.PageUp, Keys.PageDown):
            self._act(partial(controls.turn_page, is_forward=key is Keys.PageDown))
        elif key is Keys.Backspace:
            self._act(controls.backspace)
        elif key is Keys.Tab or not isinstance(key, Keys):
            self._act(partial(controls.type, event.data), event.data.lower())
        elif self._state.overlay:
            self._act(lambda: None)  # Any other key only closes it.

    def _is_flood(self, event: KeyPressEvent) -> bool:
        now = monotonic()
        if now >= self._flood_ends:
            waiting = [press for press in event.key_processor.input_queue if len(press.data) == 1]
            if len(waiting) <= FLOOD_KEYS:
                return False
            self._act(lambda: self._controller.session.say(LONG_PASTE, Tone.ERROR))
        self._flood_ends = now + FLOOD_SECONDS
        return True

    def _mouse(self, target: Target, event: MouseEvent) -> object:
        """NotImplemented tells prompt_toolkit not to draw again: `_update` sees to that."""
        if event.event_type is MouseEventType.MOUSE_DOWN:
            # Not every terminal says which button is released, and urxvt names none at all.
            is_left = event.button in (MouseButton.LEFT, MouseButton.UNKNOWN)
            self._pressed = target if is_left else None
        elif event.event_type is MouseEventType.MOUSE_UP:
            is_click = target == self._pressed  # If not, text is being selected.
            self._pressed = None
            if is_click and (target or self._state.overlay):
                self._act(partial(self._controls.click, target), target.get("key", ""))
        elif event.event_type is MouseEventType.MOUSE_MOVE and self._controls.point_at(target):
            self._update()
        return NotImplemented

    def _act(self, action: Callable[[], None], key: str = "") -> None:
        if self._state.overlay:
            self._state.overlay = None
        elif self._beat.end() and not self._goes_on_after_beat(key):
            self._state.notes = []
        elif key == "\t":  # Tab shows the messages whole, so it must not clear them.
            action()
        # No move is made on a board that cannot be seen.
        elif key in (MENU.key, QUIT.key) or fits(self._window(), self._controls.view):
            self._state.notes = []
            action()
        self._update()

    def _goes_on_after_beat(self, key: str) -> bool:
        """The person has not seen the reply. So the key must not answer what the reply brings."""
        if key == QUIT.key:
            return True
        return key != "\n" and not self._controls.view.question

    def _quit(self) -> None:
        self._beat.end()
        self._controller.follow(Go.QUIT)
        self._update()


def to_fragments(lines: Lines, on_mouse: Callable[[Target, MouseEvent], Any]) -> StyleAndTextTuples:
    """From Rich to prompt_toolkit. Going through ANSI text would lose the click targets."""
    fragments: StyleAndTextTuples = []
    for line in lines:
        # prompt_toolkit gives a click past the end of a row to its last character.
        for text, style, _ in [*line, (" \n", None, None)]:
            target = style.meta if style else {}
            fragments.append((_translate(style), text, partial(on_mouse, target)))
    return fragments


@lru_cache(maxsize=512)
def _translate(style: Style | None) -> str:
    if style is None:
        return ""
    parts = [name for name in ("bold", "reverse", "underline") if getattr(style, name)]
    if style.color and style.color.number is not None:  # One of the sixteen.
        parts.append(ANSI_COLOR_NAMES[1 + style.color.number])
    elif style.color:
        parts.append(style.color.get_truecolor().hex)
    return " ".join(parts)
