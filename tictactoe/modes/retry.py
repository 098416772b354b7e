"""A second try at a mistake. After a good move, the game can be played to its end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from tictactoe.coach.explanation import Explanation
from tictactoe.coach.reasons import Reason, reason_for
from tictactoe.coach.wording import KEPT, a_win, reason_words
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC, is_searched_at_once
from tictactoe.modes.commands import AGAIN, ANSWER, HINTS, NO, REVIEW, UNDO, Command
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Action, Actions, Go, Next, Task
from tictactoe.modes.session import Session
from tictactoe.modes.variation import wrong_answer
from tictactoe.modes.view import Keys, Note, ScoreRow, Tone, View
from tictactoe.solver.verdict import Outcome

TITLE = "Retry (no points)"
LOOK_AGAIN = "Press u to go back and look for it."
TRY_AGAIN = "Try again? (Y/N)"


class Retry(MatchMode):
    def __init__(self, session: Session, played: Match, mistake: Explanation) -> None:
        """The person takes the side that made the mistake, even if that was the computer."""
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
        self._rule = mistake.rule_name
        self._attempt: int | None = None  # A move that waits to be judged.
        self.say(f"Move {len(start.moves) + 1} again. Find a better move.")

    def view(self) -> View:
        if self.is_over:
            return self.finished_view(TITLE, TRY_AGAIN, enter=NO)
        return self.playing_view(TITLE)

    def captions(self) -> Iterator[Note]:
        yield from super().captions()
        if self._rule and self.match.game == self.match.start:
            yield Note(self._rule, Tone.RULE)

    def keys(self, enter: Command | None) -> Keys:
        keys = super().keys(enter)
        return replace(keys, escape=keys.escape or REVIEW)

    def score(self) -> tuple[ScoreRow, ...]:
        return self._played.score()

    def holds_back(self, position: Position) -> bool:
        return position == self.match.start.position and position not in self._played.told

    def own_actions(self) -> Actions:
        actions: Actions = {}
        if self.is_over:
            actions = {AGAIN: partial(self.begin, self.match.start), NO: lambda: Go.BACK}
        return {
            **actions,
            ANSWER: self._give_up,
            UNDO: self.undo_action(),
            HINTS: self.toggle_hints,
            REVIEW: lambda: Go.BACK,
            **self.coach_actions(),
        }

    def tree_action(self) -> Action:
        if self.rules == CLASSIC and self.holds_back(self.match.start.position):
            return "the tree would give the answer away: first find a better move"
        return super().tree_action()

    def toggle_hints(self) -> None:
        self._tell()
        super().toggle_hints()

    def _tell(self) -> None:
        self._played.told.add(self.match.start.position)

    def _give_up(self) -> Next:
        self._tell()
        return Go.BACK  # The review shows the answer.

    def person_plays(self, cell: int) -> None:
        if self.match.game == self.match.start:
            self._attempt = cell
        else:
            self.play(cell)

    def next_step(self) -> Iterator[Task]:
        if self._attempt is not None:
            yield Task(
                key=(self, self._attempt),
                work=partial(reason_for, self.match.position, self._attempt),
                finish=self._give_verdict,
                instant=is_searched_at_once(self.rules),
            )
        yield from super().next_step()

    def _give_verdict(self, reason: Reason) -> Next:
        self._attempt = None
        outcome = reason.verdict.outcome
        if outcome < self._good_enough:
            game = self.match.game.play(reason.cell)
            return wrong_answer(self.session, game, self.voice, self._rule)
        self._tell()
        if outcome is reason.had:
            self.say(KEPT[outcome], Tone.GOOD)
            self.say(reason_words(reason, self.voice, is_played=True))
        else:
            self.say(f"Safe! There is even {a_win(reason.position)} here.", Tone.GOOD)
            self.say(LOOK_AGAIN)
        self.play(reason.cell)
        return None
