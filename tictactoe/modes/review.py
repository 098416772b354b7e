"""Stepping through a game, and a second try at a mistake."""

from collections.abc import Iterator
from functools import partial
from random import Random

from tictactoe.coach.judging import JudgedMove, Judgement, Mistake, judge, lesson
from tictactoe.coach.reasons import natural_move
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.game.rules import is_small
from tictactoe.modes.advice import Advice, Secret
from tictactoe.modes.commands import (
    AGAIN,
    ANSWER,
    BACK,
    DONE,
    HINTS,
    JUMP,
    NEXT,
    NO,
    RETRY,
    REVIEW,
    SHOW,
    UNDO,
    WHY,
    Command,
)
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Actions, Go, Mode, Session, Task
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, CellUse, Keys, Note, ScoreRow, Timeline, Tone, View
from tictactoe.players import Player
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, is_number

GOAL = "Step through the game, and retry a mistake."
PROMPT = "Review (back, next, jump, retry, done):"
TRY_AGAIN = "Try again? (Y/N)"
FIND_IT = "Press t to look for a better move, or a for the answer."


class Review(Mode):
    """The board shows the game just after the move under review, which is `moves[ply]`."""

    def __init__(self, session: Session, match: Match, secret: Secret) -> None:
        """It opens on the last move, and goes to a finished game's lesson once that is found."""
        super().__init__(session, match.position.rules)
        self._match = match
        self._secret = secret
        self._game = match.game
        self._judged: dict[int, JudgedMove] = {}
        self._go_to(len(self._game.moves) - 1)
        self._seeks_lesson = self._game.position.is_over

    @property
    def _shows_hints(self) -> bool:
        return self.hints_on and not self._advice.game.position.is_over

    @property
    def _is_secret(self) -> bool:
        return self._game.positions[self._ply] == self._secret.position

    def view(self) -> View:
        game, ply, advice = self._game, self._ply, self._advice
        name = self.numbering.move(game.positions[ply], game.moves[ply])
        verdict = f": {self._judged[ply].words}" if ply in self._judged else ""
        status = f"Move {ply + 1} of {len(game.moves)}, {name}{verdict}."
        page = BoardPage(
            advice.game, status, status, timeline=Timeline(game, dict(self._judged), ply)
        )
        if why := advice.explanation(game.moves[ply]):
            remedy = Note(FIND_IT, Tone.TITLE) if self._is_secret else Note(why.better, Tone.GOOD)
            page = page._replace(captions=(Note(why.sentence), remedy), drawing=why.drawing)
        if self._shows_hints or advice.game.position.is_over:
            page = page._replace(drawing=None)
        if self._shows_hints:
            captions = (*page.captions, *advice.hint_captions(None))
            page = page._replace(hints=advice.hints, captions=captions)
        enter = NEXT if ply + 1 < len(game.moves) else DONE
        keys = Keys(tuple(self.actions()), CellUse.GO_TO_MOVE, enter, DONE, arrows=(BACK, NEXT))
        return View("Review", GOAL, page, keys, PROMPT, self.numbering, self._match.score())

    def own_actions(self) -> Actions:
        actions: Actions = {RETRY: self._retry}
        if self._is_secret:
            actions[ANSWER] = self._secret.tell
        actions[JUMP] = self._jump
        actions[BACK] = partial(self._go_to, self._ply - 1)
        actions[NEXT] = partial(self._go_to, self._ply + 1)
        if (why := self._advice.explanation(self._game.moves[self._ply])) and why.game:
            actions[SHOW] = partial(Variation, self.session, why.game, self._secret)
        return actions | {DONE: lambda: Go.BACK, HINTS: self.toggle_hints}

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
        self._advice = Advice(self._game.rewound_to(ply + 1), self.numbering, self._secret)

    def _jump(self) -> None:
        mistakes = sorted(
            Timeline(self._game, self._judged, self._ply).mistakes.keys() - {self._ply}
        )
        if not mistakes:
            raise InputError("no other mistake has been found in this game")
        self._go_to(next((ply for ply in mistakes if ply > self._ply), mistakes[0]))

    def _open_at(self, mistake: Mistake | None) -> None:
        self._secret.keep(mistake)
        self._go_to(mistake.ply if mistake else self._ply)

    def _retry(self) -> Mode:
        self._seeks_lesson = False
        move = self._judged.get(self._ply)
        if move and move.reason.had is Outcome.LOSS and move.judgement is Judgement.BEST:
            raise InputError("the game was already lost here: step back to the mistake")
        if move and move.judgement is Judgement.BEST:
            raise InputError("that was a best move: step to a mistake to retry it")
        return Retry(self.session, self._match, self._game.rewound_to(self._ply), self._secret)

    def tasks(self) -> Iterator[Task]:
        game, instant = self._game, is_small(self.rules)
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


