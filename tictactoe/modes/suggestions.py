"""The one thing to do after a game. The suggestions take turns, by the score."""

from typing import NamedTuple

from tictactoe.game.rules import is_3x3
from tictactoe.modes.commands import LEARN, MENU, RETRY
from tictactoe.modes.match import Match
from tictactoe.solver.verdict import Outcome


class Suggestion(NamedTuple):
    words: str


TRY_AGAIN = Suggestion(f"Press {RETRY.key} to try it again.")
COURSE = Suggestion(f"Five rules never lose. Press {LEARN.key} to learn them.")
EASIER_GAME = Suggestion(f"You can beat Easy. Press {MENU.key} to choose it.")
PUZZLES = Suggestion(f"Puzzles can be won. Press {MENU.key} to try one.")
LARGER_BOARD = Suggestion(f"You can win on 6x6. Press {MENU.key} to try.")

AFTER_LOSSES = (TRY_AGAIN, COURSE, EASIER_GAME)
AFTER_TIES = (TRY_AGAIN, PUZZLES, LARGER_BOARD)


def suggestion_after(match: Match, *, has_mistake: bool, knows_course: bool) -> Suggestion | None:
    """The one whose turn it is. If that would not help, a second try at a mistake may.

    `has_mistake` is for a mistake whose better move is still to be found.
    """
    is_3x3_game = is_3x3(match.position.rules)
    helps = {
        COURSE: is_3x3_game and not knows_course,
        EASIER_GAME: _has_never_won(match) and _has_an_easier_level(match),
        PUZZLES: _has_never_won(match),
        LARGER_BOARD: _has_never_won(match) and is_3x3_game,
    }
    due = _due(match)
    if due is not TRY_AGAIN and helps[due]:
        return due
    return TRY_AGAIN if has_mistake else None


def _due(match: Match) -> Suggestion:
    if not match.listener or match.result is Outcome.WIN:
        return TRY_AGAIN
    turns = AFTER_LOSSES if match.result is Outcome.LOSS else AFTER_TIES
    earlier_games = match.winners[match.position.winner] - 1  # With the same result.
    return turns[earlier_games % len(turns)]


def _has_never_won(match: Match) -> bool:
    return match.winners[match.listener] == 0


def _has_an_easier_level(match: Match) -> bool:
    """Nobody knows how strong a user's own bot is."""
    return any(each and each.is_built_in and not each.is_easy for each in match.seats.values())
