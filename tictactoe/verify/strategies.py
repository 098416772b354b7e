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
from tictactoe.verify.every_move import every_move
from tictactoe.verify.record import Failure, Record, Seat

STARTS_FOR_EACH_SAMPLE = 10  # Thirty starts miss a choice made one time in ten in 4% of cases.
MOST_SECONDS_AFRESH = 10.0  # After this long, no more starts are made.
FEWEST_STARTS = 3  # However long they take.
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
    if player.is_built_in:
        return player, record, None
    if not record.has_varied:
        record = _start_afresh(start, record, seats, samples, on_position)
    loss = record.shortest_loss()
    replayed = _repeats(start, loss) if loss else None
    return player, record, replayed


def _start_afresh(
    start: Callable[[], Player],
    record: Record,
    seats: Sequence[Seat],
    samples: int,
    on_position: Callable[[], None],
) -> Record:
    """Gives the same record, unless some start plays in another way. Then that one is verified."""
    deadline = monotonic() + MOST_SECONDS_AFRESH
    for number in range(samples * STARTS_FOR_EACH_SAMPLE):
        is_too_late = number >= FEWEST_STARTS and monotonic() > deadline
        if record.losses or record.failures or is_too_late:
            break
        asked = list(record.answers)
        if number > 0:  # The first is asked about every position, and each later one about a few.
            asked = Random(number).sample(asked, POSITIONS_FOR_EACH_START)
        with closing(start()) as bot:
            if any(bot.choose(each, Random()) not in record.answers[each] for each in asked):
                record = verify(bot, seats, samples, on_position)
                record.has_varied = True
        on_position()
    return record


def _repeats(start: Callable[[], Player], loss: Mistake) -> bool:
    """Whether a fresh bot, asked in the order of a real game, makes the same moves again."""
    turns = [(each, cell) for each, cell in loss.game.turns() if each.turn is loss.mark]
    try:
        with closing(start()) as bot:
            return all(bot.choose(position, Random()) == cell for position, cell in turns)
    except BotError:
        return False


def verify(
    player: Player, seats: Iterable[Seat], samples: int, on_position: Callable[[], None]
) -> Record:
    """Follow every choice of a built-in player, or every answer among `samples` from a bot."""
    record = Record()
    times_asked = 1 if player.is_built_in else samples

    def ask(game: Game) -> list[int]:
        cells: set[int] = set()
        try:
            for _ in range(times_asked):
                cells.update(every_move(player, game.position))
        except BotError as error:
            record.failures.append(Failure(str(error), error.summary))
            if isinstance(error, BotHungError):
                raise
        for cell in sorted(cells):
            record.add_move(game.play(cell))
        if len(cells) > 1 and not player.is_built_in:
            record.has_varied = True
        on_position()
        return sorted(cells)

    for seat in seats:
        mark = Mark.X if seat is Seat.FIRST else Mark.O
        with suppress(BotHungError):  # Waiting for it in every position could take hours.
            _explore(mark, ask, record)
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
        cells = ask(game) if position.turn is mark else position.legal_moves
        for cell in cells:
            longer = game.play(cell)
            if longer.position not in ways:
                games.append(longer)
            ways[longer.position] += ways[position]
