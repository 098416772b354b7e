import weakref
from itertools import combinations, count
from math import inf
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import oracle
from tests.support.boards import BOARDS, FIVE, SIX, board_name, late_position
from tests.support.slow import large_ones_slow
from tictactoe import Outcome, Position, Rules, analyze, assess, solver
from tictactoe.game.position import bitboards
from tictactoe.solver import best_moves, best_outcome, book
from tictactoe.solver.bitboard import DRAW, LOSS, WIN, BitboardSolver
from tictactoe.solver.cancellation import CancelledError, is_stale
from tictactoe.solver.proof import Prover
from tictactoe.solver.proof.pairing import paired_cells
from tictactoe.solver.proof.search import EVERYWHERE, Search


@pytest.fixture(autouse=True)
def without_the_book(monkeypatch):
    monkeypatch.setattr(book, "BOARDS", [])
    solver._prover.cache_clear()
    yield
    solver._prover.cache_clear()


def answers(engine, position):
    mine, theirs = bitboards(position)
    value = engine.value(mine, theirs)
    moves = [
        (engine.move_value(mine, theirs, 1 << cell), engine.is_best(mine, theirs, 1 << cell))
        for cell in position.legal_moves
    ]
    return value, value != DRAW and engine.plies_left(mine, theirs), moves


def test_it_agrees_with_the_bitboard_solver_on_every_3x3_position():
    prover, plain = Prover(Rules()), BitboardSolver(Rules())
    for position in oracle.reachable():
        assert answers(prover, position) == answers(plain, position), position


@pytest.mark.parametrize("rules", large_ones_slow(BOARDS), ids=board_name)
@settings(max_examples=6)
@given(seed=st.integers(), free_cells=st.integers(5, 8))
def test_late_positions_of_every_board(rules, seed, free_cells):
    position = late_position(rules, free_cells, Random(seed))
    assert analyze(position) == oracle.judge(position)
    assert set(best_moves(position)) == oracle.best(position)


@pytest.mark.parametrize("rules", [Rules(4, 4, 3), Rules(5, 4), FIVE, SIX], ids=board_name)
@pytest.mark.slow
def test_a_proof_stands_when_the_failing_side_is_given_a_cell_outside_its_zone(rules):
    search = Search(rules)
    judge = Prover(rules)
    rng = Random(1)
    seen = set()
    for _ in range(150):
        position = late_position(rules, rng.randint(9, 13), rng)
        mine, theirs = bitboards(position)
        own, other, free = judge._lines(mine, theirs)
        for moves in (1, 2, 3, inf):
            proofs = {
                WIN: search.attack(own, other, free, moves),
                LOSS: search.defend(other, own, free, moves),
            }
            for value, (is_proved, zone) in proofs.items():
                have_i_failed = is_proved if value == LOSS else not is_proved
                gifts = [1 << cell for cell in position.legal_moves if not zone >> cell & 1]
                for gift in gifts:
                    helped = (mine | gift, theirs) if have_i_failed else (mine, theirs | gift)
                    assert not any(map(rules.has_line, helped))
                    holds = judge.value(*helped) == value and judge.plies_left(*helped) <= 2 * moves
                    assert holds == is_proved, (position, moves)
                    seen.add((value, is_proved))
    assert seen == {(WIN, True), (WIN, False), (LOSS, True), (LOSS, False)}


@pytest.mark.parametrize("line", oracle.rows_of("six.tsv"))
@pytest.mark.slow
def test_boards_with_a_side_of_six(line):
    check_distances(*line.split("\t"))


def check_distances(board, length, moves, digits, plies):
    """The expected values were computed by a plain alpha-beta search, written in C."""
    rules = Rules(*map(int, board.split("x")), int(length))
    position = Position.from_moves(map(int, moves.split()), rules=rules)
    found = {cell: verdict.plies or 0 for cell, verdict in analyze(position).items()}
    assert assess(position) == digits, moves
    assert [found.get(cell, 0) for cell in range(rules.size)] == list(map(int, plies.split())), (
        moves
    )


@given(st.lists(st.integers(1, 255), max_size=5))
def test_a_pairing_is_found_exactly_when_halls_condition_holds(groups):
    def has_room(cells):
        return all(
            sum(any(group & cells & 1 << cell for group in some) for cell in range(8)) >= 2 * size
            for size in range(1, len(groups) + 1)
            for some in combinations(groups, size)
        )

    paired = paired_cells(groups)
    assert (paired is not None) == has_room(255)
    assert paired is None or (has_room(paired) and paired.bit_count() == 2 * len(groups))


