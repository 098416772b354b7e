"""Says why a program stopped working, with the keys that led there."""

from tictactoe.bots.remedies import how_to_install
from tictactoe.text import shortened
from tictactoe.verify.games.console import Console
from tictactoe.verify.games.output import Ending, Output
from tictactoe.verify.record import Failure

LINES_SHOWN = 14
HAS_A_WINDOW = """the program has a window, and verify can only type and read text.
Check the function that picks its move: tictactoe verify FILE.py:FUNCTION
For that, the window must open only under `if __name__ == "__main__":`."""


def failure(console: Console, output: Output, cause: str = "") -> Failure:
    """The cause, the keys up to that point, and what was last seen."""
    cause = cause or _cause_of(output)
    parts = [cause]
    remedy = how_to_install(output.missing) if output.missing else ""
    if remedy:
        parts.append(remedy)
    if output.keys:
        parts.append(f"Keys typed: {keys_text(output.keys)}")
    else:
        parts.append("No key had been typed.")
    printed = [line for line in console.transcript(output).split("\n") if line.strip()]
    if printed:
        parts.append(f"It last printed:{_indented(printed[-LINES_SHOWN:])}")
    return Failure("\n".join(parts), summary=cause.splitlines()[0], length=len(output.keys))


def _cause_of(output: Output) -> str:
    place = _indented([line.strip() for line in output.place.split("\n")])
    if output.ending is Ending.HANG:
        return (
            f"the program asked nothing within the timeout of {output.error}.\nIt was at:{place}\n"
            "If it only needs longer, as a game that trains first does, give --timeout SECONDS."
        )
    if output.ending is Ending.NEEDS_TERMINAL:
        return f"the program needs a real terminal, which verify cannot give it.\nIt was at:{place}"
    if output.ending is Ending.WINDOW:
        return HAS_A_WINDOW
    return f"the program crashed: {shortened(output.error, 300)}{place}"


def _indented(lines: list[str]) -> str:
    return "".join(f"\n  {shortened(line.expandtabs().rstrip(), 300)}" for line in lines if line)


def keys_text(keys: list[str]) -> str:
    return ", ".join(shortened(_key_text(key), 40) for key in keys)


def _key_text(key: str) -> str:
    """A key with a space or a comma is quoted, so that it is clear where it ends."""
    if not key:
        return "Enter"
    return key if key.isalnum() else f'"{key}"'
