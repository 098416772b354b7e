"""Puzzles: find the forced win, against the longest defence."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tictactoe.coach.game_wording import winning_idea
from tictactoe.coach.puzzles import longest_puzzle
from tictactoe.coach.wording import TOO_SLOW
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_3x3
from tictactoe.modes.coaching import tree_action
from tictactoe.modes.commands import HELP, HINTS, NO, SKIP, TREE, WHY, YES, Command
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Action, Actions, Go, Mode, Next, Task, refusal
from tictactoe.modes.puzzle_supply import PuzzleSupply
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PuzzleSettings
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import BoardPage, Caption, CellUse, Keys, Note, ScoreRow, Tone, View
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver import outcome_of, wins_within
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, counted

TITLE = "Puzzles"
GOAL = "Find the fastest win."
ANOTHER = "Another puzzle? (Y/N)"
MAKING = "Making a puzzle."
ONLY_FREE_CELLS = "in a puzzle, you can ask only about a free cell"
EASIEST = 2


class Puzzles(MatchMode):
    def __init__(self, session: Session, settings: PuzzleSettings, previous: Mode | None) -> None:
        self._empty = Game.starting(Position(rules=settings.rules))
        super().__init__(session, Match(self._empty, {Mark.X: None, Mark.O: None}, session.rng))
        self._win_in: int | None = settings.win_in
        self._supply: PuzzleSupply = PuzzleSupply(settings.rules, self._win_in, session.rng)
        self._solved: int = 0
        self._streak: int = 0
        self._best_streak: int = 0
        self._is_making = True
        self._length = 0  # Of the puzzle on the board, or of the one that is being made.
        self._is_unaided = True
        self._attempt: int | None = None  # A move that waits to be judged.
        if isinstance(previous, Puzzles) and previous.rules == self.rules:
            self._go_on_from(previous)
        if not is_3x3(self.rules):
            self.say(f"On this board, {self.rules.line} in a row wins.", dialogue_only=True)
        self._next_puzzle()

    def _go_on_from(self, previous: "Puzzles") -> None:
        self._solved = previous._solved
        self._best_streak = previous._best_streak
        was_skipped = not previous._is_making and not previous.is_over
        self._streak = 0 if was_skipped else previous._streak
        if previous._win_in == self._win_in:
            self._supply = previous._supply

    @property
    def _moves_left(self) -> int:
        return self._length - len(self.match.moves_made) // 2

    @property
    def _next_length(self) -> int:
        """One longer after a puzzle solved alone, and one shorter after any other."""
        if self._win_in:
            return self._win_in
        wanted = self._length + 1 if self._is_unaided else self._length - 1
        return min(max(wanted, EASIEST), longest_puzzle(self.rules))

    # What is shown

    def view(self) -> View:
        if self._is_making:
            view = self._making_view()
        elif self.is_over:
            view = self.finished_view(TITLE, ANOTHER, enter=YES)
        else:
            view = self.playing_view(TITLE)
        return replace(view, goal=GOAL)

    def _making_view(self) -> View:
        page = BoardPage(self._empty, MAKING, screen_only=True)
        keys = Keys(self.commands(), CellUse.PLAY_LATER)
        return self.view_of(TITLE, page, keys, self.move_prompt)

    def board_page(self) -> BoardPage:
        page = super().board_page()
        return replace(page, heading=page.status)

    def status(self) -> str:
        if not self.person_to_move:
            return super().status()
        return f"You are {self.match.position.turn}. Win in {counted(self._moves_left, 'move')}."

    def caption(self) -> Caption:
        if not self.is_over:
            return super().caption()
        solution = Game.starting(self.match.start.position, self.match.moves_made)
        return Caption(remark=Note(winning_idea(solution, self.voice), Tone.GOOD))

    def featured(self) -> tuple[Command, ...]:
        return (NO, TREE) if self.is_over else (HINTS, SKIP, WHY)

    def score(self) -> tuple[ScoreRow, ...]:
        return (
            ScoreRow("Solved", self._solved),
            ScoreRow("In a row", self._streak),
            ScoreRow("Best", self._best_streak),
        )

    @property
    def farewell(self) -> str:
        return f"Puzzles solved: {self._solved}. Most in a row: {self._best_streak}."

    # What a person does

    def own_actions(self) -> Actions:
        if self._is_making:
            return {}
        if self.is_over:
            return {
                YES: self._next_puzzle,
                NO: lambda: Go.QUIT,
                **self.coach_actions(),
                HINTS: "this puzzle is solved",
                SKIP: "this puzzle is solved",
            }
        actions: Actions = {HINTS: self.toggle_hints, SKIP: self._skip, **self.coach_actions()}
        if self.coaching.pointer not in self.match.position.legal_moves:
            actions[WHY] = ONLY_FREE_CELLS
        return actions

    def holds_back(self, position: Position) -> bool:
        return not self.is_over

    def tree_action(self) -> Action:
        if is_3x3(self.rules) and not self.is_over:
            return "the tree would give the answer away: first solve the puzzle"
        first_move = self.match.moves_made[0] if self.match.moves_made else None
        return tree_action(self.session, self.match.game, self.voice, first_move)

    def on_cell(self, cell: int) -> None:
        if self._is_making:
            raise InputError("the puzzle is not ready yet")
        super().on_cell(cell)

    def on_text(self, text: str) -> None:
        if self._is_making:
            raise refusal(text, "a command", f"type {HELP.key} for help")
        super().on_text(text)

    def toggle_hints(self) -> None:
        if not self.hints.is_on:
            self._end_streak()
        super().toggle_hints()

    def explain(self, cell: int) -> None:
        if not self.is_over:
            if self.match.position[cell]:
                raise InputError(ONLY_FREE_CELLS)
            self._end_streak()
        super().explain(cell)

    def person_plays(self, cell: int) -> None:
        self._attempt = cell
        self.coaching.pointer = None

    def _skip(self) -> None:
        self.say("Skipped.")
        self._end_streak()
        self._next_puzzle()

    # Judging

    def tasks(self) -> Iterator[Task]:
        if self._is_making:
            for task in self._supply.tasks(self._length, is_extra=False):
                yield replace(task, finish=partial(self._begin_if_made, task))
            return
        if self._attempt is not None:
            yield Task(
                key=(self.match.position, self._attempt),
                work=partial(_judge, self.match.position, self._attempt, self._moves_left),
                finish=partial(self._give_verdict, self._attempt),
                instant=is_3x3(self.rules),
            )
        yield from super().tasks()
        yield from self._supply.tasks(self._next_length, is_extra=True)

    def _give_verdict(self, cell: int, outcome: Outcome | None) -> Next:
        self._attempt = None
        if outcome is None:
            self.play(cell)
            return None
        if outcome is Outcome.WIN:
            self.say(f"{TOO_SLOW} Look again.")
            return None
        # No rule is named. It would only keep you safe, so it might lead away from the win.
        variation = wrong_answer(self.session, self.match.game.play(cell), self.voice)
        self._end_streak()
        return variation

    def game_ended(self) -> None:
        self._solved += 1
        if self._is_unaided:
            self._streak += 1
        self._best_streak = max(self._best_streak, self._streak)
        super().game_ended()
        self.say_in_dialogue(self.caption())

    def _end_streak(self) -> None:
        if self._streak:
            self.say('"In a row" starts again from 0.', Tone.ERROR)
        self._streak = 0
        self._is_unaided = False

    # The next puzzle

    def _next_puzzle(self) -> None:
        self._length = self._next_length
        self._is_making = True
        self._is_unaided = True
        self._attempt = None
        self.hints.is_on = False
        self.match.begin(self._empty)
        self._begin_if_ready()

    def _begin_if_made(self, task: Task, game: Game | None) -> None:
        task.finish(game)
        self._begin_if_ready()

    def _begin_if_ready(self) -> None:
        puzzle = self._supply.take(self._length)
        if puzzle is None:
            return
        mark = puzzle.game.position.turn
        self.match.seats = {mark: None, mark.other: UNBEATABLE}
        self._length = puzzle.length
        self._is_making = False
        self.match.begin(puzzle.game)


def _judge(position: Position, cell: int, moves_left: int) -> Outcome | None:
    """None for a solution, and otherwise what the move leads to."""
    return None if wins_within(position, cell, moves_left) else outcome_of(position, cell)
