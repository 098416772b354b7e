"""Stepping through a game, with a reason for every move."""

from collections.abc import Iterator
from functools import partial

from tictactoe.coach.judging import JudgedMove, Mistake, judge, lesson
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import NO_MISTAKE, move_heading
from tictactoe.game.rules import is_searched_at_once
from tictactoe.modes.advice import Advice, notes_on
from tictactoe.modes.commands import ANSWER, BACK, DONE, HINTS, JUMP, NEXT, RETRY, REVIEW, SHOW, WHY
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Action, Actions, Go, Mode, Session, Task
from tictactoe.modes.retry import Retry
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, CellUse, Keys, Note, Timeline, Tone, View
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, is_number

GOAL = "Step through the game, and retry a mistake."
FIND_IT = "Press t to find a better move. Press a to see it."


class Review(Mode):
    """The board shows the game just after the move under review, which is `moves[ply]`."""

    def __init__(self, session: Session, match: Match) -> None:
        """It opens on the last move, and goes to a finished game's lesson once that is found."""
        super().__init__(session, match.position.rules)
        self._match, self._game = match, match.game
        self._voice = Voice(self.numbering, match.listener)
        self._judged: dict[int, JudgedMove] = {}
        self._go_to(len(self._game.moves) - 1)
        self._seeks_lesson = self._game.position.is_over

    @property
    def _shows_hints(self) -> bool:
        return self.hints_on and not self._advice.game.position.is_over

    @property
    def _timeline(self) -> Timeline:
        return Timeline(self._game, dict(self._judged), self._ply, self._voice)

    @property
    def _is_held_back(self) -> bool:
        why = self._advice.explanations.get(self._game.moves[self._ply])
        return bool(why and why.better and self._match.holds_back(why.position))

    def view(self) -> View:
        game, ply, advice = self._game, self._ply, self._advice
        status = move_heading(game, ply, self._voice)
        page = BoardPage(advice.game, status, status, timeline=self._timeline)
        if why := advice.explanations.get(game.moves[ply]):
            page = page._replace(captions=notes_on(why), drawing=why.drawing)
            if self._is_held_back:
                why = why.without_better()
                captions = *notes_on(why), Note(FIND_IT, Tone.TITLE)
                page = page._replace(captions=captions, drawing=why.drawing)
        if self._shows_hints or advice.game.position.is_over:
            page = page._replace(drawing=None)
        if self._shows_hints:
            captions = (*page.captions, *advice.hint_captions(None))
            page = page._replace(hints=advice.hints, captions=captions)
        commands, enter = self.commands(), NEXT if ply + 1 < len(game.moves) else DONE
        keys = Keys(commands, CellUse.GO_TO_MOVE, enter, DONE, arrows=(BACK, NEXT))
        words = (each.word for each in (BACK, NEXT, JUMP, RETRY, DONE) if each in commands)
        prompt = f"Review ({', '.join(words)}):"
        return View("Review", GOAL, page, keys, prompt, self.numbering, self._match.score())

    def own_actions(self) -> Actions:
        ply, why = self._ply, self._advice.explanations.get(self._game.moves[self._ply])
        tell = partial(self._match.told.add, self._game.positions[ply])
        is_last = ply + 1 == len(self._game.moves)
        show: Action = "no move comes after this one"
        if why and not why.game.position.is_over:
            show = partial(Variation, self.session, why.game, self._voice)
        return {
            RETRY: self._retry_action(),
            ANSWER: tell if self._is_held_back else "no answer is hidden here",
            JUMP: self._jump_action(),
            BACK: partial(self._go_to, ply - 1) if ply else "this is the first move",
            NEXT: "this is the last move" if is_last else partial(self._go_to, ply + 1),
            SHOW: show,
            DONE: lambda: Go.BACK,
            HINTS: self.toggle_hints,
        }

    def _retry_action(self) -> Action:
        if not (move := self._judged.get(self._ply)):
            return "this move has not been judged yet"
        if move.reason.had is Outcome.LOSS:
            return "the game was already lost here"
        if not move.better:
            return "that was a best move, so there is nothing to retry"
        return partial(Retry, self.session, self._match, self._game.rewound_to(self._ply))

    def _jump_action(self) -> Action:
        timeline = self._timeline
        if not (others := [ply for ply in timeline.mistakes if ply != self._ply]):
            return NO_MISTAKE if timeline.is_faultless else "no other mistake has been found"
        return partial(self._go_to, next((ply for ply in others if ply > self._ply), others[0]))

    def on_cell(self, cell: int) -> None:
        if cell not in self._game.moves:
            raise InputError(f"nobody played cell {self.numbering.number(cell)} in this game")
        self._go_to(self._game.moves.index(cell))

    def on_text(self, text: str) -> None:
        if is_number(text):
            self._go_to(int(text[:9]) - 1)
        elif REVIEW.is_named(text):
            self.say(f"This is the review: {DONE.key} leaves it.")
        elif WHY.is_named(text):
            self.say("In a review, each move is explained without asking.")
        else:
            super().on_text(text)

    def _go_to(self, ply: int) -> None:
        length = len(self._game.moves)
        if not 0 <= ply < length:
            raise InputError(f"the review runs from move 1 to move {length}")
        self._ply, self._seeks_lesson = ply, False
        self._advice = Advice(self._game.rewound_to(ply + 1), self._voice)

    def _open_at(self, mistake: Mistake | None) -> None:
        self._go_to(mistake.ply if mistake else self._ply)

    def tasks(self) -> Iterator[Task]:
        game, instant = self._game, is_searched_at_once(self.rules)
        if self._shows_hints:
            yield from self._advice.digit_tasks()
        if self._seeks_lesson:
            find = partial(lesson, game, self._match.people)
            yield Task(("open", game), find, self._open_at, instant)
        yield from self._advice.reason_tasks(game.moves[self._ply])
        for ply in sorted(range(len(game.moves)), key=lambda ply: abs(ply - self._ply)):
            if ply not in self._judged:
                work = partial(judge, game.positions[ply], game.moves[ply])
                finish = partial(self._judged.__setitem__, ply)
                yield Task(("judge", game, ply), work, finish, instant)
        yield from self._advice.star_tasks()
