"""The star, and what the hints say when every cell loses."""

import re

import pytest

from tests.support import oracle
from tests.support.modes import captions, moves, new_play, point, say
from tests.support.slow import slow
from tests.support.words import check_plain
from tictactoe import Rules
from tictactoe.coach.five_rules import first_that_fits
from tictactoe.coach.star import Merit, find_star
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.verify.every_move import every_move

some_or_all = pytest.mark.parametrize("step", [25, slow(1)])


def with_hints(position, knows_rules=False):
    game = new_play(" ".join(str(cell + 1) for cell in oracle.reachable()[position]), hints=True)
    if knows_rules:
        game.session.begin_course()
    say(game)
    return game


def digits_in(text):
    return [int(digit) - 1 for digit in re.findall(r"\d", text)]


@some_or_all
def test_the_star_is_what_the_computer_would_choose(step):
    for position in oracle.unfinished()[::step]:
        assert "rules" not in " ".join(captions(with_hints(position)))
        game = with_hints(position, knows_rules=True)
        starred = game.view().page.hints.starred
        if any(digit for digit, _ in oracle.judge(position).values()):
            assert list(starred or position.legal_moves) == every_move(UNBEATABLE.choose, position)
        else:
            assert not starred
        assert not starred or set(starred) <= oracle.best(position)

        rule = first_that_fits(position)
        advised = rule.cells(position) if rule else []
        is_safe = all(oracle.judge(position)[cell][0] == 1 for cell in (*advised, *starred))
        differs = starred and advised and not set(advised) & set(starred)
        said = [words for words in captions(game) if "five rules" in words]
        assert [digits_in(words) for words in said] == ([advised] if differs and is_safe else [])


@some_or_all
def test_pointing_at_a_trap_says_what_it_is(step):
    traps = [each for each in oracle.unfinished() if find_star(each)]
    traps = [each for each in traps if find_star(each).merit is Merit.SETS_A_TRAP]
    assert traps
    for position in traps[::step]:
        for cell in find_star(position).cells:
            game = with_hints(position)
            point(game, cell)
            words = captions(game)[-1]
            check_plain(words.split("\n")[-1])
            word, cells = re.fullmatch(
                r"(?s).*a trap\..* loses (if|unless) it (.*)", words
            ).groups()
            board = position.play(cell)
            losing = {each for each, (digit, _) in oracle.judge(board).items() if digit == 0}
            assert losing
            assert set(digits_in(cells)) == (
                losing if word == "if" else {*board.legal_moves} - losing
            )


@some_or_all
def test_when_every_cell_loses_the_hints_name_the_move_that_lost(step):
    for position in oracle.unfinished()[::step]:
        said = captions(with_hints(position))
        is_lost = all(digit == 0 for digit, _ in oracle.judge(position).values())
        assert any("lost the game" in words for words in said) == is_lost
        if is_lost:
            played = oracle.reachable()[position]
            (cell,) = digits_in(re.fullmatch(r"Your move at \d lost the game\.", said[0])[0])
            before = position.from_moves(played[: played.index(cell)])
            assert oracle.judge(before)[cell][0] == 0
            assert cell not in oracle.best(before)


@pytest.mark.parametrize(
    ("keys", "advice", "presses"),
    [("2", "Press u to take it back.", 1), ("27", "Press u two times to take it back.", 2)],
)
def test_u_takes_the_losing_move_back(keys, advice, presses):
    game = new_play(first="computer", hints=True)
    say(game, *keys)
    assert captions(game)[1:] == ["Your move at 2 lost the game.", advice]
    say(game, *"u" * presses)
    assert moves(game) == "X1"


def test_a_game_that_was_lost_from_the_start():
    game = new_play(rules=Rules(4, 4, 3), first="computer", hints=True)
    say(game)
    assert captions(game)[1:] == ["This game was lost from the start."]
    assert not game.view().page.hints.starred


def test_on_a_larger_board_the_only_safe_cell_has_the_star():
    game = new_play("14 9 13", rules=Rules(5, 5), hints=True)
    say(game)
    assert (game.view().page.hints.starred, captions(game)[0]) == ([11], "★ keeps the tie.")
