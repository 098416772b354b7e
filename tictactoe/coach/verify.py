"""Plays every possible strategy against a player, to prove it unbeatable or to beat it."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tictactoe.coach.mistakes import Mistake, deciding_mistake, mistake_at
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.players.player import Player
from tictactoe.solver.verdict import Outcome


class Verification(NamedTuple):
    # Games by their outcome for the player, for each mark that it played. X always starts.
    tallies: dict[Mark, Counter[Outcome]]
    shortest_loss: Mistake | None
    earliest_mistake: Mistake | None
    positions_asked: int
    positions_varied: int


def verify(player: Player, samples: int, on_position: Callable[[], None]) -> Verification:
    """Follow every choice of a built-in player, or every answer among `samples` from a bot."""
    explorer = _Explorer(player, 1 if player.is_built_in else samples, on_position)
    tallies = {mark: explorer.explore(mark) for mark in Mark}
    lost = min(explorer.losses, key=lambda game: len(game.moves), default=None)
    return Verification(
        tallies,
        deciding_mistake(lost) if lost else None,
        explorer.earliest_mistake,
        len(explorer.answers),
        sum(len(cells) > 1 for cells in explorer.answers.values()),
    )


class _Explorer:
    def __init__(self, player: Player, samples: int, on_position: Callable[[], None]) -> None:
        self._player = player
        self._samples = samples
        self._on_position = on_position
        self.answers: dict[Position, list[int]] = {}
        self.losses: list[Game] = []
        self.earliest_mistake: Mistake | None = None

    def explore(self, mark: Mark) -> Counter[Outcome]:
        """Go a ply at a time, visiting each position once but counting every way to reach it."""
        tally: Counter[Outcome] = Counter()
        ways = Counter([Position()])
        games = [Game.starting(Position())]
        for game in games:  # The list grows as it is read, so shorter games come first.
            position = game.position
            if position.is_over:
                outcome = _result(position, mark)
                tally[outcome] += ways[position]
                if outcome is Outcome.LOSS:
                    self.losses.append(game)
                continue
            for cell in self._ask(game) if position.turn is mark else position.legal_moves:
                longer = game.play(cell)
                if longer.position not in ways:
                    games.append(longer)
                ways[longer.position] += ways[position]
        return tally

    def _ask(self, game: Game) -> list[int]:
        position = game.position
        cells = sorted(
            {cell for _ in range(self._samples) for cell in self._player.choices(position)}
        )
        self.answers[position] = cells
        if self.earliest_mistake is None or len(game.moves) < self.earliest_mistake.ply:
            mistakes = (mistake_at(game.play(cell), len(game.moves)) for cell in cells)
            self.earliest_mistake = next(filter(None, mistakes), self.earliest_mistake)
        self._on_position()
        return cells


def _result(position: Position, mark: Mark) -> Outcome:
    if position.winner is None:
        return Outcome.DRAW
    return Outcome.WIN if position.winner is mark else Outcome.LOSS
