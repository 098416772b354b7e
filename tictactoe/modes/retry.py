"""A second try at a mistake. After a good move, the game can be played to its end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from tictactoe.coach.explanation import Explanation
from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.wording import KEPT, a_win
from tictactoe.game.position import Position
from tictactoe.game.rules import is_3x3
from tictactoe.modes import captions
from tictactoe.modes.commands import AGAIN, ANSWER, HINTS, NO, UNDO, Command
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Action, Actions, Go, Next, Task
from tictactoe.modes.session import Session
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import BoardPage, Caption, Keys, ScoreRow, Tone, View
from tictactoe.solver.verdict import Outcome

TITLE = "Retry (no points)"
TRY_AGAIN = "Try again? (Y/N)"


class Retry(MatchMode):
    def __init__(
        self, session: Session, played: Match, mistake: Explanation, back: Command
    ) -> None:
        """The person takes the side that made the mistake, even if that was the computer.

        `back` leads to where they came from.
        """
        start = mistake.game.rewound_to(len(mistake.game.moves) - 1)
        mark = start.position.turn
        opponent = played.seats[mark.other] or played.seats[mark]
        # With a generator of its own, it cannot change the games that follow.
        match = Match(start, {mark: None, mark.other: opponent}, Random(played.move_seed))
        super().__init__(session, match)
        self._played = played
        # After a losing move it is enough to be safe, which is all that a rule promises.
        has_lost = mistake.reason.verdict.outcome is Outcome.LOSS
        self._good_enough = Outcome.DRAW if has_lost else Outcome.WIN
        self._mistake = mistake
        self._back = back
        self._shows_answer = False
        self._attempt: int | None = None  # A move that waits to be judged.

    def view(self) -> View:
        if self.is_over:
            return self.finished_view(TITLE, TRY_AGAIN, enter=NO)
        return self.playing_view(TITLE)

    @property
    def _is_at_start(self) -> bool:
        return self.match.game == self.match.start

    def status(self) -> str:
        if self._is_at_start:
            return f"You are {self.match.position.turn}. Find a better move."
        return super().status()

    def board_page(self) -> BoardPage:
        page = super().board_page()
        return replace(page, heading=page.status) if self._is_at_start else page

    def caption(self) -> Caption:
        if self._is_at_start and self._shows_answer:
            return Caption(advice=captions.better_cells(self._mistake))
        return super().caption()

    def featured(self) -> tuple[Command, ...]:
        return (AGAIN,) if self.is_over else (ANSWER, HINTS, UNDO)

    def keys(self, enter: Command | None) -> Keys:
        keys = super().keys(enter)
        return replace(keys, escape=keys.escape or self._back)

    def score(self) -> tuple[ScoreRow, ...]:
        return self._played.score()

    def holds_back(self, position: Position) -> bool:
        return position == self.match.start.position and position not in self._played.told

    def own_actions(self) -> Actions:
        actions: Actions = {}
        if self.is_over:
            actions = {AGAIN: partial(self.match.begin, self.match.start), NO: lambda: Go.BACK}
        return {
            **actions,
            ANSWER: self._give_up if self._is_at_start else "you have found a good move",
            UNDO: self.undo_action(),
            HINTS: self.toggle_hints,
            self._back: lambda: Go.BACK,
            **self.coach_actions(),
        }

    def tree_action(self) -> Action:
        if is_3x3(self.rules) and self.holds_back(self.match.start.position):
            return "the tree would give the answer away: first find a better move"
        return super().tree_action()

    def toggle_hints(self) -> None:
        self._tell()
        super().toggle_hints()

    def _tell(self) -> None:
        self._played.told.add(self.match.start.position)

    def _give_up(self) -> None:
        self._tell()
        self._shows_answer = True

    def person_plays(self, cell: int) -> None:
        if self._is_at_start:
            self._attempt = cell
        else:
            self.play(cell)

    def next_step(self) -> Iterator[Task]:
        if self._attempt is not None:
            yield Task(
                key=(self, self._attempt),
                work=partial(reason_for, self.match.position, self._attempt),
                finish=self._give_verdict,
                instant=is_3x3(self.rules),
            )
        yield from super().next_step()

    def _give_verdict(self, reason: Reason) -> Next:
        self._attempt = None
        outcome = reason.verdict.outcome
        if outcome < self._good_enough:
            game = self.match.game.play(reason.cell)
            return wrong_answer(self.session, game, self.voice)
        self._tell()
        if outcome is reason.had:
            self.say(KEPT[outcome], Tone.GOOD)
        else:
            win = a_win(reason.position)
            self.say(f"Safe! There was even {win}. Press {UNDO.key} to look for it.", Tone.GOOD)
        self.play(reason.cell)
        return None
