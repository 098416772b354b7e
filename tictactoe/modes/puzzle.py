"""Puzzles: find the forced win, against the longest defence."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from tictactoe.coach.puzzles import Puzzle, deal, longest_puzzle, try_to_make
from tictactoe.coach.wording import TOO_SLOW, winning_idea
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import Rules, is_searched_at_once
from tictactoe.modes.commands import HINTS, NO, SKIP, YES
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode, Phase
from tictactoe.modes.mode import Actions, Go, Mode, Next, Session, Task
from tictactoe.modes.settings import PuzzleSettings
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import BoardPage, ScoreRow, Tone, View
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver import outcome_of, wins_within
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, counted

# Some boards have few puzzles. After so many tries that give an old one, old ones may come again.
MOST_REPEATS_SKIPPED = 20


class PuzzleSupply:
    def __init__(self, rules: Rules, win_in: int | None, rng: Random) -> None:
        self._rules = rules
        self._deck = deal(win_in, rng) if is_searched_at_once(rules) else None
        self._seed = rng.getrandbits(64)
        self._ready: dict[int, Game] = {}  # By length, as are the tries.
        self._tries: Counter[int] = Counter()
        self._seen: Counter[Position] = Counter()

    def take(self, length: int) -> Puzzle | None:
        """None if it is not made yet. The deck has lengths of its own."""
        if self._deck:
            return next(self._deck)
        return Puzzle(self._ready.pop(length), length) if length in self._ready else None

    def tasks(self, length: int, *, is_extra: bool) -> Iterator[Task]:
        """One try at a time, each with its own seed, so that stopping one changes no puzzle."""
        if self._deck or length in self._ready:
            return
        seed = f"{self._seed} {length} {self._tries[length]}"
        make = partial(try_to_make, self._rules, length, Random(seed))
        yield Task(seed, make, partial(self._keep, length), instant=False, is_extra=is_extra)

    def _keep(self, length: int, game: Game | None) -> None:
        self._tries[length] += 1
        if game is None:
            return
        if self._seen.total() - len(self._seen) >= MOST_REPEATS_SKIPPED:
            self._seen.clear()
        self._seen[game.position] += 1
        if self._seen[game.position] == 1:
            self._ready[length] = game


ANOTHER = "Another puzzle? (Y/N)"
GOAL = "Find the fastest win."
MAKING = "Making a puzzle."
EASIEST = 2


class Puzzles(MatchMode):
    def __init__(self, session: Session, settings: PuzzleSettings, previous: Mode | None) -> None:
        self._empty = Game.starting(Position(rules=settings.rules))
        super().__init__(session, Match(self._empty, dict.fromkeys(Mark), session.rng))
        self._win_in: int | None = settings.win_in
        self._supply: PuzzleSupply = PuzzleSupply(settings.rules, self._win_in, session.rng)
        self._solved: int = 0
        self._streak: int = 0
        self._best_streak: int = 0
        self._length = 0  # Of the puzzle on the board, or of the one that is being made.
        self._unaided = True
        self._attempt: int | None = None  # A move that waits to be judged.
        if isinstance(previous, Puzzles) and previous.rules == self.rules:
            self._solved, self._best_streak = previous._solved, previous._best_streak
            self._streak = 0 if previous.in_play else previous._streak  # As if it were skipped.
            if previous._win_in == self._win_in:
                self._supply = previous._supply
        if not is_searched_at_once(settings.rules):
            self.say(f"On this board, {settings.rules.line} in a row wins.", dialogue_only=True)
        self._next_puzzle()

    @property
    def _moves_left(self) -> int:
        return self._length - (len(self.match.game.moves) - len(self.match.start.moves)) // 2

    @property
    def _next_length(self) -> int:
        """One longer after a puzzle solved alone, and one shorter after any other."""
        wanted = max(EASIEST, self._length + (1 if self._unaided else -1))
        return self._win_in or min(wanted, longest_puzzle(self.rules))

    def view(self) -> View:
        is_over = self.match.position.is_over
        view = self.match_view("Puzzles", ANOTHER, YES) if is_over else self.match_view("Puzzles")
        return view._replace(goal=GOAL)

    def board_page(self) -> BoardPage:
        page = super().board_page()
        if self.phase is Phase.MAKING_PUZZLE:
            return page._replace(status=MAKING)
        return page._replace(heading=page.status)

    def status(self, position: Position) -> str:
        if self.person_to_move and position == self.match.position:
            return f"You are {position.turn}. Win in {counted(self._moves_left, 'move')}."
        return super().status(position)

    def score(self) -> tuple[ScoreRow, ...]:
        points = self._solved, self._streak, self._best_streak
        return tuple(map(ScoreRow, ("Solved", "In a row", "Best"), points))

    @property
    def farewell(self) -> str:
        return f"Puzzles solved: {self._solved}. Most in a row: {self._best_streak}."

    def own_actions(self) -> Actions:
        if self.phase is Phase.MAKING_PUZZLE:
            return {}
        if self.in_play:
            return {HINTS: self.toggle_hints, SKIP: self._skip} | self.coach_actions()
        solved: Actions = dict.fromkeys((HINTS, SKIP), "this puzzle is solved")
        return {YES: self._next_puzzle, NO: lambda: Go.QUIT} | self.coach_actions() | solved

    def on_cell(self, cell: int) -> None:
        if self.phase is Phase.MAKING_PUZZLE:
            raise InputError("the puzzle is not ready yet")
        super().on_cell(cell)

    def toggle_hints(self) -> None:
        if not self.hints_on:
            self._end_streak()
        super().toggle_hints()

    def explain(self, cell: int) -> None:
        if self.in_play:  # The reason for the last move names the win as surely as any other.
            self._end_streak()
        super().explain(cell)

    def person_plays(self, cell: int) -> None:
        self._attempt, self.pointer = cell, None

    def tasks(self) -> Iterator[Task]:
        position, cell, moves = self.match.position, self._attempt, self._moves_left
        if self.phase is Phase.MAKING_PUZZLE:
            for task in self._supply.tasks(self._length, is_extra=False):
                yield task._replace(finish=partial(self._begin_if_made, task))
            return
        if cell is not None:

            def judge() -> Outcome | None:
                """None for a solution, and otherwise what the move leads to."""
                return None if wins_within(position, cell, moves) else outcome_of(position, cell)

            finish = partial(self._give_verdict, cell)
            yield Task((position, cell), judge, finish, is_searched_at_once(position.rules))
        yield from super().tasks()
        yield from self._supply.tasks(self._next_length, is_extra=True)

    def _give_verdict(self, cell: int, outcome: Outcome | None) -> Next:
        self._attempt = None
        if outcome is None:
            self.play(cell)
        elif outcome is Outcome.WIN:
            self.say(f"{TOO_SLOW} Look again.")
        else:
            game = self.match.game.play(cell)
            # A rule only keeps you safe, so it might lead away from the win.
            variation = wrong_answer(self.session, game, self.voice, names_rule=False)
            self._end_streak()
            return variation
        return None

    def game_ended(self) -> None:
        self._solved += 1
        if self._unaided:
            self._streak += 1
        self._best_streak = max(self._best_streak, self._streak)
        super().game_ended()
        made = self.match.game.moves[len(self.match.start.moves) :]
        solution = Game.starting(self.match.start.position, made)
        self.say(winning_idea(solution, self.voice), Tone.GOOD, lasting=True)

    def _end_streak(self) -> None:
        if self._streak:
            self.say('"In a row" starts again from 0.', Tone.ERROR)
        self._streak, self._unaided = 0, False

    def _skip(self) -> None:
        self.say("Skipped.")
        self._end_streak()
        self._next_puzzle()

    def _next_puzzle(self) -> None:
        self._length, self.phase = self._next_length, Phase.MAKING_PUZZLE
        self.hints_on, self._unaided, self._attempt = False, True, None
        self.begin(self._empty)
        self._begin_if_ready()

    def _begin_if_made(self, task: Task, game: Game | None) -> None:
        task.finish(game)
        self._begin_if_ready()

    def _begin_if_ready(self) -> None:
        if puzzle := self._supply.take(self._length):
            mark = puzzle.game.position.turn
            self.match.seats = {mark: None, mark.other: UNBEATABLE}
            self._length, self.phase = puzzle.length, Phase.STARTED
            self.begin(puzzle.game)