def test_assessments_that_openspiel_computed():
    for line in oracle.rows_of("larger.tsv"):
        board, length, moves, expected = line.split("\t")
        rules = Rules(*map(int, board.split("x")), int(length))
        assert assess(Position.from_moves(map(int, moves.split()), rules=rules)) == expected, line


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ((4, 3, 3), Outcome.WIN),
        ((4, 4, 3), Outcome.WIN),
        ((4, 4, 4), Outcome.DRAW),
        ((5, 4, 4), Outcome.DRAW),
        ((5, 5, 4), Outcome.DRAW),
        ((6, 5, 4), Outcome.WIN),
        ((6, 6, 4), Outcome.WIN),
        ((6, 6, 5), Outcome.DRAW),
    ],
)
def test_known_values(shape, expected):
    assert best_outcome(Position(rules=Rules(*shape))) is expected


@pytest.mark.parametrize(
    ("opening", "holding"), [(12, [6, 8, 16, 18]), (6, [12]), (0, list(range(1, 25)))]
)
def test_known_replies_on_5x5(opening, holding):
    digits = assess(Position.from_moves([opening], rules=FIVE))
    assert digits == "".join("1" if cell in holding else "0" for cell in range(25))


@pytest.mark.slow
def test_a_full_table_changes_no_answer(monkeypatch):
    position = Position.from_moves([12], rules=FIVE)
    roomy = Prover(FIVE)
    expected = answers(roomy, position)
    monkeypatch.setattr("tictactoe.solver.proof.search.MAX_ENTRIES", 20)
    cramped = Prover(FIVE)
    assert answers(cramped, position) == expected
    assert len(cramped.search.table) <= 2 * 20 < len(roomy.search.table)


def test_only_the_latest_larger_board_keeps_its_table():
    kept = weakref.ref(solver._prover(FIVE).search.table)
    assess(Position())
    assert kept() is not None
    assess(Position(rules=Rules(4, 4)))
    assert kept() is None


@pytest.mark.slow
def test_a_cancelled_search_stops_and_leaves_nothing_false_behind():
    position, prover = Position.from_moves([7], rules=FIVE), Prover(FIVE)
    checks = count()
    token = is_stale.set(lambda: next(checks) >= 50)
    with pytest.raises(CancelledError):
        answers(prover, position)
    is_stale.reset(token)
    assert next(checks) == 51
    assert answers(prover, position) == answers(Prover(FIVE), position)


@pytest.mark.parametrize("rules", [Rules(4, 4, 3), FIVE, Rules(6, 5, 5)], ids=board_name)
@pytest.mark.slow
def test_only_dead_cells_and_cells_that_another_makes_needless_go_untried(rules, monkeypatch):
    """Dropping a cell that is only in the other side's lines seldom changes an answer."""
    prover = Prover(rules)
    search = prover.search
    rng = Random(1)
    skipped = 0
    monkeypatch.setattr("tictactoe.solver.proof.search.paired_cells", lambda *_: None)
    for _ in range(100):
        position = late_position(rules, rng.randint(8, 12), rng)
        mine, theirs = bitboards(position)
        own, other, free = prover._lines(mine, theirs)
        live = [line for line in rules.line_bitboards if not (line & mine and line & theirs)]
        lines_of = {}
        for cell in position.legal_moves:
            lines_of[1 << cell] = {line for line in live if line >> cell & 1}
        alive = {bit for bit in lines_of if lines_of[bit]}

        # Every move is refuted, with a zone that rules out no other move.
        search.defend = Mock(return_value=(False, EVERYWHERE))
        search.attack = Mock(return_value=(True, EVERYWHERE))

        search._try_attacks(own, other, free, inf)
        attacks = cells_tried(search.defend, free)
        assert attacks <= alive
        for bit in alive:
            assert any(lines_of[bit] <= lines_of[tried] for tried in attacks)
        skipped += len(alive - attacks)

        search._try_defences(other, own, free, inf, 0)
        assert cells_tried(search.attack, free) == (alive if other else set())
    assert skipped


def cells_tried(reply, free):
    """The bit that was no longer free, in each call of the mock `reply`."""
    tried = set()
    for call in reply.call_args_list:
        _attacker, _defender, still_free, *_ = call.args
        tried.add(free ^ still_free)
    return tried
