"""Games and boards as people write them, and as this program prints them."""

import json
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.contract.calling import call, refusal, report
from tests.support import oracle
from tests.support.oracle import board_of
from tests.support.program import PATIENCE, started
from tictactoe import Mark, Position, Rules

quick = settings(max_examples=60, derandomize=True, deadline=None)


@st.composite
def positions(draw):
    rules = Rules(draw(st.integers(3, 6)), draw(st.integers(3, 6)))
    position = Position(first=draw(st.sampled_from(Mark)), rules=rules)
    for cell in draw(st.permutations(range(rules.size)))[: draw(st.integers(2, rules.size))]:
        position = position if position.is_over else position.play(cell)
    return position


def rows_of(position, x="X", o="O", free="."):
    cells = [{"X": x, "O": o, ".": free}[cell] for cell in board_of(position)]
    width = position.rules.width
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def drawn(position, bar, rule="", free=" ", edge=""):
    lines = [(edge + bar.join(row) + edge).rstrip() for row in rows_of(position, free=free)]
    return (f"\n{rule}\n" if rule else "\n").join(lines)


def labelled(position, bar):
    heading = "  " + " ".join(map(str, range(position.rules.width)))
    rows = rows_of(position, free="-")
    return "\n".join([heading, *(f"{n} {bar.join(row)}" for n, row in enumerate(rows))])


WRITERS = [
    repr,
    board_of,
    lambda p: f"{board_of(p)} {p.turn}",
    lambda p: drawn(p, " | ", "--+---+--"),
    lambda p: drawn(p, "|", free="_"),
    lambda p: drawn(p, " || ", edge="|"),
    lambda p: drawn(p, " │ ", "├───┼───┤", edge="│"),
    lambda p: drawn(p, " ", free="-"),
    lambda p: drawn(p, "", free="-"),
    lambda p: drawn(p, ", ", free="_"),
    lambda p: drawn(p, ",", free=""),
    lambda p: labelled(p, " "),
    lambda p: labelled(p, " | "),
    lambda p: "/".join(map("".join, rows_of(p, "x", "o", "-"))),
    lambda p: ",".join(board_of(p).lower().replace(".", "b")),
    lambda p: f"board = {rows_of(p, free=None)}",
    lambda p: json.dumps(rows_of(p, free=""), indent=2),
    lambda p: json.dumps(["".join(row) for row in rows_of(p, free=" ")]),
    lambda p: str(rows_of(p, 1, -1, 0)),
    lambda p: str(rows_of(p, 1.0, 2.0, 0.0)).replace("],", "]\n").replace(".0,", "."),
    lambda p: str([(p[cell] and p[cell].value) or cell for cell in range(p.rules.size)]),
]


@quick
@given(positions())
@pytest.mark.slow
def test_every_form_reads_back_on_every_board(position):
    for write in WRITERS:
        text = write(position)
        assert Position.from_board(text, turn=position.turn, rules=position.rules) == position, text
    rows = rows_of(position, free=None)
    assert Position.from_board(rows, turn=position.turn, rules=position.rules) == position


@pytest.mark.slow
def test_a_board_is_accepted_just_if_a_game_can_reach_it():
    reachable = {position for first in Mark for position in oracle.reachable(first)}
    known = {(board_of(position), position.turn) for position in reachable}
    boards = map("".join, product("XO.", repeat=9))
    for cells, turn in product(boards, Mark):
        found = None
        with suppress(ValueError):
            found = board_of(Position.from_board(cells, turn=turn))
        assert found == (cells if (cells, turn) in known else None)


