import asyncio

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Point
from prompt_toolkit.input import DummyInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import DummyOutput

from tests.support.modes import moves, new_play
from tictactoe.ui.screen.app import LiveScreen


@pytest.mark.parametrize(("button", "played"), [(MouseButton.LEFT, "O3"), (MouseButton.RIGHT, "")])
def test_a_click_as_the_windows_console_reports_it(button, played):
    game = new_play(opponent=None)

    async def click():
        screen = LiveScreen(game)
        for kind, named in (
            (MouseEventType.MOUSE_DOWN, button),
            (MouseEventType.MOUSE_UP, MouseButton.NONE),
        ):
            screen._mouse({"cell": 2}, MouseEvent(Point(0, 0), kind, named, frozenset()))

    with create_app_session(DummyInput(), DummyOutput()):
        asyncio.run(click())
    assert moves(game) == played
