"""Plays every possible strategy against a player."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from random import Random
from time import monotonic

from tictactoe.coach.judging import Mistake
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.players import Player
from tictactoe.text import BotError, BotHungError
from tictactoe.verify.record import Failure, Record, Seat

STARTS_FOR_EACH_SAMPLE = 10  # Thirty starts miss a choice made one time in ten in 4% of cases.
MOST_SECONDS_AFRESH = 10.0  # After this long, no more starts are made.
POSITIONS_FOR_EACH_START = 12


def check_player(
    start: Callable[[], Player],
    seats: Sequence[Seat],
    samples: int,
    on_position: Callable[[], None],
) -> tuple[Player, Record, bool | None]:
    """A bot is started again, to repeat its loss, or to show that it always plays the same.

    Gives the player, its record, and whether its loss was repeated.
    """
    with closing(start()) as player:
        record = verify(player, seats, samples, on_position)
    deadline = monotonic() + MOST_SECONDS_AFRESH
    is_settled = player.is_built_in or record.has_varied  # It has earned its yes, or never can.
    for number in range(0 if is_settled else samples * STARTS_FOR_EACH_SAMPLE):
        if record.losses or record.failures or (number > 2 and monotonic() > deadline):
            break
        # The first is asked about every position, and each later one about a few.
        asked = list(record.answers)
        asked = Random(number).sample(asked, POSITIONS_FOR_EACH_START) if number else asked
        with closing(start()) as again:
            if any(again.choices(each)[0] not in record.answers[each] for each in asked):
                record = verify(again, seats, samples, on_position)
                record.has_varied = True
        on_position()
    loss = None if player.is_built_in else record.shortest_loss()
    return player, record, (_repeats(start, loss) if loss else None)


def _repeats(start: Callable[[], Player], loss: Mistake) -> bool:
    """Whether a fresh bot, asked in the order of a real game, makes the same moves again."""
    turns = [(each, cell) for each, cell in loss.game.turns() if each.turn is loss.mark]
    try:
        with closing(start()) as bot:
            return all(cell in bot.choices(position) for position, cell in turns)
    except BotError:
        return False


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
        record.has_varied |= len(cells) > 1 and not player.is_built_in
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
