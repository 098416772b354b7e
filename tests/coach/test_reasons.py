import typing
from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import FIVE, late_position
from tests.support.claims import check_reason
from tests.support.slow import slow
from tictactoe import Mark, Outcome, Position, Rules
from tictactoe.coach import ideas
from tictactoe.coach.explanation import explain
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.players.roster import find_player


def is_bare(reason):
    """A win or a loss that names a move, and gives no idea behind it."""
    shown = (
        reason.point if reason.verdict.outcome is Outcome.LOSS else reason.missed or reason.point
    )
    return isinstance(shown, ideas.Attack) and shown.idea == ideas.Builds(())


@pytest.mark.parametrize("first", [Mark.O, slow(Mark.X)])
def test_every_claim_about_every_move_is_true(first):
    for position in oracle.unfinished(first):
        for cell in position.legal_moves:
            reason = reason_for(position, cell)
            check_reason(reason)
            assert not is_bare(reason)


@pytest.mark.slow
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


def test_an_idea_is_true_and_equals_only_its_own_kind():
    assert ideas.Holds()
    assert ideas.Holds() == ideas.Holds()
    assert ideas.Holds() != ideas.OnlySafeMove()
    assert ideas.Trap((1, 3)) != ideas.Safe((1, 3))


def test_reasons_on_5x5_have_an_idea():
    rng = Random(1)
    player = find_player("hard", FIVE)
    reasons = []
    for _ in range(6):
        position = Position(rules=FIVE)
        while not position.is_over:
            reasons.append(reason_for(position, player.choose(position, rng)))
            position = position.play(reasons[-1].cell)
    assert sum(map(is_bare, reasons)) < len(reasons) / 10


@pytest.mark.parametrize("game", ["5", "5 2"])
def test_a_drawing_has_the_same_moves_before_and_after_the_move(game):
    why = explain(parse_game(game), 1, Voice(Numbering()))
    drawn = [f"{move.mark}{move.cell + 1} {move.tag}" for move in why.drawing.moves]
    assert drawn == ["O2 ", "X1 threat", "O9 block", "X7 fork"]
    assert set(why.drawing.lines) == {(Mark.X, (0, 3, 6)), (Mark.X, (2, 4, 6))}
    assert (why.drawing.game, why.better) == (parse_game(game), "Better: 1, 3, 7 or 9.")


def test_every_drawing_is_a_legal_game_with_open_lines_and_the_sentences_own_tags():
    for position, moves in [*oracle.reachable().items()][::5]:
        before = Game.starting(Position(), moves)
        for cell in position.legal_moves:
            why = explain(before, cell, Voice(Numbering()))
            end = position
            for move in why.drawing.moves:
                assert move.mark is end.turn
                if move.tag:
                    assert move.tag in why.words
                    assert len(why.drawing.moves) > 1
                end = end.play(move.cell)
            assert why.drawing.moves[0].cell == cell
            assert all(
                position[each] is not mark.other
                for mark, line in why.drawing.lines
                for each in line
            )
            is_lost = not any(digit for digit, _ in oracle.judge(position).values())
            better = set() if is_lost or cell in oracle.best(position) else oracle.best(position)
            assert (set(why.drawing.better), bool(why.better)) == (better, bool(better))
            hidden = why.without_better()
            assert (hidden.better, hidden.drawing.better) == ("", ())
            digits = {each: digit for each, (digit, _) in oracle.judge(position).items()}
            if max(digits.values()) == 2 and digits[cell] > 0 and better:  # A missed win.
                assert why.drawing.lines == ()
