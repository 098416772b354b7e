import re

import pytest

from tests.contract.calling import call, refusal, report
from tests.support.frames import draw, panel_words
from tests.support.modes import (
    captions,
    moves,
    new_play,
    play_out,
    point,
    say,
    score,
    settle,
    start,
)
from tictactoe import Rules
from tictactoe.coach.game_wording import PERFECT
from tictactoe.game.notation import parse_game
from tictactoe.modes.commands import RESUME
from tictactoe.modes.inputs import Chose, Picked, Pointed, Typed
from tictactoe.modes.settings import WatchSettings
from tictactoe.modes.view import GameEnded
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.ui.screen.controls import Controls
from tictactoe.ui.screen.state import ScreenState


def new_watch(games=1, **options):
    return start(WatchSettings(games=games, **options))


def paused(steps, games=None, **options):
    game = new_watch(games, **options)
    game.handle(Typed("p"))
    say(game, *"s" * steps)
    return game


def test_only_games_against_itself_are_counted():
    assert not any("perfect" in words for words in captions(paused(9, o="minimax")))


@pytest.mark.slow
def test_the_count_goes_to_448_and_the_games_go_on():
    game = new_watch(games=450)
    settle(game)
    events = game.take_events()
    counts = [each.text for each in events if "perfect games" in getattr(each, "text", "")]
    assert counts[0] == "1 of the 448 perfect games.\nTurned and mirrored games count as one."
    assert counts[1:447] == [f"{n} of the 448 perfect games. All ties." for n in range(2, 448)]
    assert all(words.startswith("You have seen all 448 perfect games.") for words in counts[447:])
    assert sum(isinstance(each, GameEnded) for each in events) == len(counts) == 450
    assert game.activity.farewell == "X wins: 0, O wins: 0, ties: 450"


def test_the_count_goes_on_after_the_menu():
    game = paused(12)
    for key in "msp":
        game.handle(Typed(key))
    say(game, *"s" * 9)
    assert "2 of the 448 perfect games. All ties." in captions(game)


def any_cell(board, rng):
    return rng.choice(board.legal_moves)


def test_a_spoiled_player_wins_and_loses_in_every_way_of_watching(monkeypatch):
    monkeypatch.setattr(UNBEATABLE, "choose_against_itself", any_cell)
    quiet = call("watch", "--games", 20, "--quiet", "--seed", 1).stdout
    assert re.fullmatch(r"X wins: [1-9]\d*, O wins: [1-9]\d*, ties: \d+\n", quiet)
    printed = call("watch", "--games", 20, "--seed", 1).stdout
    assert printed.endswith(quiet)
    assert "All ties" not in printed[re.search(r"\n[XO] wins\.\n", printed).start() :]
    game = paused(0)
    while not game.view().page.game.position.winner:
        say(game, "s")
    assert game.view().page.status in ("X wins.", "O wins.")
    assert score(game).keys() & {"X", "O"}
    assert not any("All ties" in words for words in captions(game))


@pytest.mark.parametrize("strategy", ["choose", "choose_against_itself"])
def test_a_player_that_is_spoiled_in_either_way_fails_verify(monkeypatch, strategy):
    monkeypatch.setattr(UNBEATABLE, strategy, any_cell)
    done = call("verify", "unbeatable")
    assert (done.returncode, "Never loses: NO" in done.stdout) == (1, True)


def test_hard_asks_the_unbeatable_player(monkeypatch):
    monkeypatch.setattr(UNBEATABLE, "choose", any_cell)
    assert report("verify", "hard")["positions_wrong"] > 1000


def test_each_move_is_asked_for_when_it_is_due(monkeypatch):
    asked, choose = [], UNBEATABLE.choose_against_itself
    monkeypatch.setattr(
        UNBEATABLE, "choose_against_itself", lambda *given: asked.append(given[0]) or choose(*given)
    )
    game = paused(0)
    for _ in range(9):
        say(game, "s")
        assert asked == list(game.view().page.game.positions[:-1])


def test_a_tally_belongs_to_one_start():
    game = paused(7, opening=parse_game("1 2"))
    for change, expected in [([], {"X": 1}), ([Chose("From", "Empty")], {})]:
        say(game, "m")
        for event in [*change, Typed("s"), Typed("p")]:
            game.handle(event)
        assert score(game) == expected


def test_a_score_belongs_to_one_start():
    game = new_play("1 4 2 5")
    say(game, "3", "m", "s")
    assert score(game) == {"X": 1}
    say(game, "m")
    game.handle(Chose("From", "Empty"))
    say(game, "s")
    assert score(game) == {}


def test_a_game_that_was_taken_over_does_not_count_with_those_from_the_empty_board():
    game = paused(0, opening=parse_game("1 4 2 5"))
    say(game, "3")
    assert score(game) == {"X": 1}
    say(game, "y")
    assert score(game) == {}


@pytest.mark.parametrize(("cell", "title"), [(None, "Watching"), (4, "Watching"), (2, "against")])
def test_enter_takes_over_only_at_a_free_cell_that_is_pointed_at(cell, title):
    game = paused(0, opening=parse_game("1 5 9"))
    controls = Controls(game)
    if cell is not None:
        controls.point_at({"cell": cell})
    controls.enter()
    assert game.view().title.startswith(title)
    assert moves(game) == ("X1 O5 X9 O3" if cell == 2 else "X1 O5 X9")
    assert RESUME not in game.view().keys.commands


def test_a_new_pace_stays_on_the_screen():
    game = new_watch(games=None)
    state = ScreenState(game.view())
    game.handle(Typed("+"))
    for _ in range(12):
        next(game.tasks()).run()
        state.follow(game.view(), game.take_events())
        assert "Waiting 0.3 s a move." in panel_words(draw(game, (80, 24), notes=state.notes))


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


@pytest.mark.parametrize("seed", range(10))
def test_a_game_has_each_comment_once(seed):
    game = start(WatchSettings(), seed)
    game.handle(Typed("p"))
    comments, said = [], []
    for _ in range(8):
        said.append(say(game, "s"))
        move, _, comment = captions(game)[0].partition(".")
        assert move.replace(" plays ", "") == moves(game).split()[-1]
        comments += [comment] if comment else []
    assert 2 < len(comments) == len(set(comments)) < 8
    assert sum("\n" in words for words in said) == len(comments)


def test_an_earlier_moment_has_its_own_score_and_count():
    game = paused(19)
    say(game, *"u" * 10)
    assert (score(game), captions(game)[0][:12]) == ({"Ties": 1}, "1 of the 448")
    say(game, "u")
    assert score(game) == {}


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
    assert captions(game)[1].startswith("Cell 2\nThat is a threat")
    say(game, "e")
    assert game.view().page.tree.chosen == (1,)


def test_stepping_back_into_the_game_before_and_on_again_counts_each_game_once():
    game = paused(0)
    seen = []
    for _ in range(23):
        seen.append((game.view().title, moves(game)))
        say(game, "s")
    for moment in reversed(seen):
        say(game, "u")
        assert (game.view().title, moves(game)) == moment
    assert say(game, "u") == "This is as far back as it goes."
    for moment in seen:
        assert (game.view().title, moves(game)) == moment
        say(game, "s")
    assert score(game) == {"Ties": 2}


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
    assert game.take_events()[-1].text == "To take over, first press p to pause."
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
