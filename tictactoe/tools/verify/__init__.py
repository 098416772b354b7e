"""Plays every possible strategy against a player, to prove it unbeatable or to beat it."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.players import Player
from tictactoe.text import BotError, BotHungError
from tictactoe.tools.verify.record import Failure, Record, Seat


def verify(
    player: Player, seats: Iterable[Seat], samples: int, on_position: Callable[[], None]
) -> Record:
    """Follow every choice of a built-in player, or every answer among `samples` from a bot."""
    record = Record()

    def ask(game: Game) -> list[int]:
        cells: set[int] = set()
        try:
            for _ in range(1 if player.is_built_in else samples):
                cells.update(player.choices(game.position))
        except BotError as error:
            record.failures.append(Failure(str(error), error.summary))
            if isinstance(error, BotHungError):
                raise
        for cell in sorted(cells):
            record.add_move(game.play(cell))
        on_position()
        return sorted(cells)

    for seat in seats:
        with suppress(BotHungError):  # Waiting for it in every position could take hours.
            _explore(Mark.X if seat is Seat.FIRST else Mark.O, ask, record)
    return record


def _explore(mark: Mark, ask: Callable[[Game], list[int]], record: Record) -> None:
    """Go a move at a time, visiting each position once but counting every way to reach it."""
    ways = Counter([Position()])
    games = [Game.starting(Position())]
    for game in games:  # The list grows as it is read, so shorter games come first.
        position = game.position
        if position.is_over:
            record.add_result(game, mark, ways[position])
            continue
        for cell in ask(game) if position.turn is mark else position.legal_moves:
            longer = game.play(cell)
            if longer.position not in ways:
                games.append(longer)
            ways[longer.position] += ways[position]


def repeats(player: Player, game: Game, mark: Mark) -> bool:
    """Whether the player, asked in the order of a real game, makes the moves of `mark` again."""
    try:
        return all(cell in player.choices(each) for each, cell in game.turns() if each.turn is mark)
    except BotError:
        return False
