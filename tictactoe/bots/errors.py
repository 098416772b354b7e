"""Where a user's program was when something went wrong. This runs in the program's process."""

import os
import tokenize  # noqa: F401  Python 3.13 would load it late, and might get the user's `token.py`.
import traceback
from pathlib import Path

Reply = dict[str, object]  # It goes back to us as a line of JSON.

FRAMES_SHOWN = 4
OUR_CODE = (str(Path(__file__).parents[1]) + os.sep, "<frozen")
PYTHONS_CODE = str(Path(os.__file__).parent) + os.sep


def describe_error(error: BaseException) -> Reply:
    stack = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SyntaxError):
        file = str(error.filename)
        stack.append(traceback.FrameSummary(file, error.lineno, "<module>", line=error.text or ""))
    kind = type(error).__name__
    words = " ".join(str(error)[:500].splitlines())
    missing = ""
    if isinstance(error, ModuleNotFoundError) and error.name:
        missing = error.name.partition(".")[0]
    return {
        "error": f"{kind}: {words}" if words else kind,
        "place": place_of(stack),
        "kind": kind,
        "missing": missing,
    }


def place_of(stack: traceback.StackSummary) -> str:
    """The last few lines of the user's own code that were running."""
    frames = [frame for frame in stack if not frame.filename.startswith(OUR_CODE)]
    own = [frame for frame in frames if not is_library(frame.filename)]
    shown = (own or frames)[-FRAMES_SHOWN:]
    return "\n".join(_frame_text(frame) for frame in shown)


def _frame_text(frame: traceback.FrameSummary) -> str:
    code = frame.line or ""
    return f"  {frame.filename}, line {frame.lineno}, in {frame.name}: {code[:100]}"


def is_library(file: str) -> bool:
    return file.startswith(PYTHONS_CODE) or "site-packages" in file or "dist-packages" in file


def is_users_own(file: str) -> bool:
    return not file.startswith(OUR_CODE) and not is_library(file)
