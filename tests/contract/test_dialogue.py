"""The line dialogue and its fixed text."""

import re

import pytest

from tests.contract.calling import call
from tests.support.program import run, started


def test_the_fixed_text_comes_in_order():
    done = call("--from", "O1 X5 O9 X3", "--hints", typed="2\nn\n")
    fixed = [
        "Hints: 000000200\nChoose your spot 1-9: 2\nComputer plays 7.\n",
        " O | O | X\n---+---+---\n 4 | X | 6\n---+---+---\n X | 8 | O\n",
        "Computer wins.\nMoves: O1 X5 O9 X3 O2 X7\n",
        "Play again? (Y/N) n\n",
    ]
    assert re.search(".*".join(map(re.escape, fixed)), done.stdout, re.DOTALL)
    assert done.returncode == 0
    assert done.stdout.isascii()


def test_the_end_of_input_quits_and_leaves_the_moves():
    done = call(typed="y\n5\n")
    assert done.returncode == 0
    assert "Would you like to go first? (Y/N) y\n" in done.stdout
    assert re.search(r"unfinished.\nMoves: O5 X\d\n$", done.stdout)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_hostile_text_is_one_bad_answer_each(encoding):
    typed = b"5" + b" " * 5000 + b"7" * 300_000 + b"\n\x1b[2J\xff\xe2\x82\xac\r\n9\n"
    done = run("--first", "human", typed=typed, PYTHONIOENCODING=encoding)
    assert done.stdout.count("is not a cell") == 2
    assert "Moves: O9 X5" in done.stdout
    assert "\x1b" not in done.stdout
    assert len(done.stdout) < 2000


def test_numpad_changes_keys_labels_and_messages_but_not_the_moves_line():
    done = call("--numpad", "--from", "1 5 9 3", typed="7\n2\n")
    assert " X | 8 | O\n---+---+---\n 4 | O | 6\n---+---+---\n 1 | 2 | X\n" in done.stdout
    assert "Cell 7 is taken" in done.stdout
    assert "Computer plays 1." in done.stdout
    assert "Moves: X1 O5 X9 O3 X8 O7" in done.stdout


def test_each_prompt_is_flushed_and_each_answer_is_read_at_once():
    with started() as child:
        for answer in (b"\n", b"q\n"):
            seen = b""
            while not seen.endswith(b"(Y/N) "):
                seen += child.stdout.read(1)
                assert child.poll() is None
            child.stdin.write(answer)
            child.stdin.flush()
        assert child.wait() == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_answers_as_windows_saves_them(encoding):
    assert "Moves: O5 X" in run(typed="y\r\n5\r\n".encode(encoding)).stdout


def test_watch_narrates_and_ends_with_the_tally():
    done = call("watch", "--games", 2, "--starts", "O", "--hints", "--seed", 3)
    assert len(re.findall(r"^Hints: \d{9}\n[XO] plays \d\.$", done.stdout, re.MULTILINE)) == 18
    assert done.stdout.count("It's a tie.\nMoves: O") == 2
    assert done.stdout.endswith("\nX wins: 0, O wins: 0, ties: 2\n")
    assert (
        done.stdout == call("watch", "--games", 2, "--starts", "O", "--hints", "--seed", 3).stdout
    )


def test_quiet_prints_only_the_tally():
    done = call("watch", "--games", 50, "--quiet", "--delay", 60)
    assert (done.stdout, done.stderr) == ("X wins: 0, O wins: 0, ties: 50\n", "")


def test_a_number_or_nothing_is_still_no_answer_to_the_first_question():
    assert call(typed="5\n\n").stdout.count("type Y or N") == 2
