import pytest

from tests.support.modes import captions, moves, say, settle, start
from tictactoe.coach.game_wording import WHY_TIES
from tictactoe.coach.reasons import reason_for
from tictactoe.coach.wording import brief_words
from tictactoe.game.notation import parse_game
from tictactoe.modes.inputs import Typed
from tictactoe.modes.settings import WatchSettings
from tictactoe.modes.view import GameEnded


def new_watch(games=1):
    return start(WatchSettings(games=games))


def test_self_play_always_ties_and_varies():
    game = new_watch(games=1000)
    settle(game)
    assert game.activity.farewell == "X wins: 0, O wins: 0, ties: 1000"
    events = game.take_news()
    assert len({event.game.moves for event in events if isinstance(event, GameEnded)}) >= 100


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


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1", "It sets a trap."),
        ("1 5", "The only safe cell."),
        ("1 2", "It is a mistake."),
        ("1 2 3", "It misses a win."),
        ("1 2 4", "It leads to a win."),
        ("1 5 2", "It makes a threat."),
        ("1 5 2 3", "It blocks."),
        ("1 2 3 5", "It stops a fork."),
        ("1 2 4 3", "It is too late."),
        ("1 2 3 4 5", "It makes a fork."),
        ("1 2 4 3 7", "It wins."),
        ("1 2 3 7 8 9", "Nobody can win."),
        ("5 1", "It is safe."),
    ],
)
def test_the_short_words(moves, words):
    game = parse_game(moves)
    assert brief_words(reason_for(game.positions[-2], game.moves[-1])) == words


def test_why_works_while_paused_and_hints_say_whose_they_are():
    game = new_watch()
    game.handle(Typed("w"))
    assert game.take_news()[-1].text == "First press p to pause."
    game.handle(Typed("s"))
    assert say(game, "w").startswith("That sets a trap. O must play 5.")
    say(game, "h")
    assert "The hints are for O's next move." in captions(game)
