import io
import re
import sys

import pytest

from tests.contract.calling import call, refusal
from tests.support import oracle
from tests.support.program import ROOT
from tictactoe.cli import main

CLEAN = "3\n1 8 7\n7 1 5 3 4 8\n7 2 1 3\n"
ANSWER = "000020000 101000100 000021202\n"
SAME = {
    "clean": CLEAN.encode(),
    "blank lines": ("\n" + CLEAN.replace("\n", "  \n\n")).encode(),
    "commas": CLEAN.replace(" ", ", ").encode(),
    "semicolons, padded": CLEAN.replace(" ", ";").replace("\n", ";;\n").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "crlf and bom": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "no count or last newline": CLEAN[2:-1].encode(),
    "spreadsheet": b'sep=;\r\n"a";"move"\r\n1.0;8;7;""\r\n"7 1 5 3 4 8";;\r\n"7";2;1;3\r\n',
    "chat": f"Here you are:\n```text\n{CLEAN[2:]}# That is all\n```\n".encode(),
    "pasted": f"# 2\ninput data:\n{CLEAN}\nanswer:\n{ANSWER}".encode(),
}


@pytest.mark.parametrize("name", SAME)
def test_the_example_as_people_save_it(name):
    done = call("assess", typed=SAME[name])
    assert (done.returncode, done.stdout, done.stderr) == (0, ANSWER, "")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"1\n2 9 8\n", "line 2: there is no cell 9: cells are 0-8, counted from 0"),
        (b"2\n1 8 7\n4 0 4\n", "line 3: cell 4 is already taken"),
        (
            b"1\n187\n",
            "line 2: there is no cell 187: cells are 0-8; if these are cells run together",
        ),
        (b"4\n1 8 7\n7 1 5\n7 2\n", "line 1: the count is 4, but the input has 3 positions"),
        (b"1\n1 8 7\n7 1 5\n", "line 1: the count is 1, but the input has 2 positions"),
        (b"1\n0 3 1 4 2 5\n", "line 2: move 6 (cell 5) comes after the game is over: X has won"),
        (b"1\n0 3 1 4 2 6 5\n", "line 2: move 6 (cell 6) comes after the game is over"),
        (b"1\n1 [/x] 7\n", 'line 2: "[/x]" is not a number'),
        (b"1\n1 \x1b[2J\n", r'line 2: "\x1b[2J" is not a number'),
        (b"1\n1\xa08\n", "line 2: not readable as text"),
        (b"1\n- 4\n", 'line 2: "-" is the empty board'),
        (b"x 1 2\n1 2 3\n", "line 1: not a move sequence"),
        (b"0\n", "line 1: the count must be at least 1"),
        (b"", "line 1: no positions found"),
        (b"5916327\n", "line 1: 5916327 is too large for a count; if these are cells run together"),
        (b"5000001\n", "line 1: more than 5,000,000 positions"),
        (b"1\n4" + b" " * 1000 + b"\n", "line 2: longer than 1,000 characters"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_cause(data, message):
    done = call("assess", typed=data)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(message)


def test_the_first_twenty_faults_are_listed():
    done = call("assess", typed="1 2\n" + "4 4\n" * 50)
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == [
        f"line {number}" for number in range(2, 22)
    ]


def test_every_position_from_a_file(tmp_path):
    positions = list(oracle.reachable().items()) * 2  # Enough to be written in pieces.
    path = tmp_path / "all.txt"
    path.write_text("\n".join(" ".join(map(str, moves)) or "-" for _, moves in positions))
    assert call("assess", path).stdout.removesuffix("\n").split(" ") == [
        "".join(str(oracle.judge(position).get(cell, [0])[0]) for cell in range(9))
        for position, _ in positions
    ]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_input_that_is_text_alone_as_in_idle(end, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\ufeff" + CLEAN.replace("\n", end)))
    assert main(["assess"]) == 0
    assert capsys.readouterr().out == ANSWER


def test_the_example_in_the_help():
    done = call(*call("assess", "--help").stdout.split()[-2:], cwd=ROOT)
    assert done.stdout == "000020000 111111111 000021202\n"


def test_a_missing_file(tmp_path):
    done = call("assess", tmp_path / "nothing.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "nothing.txt" in done.stderr


def test_on_a_terminal_it_says_what_it_waits_for(terminal):
    window = terminal("assess").see("Waiting for positions", "Ctrl-D")
    assert window.send("1 8 7\n\x04").see("000020000").finish() == 0


ROWS = "1,8,7\n7,2\n"
ROWS_ANSWER = "000020000 100010002\n"
TITLES = [
    *("sep=;", "move1,move2,move3", '"Move 1","Move 2"', "V1,V2", "1st move;2nd move", "moves"),
    *("Week 3 positions", "**Positions**", "Exported 2024-03-01 10:30", "2 positions for 3x3"),
    *(f"Positions for {side}x{side}" for side in (3, 4, 5, 6)),
    *("Tic-tac-toe, X and O,,", "Züge", "局面", "# 1 8 7", "```csv", '"","",""'),
]


NOT_TITLES = [
    *("NaN,8,7", "1.5,8,7", "x 1 2", "X5 O1", "Moves: X5 O1", "Alice,4", "Game 1: 4", "Moves: 187"),
    *("xo..x....", "XO..X....", "XOXOXOXOX", "Board: XO..X....", "x,o,b,positive", "........."),
    *("NaN,NaN", "#N/A,8,7", "#REF!", "#VALUE!,8", "###,8,7", "#1: 8 7", "```1 8 7", "a1 b2"),
    *("one eight seven", "move 4, move 8", "Week 3: 1 8 7", "1. 8 7", "1-8-7", "1² 8"),
    *('"1,5",8,7', '"1""8"', '"1 8 7', '1"8"', "1 8 7 # note", "-,mine", "'4'"),
]


@pytest.mark.parametrize(
    "text",
    [
        '"1","8","7"\n"7","2",""',
        '"1 8 7","",""\n"7,2"',
        '"2","",""\n"1",8,7\n7,2\n"answer:"\n000020000',
        "2.0,,\n1.0,8.0,7.00\n7E+00,2.0e+00,\n,,",
        "\uff12\n\uff11\uff0c\uff18\u3000\uff17\n\uff17\u3001\uff12",
        '2\n1 8 7\n# 4 0\n#note\n"# a, b",,\n7 2',
        "```\n1 8 7\n```\n~~~text\n7 2\n~~~",
        ",move1,move2,move3\n,1,8,7\n,7,2",
        "Game 1\n#2\n2\n" + ROWS,
    ],
    ids=ascii,
)
def test_the_same_as_the_clean_file(text):
    assert call("assess", typed=text).stdout == ROWS_ANSWER


@pytest.mark.parametrize("count", ["", "2\n"], ids=["no count", "count"])
@pytest.mark.parametrize("title", TITLES, ids=ascii)
def test_a_title_is_skipped(title, count):
    assert call("assess", typed=f"{title}\n{count}{ROWS}").stdout == ROWS_ANSWER


@pytest.mark.parametrize("above", ["", "Positions\n", ROWS], ids=["first", "titled", "later"])
@pytest.mark.parametrize("line", NOT_TITLES, ids=ascii)
def test_what_may_be_a_position_is_never_skipped(line, above):
    assert re.search(
        rf"^line {len(above.splitlines()) + 1}: [^\n]*$",
        refusal("assess", typed=f"{above}{line}\n{ROWS}"),
    )


def test_a_title_below_a_position_is_refused():
    assert re.search(
        r'^line 3: "moves" is not a number', refusal("assess", typed=f"{ROWS}moves\n{ROWS}")
    )


@pytest.mark.parametrize("header", ["id,move1,move2", ",move1,move2", '"","V1"', "#,moves"])
def test_row_numbers_are_not_taken_for_moves(header):
    assert re.search(
        r"^line 1: the first column seems to number",
        refusal("assess", typed=f"{header}\n0,4,8\n1,4,8"),
    )


def test_a_count_that_may_be_cells_run_together():
    assert re.search(r"the count is 187.*separate them", refusal("assess", typed="187"))
