from functools import cache

import pytest

from tests.contract.calling import call, refusal
from tests.support import oracle
from tests.support.modes import captions, moves, play_out, point, say, score, settle, start
from tictactoe import Position, Rules
from tictactoe.coach.game_wording import PERFECT, WHY_TIES
from tictactoe.game.notation import parse_game
from tictactoe.modes.commands import RESUME
from tictactoe.modes.computer_match import new_match, play_quietly
from tictactoe.modes.inputs import Chose, Picked, Pointed, Typed
from tictactoe.modes.session import Session
from tictactoe.modes.settings import WatchSettings
from tictactoe.modes.view import GameEnded

KINDS = ["corner", "side", "corner", "side", "centre", "side", "corner", "side", "corner"]


def new_watch(games=1, **options):
    return start(WatchSettings(games=games, **options))


def paused(steps, games=None, **options):
    game = new_watch(games, **options)
    game.handle(Typed("p"))
    say(game, *"s" * steps)
    return game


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


def test_against_anyone_else_it_still_sets_traps():
    assert {KINDS[cells[0]] for cells in games_played(20, o="hard")} == {"corner"}
    assert not any("perfect" in words for words in captions(paused(1, o="hard")))


@pytest.mark.slow
def test_the_count_goes_to_448_and_the_games_go_on():
    game = new_watch(games=450)
    settle(game)
    news = game.take_news()
    counts = [each.text for each in news if "perfect games" in getattr(each, "text", "")]
    assert counts[:447] == [f"{n} of the 448 perfect games. All ties." for n in range(1, 448)]
    assert all(words.startswith("You have seen all 448 perfect games.") for words in counts[447:])
    assert sum(isinstance(each, GameEnded) for each in news) == len(counts) == 450
    assert game.activity.farewell == "X wins: 0, O wins: 0, ties: 450"


def test_the_count_goes_on_after_the_menu():
    game = paused(12)
    for key in "msp":
        game.handle(Typed(key))
    assert captions(game)[-1] == "1 of the 448 perfect games. All ties."


@pytest.mark.parametrize("opening", ["1 5 9", "O5 X1", "2 5 4"])
def test_every_game_starts_from_the_position_given(opening):
    given = parse_game(opening)
    endings = perfect_endings(given.position)
    played = games_played(4 * len(endings), opening=given)
    assert {cells[: len(given.moves)] for cells in played} == {given.moves}
    assert {cells[len(given.moves) :] for cells in played} <= set(endings)


@pytest.mark.parametrize(
    ("flags", "words", "tally"),
    [
        ("--from 5", "perfect games from here. All ties.", "X wins: 0, O wins: 0, ties: 2"),
        ("--from 1 5 9", "", "X wins: 0, O wins: 0, ties: 2"),  # There is only one.
        ("--from 1 2", "", "X wins: 2, O wins: 0, ties: 0"),
        ("--from OX....... --turn O", "", "X wins: 0, O wins: 2, ties: 0"),
    ],
)
def test_watch_from(flags, words, tally):
    printed = call("watch", "--games", 2, *flags.split()).stdout
    assert words in printed
    assert ("perfect games" in printed) == bool(words)
    assert printed.endswith(f"{tally}\n")
    assert call("watch", "--games", 2, "--quiet", *flags.split()).stdout == f"{tally}\n"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--from 1 4 2 5 3", "that game is over"),
        ("--from 5 --starts O", "leave out --starts"),
        ("--turn O", "--turn goes with --from"),
    ],
)
def test_watch_from_refuses(flags, words):
    assert words in refusal("watch", *flags.split())


def test_the_menu_keeps_the_position_or_drops_it():
    game = paused(0, opening=parse_game("1 5"))
    say(game, "m")
    assert game.view().page.command_line.endswith('--from "X1 O5"')
    game.handle(Chose("From", "Empty"))
    assert "--from" not in game.view().page.command_line


def test_pause_and_step():
    game = new_watch()
    for key, moves_made in [("p", 0), ("s", 1), ("step", 2), ("p", 9)]:
        game.handle(Typed(key))
        settle(game)
        assert len(game.view().page.game.moves) == moves_made


def test_the_pace_can_go_to_nothing_and_back():
    game = new_watch()
    for keys, delay in [("+", 0.3), ("--", 1.2), ("+" * 20, 0), ("-" * 20, 10)]:
        for key in keys:
            game.handle(Typed(key))
        assert next(game.tasks()).delay == delay


def test_the_pause_key_says_what_it_will_do():
    game = new_watch()
    for typed, label in [("p", "resume"), ("pause", ""), ("s", "resume"), ("resume", "")]:
        game.handle(Typed(typed))
        assert game.view().keys.enter.label == label


