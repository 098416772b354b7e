"""A student's minimax, with one planted bug at a time. It shares no code with the diagnosis."""

from functools import cache
from itertools import product
from math import inf
from random import Random

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.slow import slow
from tictactoe import Rules
from tictactoe.game.notation import Numbering
from tictactoe.players import Player
from tictactoe.players.roster import find_player
from tictactoe.verify.diagnosis import diagnose
from tictactoe.verify.record import Seat
from tictactoe.verify.slips import LIKES_LOSING
from tictactoe.verify.strategies import check_built_in

LINES = oracle.lines()


def any_of(name, choices):
    return Player(name, lambda position, rng: rng.choice(list(choices(position))))


def bot(
    forgets=(),
    depth=9,
    sign=1,
    draw=0,
    tie_first=False,
    inside=(max, min),
    starts=(-inf, inf),
    first_turn=False,
    pick=max,
    only_as="XO",
    hurry=1,
):
    lines = set(LINES) - set(forgets)

    @cache
    def value(board, me, is_max, made):
        if tie_first and "." not in board:
            return draw
        for a, b, c in lines:
            if board[a] == board[b] == board[c] != ".":
                return sign * (10 - hurry * made) * (1 if board[a] == me else -1)
        if "." not in board or made == depth:
            return draw
        mark = me if is_max else oracle.OTHER[me]
        later = (oracle.put(board, cell, mark) for cell in oracle.free(board))
        values = [value(each, me, not is_max, made + 1) for each in later]
        return inside[not is_max](starts[not is_max], *values)

    def choices(position):
        board, me = oracle.board_of(position), str(position.turn)
        if me not in only_as:
            return [min(oracle.best(position))]
        scores = {c: value(oracle.put(board, c, me), me, first_turn, 1) for c in oracle.free(board)}
        return [pick(list(scores), key=scores.get)]

    return any_of("planted", choices)


def cause(player, seats=Seat):
    return diagnose(check_built_in(player, seats, lambda: None))


@pytest.mark.parametrize("seats", [slow(Seat), [Seat.SECOND]], ids=["both", "second"])
@pytest.mark.parametrize(
    ("bug", "expected"),
    [
        ({"pick": lambda cells, key: cells[0]}, "takes the first free cell"),
        slow({"pick": lambda cells, key: cells[-1]}, "takes the last free cell"),
        ({"pick": min}, "swapped where the move is chosen"),
        ({"sign": -1}, "the signs of a win and a loss are swapped"),
        ({"inside": (min, max)}, "max and min are swapped inside the search"),
        slow(
            {"inside": (min, max), "starts": (inf, -inf)},
            "max and min are swapped inside the search",
        ),
        slow({"inside": (max, max), "starts": (-inf, -inf)}, "takes the max on both sides' turns"),
        ({"tie_first": True}, "a full board is called a tie before the winner is looked for"),
        ({"first_turn": True}, "the computer moves twice"),
        slow({"draw": -10, "hurry": 0}, "a tie and a loss get the same score"),
        ({"draw": 20, "hurry": 0}, "a tie scores more than a win"),
        slow({"draw": -20}, "a tie scores less than a loss"),
        slow({"depth": 1}, "never looks at the other side's reply"),
        ({"depth": 2}, "does not see a fork coming"),
        ({"forgets": [(0, 4, 8), (2, 4, 6)]}, "leaves out 1-5-9 and 3-5-7"),
    ],
)
@pytest.mark.slow
def test_a_planted_bug_is_named(bug, expected, seats):
    assert expected in cause(bot(**bug), seats)


@pytest.mark.parametrize("line", [LINES[0], *map(slow, LINES[1:])])
def test_a_forgotten_line_is_named(line):
    assert cause(bot(forgets=[line])).endswith(f"leaves out {Numbering().line(line)}")


@pytest.mark.parametrize("mark", [slow("X"), "O"])
def test_a_slip_in_the_part_for_one_mark(mark):
    assert cause(bot(pick=min, only_as=mark)).startswith(f"when it plays {mark}, max and min")


def scoring(win, tie, loss, which):
    """A minimax that is right in all but its three scores. It takes `which` of its best moves."""

    @cache
    def value(board, me, mark):
        if winners := {board[a] for a, b, c in LINES if board[a] == board[b] == board[c] != "."}:
            return win if me in winners else loss
        later = [oracle.put(board, cell, mark) for cell in oracle.free(board)]
        values = [value(each, me, oracle.OTHER[mark]) for each in later]
        return (max if mark == me else min)(values, default=tie)

    def choices(position):
        board, me = oracle.board_of(position), str(position.turn)
        free = oracle.free(board)
        scores = {cell: value(oracle.put(board, cell, me), me, oracle.OTHER[me]) for cell in free}
        return [cell for cell in free if scores[cell] == max(scores.values())][which]

    return any_of("scoring", choices)


ORDERS = [each for each in product(range(3), repeat=3) if set(each) == set(range(max(each) + 1))]


@pytest.mark.parametrize("which", [slice(1), slice(None)], ids=["first", "any"])
@pytest.mark.parametrize(("win", "tie", "loss"), ORDERS)
@pytest.mark.slow
def test_what_it_says_of_the_scores_is_true_in_whatever_order_they_are(win, tie, loss, which):
    facts = {
        None: True,
        "a tie and a win get the same score": tie == win,
        "a tie and a loss get the same score": tie == loss,
        "a tie scores more than a win": tie > win,
        "a tie scores less than a loss": tie < loss,
        LIKES_LOSING: loss > win,
        "it takes the first free cell, whatever its score": win == tie == loss,
    }
    assert facts[cause(scoring(win, tie, loss, which), [Seat.SECOND])]


def careless(position):
    """It is perfect, but for the few positions in which it does not block 1-2-3."""
    board = oracle.board_of(position)
    is_careless = board[:3] == f"{position.turn.other * 2}." and board.count(".") == 6
    return [position.legal_moves[-1] if is_careless else min(oracle.best(position))]


def fixed_order(seed):
    order = Random(seed).sample(range(9), 9)
    return any_of("order", lambda position: [min(position.legal_moves, key=order.index)])


@pytest.mark.parametrize(
    "player",
    [
        any_of("careless", careless),
        *map(fixed_order, range(4)),
        find_player("random", Rules()),
    ],
)
@pytest.mark.slow
def test_it_says_nothing_if_no_slip_explains_every_move(player):
    record = check_built_in(player, Seat, lambda: None)
    assert record.mistakes()
    assert diagnose(record) is None


@pytest.mark.slow
def test_the_minimax_with_no_planted_bug_makes_no_mistake():
    record = check_built_in(bot(), Seat, lambda: None)
    assert record.mistakes() == []
    assert diagnose(record) is None


@pytest.mark.slow
def test_the_cause_comes_first_and_one_bad_seat_is_named():
    printed = " ".join(call("verify", "lookahead:4").stdout.split())
    assert printed.index("The likely cause") < printed.index("Every choice")
    assert "when it moves second. To test the other seat: --seat first" in printed
    assert "--seat" not in call("verify", "blocker").stdout
