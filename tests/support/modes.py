"""Drives the controller with no front end."""

from tictactoe import Mark
from tictactoe.game.notation import format_game, parse_game
from tictactoe.game.rules import CLASSIC
from tictactoe.modes.controller import Controller
from tictactoe.modes.inputs import Pointed, Typed
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings
from tictactoe.modes.view import Note


def start(settings, seed=1, numpad=False, for_the_menu=(), hints=False):
    return Controller(Session(seed, numpad, hints=hints), settings, *for_the_menu)


def new_play(
    opening=None, opponent="unbeatable", rules=CLASSIC, seed=1, numpad=False, hints=False, **options
):
    game = None if opening is None else parse_game(opening, rules)
    who = {"opponent": opponent} if opponent else {"two_players": True}
    mark = game.position.turn if game else Mark.O
    return start(
        PlaySettings(rules, mark=mark, opening=game, **who, **options), seed, numpad, hints=hints
    )


def settle(game):
    while task := next(game.tasks(), None):
        task.run()


def say(game, *lines):
    """Type `lines`, letting the computer answer each. Returns the messages for the last."""
    settle(game)
    for line in lines:
        game.take_events()
        game.handle(Typed(line))
        settle(game)
    return " ".join(event.text for event in game.take_events() if isinstance(event, Note))


def point(game, cell):
    game.handle(Pointed(cell))
    settle(game)


def captions(game):
    return [note.text for note in game.view().page.caption if note.text]


def position(game):
    return game.view().page.game.position


def moves(game):
    return format_game(game.view().page.game)


def score(game):
    return {row.mark or row.label: row.points for row in game.view().score if row.points}


def play_out(game):
    say(game)
    while game.view().takes_move:
        say(game, str(position(game).legal_moves[0] + 1))
