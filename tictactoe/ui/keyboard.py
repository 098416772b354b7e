"""Typed lines for the dialogue, from a terminal, a dumb terminal or a pipe."""

import os
import sys
import time
from functools import cache, partial
from typing import TextIO

from tictactoe.text import MAX_LINE_LENGTH, shortened
from tictactoe.ui import terminal
from tictactoe.ui.signals import run_until_terminated, suspend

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
    """Let `seconds` pass, unless a person at a terminal types a line first: then return it.

    Only that one line is read. What is typed after it stays for the next question, or for the
    shell. Raises EOFError at the end of input.
    """
    sys.stdout.flush()
    if not terminal.is_watched():
        time.sleep(seconds)
        return None
    if terminal.has_input_within(seconds):
        return _read_line()  # Not with prompt_toolkit, which takes all the keys that are waiting.
    return None


@cache
def _answers(stdin: TextIO) -> TextIO:
    """Piped answers are read as a file is, whatever the system's own encoding."""
    return stdin if terminal.is_terminal(stdin) else terminal.standard_input()


def _read_line() -> str:
    answers = _answers(sys.stdin)
    line = answers.readline(MAX_LINE_LENGTH)
    if not line:
        raise EOFError
    if _is_cut_short(line):
        has_lost_words = _skip_rest_of_line(answers)
        if has_lost_words:
            line += "..."
    return line.rstrip("\n").removeprefix(terminal.BYTE_ORDER_MARK)


def _is_cut_short(piece: str) -> bool:
    return len(piece) == MAX_LINE_LENGTH and not piece.endswith("\n")


def _skip_rest_of_line(answers: TextIO) -> bool:
    """The rest of a huge line must not answer the next question. True if it was not blank."""
    has_words = False
    while True:
        piece = answers.readline(MAX_LINE_LENGTH)
        if piece.strip():
            has_words = True
        if not _is_cut_short(piece):
            return has_words


def _ask_with_editing(prompt: str) -> str:
    # Imported here, since it would double the time that a piped dialogue takes to start.
    from prompt_toolkit import PromptSession
    from prompt_toolkit.application import run_in_terminal
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.keys import Keys

    bindings = KeyBindings()
    if sys.platform != "win32":
        bindings.add(Keys.ControlZ)(lambda _: run_in_terminal(suspend))

    @bindings.add(Keys.BracketedPaste)
    def paste_on_one_line(event: KeyPressEvent) -> None:
        one_line = " ".join(event.data.split())
        event.current_buffer.insert_text(shortened(one_line, LONGEST_ECHO))

    sys.stdout.flush()
    # Asking where the cursor is only serves menus, and stalls on terminals that do not answer.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    editor: PromptSession[str] = PromptSession(prompt, key_bindings=bindings)
    run = partial(editor.prompt, set_exception_handler=False, handle_sigint=False)
    return run_until_terminated(editor.app, run)