@pytest.mark.parametrize(
    "text",
    [
        "X1 [O2] X5",
        "(0, 0) > (0, 1) > (1, 1)",
        "0,0 0,1 1,1",
        "X O . . X . . . .",
        "XO. .X. ...",
        "XO  X    ",
        "X,O,_\n_,X,_\n \n_,_,_",
        "[X, O, , , X, , , , ]",
        "X 0 -\n- X -\n- - -",
        "[['X', 'O', 0], [0, 'X', 0], [0, 0, 0]]",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
        "[X O .]\n[. X .]\n[. . .]",
        "Why (oh why) 9?\n```\nX O .\n\n. X .\n\n. . .\n```\nThanks...",
        "# | x | o |   |\n# |   | x |   | <-- here\n# |   |   |   |",
        "X|O| \n-|-|-\n |X| \n-|-|-\n | | ",
        "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   |",
        "| | | |\n|---|---|---|\n|X|O| |\n| |X| |\n| | | |",
        " X | O | 3 tie=1\n--+--\n 4 lose=0 | X | 6 win=2\n--+--\n 7 | 8 | 9",
        "It was to play O in this position (XO..X....):\n  X O .\n  . X .\n  . . .",
    ],
)
def test_other_ways_to_write_one_board(text):
    assert Position.from_board(text) == Position.from_moves([0, 1, 4])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(1, 1) (2, 2)", "X5 O9 if from 0, or X1 O5 if from 1"),
        ("(0, 0) (3, 3)", "do not fit"),
        ("X: (0, 0) (0, 1)", "both sides in order"),
        ("- (0, 1) (1, 0)\n- (0, 0) (2, 0)", "one game"),
        ("3 3", "cell 3 is taken"),
        ("X5 Moves: 1", "not a cell"),
        ("_|_|_   _|_|_\n_|X|_   _|X|_\n_|_|_   O|_|_", "two boards"),
        ("a1 b2", "Write moves"),
        ("XXX.O....", "X has 3 marks and O has 1"),
        ("XXXOOO...", "both sides have a line"),
        ("XXXOO.OO.", "O moved after that"),
        ("XO..X...", "8 cells, not 9"),
        ("XO..X.... X", "cannot be X's turn"),
        ("X...\n.O..\n....\n....", "give --board 4x4"),
        ("X..\n.O.\n...\n...", "give --board 3x4"),
        ("X O\n. X .\n. . .", "row 2 has 3 cells"),
        ("X O 0\n. X .\n. . .", "may be an O or a free cell"),
        ("[X, Q, O, _, _, _, _, _, _]", '"Q" is not X, O'),
        ("[5, 1, 9, 3, 7, 4, 6, 2, 8]", "do not count the cells"),
        ("[X . .]\n[. * .]\n[. . .]", "change its"),
        ("X..\n...\n...\n\nX..\n.O.\n...", "more than one board"),
        ("X..\n.O.\n...\nMoves: X2 O5", "different games"),
        ("000020000", "no cell 0"),
        ("120010000", "If this is a board"),
        pytest.param("X" * (50_001), "longer than 50,000", id="long"),
    ],
)
def test_refusals_give_the_cause(text, cause):
    assert cause in refusal("explain", text)
    with pytest.raises(ValueError):
        Position.from_board(text)


def test_who_is_to_move():
    assert Position.from_board("X...O....").turn is Mark.X
    assert "X is to move" in call("explain", "X...O....").stdout
    for words in (["X...O.... O"], ["X...O....", "--turn", "O"]):
        assert report("explain", *words)["turn"] == "O"
        printed = call("explain", *words).stdout
        assert "O to move" in printed
        assert "X is to move" not in printed
    assert "it is X's turn" in refusal("explain", "1 5", "--turn", "O")


@pytest.mark.parametrize(
    ("text", "cells", "turn"),
    [
        ("_|O|_\nX|X|_\n | |O", ".O.XX...O", "X"),
        ("   |   | X\n-----------\n   | O |\n-----------\n   |   |", "..X.O....", "X"),
        ("| X || O ||   |\n|   ||   ||   |\n|   || X ||   |", "XO.....X.", "O"),
        ("board = [[EMPTY, X, EMPTY],\n[EMPTY, O, EMPTY],\n[X, EMPTY, EMPTY]]", ".X..O.X..", "O"),
        ("[' ', 'x', ' ', ' ', 'o', '', '', '', '']", ".X..O....", "X"),
        ("[[ 1.  0.  0.]\n [ 0. -1.  0.]\n [ 0.  0.  0.]]", "X...O....", "X"),
        ("[[2,2],[1,1],[3,3]]", "O...X...X", "O"),
    ],
)
def test_boards_as_programs_print_them(text, cells, turn):
    position = Position.from_board(text)
    assert (board_of(position), position.turn) == (cells, turn)


@pytest.mark.parametrize("board", [None, 519, b"X...O....", {1: "X"}, [object()] * 9])
def test_the_library_names_a_wrong_type(board):
    with pytest.raises(TypeError, match=r"Position\.from_board\("):
        Position.from_board(board)


@pytest.mark.parametrize(
    ("board", "cause"),
    [([[None] * 4] * 4, r"rules=Rules\(4, 4\)"), ([], "no cells"), ([[]], "0x1"), ("", "no cells")],
)
def test_the_library_names_a_bad_board(board, cause):
    with pytest.raises(ValueError, match=cause):
        Position.from_board(board)


