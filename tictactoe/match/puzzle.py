"""Find the forced win, against the longest defence."""

from collections.abc import Iterator

from tictactoe.coach.puzzles import moves_to_win
from tictactoe.coach.review import Judgement, judge
from tictactoe.coach.wording import labelled_sentence
from tictactoe.game.history import Game
from tictactoe.match.commands import HELP, HINTS, NO, QUIT, SKIP, WHY, YES, Command
from tictactoe.match.match import Match, ScoreRow, Seats
from tictactoe.match.sitting import Sitting, Tone
from tictactoe.players.perfect import PERFECT

ANOTHER = "Another puzzle? (Y/N)"


class Puzzle(Match):
    title = "puzzle"

    def __init__(self, sitting: Sitting, puzzles: Iterator[Game]) -> None:
        first = next(puzzles)
        super().__init__(sitting, first, _seats(first))
        self._puzzles = puzzles
        self._unaided = True
        self._solved = self._streak = self._best_streak = 0

    @property
    def status(self) -> str:
        if not self.person_to_move:
            return super().status
        return f"{self.position.turn} to move and win in {min(moves_to_win(self.position))}."

    @property
    def heading(self) -> str:
        return self.status

    @property
    def goal(self) -> str:
        return "Find the fastest win. A wrong move, a hint or a skip ends your streak."

    @property
    def scoreboard(self) -> list[ScoreRow]:
        return [
            ScoreRow("Solved", self._solved),
            ScoreRow("Streak", self._streak),
            ScoreRow("Best", self._best_streak),
        ]

    @property
    def farewell(self) -> str:
        return f"Puzzles solved: {self._solved}, best streak: {self._best_streak}"

    @property
    def commands(self) -> list[Command]:
        return [*([YES, NO] if self.question else [HINTS, SKIP]), WHY, HELP, QUIT]

    def obey(self, command: Command) -> None:
        if command is SKIP:
            self._end_streak("Skipped.")
        if command is HINTS and not self.hints_on:
            self._end_streak("Hints give the answer away.")
        if command in (YES, SKIP):
            self._next_puzzle()
        else:
            super().obey(QUIT if command is NO else command)

    def _explain(self, cells: list[int]) -> None:
        if self.in_play:  # The reason for the last move names the win as surely as any other.
            self._end_streak("Reasons give the answer away.")
        super()._explain(cells)

    def _person_plays(self, cell: int) -> None:
        move = judge(self.position, cell)
        if move.judgement is Judgement.BEST:
            super()._person_plays(cell)
            return
        self.sitting.say(labelled_sentence(move.reason, self.numbering))
        if move.judgement is Judgement.SLOWER_WIN:
            self.sitting.say("That wins too, but there is a faster way. Try again.")
        else:
            self._end_streak("Not that one. Try again.", Tone.ERROR)

    def _end_streak(self, why: str, tone: Tone = Tone.PLAIN) -> None:
        self.sitting.say(f"{why} Your streak is over." if self._streak else why, tone)
        self._streak, self._unaided = 0, False

    def _game_ended(self) -> None:
        self.question = ANOTHER
        self._solved += 1
        self._streak += self._unaided
        self._best_streak = max(self._best_streak, self._streak)

    def _next_puzzle(self) -> None:
        self._begin(next(self._puzzles))
        self.seats, self.hints_on, self._unaided = _seats(self.game), False, True


def _seats(puzzle: Game) -> Seats:
    mark = puzzle.position.turn
    return {mark: None, mark.other: PERFECT}
