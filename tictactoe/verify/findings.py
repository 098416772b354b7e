"""The wrong moves that a report tells of, and the example that it shows of each kind.

A user's bot is asked in any order, so it may do what it would never do in a game. So an example is
shown only if a fresh start repeats it. A lesser finding with no such example is left out.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tictactoe.coach.judging import Mistake
from tictactoe.game.history import Game
from tictactoe.verify.record import Record
from tictactoe.verify.starts import SECONDS_FOR_A_DRAW, more_starts

MOST_EXAMPLES_TRIED = 20

Repeats = Callable[[Game], bool]  # Whether a fresh start makes the last move of this game again.


@dataclass(frozen=True)
class Findings:
    """A list is None if it is left out. Then nothing is claimed about it, either way."""

    mistakes: list[Mistake] | None
    skipped_wins: list[Game] | None
    mistake_shown: Mistake | None
    skipped_win_shown: Game | None


def findings_of(record: Record, repeats: Repeats = lambda game: True) -> Findings:
    mistakes = {mistake.game: mistake for mistake in record.mistakes()}
    skipped_wins = record.skipped_wins()
    wrong_game = _simplest_that_repeats(list(mistakes), repeats)
    skipping_game = _simplest_that_repeats(skipped_wins, repeats)
    # A game that was lost is proof enough of a mistake.
    are_mistakes_kept = not mistakes or wrong_game or record.losses
    are_skipped_wins_kept = not skipped_wins or skipping_game
    return Findings(
        mistakes=list(mistakes.values()) if are_mistakes_kept else None,
        skipped_wins=skipped_wins if are_skipped_wins_kept else None,
        mistake_shown=mistakes[wrong_game] if wrong_game else None,
        skipped_win_shown=skipping_game,
    )


def _simplest_that_repeats(games: list[Game], repeats: Repeats) -> Game | None:
    """The games come with the shortest first, so the last has the fewest free cells."""
    tries = more_starts(MOST_EXAMPLES_TRIED, SECONDS_FOR_A_DRAW)
    for game, _ in zip(reversed(games), tries, strict=False):
        if repeats(game):
            return game
    return None
