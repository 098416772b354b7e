"""Keeps the tail of an unknown escape sequence from being taken for key presses.

prompt_toolkit delivers a sequence that it does not know (`ESC [ 5 7 3 9 9 u`, or Alt-1) as Esc
and then ordinary characters, whose digits would play moves.
"""

from enum import Enum, auto

ESC = "\x1b"
BELL = "\x07"
# Alt-1 arrives all at once, which no person pressing Esc and then 1 can match.
SAME_BURST_SECONDS = 0.05
# A slow link may split a sequence, but not for this long.
ABANDONED_SECONDS = 1.5


class _State(Enum):
    IDLE = auto()
    AFTER_ESC = auto()
    UNTIL_LETTER = auto()
    UNTIL_TERMINATOR = auto()


class EscapeFilter:
    def __init__(self) -> None:
        self._state = _State.IDLE
        self._last_seen = 0.0

    def swallows(self, char: str, now: float, *, has_more: bool = False) -> bool:
        """Whether `char` is Esc or belongs to a sequence. `has_more` says that others came with it.

        A key that comes alone, after a pause, is a person's.
        """
        pause = now - self._last_seen
        self._last_seen = now
        is_alone = pause > SAME_BURST_SECONDS and not has_more
        state = _State.IDLE if is_alone or pause > ABANDONED_SECONDS else self._state
        self._state = _State.IDLE
        if char == ESC:
            self._state = _State.AFTER_ESC
        elif state is _State.IDLE:
            return False
        elif state is _State.UNTIL_LETTER:
            if not "@" <= char <= "~":
                self._state = state
        elif state is _State.UNTIL_TERMINATOR:
            if char != BELL:  # The other terminator is Esc and a backslash.
                self._state = state
        elif char in ("[", "O"):
            self._state = _State.UNTIL_LETTER
        elif char in ("]", "P", "_", "^"):
            self._state = _State.UNTIL_TERMINATOR
        else:
            return pause < SAME_BURST_SECONDS
        return True
