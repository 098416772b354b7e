"""One other symbol, used for every free cell, means free."""

import json
from itertools import product

import pytest

from tests.contract.calling import call, refusal, report
from tests.support import oracle
from tests.support.slow import slow
from tictactoe import Mark, Position, Rules
from tictactoe.reading.errors import UnfinishedError
from tictactoe.reading.reader import read


def rows_of(cells):
    return [cells[0:3], cells[3:6], cells[6:9]]


def drawn(cells, between_cells, between_rows):
    return between_rows.join(between_cells.join(row) for row in rows_of(cells))


FORMS = {
    "one line": str.lower,
    "slashes": lambda cells: drawn(cells, "", "/"),
    "commas": ",".join,
    "lines": lambda cells: drawn(cells, "", "\n"),
    "spaces": lambda cells: drawn(cells, " ", "\n"),
    "bars": lambda cells: drawn(cells, " | ", "\n---+---+---\n"),
    "named list": lambda cells: f"board = {[list(row) for row in rows_of(cells)]}",
    "json rows": lambda cells: json.dumps(rows_of(cells), ensure_ascii=False),
    "python list": list,
    "python rows": rows_of,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("step", [97, slow(1)], ids=["some positions", "every position"])
def test_each_position_is_read(form, step):
    boards = {oracle.board_of(position) for position in oracle.reachable(Mark.X)}
    boards |= {oracle.board_of(position) for position in oracle.reachable(Mark.O)}
    for cells in sorted(boards)[::step]:
        written = FORMS[form](cells.replace(".", "+"))
        assert oracle.board_of(Position.from_board(written)) == cells, written


@pytest.mark.parametrize("symbol", "!#$%&+=@^~§•●□■—⬜🟦")
def test_any_symbol_will_do(symbol):
    for write in FORMS.values():
        for cells in ("XO..X....", "........O", "........."):
            written = write(cells.replace(".", symbol))
            assert oracle.board_of(Position.from_board(written)) == cells, written


@pytest.mark.parametrize("step", [97, slow(1)], ids=["some positions", "every position"])
def test_a_symbol_that_is_a_players_mark_is_never_read_as_free(step):
    for position in list(oracle.reachable())[::step]:
        cells = oracle.board_of(position)
        for mark, free in product("XO", ". 0~"):
            if mark in cells:
                with pytest.raises(ValueError):
                    Position.from_board(cells.replace(mark, "+").replace(".", free))


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("X+++O~~~~", '"+" or "~" may be a player\'s mark'),
        ("X+.......", "other cells look free too"),
        ("X#.......", "other cells look free too"),
        ("X+3456789", "other cells look free too"),
        ("X+0+0X0X+", "other cells look free too"),
        ("X+XX+++XX", "there is no O"),
        ("O@OO@@@OO", "there is no X"),
        ("XqqqOqqqq", "a letter may be a player's mark"),
        ("X:::O::::", "may stand between cells"),
        ("555XO5555", "do not count the cells"),
        ("X+++O+++", "8 cells, not 9"),
        ("X\ufffd\ufffd\ufffdO\ufffd\ufffd\ufffd\ufffd", "is not X, O or a free cell"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(cells, cause):
    assert cause in refusal("explain", cells)
    with pytest.raises(ValueError) as caught:
        Position.from_board(list(cells))
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("X+O+X\nO+X+O\nO+X+O", "5x3, not 3x3"),
        ("X|+|+\n+|+|+\n+|O|+\n+|+|X", "3x4, not 3x3"),
        ("X+++\n+O++\n++++\n++++", "give --board 4x4"),
        ("X........\nX+++O++++", "more than one board"),
        ("X~~~~~~~~\nX+++O++++", "more than one board"),
        ("X+++O++++\nMoves: X2 O5", "different games"),
        ("=========\nno board here", "No board was found"),
        ("=========\nboard = X", "No board was found"),
    ],
)
def test_a_symbol_does_not_hide_another_fault(text, cause):
    assert cause in refusal("explain", text)


@pytest.mark.parametrize("free", ".+")
@pytest.mark.parametrize("ornament", ["=========", "+++++++++", "~~~", "=== My game! ==="])
def test_an_ornament_is_not_a_board(ornament, free):
    text = f"{ornament}\nX . .\n. O .\n. . .\n{ornament}".replace(".", free)
    assert Position.from_board(text) == Position.from_moves([0, 4])


def test_the_report_says_what_was_assumed():
    assert '"+" is read as a free cell.' in call("explain", "x+++o++++").stdout
    assert report("explain", "x+++o++++ O")["turn"] == "O"


def test_a_larger_board():
    rules = Rules(4, 3)
    position = Position.from_board("X+++\n++++\n+++O", rules=rules)
    assert position == Position.from_moves([0, 11], rules=rules)


@pytest.mark.parametrize("text", ["+++\n", "X+X\n", "X + X\n+ + +\n", "X | + | +\n---+---+---\n"])
def test_a_paste_waits_for_the_other_rows(text):
    with pytest.raises(UnfinishedError):
        read(text)
