"""Hints and explanations for one moment of a game, worked out bit by bit as tasks."""

from collections.abc import Callable, Iterator
from functools import partial

from tictactoe.coach import hint_wording, ideas
from tictactoe.coach.explanation import Explanation, explain
from tictactoe.coach.judging import Mistake, deciding_mistake
from tictactoe.coach.star import Merit, Star, find_star
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.rules import is_searched_at_once
from tictactoe.game.tactics import by_promise
from tictactoe.modes.mode import Task
from tictactoe.modes.view import Hints, Note, Tone
from tictactoe.solver import outcome_of
from tictactoe.solver.verdict import Outcome

TONES = {Outcome.WIN: Tone.WIN, Outcome.DRAW: Tone.TIE, Outcome.LOSS: Tone.LOSE}

# Given a ply: how many presses of `u` take that move back. It is 0 if none do.
UndosTo = Callable[[int], int]


class Advice:
    def __init__(self, game: Game, voice: Voice) -> None:
        self.game = game
        self.explanations: dict[int | None, Explanation] = {}  # By cell, as their tasks are done.
        self._voice = voice
        self._instant = is_searched_at_once(game.position.rules)
        self._outcomes: dict[int, Outcome] = {}
        self._star: Star | None = None
        self._has_looked_for_star = False
        self._losing_move: Mistake | None = None
        self._has_looked_for_losing_move = False

    @property
    def hints(self) -> Hints:
        digits = ["0"] * self.game.position.rules.size
        for cell in self.game.position.legal_moves:
            digits[cell] = f"{self._outcomes[cell]:d}" if cell in self._outcomes else "?"
        return Hints(outcomes=dict(self._outcomes), star=self._star, digits="".join(digits))

    @property
    def _has_every_outcome(self) -> bool:
        return len(self._outcomes) == len(self.game.position.legal_moves)

    def every_cell_has(self, outcome: Outcome) -> bool:
        """False until all of them are known."""
        return self._has_every_outcome and set(self._outcomes.values()) == {outcome}

    # What is said

    def hint_captions(self, pointer: int | None, undos_to: UndosTo) -> Iterator[Note]:
        if self.every_cell_has(Outcome.DRAW):
            yield Note("Every cell ties.", screen_only=True)
        if self.every_cell_has(Outcome.LOSS):
            yield Note("Every cell loses.", Tone.LOSE, screen_only=True)
        if self._has_looked_for_losing_move:
            undos = undos_to(self._losing_move.ply) if self._losing_move else 0
            yield Note(hint_wording.defeat_words(self._losing_move, undos, self._voice))
        if self._star:
            yield Note(hint_wording.star_words(self._star), Tone.STAR, screen_only=True)
        if self._star and self._star.rule_cells:
            yield Note(hint_wording.five_rules_words(self._star, self._voice), screen_only=True)
        why = self.explanations.get(pointer)
        if why and pointer in self._outcomes:
            yield from self._captions_on_cell(why)

    def _captions_on_cell(self, why: Explanation) -> Iterator[Note]:
        reason = why.reason
        hint = hint_wording.hint_words(reason.cell, reason.verdict, self._voice)
        yield Note(hint, TONES[reason.verdict.outcome], screen_only=True)
        yield Note(why.words, screen_only=True)
        star = self._star
        is_best_trap = star and star.merit is Merit.SETS_A_TRAP and reason.cell in star.cells
        has_been_said = isinstance(reason.point, ideas.Trap)
        if is_best_trap and not has_been_said:
            yield Note(hint_wording.trap_words(reason.after, self._voice), screen_only=True)

    # The work

    def digit_tasks(self) -> Iterator[Task]:
        for cell in by_promise(self.game.position):
            if cell not in self._outcomes:
                yield Task(
                    key=("digit", self, cell),
                    work=partial(outcome_of, self.game.position, cell),
                    finish=partial(self._keep_outcome, cell),
                    instant=self._instant,
                )

    def star_tasks(self) -> Iterator[Task]:
        """What can be said once the digits are known."""
        is_lost = self.every_cell_has(Outcome.LOSS)
        if is_lost and not self._has_looked_for_losing_move:
            yield Task(
                key=("losing move", self),
                work=partial(deciding_mistake, self.game),
                finish=self._keep_losing_move,
                instant=self._instant,
            )
        is_won = Outcome.WIN in self._outcomes.values()
        is_known = is_won or (self._outcomes and self._has_every_outcome)
        if is_known and not self._has_looked_for_star:
            yield Task(
                key=("star", self),
                work=partial(find_star, self.game.position),
                finish=self._keep_star,
                instant=self._instant,
            )

    def reason_tasks(self, cell: int) -> Iterator[Task]:
        if cell not in self.explanations:
            yield Task(
                key=("reason", self, cell),
                work=partial(explain, self.game, cell, self._voice),
                finish=partial(self._keep_explanation, cell),
                instant=self._instant,
            )

    def _keep_outcome(self, cell: int, outcome: Outcome) -> None:
        self._outcomes[cell] = outcome

    def _keep_star(self, star: Star | None) -> None:
        self._star = star
        self._has_looked_for_star = True

    def _keep_losing_move(self, mistake: Mistake | None) -> None:
        self._losing_move = mistake
        self._has_looked_for_losing_move = True

    def _keep_explanation(self, cell: int, explanation: Explanation) -> None:
        self.explanations[cell] = explanation
