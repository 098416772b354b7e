"""Lets a library do without its compiled code. This runs in the program's process.

Many libraries try a compiled part for speed, and use Python if it cannot be imported. So the guard
lets such an import fail. The user's own code must never see that failure: if it caught the error,
`verify` would judge a game that the user does not have.
"""

import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from tictactoe.bots.errors import is_users_own


def fail_import(package: str, if_it_reaches_the_user: Callable[[], NoReturn]) -> NoReturn:
    """Raises ImportError, and watches the line of the user's that led here, as a debugger would."""

    def watch(frame: FrameType, event: str, argument: Any) -> None:
        if event == "exception":  # It may be another error, which the library raised in its place.
            if_it_reaches_the_user()
        frame.f_trace = None  # That line has ended well.
        sys.settrace(None)

    for frame, _ in traceback.walk_stack(sys._getframe()):
        if is_users_own(frame.f_code.co_filename):
            frame.f_trace = watch
            sys.settrace(lambda *_: None)  # It turns watching on, but adds no other frame.
            break
    raise ImportError(f"verify does not load the compiled code of {package}")
