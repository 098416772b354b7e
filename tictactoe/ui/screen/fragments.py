"""The bridge from Rich to prompt_toolkit. Going through ANSI text would lose the click targets."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from rich.style import Style

from tictactoe.ui.screen.frame import Lines

OnClick = Callable[[Mapping[str, Any]], None]


def to_fragments(lines: Lines, on_click: OnClick) -> StyleAndTextTuples:
    """A click on a segment that carries Rich meta data calls `on_click` with that data."""
    fragments: StyleAndTextTuples = []
    for line in lines:
        for text, style, _ in line:
            if style and style.meta:
                fragments.append((_translate(style), text, partial(_clicked, on_click, style.meta)))
            else:
                fragments.append((_translate(style), text))
        # prompt_toolkit gives a click past the end of a row to its last character.
        fragments.append(("", " \n"))
    return fragments


def _clicked(on_click: OnClick, meta: Mapping[str, Any], event: MouseEvent) -> None:
    # Some terminals do not say which button was released.
    if event.event_type is MouseEventType.MOUSE_UP and event.button in (
        MouseButton.LEFT,
        MouseButton.UNKNOWN,
    ):
        on_click(meta)


@lru_cache(maxsize=512)
def _translate(style: Style | None) -> str:
    if style is None:
        return ""
    parts = [name for name in ("bold", "reverse") if getattr(style, name)]
    if style.color:
        parts.append(style.color.get_truecolor().hex)
    return " ".join(parts)
