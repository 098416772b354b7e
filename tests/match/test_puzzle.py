from itertools import islice, repeat
from random import Random

from tests.support import oracle
from tests.support.matches import say
from tictactoe.coach.puzzles import deal, find_puzzles
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.match.puzzle import Puzzle
from tictactoe.match.sitting import Sitting

PUZZLES = find_puzzles()


def shape(position):
    rows, forms = [oracle.board_of(position)[start : start + 3] for start in (0, 3, 6)], []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        forms += ["".join(rows), "".join(rows[::-1])]
    return min(forms)


def solve(match):
    while match.in_play:
        say(match, str(min(oracle.best(match.position)) + 1))


def streak(match):
    return {row.label: row.points for row in match.scoreboard}["Streak"]


def puzzle_with_a_streak(moves):
    match = Puzzle(Sitting(Numbering(), 1), repeat(parse_game(moves)))
    solve(match)
    say(match, "y")
    assert streak(match) == 1
    return match


def test_every_puzzle_is_as_long_as_it_says_and_most_moves_fail():
    for length, games in PUZZLES.items():
        match = Puzzle(Sitting(Numbering(), 1), deal(games, Random(1)))
        for _ in games:
            verdicts = oracle.judge(match.position).values()
            assert sum(digit != 2 for digit, _ in verdicts) > len(verdicts) / 2
            assert match.status.endswith(f"to move and win in {length}.")
            solve(match)
            assert match.status.startswith("You win!")
            assert len(match.game.moves) - len(match.start.moves) == 2 * length - 1
            say(match, "y")
        assert streak(match) == len(games)


def test_none_repeats_even_turned_until_all_have_been_seen():
    games = PUZZLES[2] + PUZZLES[3]
    shapes = [shape(game.position) for game in islice(deal(games, Random(1)), 2 * len(games))]
    assert len(set(shapes[: len(games)])) == len(set(shapes[len(games) :])) == len(games)


def test_a_wrong_move_gets_its_reason_and_another_try():
    match = puzzle_with_a_streak("2 9 8")
    assert say(match, "1").startswith("O1 loses because X then completes 2-5-8. Not that one.")
    assert (match.game, streak(match)) == (match.start, 0)


def test_a_slower_win_keeps_the_streak():
    match = puzzle_with_a_streak("5 2 8 1 9")
    assert "faster way" in say(match, "7")
    solve(match)
    assert streak(match) == 2


def test_help_ends_the_streak():
    for asking in ("hints", "why", "why 5", "skip"):
        match = puzzle_with_a_streak("2 9 8")
        assert "streak is over" in say(match, asking)
        assert streak(match) == 0
