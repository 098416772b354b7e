"""Plays every possible strategy against a player."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from random import Random

from tictactoe.coach.judging import Mistake
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.players import Player
from tictactoe.text import BotError, BotHungError
from tictactoe.verify.checked_bot import CheckedBot, Fault, FixedSeedError
from tictactoe.verify.every_move import every_move
from tictactoe.verify.findings import findings_of
from tictactoe.verify.record import Failure, Record, Seat, before_last_move
from tictactoe.verify.result import Result
from tictactoe.verify.starts import SECONDS_FOR_LUCK, STARTS_FOR_EACH_SAMPLE, more_starts

POSITIONS_FOR_EACH_START = 12

Moves = Callable[[Game], Iterable[int]]  # The player's answers in the last position of a game.


def check_built_in(
    player: Player, seats: Sequence[Seat], on_position: Callable[[], None]
) -> Record:
    """It follows every choice that the player may make, so the result is a proof."""
    return _verify(partial(_every_choice, player), seats, on_position)


def _every_choice(player: Player, game: Game) -> set[int]:
    cells = set()
    for choose in {player.choose, player.choose_against_itself}:
        cells.update(every_move(choose, game.position))
    return cells


def check_bot(
    name: str,
    start: Callable[[], Player],
    seats: Sequence[Seat],
    samples: int,
    on_position: Callable[[], None],
) -> Result:
    """Raises RemembersError."""
    play = partial(_play_against, seats=seats, samples=samples, on_position=on_position)
    was_seed_set_aside = False
    try:
        bot, record, replayed = play(start)
    except FixedSeedError:
        was_seed_set_aside = True
        bot, record, replayed = play(partial(_without_seeds, start))
    # An example is for the user to try, so it comes from the bot as it is.
    findings = findings_of(record, cache(partial(_repeats_last_move, start)))
    return Result(name, record, findings, bot, samples, replayed, was_seed_set_aside)


def _without_seeds(start: Callable[[], Player]) -> Player:
    bot = start()
    bot.set_seeds_aside()
    return bot


def _play_against(
    start: Callable[[], Player],
    seats: Sequence[Seat],
    samples: int,
    on_position: Callable[[], None],
) -> tuple[Player, Record, bool | None]:
    """Gives the bot, its record, and whether it lost the same game again."""
    with closing(CheckedBot(start)) as checked:
        record = _verify(partial(_sample, checked, samples), seats, on_position)
    for number in more_starts(samples * STARTS_FOR_EACH_SAMPLE, SECONDS_FOR_LUCK):
        if record.losses or record.failures or record.positions_varied():
            break
        with closing(CheckedBot(start)) as checked:
            if _plays_otherwise(checked.bot, record, Random(number)):
                record = _verify(partial(_sample, checked, samples), seats, on_position)
                record.has_varied = True

    loss = record.shortest_loss()
    replayed = _repeats_game(start, loss) if loss else None
    if loss and not replayed:  # Another fault may have been checked in place of this one.
        checked.check(loss.game.rewound_to(loss.ply), Fault.LOSES)
    return checked.bot, record, replayed


def _sample(checked: CheckedBot, samples: int, game: Game) -> set[int]:
    return {checked.answer(game) for _ in range(samples)}


def _plays_otherwise(bot: Player, record: Record, rng: Random) -> bool:
    positions = rng.sample(list(record.answers), POSITIONS_FOR_EACH_START)
    try:
        return any(bot.choose(each, rng) not in record.answers[each] for each in positions)
    except BotError:
        return False  # It was asked out of order, so this shows nothing.


def _repeats_game(start: Callable[[], Player], loss: Mistake) -> bool:
    turns = [(each, cell) for each, cell in loss.game.turns() if each.turn is loss.mark]
    return _repeats(start, turns)


def _repeats_last_move(start: Callable[[], Player], game: Game) -> bool:
    return _repeats(start, [(before_last_move(game), game.moves[-1])])


def _repeats(start: Callable[[], Player], turns: list[tuple[Position, int]]) -> bool:
    """Whether a fresh bot, asked only about these positions, makes the same moves again."""
    try:
        with closing(start()) as bot:
            return all(bot.choose(position, Random()) == cell for position, cell in turns)
    except BotError:
        return False


def _verify(moves: Moves, seats: Iterable[Seat], on_position: Callable[[], None]) -> Record:
    record = Record()

    def ask(game: Game) -> list[int]:
        on_position()
        try:
            cells = sorted(moves(game))
        except BotError as error:
            record.failures.append(Failure(str(error), error.summary))
            if isinstance(error, BotHungError):
                raise
            return []
        for cell in cells:
            record.add_move(game.play(cell))
        return cells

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
