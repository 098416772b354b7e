"""What a terminal sends never acts as a key, and the person's next key works."""

import asyncio
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.application import create_app_session
from prompt_toolkit.application.current import set_app
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.output import DummyOutput

from tests.support.modes import moves, new_play
from tests.support.program import DOWN, LEFT, RIGHT, UP
from tictactoe.ui.screen import escapes
from tictactoe.ui.screen.app import LiveScreen

ESC = "\x1b"
PAUSE = 0.3  # Longer than prompt_toolkit waits for the rest of a sequence.


def game_after(reads):
    """Each read comes after a pause, through prompt_toolkit's own parser and the real screen."""
    game = new_play(opponent=None)
    clock = [0.0]

    async def send():
        screen = LiveScreen(game)
        app = screen._app
        presses = []
        parser = Vt100Parser(presses.append)
        with set_app(app), patch.object(app, "exit"):
            app.future = asyncio.get_running_loop().create_future()
            app.renderer.render(app, app.layout)
            for text in reads:
                clock[0] += PAUSE
                for step in (lambda text=text: parser.feed(text), parser.flush):
                    step()
                    app.key_processor.feed_multiple(presses[:])
                    app.key_processor.process_keys()
                    presses.clear()
        return screen._state

    with (
        create_app_session(DummyInput(), DummyOutput()),
        patch.object(escapes, "monotonic", lambda: clock[0]),
    ):
        state = asyncio.run(send())
    return game, (game.view(), game.has_quit, state.notes, state.overlay)


def matching(pattern):
    return st.from_regex(pattern, fullmatch=True)


# None of these is a key that the game uses, or a mouse report that can be read.
SEQUENCES = st.one_of(
    matching(r"\x1b\[[0-9]{0,3}(;[0-9]{0,3}){0,4}m"),
    matching(r"\x1b\[[?>=][0-9;:]{0,12}[ -/]?[@-~]"),
    matching(r"\x1b\[[3-9][0-9]{3,5}(;[0-9]{1,2})?[u~RM]"),
    matching(r"\x1b\[<[0-9]{0,2}(;[0-9]{0,2})?[mM]"),
    matching(r"\x1b\[<6[45];(NaN|-1|1\.5);(NaN|[0-9]{1,2})[mM]"),
    matching(r"\x1b\[M[0-9][0-9a-z]{2}"),
    matching(r"\x1b[\]PX^_][ -~]{0,60}(\x07|\x1b\\)"),
    matching(r"\x1b[()#][0-9A-Z]"),
    matching(r"\x1b[0-9a-z]"),
)
KEYS = st.sampled_from([*"123456789123456789huwynr?", "\r", ESC, UP, DOWN, LEFT, RIGHT])


@st.composite
def noisy_keys(draw):
    """Some keys, and reads that have the same keys among sequences."""
    keys = draw(st.lists(KEYS, min_size=1, max_size=8))
    reads = []
    for key in keys:
        whole = "".join(draw(st.lists(SEQUENCES, max_size=3)))
        sequence = draw(SEQUENCES).replace(ESC + "\\", "\x07")
        cut = draw(st.integers(2, len(sequence)))
        ways = [[whole + key], [key, whole], [sequence[:cut], key]]
        if len(sequence) - cut > 1:  # A last character that comes alone could be a person's key.
            ways.append([sequence[:cut], sequence[cut:], key])
        if key != ESC:
            ways.append([key + whole])
        reads += draw(st.sampled_from(ways))
    return keys, reads


def check(keys, reads):
    assert game_after(reads)[1] == game_after(keys)[1]


@settings(max_examples=60)
@given(noisy_keys())
def test_sequences_between_keys_give_the_same_game_as_the_keys_alone(keys_and_reads):
    check(*keys_and_reads)


@pytest.mark.slow
@settings(max_examples=600)
@given(noisy_keys())
def test_the_same_for_longer(keys_and_reads):
    check(*keys_and_reads)


@pytest.mark.parametrize(
    ("reads", "played"),
    [
        ([ESC, "[57399u", "8"], "O8"),
        (["\x1b[M5", "8"], "O8"),
        (["\x1b[1;3D", "\r"], "O4"),
        (["8" + "\x1b[<65;NaN;NaNM" * 20 + "\x1b[<65;1;1M" * 60], "O8"),
        *(([ESC, key, "5"], "O5") for key in "P]_^[O"),
    ],
    ids=ascii,
)
def test_examples(reads, played):
    assert moves(game_after(reads)[0]) == played


def test_esc_works_while_the_mouse_moves():
    game, _ = game_after(["5", "r", ESC + "\x1b[<35;1;1M"])
    assert game.stack == [game.activity]


NOISE = ["[0m", "[1;31m", "[<0;10M", "[<65;NaN;NaNM", "[57399u", "1", "]11;rgb:12/34/56\x07"]


def test_in_a_real_terminal(terminal):
    window = terminal("--opponent", "human").see("O to move")
    played = []
    for noise, move in zip(NOISE, ["O1", "X2", "O3", "X4", "O5", "X6", "O7"], strict=True):
        played.append(move)
        window.send(ESC + noise + move[1]).see(f"Moves: {' '.join(played)} ")
    window.send("".join(ESC + noise for noise in NOISE) + "r").see("Review")
    assert window.send("q").finish() == 0
