import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.modes import moves, new_play, play_out, say, score, settle
from tictactoe import Mark, Rules
from tictactoe.cli import front_end, main
from tictactoe.modes.controller import Controller
from tictactoe.modes.mode import Chose
from tictactoe.modes.play import GO_FIRST


def choose(game, **choices):
    for row, label in choices.items():
        game.handle(Chose(row.replace("_", " "), label))
    return say(game)


def page(game):
    return {row.name: [each.label for each in row.choices] for row in game.view().menu.rows}


def chosen(game):
    return [row.chosen.label for row in game.view().menu.rows]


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
    before = game.view(), game.settings, game.rng.getstate()
    say(game, "m")
    choose(game, Board="5x5", Opponent="easy")
    say(game, "back")
    assert (game.view(), game.settings, game.rng.getstate()) == before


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
    assert (page(game)["Board"], page(game)["In a row"]) == (["3x3"], ["3"])
    assert "not one of the choices: type 3x3" in choose(game, Board="5x5")
    choose(game, Game="Two players", Board="5x5")
    assert "Opponent" not in page(game)
    choose(game, Game="Play")
    assert chosen(game) == ["Play", "Unbeatable", "5x5", "4", "O"]
    assert "rules" not in page(game)["Opponent"]


def test_a_board_says_who_can_win_on_it():
    game = new_play(rules=Rules(4, 4))
    say(game, "m")
    three, four = (each.meaning for each in game.view().menu.rows[3].choices)
    assert three.startswith("Go first, and you can force a win.")
    assert four.endswith("it is a tie.")


class StartedError(BaseException):
    pass


@given(
    st.sampled_from([{}, {"opening": "1 5", "numpad": True}, {"first": "computer", "hints": True}]),
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=8),
)
def test_the_command_line_shown_gives_the_same_game(flags, picks):
    game = new_play(**flags)
    say(game, "m")
    for row, index in picks:
        name, labels = [*page(game).items()][row % len(page(game))]
        game.handle(Chose(name, labels[index % len(labels)]))
    command_line = game.view().menu.command_line

    def stop(settings, _):
        raise StartedError(Controller(settings))

    with pytest.MonkeyPatch.context() as patch, pytest.raises(StartedError) as started:
        patch.setattr(front_end, "Controller", stop)
        main(shlex.split(command_line)[1:])
    other = started.value.args[0]
    say(other, "m") if other.settings.activity.name != "WATCH" else other.open_menu()
    assert chosen(other) == chosen(game)[: len(chosen(other))]  # Only --from adds a row.
    assert other.view().menu.command_line == command_line


def test_watching_from_the_menu_asks_before_it_ends():
    game = new_play(games=1)
    say(game, "m")
    choose(game, Game="Watch", X_plays="Hard", O_plays="Easy")
    say(game, "start", "y")
    settle(game)
    assert [row.detail for row in game.view().score[:2]] == ["hard", "easy"]
    assert (sum(score(game).values()), game.view().question) == (2, "Watch again? (Y/N)")
