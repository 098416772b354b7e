from itertools import islice, repeat
from random import Random

import pytest

from tests.support import oracle
from tests.support.boards import BOARDS, FIVE, board_name
from tests.support.modes import captions, moves, position, say, score, settle, start
from tests.support.slow import slow
from tictactoe import Rules, analyze, best_move
from tictactoe.coach.puzzles import Puzzle, deal, find_puzzles, longest_puzzle
from tictactoe.game.notation import parse_game
from tictactoe.game.tactics import ordered_moves, threats, threats_made_by
from tictactoe.modes import puzzle_supply
from tictactoe.modes.inputs import Typed
from tictactoe.modes.settings import PuzzleSettings
from tictactoe.solver import best_moves


def new_puzzles(**options):
    return start(PuzzleSettings(**options))


def solve(game):
    """Returns how many moves it took."""
    count = 0
    settle(game)
    while game.view().takes_move:
        say(game, str(best_move(position(game), rng=Random(1)) + 1))
        count += 1
    assert game.view().page.status == "You win!"
    return count


def streak(game):
    return score(game).get("In a row", 0)


def length(game):
    settle(game)
    return int(game.view().page.status.split()[-2])


@pytest.fixture
def puzzle_with_a_streak(monkeypatch):
    def begin(opening, length):
        puzzles = repeat(Puzzle(parse_game(opening), length))
        monkeypatch.setattr(puzzle_supply, "deal", lambda *_: puzzles)
        game = new_puzzles()
        solve(game)
        say(game, "y")
        assert streak(game) == 1
        return game

    return begin


@pytest.mark.parametrize("win_in", [1, 2, 3])
def test_every_puzzle_is_as_long_as_it_says_and_most_moves_fail(win_in):
    game, count = new_puzzles(win_in=win_in), sum(each.length == win_in for each in find_puzzles())
    for _ in range(count):
        verdicts = oracle.judge(position(game)).values()
        assert sum(digit != 2 for digit, _ in verdicts) > len(verdicts) / 2
        assert length(game) == solve(game) == win_in
        say(game, "y")
    assert streak(game) == count > 0


def test_none_repeats_even_turned_until_all_have_been_seen():
    count = sum(each.length > 1 for each in find_puzzles())
    dealt = islice(deal(None, Random(1)), 2 * count)
    shapes = [min(oracle.forms(oracle.board_of(each.game.position))) for each in dealt]
    assert len(set(shapes[:count])) == len(set(shapes[count:])) == count


def test_a_wrong_move_is_refuted_on_the_board_and_tried_again(puzzle_with_a_streak):
    game = puzzle_with_a_streak("2 9 8", 3)
    assert "starts again from 0" in say(game, "1")
    assert captions(game)[1:] == ["If you play 1, the computer can win at 5."]
    say(game, "next")
    assert position(game).winner == "X"
    say(game, "next")
    assert (moves(game), streak(game), length(game)) == ("X2 O9 X8", 0, 3)


def test_a_slower_win_keeps_the_streak(puzzle_with_a_streak):
    game = puzzle_with_a_streak("5 2 8 1 9", 1)
    assert "faster way" in say(game, "7")
    solve(game)
    assert streak(game) == 2


@pytest.mark.parametrize("asking", ["why", "why 2", "why 9"])
def test_a_move_on_the_board_is_not_explained_and_asking_is_free(puzzle_with_a_streak, asking):
    game = puzzle_with_a_streak("2 9 8", 3)
    assert "only about a free cell" in say(game, asking)
    assert (streak(game), game.view().page.drawing) == (1, None)


@pytest.mark.parametrize("asking", ["hints", "why 5", "skip"])
def test_help_ends_the_streak(puzzle_with_a_streak, asking):
    game = puzzle_with_a_streak("2 9 8", 3)
    assert (game.view().page.status, captions(game)) == ("You are O. Win in 3 moves.", [])
    assert "starts again from 0" in say(game, asking)
    assert streak(game) == 0


@pytest.mark.parametrize(
    "rules", [slow(r) if r.size > 16 else r for r in BOARDS if r.width >= r.height], ids=board_name
)
def test_every_board_has_its_longest_puzzle(rules):
    game = new_puzzles(rules=rules, win_in=longest_puzzle(rules))
    assert length(game) == solve(game) == longest_puzzle(rules)


@pytest.mark.parametrize("win_in", [3, 4, 5])
def test_a_made_puzzle_has_few_solutions_and_is_not_obvious(win_in):
    game, seen = new_puzzles(rules=FIVE, win_in=win_in), set()
    for _ in range(3):
        settle(game)
        first = position(game)
        seen.add(first)
        assert FIVE.size - len(first.legal_moves) >= 6
        solutions = [cell for cell, each in analyze(first).items() if each == (2, 2 * win_in - 1)]
        assert solutions == best_moves(first)
        assert 1 <= len(solutions) <= 2
        tempting = [
            cell for cell in ordered_moves(first) if threats_made_by(first, first.turn, cell)
        ]
        assert not set(tempting[:1]) & set(solutions)
        solve(game)
        mine = game.view().page.game.positions[-2 * win_in + 1 : -1 : 2]
        assert win_in < 4 or any(not threats(after, first.turn) for after in mine)
        say(game, "y")
    assert len(seen) == 3


def test_they_get_harder_with_the_streak_and_easier_after_a_miss():
    game, lengths = new_puzzles(rules=FIVE), []
    for is_solved in (True, True, False, True, False, False, False):
        lengths.append(length(game))
        if is_solved:
            solve(game)
        say(game, "y" if is_solved else "skip")
    assert lengths == [2, 3, 4, 3, 4, 3, 2]


def test_the_next_puzzle_is_made_meanwhile_and_is_the_same_either_way():
    eager, lazy = (new_puzzles(rules=Rules(5, 4), win_in=4) for _ in range(2))
    settle(eager)
    while task := next((each for each in lazy.tasks() if not each.is_extra), None):
        task.run()
    for game in (eager, lazy):
        game.handle(Typed("skip"))
    assert (eager.view().takes_move, lazy.view().takes_move) == (True, False)
    settle(lazy)
    assert moves(eager) == moves(lazy)


def test_a_solved_puzzle_names_its_idea():
    game = new_puzzles(win_in=2)
    while game.view().takes_move:
        said = say(game, str(best_move(position(game)) + 1))
    assert said.endswith("made two threats at once.")
