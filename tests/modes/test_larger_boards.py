from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import BOARDS, FIVE, board_name, late_position
from tests.support.claims import check_reason
from tests.support.modes import new_play, say
from tictactoe import Position, Rules, best_move, solver
from tictactoe.coach.reasons import reason_for
from tictactoe.modes.inputs import Typed
from tictactoe.modes.introduction import FIRST_PLAYER_WINS
from tictactoe.players.roster import find_player
from tictactoe.solver.cancellation import CancelledError, is_stale


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
@pytest.mark.slow
def test_the_computers_move_and_every_reason_are_right(rules):
    rng = Random(1)
    for _ in range(6):
        position = late_position(rules, 7, rng)
        assert best_move(position, rng=rng) in oracle.best(position)
        for cell in position.legal_moves:
            check_reason(reason_for(position, cell))


def self_play(rules, seed):
    position, rng, moves = Position(rules=rules), Random(seed), []
    while not position.is_over:
        moves.append(best_move(position, rng=rng))
        position = position.play(moves[-1])
    return position.winner, tuple(moves)


def test_self_play_ties_varies_and_does_not_depend_on_what_is_remembered():
    games = [self_play(FIVE, seed) for seed in range(10)]
    assert {winner for winner, _ in games} == {None}
    assert len(set(games)) == 10
    solver._prover.cache_clear()
    assert self_play(FIVE, 9) == games[9]


@pytest.mark.parametrize(
    ("rules", "opening", "is_said"),
    [(Rules(4, 4, 3), None, True), (Rules(4, 4, 3), "1", False), (Rules(4, 4), None, False)],
)
def test_a_first_player_win_is_announced(rules, opening, is_said):
    said = say(new_play(opening, rules=rules))
    assert f"The board is 4x4; {rules.line} in a row wins." in said
    assert (FIRST_PLAYER_WINS in said) == is_said


def test_3x3_gets_no_introduction():
    assert "board" not in say(new_play())


def test_a_person_can_beat_the_perfect_player_where_the_first_player_wins():
    game = new_play(rules=Rules(4, 4, 3))
    say(game, "y")
    while game.view().takes_move:
        say(game, str(best_move(game.view().page.game.position) + 1))
    assert game.view().page.status.startswith("You win!")


def test_hints_come_digits_first_and_never_hold_up_the_computer():
    game = new_play("13", rules=FIVE, hints=True)
    assert game.view().page.hints.digits == "?" * 12 + "0" + "?" * 12
    assert next(game.tasks()).key[2] in (6, 8, 16, 18)  # The likeliest cells come first.
    kinds = []
    while task := next(game.tasks(), None):
        kinds.append(task.key[0])
        task.run()
    assert kinds == ["digit"] * 24 + ["star"]
    game.handle(Typed("7"))
    assert [task.key[0] for task in game.tasks()] == ["move"]


def test_lookahead_can_be_cancelled():
    token = is_stale.set(lambda: True)
    with pytest.raises(CancelledError):
        find_player("lookahead:4", FIVE).choose(Position(rules=FIVE), Random())
    is_stale.reset(token)


def test_a_review_opened_before_the_lesson_is_known_goes_to_it():
    game = new_play("6 1 7 5 16", rules=Rules(4, 4, 3))
    say(game)
    game.handle(Typed("15"))
    next(game.tasks()).run()
    game.handle(Typed("r"))
    assert game.view().page.status.startswith("Move 7 of 7")
    say(game)
    assert game.view().page.status == "Move 6 of 7: you played 15."
