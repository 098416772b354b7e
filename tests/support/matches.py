"""Drives a match with no front end."""

from tictactoe import Mark
from tictactoe.game.notation import Numbering, parse_game
from tictactoe.game.rules import CLASSIC
from tictactoe.match.play import Play
from tictactoe.match.sitting import Note, Sitting
from tictactoe.players.roster import find_player


def new_play(opening=None, opponent="perfect", rules=CLASSIC, numpad=False, seed=1, **options):
    game = None if opening is None else parse_game(opening, rules)
    return Play(
        Sitting(Numbering(rules, numpad), seed),
        mark=game.position.turn if game else Mark.O,
        opponent=opponent and find_player(opponent, rules),
        opening=game,
        **options,
    )


def settle(match):
    while not match.sitting.is_over and (task := next(match.active.tasks(), None)):
        task.run()


def say(match, *lines):
    """Type `lines`, letting the computer answer each. Returns the messages for the last."""
    settle(match)
    for line in lines:
        match.sitting.take_events()
        match.active.submit(line)
        settle(match)
    return " ".join(event.text for event in match.sitting.take_events() if isinstance(event, Note))
