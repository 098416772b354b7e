"""Keeps what a terminal sends from being taken for key presses.

prompt_toolkit delivers a sequence that it does not know (`ESC [ 5 7 3 9 9 u`, or Alt-1) as Esc
and then ordinary characters, whose digits would play moves. It also takes `ESC [ 0 m` for a mouse
report, and then fails on it. Both kinds are dropped here, before any key is handled.
"""

import re
from itertools import zip_longest
from time import monotonic

from prompt_toolkit.key_binding import KeyBindingsBase, KeyPress
from prompt_toolkit.key_binding.bindings.mouse import typical_mouse_events
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys

ESC = "\x1b"
# No person presses two keys so close together.
SAME_BURST_SECONDS = 0.05
# A slow link may split a sequence, but not for this long.
ABANDONED_SECONDS = 1.5
# So many characters tell the kind of a sequence. The rest of a long one need not be kept.
TELLING_LENGTH = 5

# A sequence that has begun, and has not ended. The forms are those of the standard ECMA-48.
_UNFINISHED = re.compile(
    r"""\x1b (
        | \[ < [^mM]*           # A mouse report, which may have letters: ESC [ < 65 ; NaN ; NaN M
        | \[ M .{0,2}           # An older mouse report, which has three more characters.
        | \[ \[                 # A function key on Linux's own console, which has one more.
        | [\[NO] [^@-~]*        # A control sequence, which ends in a letter or a sign such as ~
        | [\]PX^_] [^\x07]*     # A string, which ends in a bell, or in Esc and a backslash.
        | [\ -/]+               # A choice of character set, such as ESC ( B
    )""",
    re.VERBOSE | re.DOTALL,
)
_OPENS_A_SEQUENCE = "[]NOPX^_"
# `ESC[<0;5;7M` or urxvt's `ESC[32;5;7M`, but not `ESC[<0;10M`, nor the colour `ESC[1;31;42m`.
_MOUSE_REPORT = r"\x1b\[(<(\d{1,5};){2}\d{1,5}[mM]|(\d{1,5};){2}\d{1,5}M)"
_OLDER_MOUSE_REPORT = r"\x1b\[M(?P<button>.).."


class EscapeFilter:
    def __init__(self) -> None:
        self._unfinished = ""  # As much of a sequence as has come.
        self._last_read = 0.0

    def keys_among(self, presses: list[KeyPress], now: float) -> list[KeyPress]:
        """Those that a person made. The `presses` all came in one read from the terminal."""
        if not presses:
            return []
        if not self._goes_on_with(presses, pause=now - self._last_read):
            self._unfinished = ""
        self._last_read = now
        keys = []
        for press, following in zip_longest(presses, presses[1:]):
            if press.data == ESC:
                self._unfinished = ESC  # Even after the Esc key, a slow link may bring a tail.
                is_a_key = _is_the_esc_key(following)
            else:
                is_a_key = self._is_a_key(press)
            if is_a_key:
                keys.append(press)
        return keys

    def _goes_on_with(self, presses: list[KeyPress], pause: float) -> bool:
        """Whether they may be the rest of a sequence. A key that comes alone is a person's."""
        if self._unfinished == ESC and presses[0].data not in list(_OPENS_A_SEQUENCE):
            return False
        longest_pause = SAME_BURST_SECONDS if len(presses) == 1 else ABANDONED_SECONDS
        return pause <= longest_pause

    def _is_a_key(self, press: KeyPress) -> bool:
        if len(press.data) != 1:  # prompt_toolkit has read a whole sequence.
            self._unfinished = ""
            return _is_understood(press)
        if not self._unfinished:
            return True
        longer = self._unfinished[:TELLING_LENGTH] + press.data
        self._unfinished = longer if _UNFINISHED.fullmatch(longer) else ""
        return False


def _is_the_esc_key(following: KeyPress | None) -> bool:
    """It is, if nothing that could be its tail comes after it."""
    return following is None or following.data == ESC or following.key is Keys.Vt100MouseEvent


def _is_understood(press: KeyPress) -> bool:
    if press.key is Keys.Vt100MouseEvent:
        older = re.fullmatch(_OLDER_MOUSE_REPORT, press.data)
        if older:
            return ord(older["button"]) in typical_mouse_events
        return bool(re.fullmatch(_MOUSE_REPORT, press.data))
    # Here Escape is the first half of a key such as Alt-Left. We never ask for the cursor's place.
    return press.key not in (Keys.Escape, Keys.CPRResponse)


class FilteringKeyProcessor(KeyProcessor):
    """prompt_toolkit feeds it with each read from the terminal."""

    def __init__(self, bindings: KeyBindingsBase) -> None:
        super().__init__(bindings)
        self._escapes = EscapeFilter()

    def feed_multiple(self, key_presses: list[KeyPress], first: bool = False) -> None:
        super().feed_multiple(self._escapes.keys_among(key_presses, monotonic()), first)
