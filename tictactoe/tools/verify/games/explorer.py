"""Plays every strategy against a whole console game, from one of its openings."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.text import shortened
from tictactoe.tools.bots.remedies import how_to_install
from tictactoe.tools.verify.games.console import Console, Ending, Output
from tictactoe.tools.verify.games.controls import enter_move
from tictactoe.tools.verify.games.openings import Opening
from tictactoe.tools.verify.games.turns import CannotFollowError, read_start, read_turn
from tictactoe.tools.verify.record import Failure, Record

Results = Counter[Mark | None]  # Games, by their winner.
Known = dict[Position, Results]  # What came of each position after a move of ours.
Examples = dict[Mark | None, Game]  # A finished game for each winner.


class Explorer:
    def __init__(self, console: Console, samples: int, on_position: Callable[[], None]) -> None:
        self._console, self._samples, self._on_position = console, samples, on_position
        self.record = Record()
        self.routes: dict[Game, tuple[Opening, list[str]]] = {}  # How each loss came about.
        self._failures: dict[str, tuple[int, Failure]] = {}
        self._starts: set[tuple[Game, Mark]] = set()
        self._memory: dict[tuple[Mark, int], tuple[Known, Examples]] = {}

    def explore(self, opening: Opening) -> None:
        self._opening = opening
        game, self._mark = read_start(opening.output, opening.controls)
        seat = self._mark, len(game.moves)
        # Random first moves lead to the same positions. The same start again hides another draw.
        self._has_varied = seat in self._memory and (game, self._mark) not in self._starts
        if not self._has_varied:
            self._memory[seat] = {}, {}
        self._known, self._examples = self._memory[seat]
        self._starts.add((game, self._mark))
        self._moves_seen = [game] if game.moves else []
        # If no game can be followed to its end, those "moves" may have been our own keys.
        if self._try_each_move(game, opening.output):
            for each in self._moves_seen:
                self.record.add_move(each)

    def fail(self, cause: str, output: Output) -> None:
        """One bug shows in many games, so only the shortest is kept for each cause."""
        kind, length = output.place.rpartition("\n")[2] or cause, len(output.keys)
        if kind not in self._failures or length < self._failures[kind][0]:
            message = with_evidence(cause, output.keys, self._console.transcript(output))
            self._failures[kind] = length, Failure(message, cause)
            self.record.failures[:] = [failure for _, failure in self._failures.values()]

    def _try_each_move(self, game: Game, question: Output) -> Results:
        results = Results()
        for cell in game.position.legal_moves:
            if self._console.keeps_hanging:
                break
            played = game.play(cell)
            # A program may remember how a position came about, so each game is really played.
            # Only random play makes too many games for that.
            if self._has_varied and played.position in self._known:
                for winner, ways in self._known[played.position].items():
                    self.record.add_result(self._examples[winner], self._mark, ways)
            else:
                self._known[played.position] = self._follow_each_reply(played, question)
            results += self._known[played.position]
        return results

    def _follow_each_reply(self, game: Game, question: Output) -> Results:
        self._on_position()
        move = self._opening.controls.moves[game.moves[-1]]
        free = len(game.position.legal_moves)
        results, seen = Results(), set[Game]()
        attempt = partial(enter_move, self._console, question.steps, move)
        for output in self._console.each_way(attempt, self._samples * free):
            results += self._follow(game, output, seen)
            # Once it is beaten the verdict is known, and one random choice a position will do.
            if len(seen) >= free or self._mark.other in self._examples:
                break
        return results

    def _follow(self, game: Game, output: Output, seen: set[Game]) -> Results:
        if output.is_broken:
            self.fail(cause_of(output), output)
        try:
            after, is_sure = read_turn(game, output, self._opening.controls)
        except CannotFollowError as error:
            if not output.is_broken:
                self.fail(f"cannot follow the program. {error}", output)
            return Results()
        if after in seen:
            return Results()
        seen.add(after)
        self._has_varied |= len(seen) > 1
        results = Results()
        if after.position.is_over:
            results = self._finish(after, output)
        elif output.asks:
            results = self._try_each_move(after, output)
            is_sure |= bool(results)  # The later boards agreed with it.
        elif not output.is_broken:
            self.fail("the program stopped before the game was over.", output)
        if is_sure and after != game:
            self._moves_seen.append(after)
        return results

    def _finish(self, game: Game, output: Output) -> Results:
        winner = game.position.winner
        self.record.add_result(game, self._mark)
        self._examples.setdefault(winner, game)
        if winner is self._mark.other:
            self.routes.setdefault(game, (self._opening, output.keys))
        return Results([winner])


LINES_SHOWN = 14


def keys_text(keys: list[str]) -> str:
    """Keys with a space or a comma are quoted, so that it is clear where each one ends."""
    words = (key if key.isalnum() else f'"{key}"' if key else "Enter" for key in keys)
    return ", ".join(shortened(word, 40) for word in words)


def cause_of(output: Output) -> str:
    """Why the program stopped working."""
    if output.ending is Ending.UNSTEADY:
        return "cannot follow the program. The same keys gave another board than before."
    place = _indented(output.place.split("\n"))
    if output.ending is Ending.HANG:
        return f"the program asked nothing within the timeout of {output.error}. It was at:{place}"
    cause = f"the program crashed: {shortened(output.error, 300)}{place}"
    remedy = how_to_install(output.missing) if output.missing else ""
    return f"{cause}\n{remedy}" if remedy else cause


def with_evidence(cause: str, keys: list[str], transcript: str) -> str:
    typed = f"Keys typed: {keys_text(keys)}" if keys else "No key had been typed."
    printed = _indented([line for line in transcript.split("\n") if line.strip()][-LINES_SHOWN:])
    return f"{cause}\n{typed}" + (f"\nIt last printed:{printed}" if printed else "")


def _indented(lines: list[str]) -> str:
    return "".join(f"\n  {shortened(line.expandtabs().rstrip(), 200)}" for line in lines if line)
