from tests.support.modes import settle, start
from tictactoe.modes.mode import Typed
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