@pytest.mark.parametrize(
    "text", ["5 1 9", "519", "x5,o1,x9", " 5, 1,\t9 ", "Moves: X5 O1 X9", "X5O1X9", "X5 1 9"]
)
def test_ways_to_write_a_game(text):
    played = [f"{move['mark']}{move['cell']}" for move in report("review", text)["moves"]]
    assert played == ["X5", "O1", "X9"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 1 5", "move 3: cell 5 is taken"),
        ("5 0", "move 2: there is no cell 0: cells count from 1"),
        ("5 10", "move 2: there is no cell 10"),
        ("5 -1", "move 2: there is no cell -1"),
        ("O5 O1", "move 2: it is X's turn"),
        ("1 4 2 5 3 6", "move 6: the game is already over: X has won"),
        ("5 \x1b[2J", r'move 2: "\x1b[2J" is not a cell'),
        ("5 \u0663", 'move 2: "\u0663" is not a cell'),
        ("5 " + "9" * 5000, "move 2: there is no cell 999999999...:"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_game_gets_the_place_and_cause(text, message):
    assert refusal("review", text).startswith(f"tictactoe: {message}")


GRID = "X │ O │ 3\n──┼───┼──\n4 │ X │ 6\n──┼───┼──\n7 │ 8 │ 9\n"


def test_the_report_shows_the_board_and_says_who_is_to_move():
    assert "so X is to move" in " ".join(call("explain", "X...O....").stdout.split())
    assert "so X is to move" in " ".join(call("play", "--from", "X...O....").stdout.split())
    found = report("explain", "---/-xo/---", "--turn", "o")
    assert (found["board"], found["turn"]) == ("....XO...", "O")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.slow
def test_paste_ends_by_itself_in_a_pipe_that_stays_open(encoding):
    with started("explain", "--paste", "--json") as child:
        child.stdin.write(GRID.replace("\n", "\r\n").encode(encoding))
        child.stdin.flush()
        assert child.wait(PATIENCE) == 0
        assert json.loads(child.stdout.read())["board"] == "XO..X...."


@pytest.mark.parametrize(
    "command", ["explain O1 X5", "review O1 X5 O9 X3", "explain --board 4x3 --line 3 O1 X6"]
)
def test_a_report_can_be_pasted_back(command):
    name, *words = command.split()
    flags = [word for word in words if word[0] not in "XO"]
    first = call(name, *words)
    again = call(name, "--paste", *flags, typed=first.stdout)
    assert (first.returncode, again.returncode) == (0, 0)
    assert again.stdout == first.stdout


@pytest.mark.parametrize(
    ("command", "typed", "cause"),
    [
        ("review XO..X....", "", "needs the moves"),
        ("explain [X, O]", "", "--paste"),
        ("explain --paste", "", "nothing was pasted"),
        ("explain --paste", "X O .\n. X .\n", "2 rows, not 3"),
        ("explain --paste 5", "", "leave out the moves"),
        ("play --turn O", "", "goes with --from"),
        ("play --from X...O.... --mark O", "", "give --turn O"),
    ],
)
def test_refusals(command, typed, cause):
    assert cause in refusal(*command.split(), typed=typed)


def test_review_takes_pairs():
    moves = report("review", "(1, 1)", "(0, 0)")["moves"]
    assert [(move["mark"], move["cell"]) for move in moves] == [("X", 5), ("O", 1)]


@pytest.mark.parametrize("board", ["-X--O----", "--X/-O-/---", "---,-x-,o--"])
def test_a_board_may_start_with_a_dash(board):
    cells = "".join(char for char in board if char not in "/,").upper().replace("-", ".")
    assert report("explain", board)["board"] == cells
    played = call("--from", board, "--seed", -5).stdout
    assert board_of(Position.from_board(played, turn=Mark.X)) == cells


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        (["explain", "O1 X5 O9"], ""),
        (["explain", "O1 X5 O9", "--json"], ""),
        (["review", "O1 X5 O9"], ""),
        (["play", "--from", "O1 X5 O9", "--hints"], "why 3\n"),
    ],
    ids=["explain", "json", "review", "dialogue"],
)
def test_what_a_command_prints_is_read(command, typed):
    printed = call(*command, typed=typed).stdout
    assert Position.from_board(printed) == Position.from_moves([0, 4, 8], first=Mark.O)


SCREEN = """\
 Tic-tac-toe

   X  │  2  │  3
 ─────┼─────┼─────
   4  │  O  │  6      Hints: 010101010
 ─────┼─────┼─────
   7  │  8  │▸ X ◂    Moves: X1 O5
                      X9
"""


@pytest.mark.parametrize("key_bar", ["", " m menu   ? help"])
def test_a_copy_of_the_screen_needs_its_moves_line(key_bar):
    copy = SCREEN + key_bar
    assert Position.from_board(copy) == Position.from_moves([0, 4, 8])
    assert "no Moves: line" in refusal("explain", copy.replace("Moves:", "      "))