def test_each_move_has_a_short_line_that_stays_until_the_next_game():
    game = new_watch(games=2)
    game.handle(Typed("p"))
    said = [say(game, "s") for _ in range(9)]
    log, played = game.view().page.log, moves(game).split()
    assert [line.split(".")[0] for line in log] == [f"{m[0]} plays {m[1]}" for m in played]
    assert max(map(len, log)) <= 34
    game.handle(Typed("p"))
    assert next(game.tasks()).delay > 7
    game.handle(Typed("p"))
    said += [say(game, "s"), game.view().page.log, say(game, "p")]
    assert said.pop(-2) == ()
    assert " ".join(said).count(WHY_TIES) == 1


def test_looking_pauses_the_game():
    for look in [Typed("w"), Typed("u"), Typed("why 1"), Pointed(0)]:
        game = paused(3)
        game.handle(Typed("p"))
        game.handle(look)
        settle(game)
        assert RESUME in game.view().keys.commands
        assert len(game.view().page.game.moves) in (2, 3)


def test_any_cell_can_be_pointed_at_and_asked_about():
    game = paused(1, opening=parse_game("1"))
    for cell, words in [(0, "That sets a trap."), (4, "That is the only safe"), (1, "That is a")]:
        point(game, cell)
        assert game.view().page.pointer == cell
        assert say(game, "w").startswith(words)
    say(game, "h")
    assert "The hints are for X's next move." in captions(game)
    assert "Cell 2 ties." in captions(game)
    say(game, "e")
    assert game.view().page.tree.chosen == 1


def test_stepping_back_into_the_game_before_and_on_again_counts_each_game_once():
    game = paused(0)
    seen = []
    for _ in range(23):
        seen.append((game.view().title, moves(game), game.view().page.log))
        say(game, "s")
    for moment in reversed(seen):
        say(game, "u")
        assert (game.view().title, moves(game), game.view().page.log) == moment
    assert say(game, "u") == "This is as far back as it goes."
    for moment in seen:
        assert (game.view().title, moves(game), game.view().page.log) == moment
        say(game, "s")
    assert score(game) == {"Ties": 2}
    assert captions(game)[-1] == "2 of the 448 perfect games. All ties."


def test_a_review_opens_on_the_game_that_is_shown_and_comes_back_paused():
    game = paused(3, opening=parse_game("1 5 9 3"))
    shown = moves(game)
    say(game, "s", "u", "r")
    assert game.view().page.status == "Move 4 of 7: O played 3."
    say(game, "d")
    assert (moves(game), game.view().keys.enter.label) == (shown, "resume")


@pytest.mark.parametrize("move", [Typed("3"), Picked(2)])
def test_taking_over_plays_on_against_the_other_sides_player(move):
    game = paused(0, opening=parse_game("1 5 9"), x="hard", o="easy")
    game.handle(move)
    settle(game)
    assert (game.view().title, moves(game)) == ("against Hard", "X1 O5 X9 O3 X7")
    say(game, "u")
    assert say(game, "u") == "You started from here, so there is no move to take back."
    play_out(game)
    say(game, "y")
    assert game.view().question == "Would you like to go first? (Y/N)"


def test_a_move_that_was_only_watched_is_not_called_yours():
    game = paused(0, opening=parse_game("1 5 9 3 7"))
    assert "O's move at 3 lost the game." in say(game, "8")
    say(game, "r")
    assert game.view().page.status == "Move 4 of 7: O played 3."
    say(game, "6")
    assert game.view().page.status == "Move 6 of 7: you played 8."


def test_taking_over_on_a_larger_board():
    game = paused(0, rules=Rules(4, 4), o="easy")
    say(game, "16")
    assert (game.view().title, moves(game).split()[0]) == ("against Easy", "X16")


def test_a_move_that_cannot_take_over_says_why():
    game = new_watch()
    game.handle(Typed("5"))
    assert game.take_news()[-1].text == "To take over, first press p to pause."
    assert "is taken by X" in say(paused(0, opening=parse_game("5")), "5")
    assert say(paused(9), "5") == "This game is over: press u to go back a move."


def test_quitting_leaves_the_board_that_is_shown():
    game = paused(4)
    say(game, "u")
    assert game.last_game().game == game.view().page.game


def test_filling_the_last_cell_of_a_watched_game_earns_no_praise():
    game = paused(8)
    (cell,) = game.view().page.game.position.legal_moves
    assert PERFECT not in say(game, str(cell + 1))
    assert game.view().page.status == "It's a tie."