_BEST = {
    Outcome.WIN: "That keeps the win.",
    Outcome.DRAW: "That keeps the tie.",
    Outcome.LOSS: "That lasts the longest.",
}
_OTHERWISE = {
    Judgement.SLOWER_WIN: "That keeps the win, though another move wins sooner.",
    Judgement.MISSED_WIN: "That misses the win.",
    Judgement.BLUNDER: "That loses.",
    Judgement.FASTER_LOSS: "Another move lasts longer.",
}


class Retry(MatchMode):
    def __init__(self, session: Session, played: Match, start: Game, secret: Secret) -> None:
        """The person takes the side to move, even if the mistake was the computer's."""
        mark = start.position.turn
        opponent = next(filter(None, played.seats.values()), None)
        if opponent is UNBEATABLE:  # Among equal moves, it makes the ones that the reasons name.
            opponent = Player(UNBEATABLE.name, lambda position: [natural_move(position)])
        # With a generator of its own, it cannot change the games that follow.
        match = Match(start, {mark: None, mark.other: opponent}, Random(played.move_seed))
        super().__init__(session, match, Secret(start.position, outer=secret))
        self._played = played
        self._awaits_verdict = False
        self.say(f"Move {len(start.moves) + 1} again: find a better one for {mark}.")

    def view(self) -> View:
        title = "Retry (no points)"
        if self.in_play:
            return self.match_view(title)
        return self.match_view(title, TRY_AGAIN, AGAIN if self.secret.position else NO)

    def keys(self, enter: Command | None) -> Keys:
        keys = super().keys(enter)
        return keys._replace(escape=keys.escape or REVIEW)

    def score(self) -> tuple[ScoreRow, ...]:
        return self._played.score()

    def own_actions(self) -> Actions:
        actions: Actions = {}
        if not self.in_play:
            actions = {AGAIN: partial(self.begin, self.match.start), NO: lambda: Go.BACK}
        if self.secret.position:
            actions[ANSWER] = self._give_answer
        actions |= {UNDO: self.undo, HINTS: self.toggle_hints, REVIEW: lambda: Go.BACK}
        return actions | self.coach_actions()

    def explain(self, cell: int) -> None:
        if self.secret.position == self.match.position:  # Any reason would give the answer away.
            self.say(f"Try a move first, or press {ANSWER.key} for the answer.")
        else:
            super().explain(cell)

    def toggle_hints(self) -> None:
        self.secret.tell()
        super().toggle_hints()

    def _give_answer(self) -> None:
        self.secret.tell()
        self.begin(self.match.start)
        self._awaits_verdict = False
        # The review has found this move already, so the solver remembers it.
        self.explain(natural_move(self.match.position))

    def person_plays(self, cell: int) -> None:
        if self.match.game == self.match.start:
            self._awaits_verdict = True
        self.play(cell)

    def next_step(self) -> Iterator[Task]:
        game, start = self.match.game, self.match.start
        if self._awaits_verdict and game != start:
            attempt = start.position, game.moves[len(start.moves)]
            instant = is_small(self.rules)
            yield Task(("retry", attempt), partial(judge, *attempt), self._give_verdict, instant)
        else:
            yield from super().next_step()

    def _give_verdict(self, move: JudgedMove) -> None:
        self._awaits_verdict = False
        verdict = _OTHERWISE.get(move.judgement) or _BEST[move.reason.verdict.outcome]
        if move.judgement in (Judgement.BEST, Judgement.SLOWER_WIN):
            self.say(verdict, Tone.GOOD)
            self.secret.tell()
        else:
            self.say(f"{verdict} Undo (u) to try again.", Tone.ERROR)
        self.say(
            labelled_sentence(move.reason, self.numbering, hides_better=bool(self.secret.position))
        )
