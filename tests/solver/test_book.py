from itertools import permutations
from random import Random

import pytest

from scripts import make_book
from tests.contract.calling import refusal
from tests.support import oracle
from tests.support.boards import FIVE, SIX, board_name
from tictactoe import Mark, Outcome, Position, Rules, analyze, assess, best_move, solver
from tictactoe.game.position import bitboards
from tictactoe.solver import book
from tictactoe.solver.bitboard import DRAW
from tictactoe.solver.proof import Prover

BOARDS = [*book.BOARDS, Rules(4, 5), Rules(4, 6), Rules(5, 6)]


@pytest.fixture
def without_search(monkeypatch):
    monkeypatch.setattr(Prover, "_lines", lambda *_: pytest.fail("it searched"))


def every_opening(rules, lengths):
    return (moves for length in lengths for moves in permutations(range(rules.size), length))


def test_it_has_just_the_openings_that_the_script_makes():
    assert list(book._entries()) == [book.name_of(*each) for each in make_book.openings()]


@pytest.mark.parametrize("rules", book.BOARDS, ids=board_name)
def test_every_entry_agrees_with_those_that_follow_from_it(rules):
    def row(moves):
        """For these very moves, which need not be in their standard form."""
        cells = [cell for cell in range(rules.size) if cell not in moves]
        forms = {cell: book.standard_form(rules, [*moves, cell]) for cell in cells}
        return {
            cell: int(book._entries()[book.name_of(rules, before)].split()[last])
            for cell, (*before, last) in forms.items()
        }

    rows = {moves: row(moves) for moves in every_opening(rules, range(3))}
    for moves, numbers in rows.items():
        if len(moves) == 2:  # The first and the third move may change places.
            assert all(numbers[cell] == rows[cell, moves[1]][moves[0]] for cell in numbers)
        if moves:
            best = max(numbers.values(), key=lambda plies: 1 / plies if plies else 0)
            if best > 0:  # A win for one side is a loss for the other, and one ply longer.
                expected = -(best + 1)
            elif best < 0:
                expected = abs(best) + 1
            else:
                expected = 0
            assert rows[moves[:-1]][moves[-1]] == expected, moves


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
@pytest.mark.slow
def test_a_seeded_sample_agrees_with_the_search(rules):
    rng, with_book, search = Random(1), book.prover_for(rules), Prover(rules)
    # Near the middle the search is quick.
    middle = sorted(range(rules.size), key=lambda cell: -sum(cell in line for line in rules.lines))
    for length in (1, 2, 2):
        position = Position.from_moves(rng.sample(middle[:8], length), rules=rules)
        for cell in rng.sample(position.legal_moves, 2):
            move = *bitboards(position), 1 << cell
            assert with_book.move_value(*move) == search.move_value(*move)
            assert with_book.is_best(*move) == search.is_best(*move)
            if search.move_value(*move) != DRAW:
                plies = search.move_plies(*move)
                assert with_book.move_plies(*move) == plies
                for moves in (max(1, (plies - 1) // 2), (plies + 1) // 2):
                    assert with_book.wins(*move, moves) == search.wins(*move, moves)
                    assert with_book.loses(*move, moves) == search.loses(*move, moves)
                    assert with_book.can_win(*move[:2], moves) == search.can_win(*move[:2], moves)


@pytest.mark.slow
@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_a_seeded_sample_of_openings_on_the_edge_agrees_with_the_search(rules):
    rng, with_book, search = Random(1), book.prover_for(rules), Prover(rules)
    places = {cell: divmod(cell, rules.width) for cell in range(rules.size)}
    edge = [
        cell
        for cell, (row, column) in places.items()
        if row in (0, rules.height - 1) or column in (0, rules.width - 1)
    ]
    for length in (1, 2):
        *moves, last = rng.sample(edge, length + 1)
        move = *bitboards(Position.from_moves(moves, rules=rules)), 1 << last
        assert with_book.move_value(*move) == search.move_value(*move)
        if search.move_value(*move) != DRAW:
            assert with_book.move_plies(*move) == search.move_plies(*move)


def test_openings_that_were_solved_without_the_book_agree(without_search):
    checked = 0
    for line in oracle.rows_of("openings.tsv"):
        board, length, written_moves, digits, plies, *_ = line.split("\t")
        rules = Rules(*map(int, board.split("x")), int(length))
        moves = [int(move) for move in written_moves.split()]
        if rules in BOARDS and len(moves) <= book.MOST_MARKS:
            position = Position.from_moves(moves, rules=rules)
            assert assess(position) == digits, line
            if len(plies.split()) == rules.size:
                expected = [int(plies.split()[cell]) or None for cell in position.legal_moves]
                assert [verdict.plies for verdict in analyze(position).values()] == expected, line
            checked += 1
    assert checked


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_no_opening_needs_the_search_whoever_starts(rules, without_search):
    rng = Random(1)
    for moves in [(), *rng.sample(list(every_opening(rules, (1, 2))), 10)]:
        by_x, by_o = (Position.from_moves(moves, first=first, rules=rules) for first in Mark)
        verdicts = analyze(by_x)
        assert analyze(by_o) == verdicts
        assert verdicts[best_move(by_o, rng=rng)] == max(verdicts.values(), key=oracle.merit)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace(b"+", b"-", 1),
        lambda text: text[:-300],
        lambda text: text + b"\xff",
        lambda text: b"",
    ],
)
def test_a_damaged_book_is_an_error(tmp_path, monkeypatch, damage):
    (tmp_path / "book.txt").write_bytes(damage(book.PATH.read_bytes()))
    monkeypatch.setattr(book, "PATH", tmp_path / "book.txt")
    book._entries.cache_clear()
    assert solver.best_outcome(Position(rules=Rules(4, 4))) is Outcome.DRAW  # It needs no book.
    with pytest.raises(OSError, match=r"opening book .* is damaged"):
        assess(Position(rules=SIX))
    assert "is damaged" in refusal("explain", "--board", "5x5")


def test_a_missing_book_gets_the_same_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(book, "PATH", tmp_path / "book.txt")
    book._entries.cache_clear()
    assert "missing: install tictactoe again" in refusal("explain", "--board", "5x5")


def test_windows_line_ends_are_no_damage(tmp_path, monkeypatch):
    expected = assess(Position.from_moves([12], rules=FIVE))
    (tmp_path / "book.txt").write_text(book.PATH.read_text(), newline="\r\n")
    monkeypatch.setattr(book, "PATH", tmp_path / "book.txt")
    book._entries.cache_clear()
    assert assess(Position.from_moves([12], rules=FIVE)) == expected
