"""A match between two computer players, whether or not anybody is watching."""

from collections.abc import Callable
from functools import partial
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, is_empty
from tictactoe.game.rules import is_3x3
from tictactoe.modes.match import Match, Seats
from tictactoe.modes.session import Session
from tictactoe.modes.settings import WatchSettings
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.players.variety import GamesSeen, NewGameFirst
from tictactoe.solver import best_outcome
from tictactoe.solver.verdict import Outcome


class SelfPlay(Match):
    """The unbeatable player against itself, on 3x3. It repeats no game until it has to."""

    def __init__(self, start: Game, seats: Seats, rng: Random, seen: GamesSeen) -> None:
        super().__init__(start, seats, rng)
        self.seen = seen

    def ask_computer(self) -> Callable[[], int]:
        luck = NewGameFirst(self.seen, self.moves_made, self.move_seed)
        return partial(UNBEATABLE.choose_against_itself, self.position, luck)

    def play(self, cell: int) -> None:
        super().play(cell)
        if self.position.is_over:
            self.seen.add(self.moves_made, self.position)

    def count_words(self) -> str:
        """Empty if there is nothing to count, or if a game was not a tie and so not perfect."""
        seen = self.seen
        if seen.total == 1 or not seen.are_all_ties:
            return ""
        games = f"{seen.total} perfect games"
        if not is_empty(self.start.position):
            games += " from here"
        if seen.different == 1:
            return f"1 of the {games}.\nTurned and mirrored games count as one."
        if seen.different < seen.total:
            return f"{seen.different} of the {games}. All ties."
        return f"You have seen all {games}. All ties."


def new_match(session: Session, settings: WatchSettings) -> Match:
    empty = Game.starting(Position(first=settings.starts, rules=settings.rules))
    start = settings.opening or empty
    seats = {
        Mark.X: session.player(settings.x, settings.rules),
        Mark.O: session.player(settings.o, settings.rules),
    }
    is_tie_on_3x3 = is_3x3(settings.rules) and best_outcome(start.position) is Outcome.DRAW
    is_self_play = all(player is UNBEATABLE for player in seats.values())
    if not (is_self_play and is_tie_on_3x3):
        return Match(start, seats, session.rng)
    if start.position not in session.games_seen:
        session.games_seen[start.position] = GamesSeen(start.position)
    return SelfPlay(start, seats, session.rng, session.games_seen[start.position])


def tally(match: Match) -> str:
    winners = match.winners
    return f"X wins: {winners[Mark.X]}, O wins: {winners[Mark.O]}, ties: {winners[None]}"


def play_quietly(match: Match) -> None:
    """One whole game, with nothing to show."""
    match.begin(match.start)
    while not match.position.is_over:
        choose = match.ask_computer()
        match.play(choose())
