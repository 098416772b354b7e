from functools import cache

import pytest

from tests.support import oracle
from tictactoe import Position
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.modes.computer_match import new_match, play_quietly
from tictactoe.modes.session import Session
from tictactoe.modes.settings import WatchSettings
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.players.variety import GamesSeen
from tictactoe.verify.record import Seat
from tictactoe.verify.strategies import check_built_in

KINDS = ["corner", "side", "corner", "side", "centre", "side", "corner", "side", "corner"]


def games_played(count, seed=1, **options):
    match = new_match(Session(seed), WatchSettings(**options))
    played = []
    for _ in range(count):
        play_quietly(match)
        played.append(match.game.moves)
    return played


def shape(cells):
    """The same for a game and for all its turned and mirrored forms."""
    return min(oracle.forms("".join(str(cells.index(cell)) for cell in range(9))))


@cache
def perfect_endings(position):
    if position.is_over:
        return [()]
    best = oracle.best(position)
    return [(cell, *rest) for cell in best for rest in perfect_endings(position.play(cell))]


def test_every_perfect_game_comes_once_before_any_comes_again():
    perfect = {shape(cells) for cells in perfect_endings(Position())}
    shapes = [shape(cells) for cells in games_played(2 * 448)]
    assert len(perfect) == 448
    assert set(shapes[:448]) == set(shapes[448:]) == perfect


def test_the_first_three_games_open_in_three_ways_and_a_seed_repeats_them():
    runs = [games_played(3, seed) for seed in range(12)]
    openings = [tuple(KINDS[cells[0]] for cells in run) for run in runs]
    assert all(sorted(each) == ["centre", "corner", "side"] for each in openings)
    assert len(set(openings)) > 2
    assert games_played(3, seed=0) == runs[0]


@pytest.mark.parametrize("opening", ["1 5 9", "O5 X1", "2 5 4"])
def test_every_game_starts_from_the_position_given(opening):
    given = parse_game(opening)
    endings = perfect_endings(given.position)
    played = games_played(4 * len(endings), opening=given)
    assert {cells[: len(given.moves)] for cells in played} == {given.moves}
    assert {cells[len(given.moves) :] for cells in played} <= set(endings)


def test_against_anyone_else_it_still_sets_traps():
    assert {KINDS[cells[0]] for cells in games_played(20, o="hard")} == {"corner"}


def test_a_game_and_its_mirror_image_count_as_one_and_a_win_is_noticed():
    seen = GamesSeen(Position())
    tie, mirrored, won = (parse_game(each) for each in ("513746829", "531964827", "14253"))
    for game, different, are_all_ties in [(tie, 1, True), (mirrored, 1, True), (won, 2, False)]:
        seen.add(game.moves, game.position)
        assert (seen.total, seen.different, seen.are_all_ties) == (448, different, are_all_ties)


def test_the_proof_covers_every_move_of_every_game_against_itself():
    proved = check_built_in(UNBEATABLE, list(Seat), on_position=lambda: None).answers
    for cells in games_played(448):
        for position, cell in Game.starting(Position(), cells).turns():
            assert cell in proved[position]


def test_a_move_that_is_asked_for_and_dropped_changes_no_game():
    match = new_match(Session(1), WatchSettings())
    while not match.position.is_over:
        match.ask_computer()()
        match.play(match.ask_computer()())
    assert [match.game.moves] == games_played(1)
