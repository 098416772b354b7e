"""Typed lines for the dialogue, from a terminal, a dumb terminal or a pipe."""

import select
import sys
import time

from tictactoe.text import shortened
from tictactoe.ui.terminal import can_draw, is_terminal

LONGEST_ANSWER = 1_000
LONGEST_ECHO = 60


def ask(prompt: str) -> str:
    """Return one line. Raises EOFError at the end of input."""
    if can_draw():
        return _ask_with_editing(f"{prompt} ")
    print(prompt, end=" ", flush=True)
    try:
        answer = _read_line()
    except EOFError:
        print()
        raise
    if not is_terminal(sys.stdin):
        print(shortened(answer, LONGEST_ECHO))
    elif not is_terminal(sys.stdout):
        print()  # The terminal's own echo of Enter does not reach a file.
    return answer


def wait(seconds: float) -> str | None:
    """Let `seconds` pass, unless a person at a terminal types a line first: then return it."""
    sys.stdout.flush()
    if not is_terminal(sys.stdin) or sys.platform == "win32":  # Windows selects only sockets.
        time.sleep(seconds)
        return None
    return _read_line() if select.select([sys.stdin], [], [], seconds)[0] else None


def _read_line() -> str:
    line = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
    if not line:
        raise EOFError
    # What is left of a huge line is not an answer to the next question.
    while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
        if rest.strip() and not line.endswith("..."):
            line += "..."
    return line.rstrip("\n").removeprefix("\ufeff")


def _ask_with_editing(prompt: str) -> str:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.keys import Keys
    from prompt_toolkit.renderer import CPR_Support

    from tictactoe.ui.signals import run_until_terminated

    bindings = KeyBindings()

    @bindings.add(Keys.BracketedPaste)
    def paste_on_one_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(shortened(" ".join(event.data.split()), LONGEST_ECHO))

    sys.stdout.flush()
    editor: PromptSession[str] = PromptSession(prompt, key_bindings=bindings, enable_suspend=True)
    # Asking where the cursor is only serves menus, and stalls on terminals that do not answer.
    editor.app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED
    return run_until_terminated(editor.app, lambda: editor.prompt(set_exception_handler=False))
