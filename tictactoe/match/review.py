"""Stepping through a game, and playing a mistake again."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tictactoe.coach.mistakes import Mistake, lesson
from tictactoe.coach.review import JudgedMove, Judgement, judge
from tictactoe.coach.wording import better_sentence, labelled_sentence
from tictactoe.match.commands import BACK, DONE, HELP, HINTS, NEXT, QUIT, RETRY, REVIEW, Command
from tictactoe.match.match import Match, ScoreRow
from tictactoe.match.retry import Retry
from tictactoe.match.sitting import Note
from tictactoe.match.task import Task
from tictactoe.solver import solves_instantly
from tictactoe.text import is_number


class Review(Match):
    """The board shows the game just after the move under review, which is `moves[ply]`."""

    title = "review"

    def __init__(self, played: Match) -> None:
        """It opens on the last move, and goes to a finished game's lesson once that is found."""
        super().__init__(played.sitting, played.game, played.seats)
        self.whole_game = played.game
        self._seeks_lesson = played.position.is_over
        self.judged: dict[int, JudgedMove] = {}
        self._played = played

    @property
    def ply(self) -> int:
        return len(self.game.moves) - 1

    @property
    def in_play(self) -> bool:
        return False

    @property
    def can_show_hints(self) -> bool:
        return not self.position.is_over

    @property
    def status(self) -> str:
        move = self.numbering.moves(self.position.turn.other, self.game.moves[-1:])
        verdict = f": {self.judged[self.ply].judgement.words}" if self.ply in self.judged else ""
        return f"Move {self.ply + 1} of {len(self.whole_game.moves)}, {move}{verdict}."

    @property
    def heading(self) -> str:
        return self.status

    @property
    def commentary(self) -> list[Note]:
        if not (move := self.judged.get(self.ply)):
            return []
        why = labelled_sentence(move.reason, self.numbering)
        return [Note(text) for text in (why, better_sentence(move, self.numbering)) if text]

    @property
    def goal(self) -> str:
        return "Step through the game, and retry a mistake. A move's number jumps to it."

    @property
    def prompt(self) -> str:
        return f"Review ({', '.join(each.word for each in self.commands if each in _OWN)}):"

    @property
    def scoreboard(self) -> list[ScoreRow]:
        return self._played.scoreboard

    @property
    def commands(self) -> list[Command]:
        return [*_OWN, HINTS, HELP, QUIT]

    def submit(self, text: str) -> None:
        if is_number(text.strip()):
            self._go_to(int(text.strip()[:9]) - 1)
        elif text.strip().lower() in (REVIEW.key, REVIEW.word):
            self.sitting.say(f"This is the review: {DONE.key} leaves it.")
        else:
            super().submit(text)

    def obey(self, command: Command) -> None:
        if command in (NEXT, BACK):
            self._go_to(self.ply + (1 if command is NEXT else -1))
        elif command is RETRY:
            self._retry()
        elif command is DONE:
            self.is_done = True
        else:
            super().obey(command)

    def _go_to(self, ply: int) -> None:
        length = len(self.whole_game.moves)
        if 0 <= ply < length:
            self._seeks_lesson = False
            self.game = self.whole_game.rewound_to(ply + 1)
        else:
            self.complain(f"the review runs from move 1 to move {length}")

    def _open_at(self, mistake: Mistake | None) -> None:
        self._go_to(mistake.ply if mistake else self.ply)

    def _retry(self) -> None:
        self._seeks_lesson = False
        move = self.judged.get(self.ply)
        if move and move.judgement is Judgement.BEST:
            self.complain("that was a best move: step to a mistake to retry it")
        else:
            self.detour = Retry(self._played, self.whole_game.rewound_to(self.ply))

    def _next_step(self) -> Iterator[Task[Any]]:
        game, instant = self.whole_game, solves_instantly(self.position.rules)
        if self._seeks_lesson:
            yield Task(("open", game), partial(lesson, game, self.people), self._open_at, instant)
        for ply in sorted(range(len(game.moves)), key=lambda ply: abs(ply - self.ply)):
            if ply not in self.judged:
                yield Task(
                    ("judge", game, ply),
                    partial(judge, game.positions[ply], game.moves[ply]),
                    partial(self.judged.__setitem__, ply),
                    instant,
                )


_OWN = (BACK, NEXT, RETRY, DONE)
