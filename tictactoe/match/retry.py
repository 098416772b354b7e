"""A second try at a mistake, which can be played to the end and counts for nothing."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tictactoe.coach.best_line import natural_move
from tictactoe.coach.review import JudgedMove, Judgement, judge
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.match.commands import HELP, HINTS, QUIT, REVIEW, UNDO, WHY, Command
from tictactoe.match.match import Match, ScoreRow
from tictactoe.match.sitting import Tone
from tictactoe.match.task import Task
from tictactoe.players.perfect import PERFECT
from tictactoe.players.player import Player
from tictactoe.solver import solves_instantly
from tictactoe.solver.verdict import Outcome

_BEST = {
    Outcome.WIN: "That keeps the win.",
    Outcome.DRAW: "That holds the draw.",
    Outcome.LOSS: "That holds out longest.",
}
_OTHERWISE = {
    Judgement.SLOWER_WIN: "That keeps the win, though another move wins sooner.",
    Judgement.MISSED_WIN: "That misses the win.",
    Judgement.BLUNDER: "That does not hold.",
    Judgement.FASTER_LOSS: "Another move holds out longer.",
}


class Retry(Match):
    title = "retry, not scored"

    def __init__(self, played: Match, start: Game) -> None:
        """The person takes the side to move, even if the mistake was the computer's."""
        mark = start.position.turn
        opponent = next(filter(None, played.seats.values()), None)
        if opponent is PERFECT:  # Among equal moves, it makes the ones that the reasons name.
            opponent = Player(PERFECT.name, lambda position: [natural_move(position)])
        super().__init__(played.sitting, start, {mark: None, mark.other: opponent})
        self._played = played
        self._awaits_verdict = False
        self.sitting.say(f"Move {len(start.moves) + 1} again: find a better one for {mark}.")

    @property
    def scoreboard(self) -> list[ScoreRow]:
        return self._played.scoreboard

    @property
    def prompt(self) -> str:
        return super().prompt if self.in_play else "Retry over (undo, review):"

    @property
    def commands(self) -> list[Command]:
        return [HINTS, UNDO, WHY, REVIEW, HELP, QUIT]

    def obey(self, command: Command) -> None:
        if command is REVIEW:
            self.is_done = True
        else:
            super().obey(command)

    def _person_plays(self, cell: int) -> None:
        self._awaits_verdict |= self.game == self.start
        super()._person_plays(cell)

    def _next_step(self) -> Iterator[Task[Any]]:
        if self._awaits_verdict and self.game != self.start:
            attempt = self.start.position, self.game.moves[len(self.start.moves)]
            instant = solves_instantly(self.position.rules)
            yield Task(("retry", attempt), partial(judge, *attempt), self._give_verdict, instant)
        else:
            yield from super()._next_step()

    def _give_verdict(self, move: JudgedMove) -> None:
        self._awaits_verdict = False
        verdict = _OTHERWISE.get(move.judgement) or _BEST[move.reason.verdict.outcome]
        if move.judgement in (Judgement.BEST, Judgement.SLOWER_WIN):
            self.sitting.say(verdict, Tone.GOOD)
        else:
            self.sitting.say(f"{verdict} Undo (u) to try again.", Tone.ERROR)
        self.sitting.say(labelled_sentence(move.reason, self.numbering))
