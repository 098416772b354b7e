"""Typed lines for the dialogue, from a terminal, a dumb terminal or a pipe."""

import os
import sys
import time
from functools import cache, partial
from typing import TextIO

from tictactoe.text import MAX_LINE_LENGTH, shortened
from tictactoe.ui import terminal

LONGEST_ECHO = 60


def ask(prompt: str) -> str:
    """Return one line. Raises EOFError at the end of input."""
    if terminal.can_draw():
        return _ask_with_editing(f"{prompt} ")
    print(prompt, end=" ", flush=True)
    try:
        answer = _read_line()
    except EOFError:
        print()
        raise
    if not sys.stdin.isatty():  # IDLE shows what was typed, as a terminal does.
        print(shortened(answer, LONGEST_ECHO))
    elif not sys.stdout.isatty():
        print()  # The terminal's own echo of Enter does not reach a file.
    return answer


def wait(seconds: float) -> str | None:
    """Let `seconds` pass, unless a person at a terminal types a line first: then return it."""
    sys.stdout.flush()
    if not terminal.is_watched():
        time.sleep(seconds)
        return None
    if (line := terminal.line_typed_within(seconds)) == "":
        raise EOFError
    return line


@cache
def _answers(stdin: TextIO) -> TextIO:
    """Piped answers are read as a file is, whatever the system's own encoding."""
    return stdin if terminal.is_terminal(stdin) else terminal.standard_input()


def _read_line() -> str:
    answers = _answers(sys.stdin)
    line = rest = answers.readline(MAX_LINE_LENGTH)
    if not line:
        raise EOFError
    # What is left of a huge line is not an answer to the next question.
    while len(rest) == MAX_LINE_LENGTH and not rest.endswith("\n"):
        rest = answers.readline(MAX_LINE_LENGTH)
        if rest.strip() and not line.endswith("..."):
            line += "..."
    return line.rstrip("\n").removeprefix("\ufeff")


def _ask_with_editing(prompt: str) -> str:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.keys import Keys

    from tictactoe.ui.signals import run_until_terminated

    bindings = KeyBindings()

    @bindings.add(Keys.BracketedPaste)
    def paste_on_one_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(shortened(" ".join(event.data.split()), LONGEST_ECHO))

    sys.stdout.flush()
    # Asking where the cursor is only serves menus, and stalls on terminals that do not answer.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    editor: PromptSession[str] = PromptSession(prompt, key_bindings=bindings, enable_suspend=True)
    run = partial(editor.prompt, set_exception_handler=False, handle_sigint=False)
    return run_until_terminated(editor.app, run)
