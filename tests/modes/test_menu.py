import shlex
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.modes import moves, new_play, play_out, say, score, settle, start
from tictactoe import Mark, Rules
from tictactoe.cli import games, main
from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Chose
from tictactoe.modes.mode import Go
from tictactoe.modes.play import GO_FIRST
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings, WatchSettings
from tictactoe.players import Player


def choose(game, **choices):
    for row, label in choices.items():
        game.handle(Chose(row.replace("_", " "), label))
    return say(game)


def page(game):
    return {row.name: [each.label for each in row.choices] for row in game.view().page.rows}


def chosen(game):
    return [row.chosen.label for row in game.view().page.rows]


def test_it_opens_on_the_flags_and_start_is_a_new_game():
    game = new_play(opponent="lookahead:3", rules=Rules(4, 3))
    say(game, "y", "1", "m")
    assert chosen(game) == ["Play", "lookahead:3", "4x3", "3", "O"]
    say(game, "start")
    assert (game.view().question, moves(game)) == (GO_FIRST, "")
    assert len(game.last_game().game.moves) == 2


@pytest.mark.parametrize("keys", ["", "y5", "y5r", "y5rbt"])
def test_back_loses_nothing(keys):
    game = new_play()
    say(game, *keys)
    before = game.view(), game.session.rng.getstate()
    say(game, "m")
    choose(game, Board="5x5", Opponent="easy")
    say(game, "back")
    assert (game.view(), game.session.rng.getstate()) == before


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, {Mark.X: 1}),
        ({"You are": "X"}, {Mark.O: 1}),
        ({"Opponent": "Hard"}, {}),
        ({"Board": "4x4"}, {}),
        ({"Game": "Two"}, {}),
    ],
)
def test_the_score_starts_again_with_another_opponent_or_board(change, expected):
    game = new_play(first="human")
    play_out(game)
    say(game, "m")
    choose(game, **change)
    say(game, "start")
    assert score(game) == expected


def test_a_choice_that_does_not_apply_cannot_be_picked():
    game = new_play(opponent="rules")
    say(game, "m")
    assert list(page(game)) == ["Game", "Opponent", "You are"]  # No row has only one choice.
    assert "not one of the choices: type 3x3" in choose(game, Board="5x5")
    choose(game, Game="Two players", Board="5x5")
    assert "Opponent" not in page(game)
    choose(game, Game="Play")
    assert chosen(game) == ["Play", "Unbeatable", "5x5", "4", "O"]
    assert "rules" not in page(game)["Opponent"]


def test_a_board_says_who_can_win_on_it():
    game = new_play(rules=Rules(4, 4))
    say(game, "m")
    three, four = (each.meaning for each in game.view().page.rows[3].choices)
    assert three.endswith("Whoever goes first can always win.")
    assert four.endswith("it is a tie.")


@given(
    st.sampled_from([{}, {"opening": "1 5", "numpad": True}, {"first": "computer", "hints": True}]),
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=8),
)
@pytest.mark.slow
def test_the_command_line_shown_gives_the_same_game(flags, picks):
    game = new_play(**flags)
    game.follow(Go.TO_MENU)
    for row, index in picks:
        name, labels = [*page(game).items()][row % len(page(game))]
        game.handle(Chose(name, labels[index % len(labels)]))
    command_line = game.view().page.command_line

    with patch.object(games, "Controller", side_effect=KeyboardInterrupt) as started:
        main(shlex.split(command_line)[1:])
    other = Controller(*started.call_args.args)
    other.follow(Go.TO_MENU)
    assert chosen(other) == chosen(game)[: len(chosen(other))]  # Only --from adds a row.
    assert other.view().page.command_line == command_line


def test_watching_from_the_menu_asks_before_it_ends():
    game = start(PlaySettings(), for_the_menu=[WatchSettings(games=1)])
    say(game, "m")
    choose(game, Game="Watch", X_plays="Hard", O_plays="Easy")
    say(game, "start", "y")
    settle(game)
    assert [row.label for row in game.view().score[:2]] == ["Hard", "Easy"]
    assert (sum(score(game).values()), game.view().question) == (2, "Watch again? (Y/N)")


@pytest.mark.parametrize("visit", ["Puzzles", "Learn"])
@pytest.mark.parametrize("hints", [True, False])
def test_hints_stay_as_they_were_set(visit, hints):
    game = new_play(first="human")
    say(game, *(["h"] if hints else []), "m")
    choose(game, Game=visit)
    say(game, "start", *([] if hints else ["h"]), "m")
    choose(game, Game="Play")
    say(game, "start")
    assert bool(game.view().page.hints) == hints


def test_two_bots_whose_names_start_the_same_can_both_be_chosen():
    x, o = (f"students/homework/{name}.py:move" for name in ("anna", "anton"))
    game = Controller(
        Session(1, make_player=lambda name, _: Player(name, list)), WatchSettings(x=x, o=o)
    )
    game.follow(Go.TO_MENU)
    for label, name in zip(page(game)["X plays"][-2:], (x, o), strict=True):
        choose(game, X_plays=label)
        assert f"--x {name} " in game.view().page.command_line
