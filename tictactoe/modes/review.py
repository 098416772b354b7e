"""Stepping through a game, with a reason for every move."""

from collections.abc import Iterator
from functools import partial

from tictactoe.coach.explanation import Explanation
from tictactoe.coach.game_wording import NO_MISTAKE
from tictactoe.coach.judging import JudgedMove, Mistake, judge, mistake_to_learn_from
from tictactoe.coach.wording import move_heading
from tictactoe.game.history import Game
from tictactoe.game.position import Mark
from tictactoe.game.rules import is_3x3
from tictactoe.modes import captions
from tictactoe.modes.advice import Advice
from tictactoe.modes.coaching import tree_action
from tictactoe.modes.commands import (
    ANSWER,
    BACK,
    DONE,
    HINTS,
    JUMP,
    NEXT,
    RETRY,
    REVIEW,
    SHOW,
    TREE,
    WHY,
    WHY_LESS,
)
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Action, Actions, Go, Mode, Task
from tictactoe.modes.retry import Retry
from tictactoe.modes.session import Session
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, Caption, CellUse, Keys, Timeline, View
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, is_number

GOAL = "Step through the game, and retry a mistake."


class Review(Mode):
    """The board shows the game just after the move under review, which is `moves[ply]`."""

    def __init__(self, session: Session, match: Match, game: Game) -> None:
        """It opens on the last move, and goes to the mistake to learn from, once it is found."""
        super().__init__(session, game.position.rules)
        self._match = match
        self._game = game
        self._voice = match.voice(self.numbering)
        self._tells_more: bool = False
        self._judged: dict[int, JudgedMove] = {}
        self._go_to(len(game.moves) - 1)
        self._seeks_mistake = game.position.is_over

    @property
    def _is_at_last_move(self) -> bool:
        return self._ply == len(self._game.moves) - 1

    @property
    def _shows_hints(self) -> bool:
        return self.hints.is_on and not self._advice.game.position.is_over

    @property
    def _timeline(self) -> Timeline:
        return Timeline(self._game, dict(self._judged), self._ply, self._voice)

    @property
    def _explanation(self) -> Explanation | None:
        """Of the move under review, once it has been worked out."""
        return self._advice.explanations.get(self._game.moves[self._ply])

    @property
    def _is_held_back(self) -> bool:
        why = self._explanation
        return bool(why and why.better and self._match.holds_back(why.position))

    # What is shown

    def view(self) -> View:
        keys = Keys(
            self.commands(),
            CellUse.GO_TO_MOVE,
            enter=DONE if self._is_at_last_move else NEXT,
            escape=WHY_LESS if self._tells_more else DONE,
            arrows=(BACK, NEXT),
            featured=(RETRY, ANSWER, WHY, TREE, JUMP),
        )
        words = keys.words_of(BACK, NEXT, JUMP, RETRY, DONE)
        return View(
            title="Review",
            goal=GOAL,
            page=self._page(),
            keys=keys,
            prompt=f"Review ({', '.join(words)}):",
            numbering=self.numbering,
            score=self._match.score(),
            hints_are_on=self.hints.is_on,
        )

    def _page(self) -> BoardPage:
        why = self._explanation
        if why and self._is_held_back:
            why = why.without_answer()
        # The board shows one thing at a time: the hints, the end of the game, or the reason.
        is_drawn = not self._shows_hints and not self._advice.game.position.is_over
        heading = move_heading(self._game, self._ply, self._voice)
        return BoardPage(
            self._advice.game,
            status=heading,
            heading=heading,
            caption=self._caption(why) if why else Caption(),
            hints=self._advice.hints if self._shows_hints else None,
            drawing=why.drawing if why and is_drawn else None,
            timeline=self._timeline,
        )

    def _caption(self, why: Explanation) -> Caption:
        if self._tells_more:
            return captions.for_answer(why)
        return captions.for_review(
            why,
            self._voice.at(self._ply),
            has_decided=self._timeline.is_at_deciding_move,
            is_hidden=self._is_held_back,
        )

    # What a person does

    def own_actions(self) -> Actions:
        step_back = partial(self._go_to, self._ply - 1)
        step_on = partial(self._go_to, self._ply + 1)
        return {
            RETRY: self._retry_action(),
            ANSWER: self._tell if self._is_held_back else "no answer is hidden here",
            WHY_LESS if self._tells_more else WHY: self._tell_more_or_less,
            JUMP: self._jump_action(),
            BACK: "this is the first move" if self._ply == 0 else step_back,
            NEXT: "this is the last move" if self._is_at_last_move else step_on,
            SHOW: self._show_action(),
            TREE: tree_action(self.session, self._game, self._voice, self._game.moves[self._ply]),
            DONE: lambda: Go.BACK,
            HINTS: self.toggle_hints,
        }

    def _tell_more_or_less(self) -> None:
        self._tells_more = not self._tells_more

    def _tell(self) -> None:
        self._match.told.add(self._game.positions[self._ply])

    def _show_action(self) -> Action:
        why = self._explanation
        if not why or why.game.position.is_over:
            return "no move comes after this one"
        return partial(
            Variation,
            self.session,
            why.game,
            self._voice,
            why.played,
            hides_answer=self._is_held_back,
        )

    def _retry_action(self) -> Action:
        why = self._explanation
        if not why:
            return "this move has not been judged yet"
        if why.reason.had is Outcome.LOSS:
            return "the game was already lost here"
        if not why.better:
            return "that was a best move, so there is nothing to retry"
        return partial(Retry, self.session, self._match, why, back=REVIEW)

    def _jump_action(self) -> Action:
        """It goes to the next mistake, and from the last one round to the first."""
        timeline = self._timeline
        later = [ply for ply in timeline.mistakes if ply > self._ply]
        earlier = [ply for ply in timeline.mistakes if ply < self._ply]
        if later or earlier:
            return partial(self._go_to, (later + earlier)[0])
        return NO_MISTAKE if timeline.is_faultless else "no other mistake has been found"

    def on_cell(self, cell: int) -> None:
        if cell not in self._game.moves:
            raise InputError(f"nobody played cell {self.numbering.number(cell)} in this game")
        self._go_to(self._game.moves.index(cell))

    def on_text(self, text: str) -> None:
        if is_number(text):
            self._go_to(int(text[:9]) - 1)  # `int` refuses thousands of digits.
        elif REVIEW.is_named(text):
            self.say(f"This is the review: {DONE.key} leaves it.")
        else:
            super().on_text(text)

    def _go_to(self, ply: int) -> None:
        length = len(self._game.moves)
        if not 0 <= ply < length:
            raise InputError(f"the review runs from move 1 to move {length}")
        self._ply = ply
        self._seeks_mistake = False
        self._tells_more = False
        played = dict(self._game.turns())
        self._advice = Advice(self._game.rewound_to(ply + 1), self._voice, played)

    # The work

    def tasks(self) -> Iterator[Task]:
        if self._shows_hints:
            yield from self._advice.digit_tasks()
        if self._seeks_mistake:
            learners = self._match.people or list(Mark)  # A watcher learns from both sides.
            yield Task(
                key=("open", self._game),
                work=partial(mistake_to_learn_from, self._game, learners),
                finish=self._open_at,
                instant=is_3x3(self.rules),
            )
        yield from self._advice.reason_tasks(self._game.moves[self._ply])
        yield from self._judging_tasks()
        if self._shows_hints:
            yield from self._advice.star_tasks()

    def _judging_tasks(self) -> Iterator[Task]:
        plies = [ply for ply in range(len(self._game.moves)) if ply not in self._judged]
        nearest_first = sorted(plies, key=lambda ply: abs(ply - self._ply))
        for ply in nearest_first:
            yield Task(
                key=("judge", self._game, ply),
                work=partial(judge, self._game.positions[ply], self._game.moves[ply]),
                finish=partial(self._keep_judgement, ply),
                instant=is_3x3(self.rules),
            )

    def _keep_judgement(self, ply: int, move: JudgedMove) -> None:
        self._judged[ply] = move

    def _open_at(self, mistake: Mistake | None) -> None:
        self._go_to(mistake.ply if mistake else self._ply)
