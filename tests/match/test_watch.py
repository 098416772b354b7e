from tests.support.matches import settle
from tictactoe import Position
from tictactoe.game.history import Game
from tictactoe.game.notation import Numbering
from tictactoe.match.sitting import GameEnded, Sitting
from tictactoe.match.watch import Watch
from tictactoe.players.perfect import PERFECT


def new_watch(games=1):
    start = Game.starting(Position())
    return Watch(Sitting(Numbering(), 1), start, x=PERFECT, o=PERFECT, games=games, delay=0.6)


def test_self_play_always_ties_and_varies():
    match = new_watch(games=1000)
    settle(match)
    assert match.farewell == "X wins: 0, O wins: 0, ties: 1000"
    events = match.sitting.take_events()
    assert len({event.game.moves for event in events if isinstance(event, GameEnded)}) >= 100


def test_pause_and_step():
    match = new_watch()
    for key, moves_made in [("p", 0), ("s", 1), ("step", 2), ("p", 9)]:
        match.submit(key)
        settle(match)
        assert len(match.game.moves) == moves_made


def test_the_pace_can_go_to_nothing_and_back():
    match = new_watch()
    for keys, delay in [("+", 0.3), ("--", 1.2), ("+" * 20, 0), ("-" * 20, 10)]:
        for key in keys:
            match.submit(key)
        assert next(match.tasks()).delay == delay
