"""Plays every strategy against a whole console game, for one way to start it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.text import quoted
from tictactoe.verify.games.console import Console
from tictactoe.verify.games.controls import enter_move
from tictactoe.verify.games.failures import failure
from tictactoe.verify.games.openings import Opening
from tictactoe.verify.games.output import Ending, Output
from tictactoe.verify.games.results import wrong_result
from tictactoe.verify.games.turns import CannotFollowError, read_turn, shows_a_new_game
from tictactoe.verify.record import Record, Seat

NOT_A_LETTER = re.compile(r"[\W\d]")  # The ` 3:` of `Move 3:`, but not the `Move`.


@dataclass(frozen=True)
class Route:
    """How a game came about."""

    opening: Opening
    keys: list[str]  # From the start of the program.


@dataclass(frozen=True)
class WrongResult:
    words: str
    game: Game


class Way:
    """Some opening answers, with the seat and the mark that the program then has."""

    def __init__(self, opening: Opening, seat: Seat, mark: Mark) -> None:
        self.opening = opening
        self.seat = seat
        self.mark = mark
        self.keys = opening.output.keys
        self.record = Record()
        self.routes: dict[Game, Route] = {}  # For each finished game.
        self.wrong_result: WrongResult | None = None
        self.goes_on: Game | None = None  # A finished game, after which it asked for a move.
        self.crashes: list[Output] = []
        self.is_tested = False
        self.stops_at_a_loss = False  # A stronger level is known, so one loss says enough.


class Explorer:
    def __init__(
        self, console: Console, way: Way, samples: int, on_position: Callable[[], None]
    ) -> None:
        self._console = console
        self.way = way
        self._record = way.record
        self._samples = samples
        self._on_position = on_position
        self._played: set[Position] = set()  # After a move of ours.
        self._replies: dict[Game, Game] = {}
        self._ends_checked: set[Mark | None] = set()  # By the winner.
        self._earlier_starts = 0
        self._was_surprised = False  # A later start gave a reply that the first never did.

    def explore(self, opening: Opening, game: Game, *, is_whole: bool) -> None:
        """What is new is played. Of the rest, every position if `is_whole`, or else one game."""
        self._opening = opening
        self._is_whole = is_whole
        self._played_now: set[Position] = set()
        self._moves_seen = [game] if game.moves else []

        self.way.is_tested = True
        if self._differs_from_before(game.rewound_to(0), game):
            self._record.has_varied = True
        if opening.output.ways != 1:
            self._record.used_chance = True
        # If no game can be followed to its end, those "moves" may have been our own keys.
        if self._try_each_move(game, opening.output):
            for each in self._moves_seen:
                self._record.add_move(each)
        self._earlier_starts += 1

    # These three call each other in a ring. Each says whether some game was followed to its end.

    def _try_each_move(self, game: Game, question: Output) -> bool:
        cells = game.position.legal_moves
        has_ended = False
        for cell in cells:
            if self._console.keeps_hanging or (self._record.losses and self.way.stops_at_a_loss):
                break
            played = game.play(cell)
            is_in_the_one_game = cell == cells[self._earlier_starts % len(cells)]
            if self._is_wanted(played.position, is_in_the_one_game):
                self._played.add(played.position)
                self._played_now.add(played.position)
                if self._follow_each_reply(played, question):
                    has_ended = True
            elif self.way.routes:
                has_ended = True
        return has_ended

    def _follow_each_reply(self, game: Game, question: Output) -> bool:
        self._on_position()
        move = self._opening.controls.moves[game.moves[-1]]
        attempt = partial(enter_move, self._console, question.steps, move)
        free_cells = len(game.position.legal_moves)
        seen: set[Game] = set()
        has_ended = False
        for output in self._console.each_way(attempt, tries=self._samples * free_cells):
            if self._follow(game, output, seen):
                has_ended = True
            # Once it is beaten the verdict is known, and one random choice a position will do.
            if len(seen) >= free_cells or self._record.losses:
                break
        return has_ended

    def _follow(self, game: Game, output: Output, seen: set[Game]) -> bool:
        turn = self._read_turn(game, output)
        if turn is None:
            return False
        after, is_sure = turn
        if after in seen:
            return False
        seen.add(after)
        if is_sure:
            self._note_reply(game, after)

        has_ended = after.position.is_over
        if has_ended:
            self._finish(after, output)
            self._check_that_it_stops(after, output)
        elif output.asks:
            has_ended = self._try_each_move(after, output)
            is_sure = is_sure or has_ended  # The later boards agreed with it.
        elif not output.is_broken:
            self._fail_for_stopping_early(after, output)
        if is_sure and after != game:
            self._moves_seen.append(after)
        return has_ended

    # What to play, and what to note

    def _is_wanted(self, position: Position, is_in_the_one_game: bool) -> bool:
        if position not in self._played:
            return True
        # A program may remember how a position came about, so at first each game is really played.
        # Only random play makes too many games for that.
        if self._earlier_starts == 0 and not self._record.has_varied:
            return True
        if self._is_whole or self._was_surprised:
            return position not in self._played_now
        return is_in_the_one_game

    def _read_turn(self, game: Game, output: Output) -> tuple[Game, bool] | None:
        """None if this game cannot be followed any further. The record then says why."""
        if output.ways != 1:
            self._record.used_chance = True
        if output.ending is Ending.UNSTEADY:
            self._record.has_varied = True
            self._record.has_gaps = True
            return None
        if output.is_broken:
            self._fail(output)
        try:
            return read_turn(game, output, self._opening.controls)
        except CannotFollowError as error:
            if not output.is_broken:
                self._fail(output, f"cannot follow the program. {error}")
            return None

    def _differs_from_before(self, game: Game, after: Game) -> bool:
        first_seen = self._replies.setdefault(game, after)
        return after != first_seen

    def _note_reply(self, game: Game, after: Game) -> None:
        if self._differs_from_before(game, after):
            self._record.has_varied = True
            known = self._record.answers.get(game.position, {})
            if self._earlier_starts > 0 and after.last_move not in known:
                self._was_surprised = True

    def _finish(self, game: Game, output: Output) -> None:
        way = self.way
        if game not in way.routes:
            way.routes[game] = Route(self._opening, output.keys)
            self._record.add_result(game, way.mark)
        words = wrong_result(game, output, way.mark, self._opening.controls)
        if words and not way.wrong_result:
            way.wrong_result = WrongResult(words, game)

    def _check_that_it_stops(self, game: Game, output: Output) -> None:
        """It may be asking for the first move of a new game. One more key shows that."""
        winner = game.position.winner
        if winner in self._ends_checked or not self._asks_for_a_move(output):
            return
        self._ends_checked.add(winner)
        controls = self._opening.controls
        cell = min(game.position.legal_moves, default=0)
        later = output.followed_by(enter_move(self._console, output.steps, controls.moves[cell]))
        if not shows_a_new_game(later, controls) and not self.way.goes_on:
            self.way.goes_on = game

    def _asks_for_a_move(self, output: Output) -> bool:
        """It asks in the same words as it did for our first move."""
        first_words = NOT_A_LETTER.sub("", self._opening.output.question)
        return output.asks and NOT_A_LETTER.sub("", output.question) == first_words

    def _fail_for_stopping_early(self, game: Game, output: Output) -> None:
        cause = "the program stopped before the game was over."
        words = wrong_result(game, output, self.way.mark, self._opening.controls)
        if words:
            cause += f" It said {quoted(words, 60)} too soon."
        self._fail(output, cause)

    def _fail(self, output: Output, cause: str = "") -> None:
        self._record.failures.append(failure(self._console, output, cause))
        if output.ending is Ending.CRASH:
            self.way.crashes.append(output)
