"""A match between two computer players, whether or not anybody is watching."""

from collections.abc import Callable
from random import Random

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, is_empty
from tictactoe.game.rules import CLASSIC
from tictactoe.modes.match import Match, Seats
from tictactoe.modes.mode import Task
from tictactoe.modes.session import Session
from tictactoe.modes.settings import WatchSettings
from tictactoe.players.perfect_games import PerfectGames
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome


class PerfectMatch(Match):
    """The unbeatable player against itself, on 3x3. Its moves come from the perfect games."""

    def __init__(self, start: Game, seats: Seats, rng: Random, games: PerfectGames) -> None:
        super().__init__(start, seats, rng)
        self.games = games

    def move_task(self, finish: Callable[[int], None]) -> Task:
        moves_made = len(self.game.moves) - len(self.start.moves)
        cell = self.games.current[moves_made]
        return Task(("move", self.position), work=lambda: cell, finish=finish, instant=True)

    def play(self, cell: int) -> None:
        super().play(cell)
        if self.position.is_over:
            self.games.finish_current()

    def count_words(self) -> str:
        shown = self.games.shown
        total = self.games.total
        if total == 1:  # There is nothing to count.
            return ""
        games = f"{total} perfect games"
        if not is_empty(self.start.position):
            games += " from here"
        if shown == 0:
            return f"This is one of the {games}."
        if shown < total:
            return f"{shown} of the {games}. All ties."
        return f"You have seen all {games}. All ties. So nobody can win, unless there is a mistake."


def new_match(session: Session, settings: WatchSettings) -> Match:
    empty = Game.starting(Position(first=settings.starts, rules=settings.rules))
    start = settings.opening or empty
    seats = {
        Mark.X: session.player(settings.x, settings.rules),
        Mark.O: session.player(settings.o, settings.rules),
    }
    is_tie_on_3x3 = settings.rules == CLASSIC and outlook(start.position) is Outcome.DRAW
    if not (is_perfect(seats) and is_tie_on_3x3):
        return Match(start, seats, session.rng)
    if start.position not in session.perfect_games:
        own_rng = Random(session.rng.getrandbits(64))
        session.perfect_games[start.position] = PerfectGames(start.position, own_rng)
    return PerfectMatch(start, seats, session.rng, session.perfect_games[start.position])


def is_perfect(seats: Seats) -> bool:
    return all(player is UNBEATABLE for player in seats.values())


def tally(match: Match) -> str:
    winners = match.winners
    return f"X wins: {winners[Mark.X]}, O wins: {winners[Mark.O]}, ties: {winners[None]}"


def play_quietly(match: Match) -> None:
    """One whole game, with nothing to show."""
    match.begin(match.start)
    while not match.position.is_over:
        match.move_task(finish=match.play).run()
