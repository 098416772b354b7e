"""Plays every strategy against a whole console game, for one way to start it."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.text import quoted
from tictactoe.verify.games import turns
from tictactoe.verify.games.console import Console, Ending, Output, failure
from tictactoe.verify.games.controls import enter_move
from tictactoe.verify.games.openings import Opening
from tictactoe.verify.games.turns import CannotFollowError, wrong_result
from tictactoe.verify.record import Record, Seat


class Way:
    """Some opening answers, with the seat and the mark that the program then has."""

    def __init__(self, opening: Opening, seat: Seat, mark: Mark) -> None:
        self.opening, self.seat, self.mark = opening, seat, mark
        self.keys = opening.output.keys
        self.record = Record()
        self.routes: dict[Game, tuple[Opening, list[str]]] = {}  # How each game came about.
        self.wrong_result: tuple[str, Game] | None = None  # What it said, and after which game.
        self.goes_on: Game | None = None  # A finished game, after which it asked for a move.
        self.crashes: list[Output] = []
        self.is_tested = self.stops_at_a_loss = False


class Explorer:
    def __init__(self, way: Way, samples: int, on_position: Callable[[], None]) -> None:
        self.way, self._record = way, way.record
        self._samples, self._on_position = samples, on_position
        self._played: set[Position] = set()  # After a move of ours.
        self._replies: dict[Game, Game] = {}
        self._ends_checked: set[Mark | None] = set()  # By the winner.
        self._starts = count()
        self._was_surprised = False  # A later start gave a reply that the first never did.

    def explore(self, console: Console, opening: Opening, game: Game, is_whole: bool) -> None:
        """What is new is played. Of the rest, every position if `is_whole`, or else one game."""
        self._console, self._opening, self._is_whole = console, opening, is_whole
        self._start_number, self.way.is_tested = next(self._starts), True
        self._played_now: set[Position] = set()
        self._moves_seen = [game] if game.moves else []
        self._record.has_varied |= self._replies.setdefault(game.rewound_to(0), game) != game
        self._record.used_chance |= opening.output.ways != 1
        # If no game can be followed to its end, those "moves" may have been our own keys.
        if self._try_each_move(game, opening.output):
            for each in self._moves_seen:
                self._record.add_move(each)

    def _try_each_move(self, game: Game, question: Output) -> bool:
        """Says whether some game was followed to its end."""
        cells, has_ended = game.position.legal_moves, False
        for cell in cells:
            if self._console.keeps_hanging or (self._record.losses and self.way.stops_at_a_loss):
                break
            played = game.play(cell)
            if self._is_wanted(played.position, cell == cells[self._start_number % len(cells)]):
                self._played.add(played.position)
                self._played_now.add(played.position)
                has_ended |= self._follow_each_reply(played, question)
            else:
                has_ended |= bool(self.way.routes)
        return has_ended

    def _is_wanted(self, position: Position, is_in_the_one_game: bool) -> bool:
        # A program may remember how a position came about, so at first each game is really played.
        # Only random play makes too many games for that.
        if position not in self._played or not (self._start_number or self._record.has_varied):
            return True
        if self._is_whole or self._was_surprised:
            return position not in self._played_now
        return is_in_the_one_game

    def _follow_each_reply(self, game: Game, question: Output) -> bool:
        self._on_position()
        move = self._opening.controls.moves[game.moves[-1]]
        free, has_ended, seen = len(game.position.legal_moves), False, set[Game]()
        attempt = partial(enter_move, self._console, question.steps, move)
        for output in self._console.each_way(attempt, self._samples * free):
            has_ended |= self._follow(game, output, seen)
            # Once it is beaten the verdict is known, and one random choice a position will do.
            if len(seen) >= free or self._record.losses:
                break
        return has_ended

    def _follow(self, game: Game, output: Output, seen: set[Game]) -> bool:
        self._record.used_chance |= output.ways != 1
        if output.ending is Ending.UNSTEADY:
            self._record.has_varied = True
            return False
        if output.is_broken:
            self._fail(output)
        try:
            after, is_sure = turns.read_turn(game, output, self._opening.controls)
        except CannotFollowError as error:
            if not output.is_broken:
                self._fail(output, f"cannot follow the program. {error}")
            return False
        if after in seen:
            return False
        seen.add(after)
        if is_sure and self._replies.setdefault(game, after) != after:
            self._record.has_varied = True
            known = self._record.answers.get(game.position, {})
            self._was_surprised |= self._start_number > 0 and after.last_move not in known
        has_ended = after.position.is_over
        if has_ended:
            self._finish(after, output)
            self._check_that_it_stops(after, output)
        elif output.asks:
            has_ended = self._try_each_move(after, output)
            is_sure |= has_ended  # The later boards agreed with it.
        elif not output.is_broken:
            words = wrong_result(after, output, self.way.mark, self._opening.controls)
            said = f" It said {quoted(words, 60)} too soon." if words else ""
            self._fail(output, f"the program stopped before the game was over.{said}")
        if is_sure and after != game:
            self._moves_seen.append(after)
        return has_ended

    def _finish(self, game: Game, output: Output) -> None:
        way = self.way
        if game not in way.routes:
            way.routes[game] = self._opening, output.keys
            self._record.add_result(game, way.mark)
        words = wrong_result(game, output, way.mark, self._opening.controls)
        if words and not way.wrong_result:
            way.wrong_result = words, game

    def _check_that_it_stops(self, game: Game, output: Output) -> None:
        """It may be asking for the first move of a new game. One more key shows that."""
        first, controls = self._opening
        questions = {re.sub(r"[\W\d]", "", each.question) for each in (output, first)}
        if output.asks and len(questions) == 1 and game.position.winner not in self._ends_checked:
            self._ends_checked.add(game.position.winner)
            move = controls.moves[min(game.position.legal_moves, default=0)]
            later = output.followed_by(enter_move(self._console, output.steps, move))
            if not turns.shows_a_new_game(later, controls):
                self.way.goes_on = self.way.goes_on or game

    def _fail(self, output: Output, cause: str = "") -> None:
        self._record.failures.append(failure(self._console, output, cause))
        if output.ending is Ending.CRASH:
            self.way.crashes.append(output)
