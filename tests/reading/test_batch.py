import io

import pytest

from tictactoe import Rules
from tictactoe.reading import batch
from tictactoe.ui.terminal import lines_of


def read(text):
    return batch.read_batch(text.split("\n"), Rules())


def test_the_limit_on_skipped_lines_starts_again_at_each_position(monkeypatch):
    monkeypatch.setattr(batch, "MAX_SKIPPED_IN_A_ROW", 2)
    assert len(read("\n\n1 8 7\n" * 5)) == 5
    with pytest.raises(batch.BatchError, match="line 4: more than 2 lines in a row"):
        read("1 8 7\n\n\n\n1 8 7")


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        (b"1", "longer than"),
        (b"1 2\n", "100 positions"),
        (b"\n", "100 lines in a row"),
        (b"# note\n", "100 lines in a row"),
        (b"title\n", "100 lines of text"),
    ],
)
def test_endless_input_is_refused(piece, message, monkeypatch):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[: len(piece)] = piece
            return len(piece)

    for limit in ("MAX_POSITIONS", "MAX_SKIPPED_IN_A_ROW", "MAX_TITLES"):
        monkeypatch.setattr(batch, limit, 100)
    with pytest.raises(batch.BatchError, match=message):
        batch.read_batch(lines_of(io.TextIOWrapper(io.BufferedReader(Endless()), "utf-8")), Rules())
