import re
import typing
from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import FIVE, late_position
from tests.support.claims import check_reason
from tictactoe import Mark, Position, Rules
from tictactoe.coach import ideas
from tictactoe.coach.explanation import explain
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.wording import labelled_sentence, sentence, winning_idea
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.players.roster import find_player


def is_bare(reason):
    """A win or a loss that names a move, and gives no idea behind it."""
    shown = reason.point if reason.verdict.outcome == 0 else reason.missed or reason.point
    return isinstance(shown, ideas.Attack) and shown.idea == ideas.Builds(())


@pytest.mark.parametrize("first", Mark)
def test_every_claim_about_every_move_is_true(first):
    for position in oracle.unfinished(first):
        for cell in position.legal_moves:
            reason = reason_for(position, cell)
            check_reason(reason)
            assert len(labelled_sentence(reason, Numbering())) <= 160
            assert not is_bare(reason)


def test_every_kind_of_claim_is_checked_on_some_board():
    rng = Random(1)
    positions = (
        [late_position(FIVE, 7, rng) for _ in range(60)]
        + [late_position(Rules(4, 4), 8, rng) for _ in range(40)]
        + oracle.unfinished()[1::30]
    )
    reasons = [reason_for(each, cell) for each in positions for cell in each.legal_moves]
    for reason in reasons:
        check_reason(reason)
    assert {type(reason.point) for reason in reasons} == set(typing.get_args(ideas.Point))


def test_reasons_on_5x5_are_short_and_have_an_idea():
    rng, player, reasons = Random(1), find_player("hard", FIVE), []
    for _ in range(6):
        position = Position(rules=FIVE)
        while not position.is_over:
            reasons.append(reason_for(position, player.choose(position, rng)))
            position = position.play(reasons[-1].cell)
    assert max(len(labelled_sentence(reason, Numbering(FIVE))) for reason in reasons) <= 160
    assert sum(map(is_bare, reasons)) < len(reasons) / 10


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("1 2 3 4 6 7 8", "misses a win: 9 completes 3-6-9"),
        ("1 5 9 2", "makes a threat: X must block at 8, and so has no time to fork"),
        ("1 5", "is the only safe answer to a corner: every other cell loses"),
        ("1", "sets a trap: O loses unless O answers 5"),
        ("5 1", "is a safe answer to the centre. Playing 2, 4, 6 or 8 would lose"),
        ("3 1 5 2 7", "completes 3-5-7 and wins"),
        ("1 5 3 2 8", "blocks 2-5-8, where O was about to win"),
        ("5 2 1 9 4", "makes a fork: X threatens 6 and 7, and O can block only one"),
        ("5 2 1", "leads to a win: O must block at 9, and then X makes a fork at 7"),
        ("5 2 8", "misses a win: with 1 instead, O must block at 9, and then X makes a fork at 7"),
        ("1 2 5 3 4", "leads to a win, but a slower one: 9 completes 1-5-9"),
        ("1 4 2 5 9", "misses a win at 3, and loses: O then completes 4-5-6"),
        ("2 9 8 1", "misses a win at 5, and loses: X then completes 2-5-8"),
        ("1 5 2 4", "turns a tie into a loss: X then completes 1-2-3"),
        ("1 5 9 3 7 4", "blocks 1-4-7, but cannot save the game: X then completes 7-8-9"),
        ("O2 X5 O4 X1", "stops a fork: O would have played 1 and threatened 3 and 7"),
        ("1 2 3 5 8 4 6 9 7", "fills the board, so the game is a tie"),
    ],
)
def test_the_wording_of_the_last_move(moves, expected):
    game = parse_game(moves)
    assert (
        sentence(reason_for(game.positions[-2], game.moves[-1]), Numbering()) == f"It {expected}."
    )


def test_reasons_use_the_numbers_on_the_screen():
    reason = reason_for(parse_game("1 4 2 5").position, 2)
    assert sentence(reason, Numbering(numpad=True)) == "It completes 7-8-9 and wins."


@pytest.mark.parametrize("game", ["5", "5 2"])
def test_a_drawing_has_the_moves_in_the_same_order_before_and_after_the_move(game):
    why = explain(parse_game(game), 1, Numbering())
    assert [f"{mark}{cell + 1}" for mark, cell in why.drawing.moves] == ["O2", "X1", "O9", "X7"]
    assert set(why.drawing.lines) == {(Mark.X, (0, 3, 6)), (Mark.X, (2, 4, 6))}
    assert (why.drawing.game, why.better) == (parse_game(game), "Better: 1, 3, 7 or 9.")


def test_every_drawing_is_a_legal_game_with_open_lines_and_a_secret_is_kept():
    for position, moves in [*oracle.reachable().items()][::5]:
        before = Game.starting(Position(), moves)
        for cell in position.legal_moves:
            why, end = explain(before, cell, Numbering()), position
            for mark, each in why.drawing.moves:
                assert mark is end.turn
                end = end.play(each)
            assert why.drawing.moves[0][1] == cell
            assert all(
                position[each] is not mark.other
                for mark, line in why.drawing.lines
                for each in line
            )
            assert bool(why.better) == (cell not in oracle.best(position))
            hidden = explain(before.play(cell), cell, Numbering(), secret=position)
            assert not hidden.better
            assert not re.search(r"misses a win( at|:)|slower one:", hidden.sentence)
            if re.search(r"misses a win\.|slower one", hidden.sentence):
                assert hidden.drawing.lines == ()


@pytest.mark.parametrize(
    ("start", "moves", "idea"),
    [
        ("1 4 2 5", [2], "finish the line."),
        ("5 2 1 9", [6, 2, 3], "a fork at 7, which"),
        ("5 2", [0, 8, 6, 2, 3], "a threat that must be blocked, then a fork at 7"),
        ("2 9", [3, 7, 0, 2, 6], "a quiet move at 4, which makes no threat, then a fork at 1"),
    ],
)
def test_a_win_has_its_idea(start, moves, idea):
    game = Game.starting(parse_game(start).position, moves)
    assert winning_idea(game, Numbering()).startswith(f"The idea: {idea}")
