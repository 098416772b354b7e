"""Every frame is true, in every mode, and also in the beat before a reply.

A key that is offered works: in the key bar, in the help and in a sentence. A move that is told as
made is in the game on the board.
"""

import io
import re
from contextlib import redirect_stdout
from random import Random

import pytest

from tests.support.frames import draw, rows_of
from tests.support.modes import new_play, start
from tests.support.slow import slow
from tictactoe import Rules
from tictactoe.coach.five_rules import first_that_fits
from tictactoe.game.history import Game
from tictactoe.game.notation import parse_game
from tictactoe.modes import settings
from tictactoe.modes.commands import AGAIN, HINTS, QUIT, RETRY, Command
from tictactoe.modes.inputs import Picked, Pointed, Typed
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, CellUse, Note
from tictactoe.ui.dialogue import print_help
from tictactoe.ui.screen.state import Overlay

GIVEN_MARKS = Game.starting(parse_game("1 5 9").position)
STARTS = {
    "play": settings.PlaySettings(),
    "from a board": settings.PlaySettings(opening=GIVEN_MARKS),
    "two players": settings.PlaySettings(Rules(4, 3, 4), two_players=True),
    "about to lose": settings.PlaySettings(opening=parse_game("O5 X1 O9 X2")),
    "self-play": settings.WatchSettings(),
    "watch": settings.WatchSettings(x="easy", games=2),
    "puzzles": settings.PuzzleSettings(),
    "learn": settings.LearnSettings(),
    "test": settings.LearnSettings(test_only=True),
    "tree": settings.TreeSettings(),
    "endgame": settings.FIRST_TREE,
}
PLAYS = (CellUse.PLAY, CellUse.PLAY_UNASKED, CellUse.TAKE_OVER)


def offered(game, events):
    """The keys on the screen and in both helps, and whether cells are offered too."""
    keys = game.view().keys
    bar = rows_of(draw(game, (100, 30), events=events))[-1]
    with redirect_stdout(io.StringIO()) as typed_help:
        print_help(game.view())
    screen_help = "\n".join(rows_of(draw(game, (100, 40), overlay=Overlay.HELP)))
    caption = game.view().page.caption if isinstance(game.view().page, BoardPage) else ()
    sentences = " ".join(note.text for note in [*caption, *events] if isinstance(note, Note))
    found = {
        *re.findall(r"(?:^ *|  )([a-z+?-])(?:/Enter)? \w", bar),
        *re.findall(r"(?m)^ *([a-z+?-])  +\w", screen_help),
        *re.findall(r"(?m)^  (\S) or \w+:", typed_help.getvalue()),
        *re.findall(r"[Pp]ress (\S)\b", sentences),
        *(each.key for each in (keys.enter, keys.escape) if each),
    }
    has_cells = re.search(r"1-\d+( Enter)?:? +play", bar + screen_help + typed_help.getvalue())
    return found, bool(has_cells)


def check_words(game, events):
    view = game.view()
    page = view.page
    if not isinstance(page, BoardPage):
        return
    board = page.game.position
    notes = [each for each in events if isinstance(each, Note) and not each.dialogue_only]
    words = " ".join([page.status, *(note.text for note in [*page.caption, *notes])])
    is_only_shown = isinstance(game.stack[-1], Variation)
    made = [] if is_only_shown else [view.numbering.number(cell) for cell in page.game.moves]
    for who, number in re.findall(r"(?<![Ii]f )(?<!unless )(Computer|X|O) plays (\d+)", words):
        assert [int(number)] == made[-1:], words
        assert who in ("Computer", board.turn.other), words
    for number in re.findall(r"(?:played|move at) (\d+)", words):
        assert int(number) in made, words
    assert not re.search(r"([Yy]ou win|(omputer|X|O) wins) (at|there)", words), words
    if re.search(r"(You win!|(omputer|X|O) wins\.|It's a tie)", words):
        assert board.is_over, words
        assert not is_only_shown, words
    if {AGAIN, RETRY} & set(view.keys.commands) and not page.timeline:
        assert board.is_over, words
    if view.takes_move:
        assert not board.is_over
        assert "Computer's move" not in words
    if view.title.startswith("Watching"):
        games_begun = int(view.title.split()[2])
        assert sum(row.points for row in view.score) == games_begun - (not board.is_over)


def look(game, events):
    """Check one frame. Gives the keys that it offers, and whether it offers cells."""
    keys, has_cells = offered(game, events)
    view = game.view()
    assert keys <= {command.key for command in view.keys.commands}
    assert not has_cells or view.keys.cells in PLAYS
    check_words(game, events)
    return keys, has_cells


def catch_up(game, rng):
    """A watched game gets a few steps at most. Gives the events, and looks at frames on the way."""
    steps = rng.randrange(4)
    events = game.take_events()
    while tasks := [task for task in game.tasks() if task.delay is None or steps > 0]:
        if tasks[0].is_reply or tasks[0].delay is not None:
            look(game, events)
        steps -= tasks[0].delay is not None
        tasks[0].run()
        events += game.take_events()
    return events


def some_cell(game, rng):
    board = game.view().page.game.position
    rule = first_that_fits(board)
    return rng.choice(rule.cells(board) if rule and rng.random() < 0.7 else board.legal_moves)


@pytest.mark.parametrize("steps", [60, slow(900)])
@pytest.mark.parametrize("name", STARTS)
def test_a_random_walk(name, steps):
    rng = Random(name)
    game = None
    for step in range(steps):
        if step % 60 == 0 or game.has_quit:
            game = start(STARTS[name], seed=step, hints=name == "from a board")
        keys, has_cells = look(game, catch_up(game, rng))
        view = game.view()
        if has_cells and rng.random() < 0.6:
            event = Picked(some_cell(game, rng))
        elif view.has_cursor and rng.random() < 0.3:
            event = Pointed(rng.randrange(view.numbering.rules.size))
        else:
            rare = {QUIT.key} if step % 10 == 9 else {QUIT.key, "m"}
            event = Typed(rng.choice(sorted(keys - rare)))
        game.follow(game.stack[-1].handle(event))  # A refusal would raise InputError.


def test_two_actions_on_one_key_are_an_error(monkeypatch):
    game = new_play()
    actions = {HINTS: print, Command("h", "hide"): print}
    monkeypatch.setattr(game.activity, "own_actions", lambda: actions)
    with pytest.raises(ValueError, match="two actions"):
        game.view()
