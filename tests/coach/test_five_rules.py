from functools import cache

import pytest

from tests.contract.calling import call
from tests.support import oracle
from tests.support.boards import FIVE
from tests.support.program import ROOT
from tests.support.words import check_plain
from tictactoe import Mark, Position
from tictactoe.coach.five_rules import FIVE_RULES, first_that_fits, saving_rule
from tictactoe.game.notation import parse_game


@pytest.mark.parametrize("first", Mark)
def test_they_never_lose_however_each_free_choice_is_made(first):
    @cache
    def winners(position):
        if position.is_over:
            return {position.winner}
        rule = first_that_fits(position) if position.turn is Mark.O else None
        cells = rule.cells(position) if rule else position.legal_moves
        return set().union(*(winners(position.play(cell)) for cell in cells))

    assert winners(Position(first=first)) == {Mark.O, None}


def test_they_would_have_saved_5760_of_the_5920_losing_moves():
    saved = 0
    not_saved = 0
    for position in oracle.unfinished():
        digits = {cell: digit for cell, (digit, _) in oracle.judge(position).items()}
        safe = {cell for cell in digits if digits[cell] > 0}
        for cell in position.legal_moves:
            rule = saving_rule(position, cell)
            if cell in safe or not safe:  # It is not this move that loses the game.
                assert rule is None
            elif rule:
                assert set(rule.cells(position)) <= safe
                saved += 1
            else:
                not_saved += 1
    assert (saved, not_saved) == (5_760, 160)


def test_no_rule_is_named_on_a_larger_board():
    game = parse_game("1 13 2 7 3 25", FIVE)
    assert saving_rule(game.positions[-2], game.moves[-1]) is None


def test_the_docs_give_them_in_the_same_plain_words():
    page = " ".join((ROOT / "docs" / "players.md").read_text(encoding="utf-8").split())
    for rule in FIVE_RULES:
        check_plain(rule.words)
        assert f"**{rule.title.partition(': ')[2]}.** {rule.words}" in page


def test_a_printed_review_names_the_rule_for_each_losing_move():
    lines = call("review", "5 2 8 1 9 4 7").stdout.splitlines()
    assert [line for line in lines if line.startswith("Rule")] == [
        "Rule 5: Corner. It would have saved move 2.",
        "Rule 2: Block. It would have saved move 5.",
        "Rule 1: Win. It would have saved move 6.",
    ]
