"""A person's games: who goes first, and whether to play again."""

from collections.abc import Iterator
from functools import partial

from tictactoe.coach.five_rules import saving_rule
from tictactoe.coach.judging import deciding_mistake, lesson
from tictactoe.coach.wording import PERFECT, lost_from_the_start, mistake_words
from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_searched_at_once
from tictactoe.modes.commands import AGAIN, HINTS, NO, REVIEW, UNDO, WHY, YES
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode, Phase
from tictactoe.modes.mode import Action, Actions, Go, Mode, Session, Task
from tictactoe.modes.settings import PlaySettings
from tictactoe.modes.view import Note, Tone, View
from tictactoe.players.roster import title_of
from tictactoe.players.unbeatable import UNBEATABLE
from tictactoe.solver.verdict import Outcome

GO_FIRST = "Would you like to go first? (Y/N)"
PLAY_AGAIN = "Play again? (Y/N)"
FIND_A_BETTER_MOVE = "Press r to find a better move."
EASIER = "For an easier game, press m."
LOSSES_BEFORE_MENTIONING_EASIER = 3


class Play(MatchMode):
    def __init__(self, session: Session, settings: PlaySettings, previous: Mode | None) -> None:
        self._settings, mark = settings, settings.mark
        self._opponent = None
        if not settings.two_players:
            self._opponent = session.player(settings.opponent, settings.rules)
        seats = {mark: None, mark.other: self._opponent}
        super().__init__(session, Match(self._start(mark), seats, session.rng))
        self.hints_on = settings.hints
        self._mentioned_easier = self._lesson_is_due = False
        self._goes_first: bool = True  # The last answer, which Enter repeats.
        if isinstance(previous, Play) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
            self._goes_first = previous._goes_first
        if previous is None:
            self.say("Welcome to tic-tac-toe!")
        self.introduce_board()
        if self._opponent:
            sides = f"You are {mark}. The computer is {mark.other} ({self._opponent.name})."
            self.say(sides, dialogue_only=True)
        else:
            self.say("Two players take turns at this keyboard.")
        if previous is None:
            for note in settings.opening_notes:
                self.say(note)
        self._new_game()

    def view(self) -> View:
        title = f"against {title_of(self._opponent.name)}" if self._opponent else "Two players"
        if self.phase is Phase.ASKING_WHO_STARTS:
            return self.match_view(title, GO_FIRST, YES if self._goes_first else NO)
        return self.match_view(title) if self.in_play else self.match_view(title, PLAY_AGAIN, AGAIN)

    def own_actions(self) -> Actions:
        hints: Actions = {HINTS: self.toggle_hints}
        if self.phase is Phase.ASKING_WHO_STARTS:
            return {YES: partial(self._answer, True), NO: partial(self._answer, False)} | hints
        coach, undo = self.coach_actions(), self.undo_action()
        review: Action = self._review if self.match.game.moves else "there is no move to review yet"
        if self.in_play:
            return hints | {WHY: coach[WHY], UNDO: undo, REVIEW: review} | coach
        actions: Actions = {AGAIN: self._new_game, NO: lambda: Go.QUIT}
        return actions | {REVIEW: review, UNDO: undo} | coach | hints

    def on_cell(self, cell: int) -> None:
        if self.phase is Phase.ASKING_WHO_STARTS:
            self._answer(True)
        super().on_cell(cell)

    def _start(self, first: Mark) -> Game:
        settings = self._settings
        return settings.opening or Game.starting(Position(first=first, rules=settings.rules))

    def _new_game(self) -> None:
        settings, match = self._settings, self.match
        if self._opponent:
            starter = settings.mark.other if settings.first == "computer" else settings.mark
            if not (settings.opening or settings.first):
                self.phase = Phase.ASKING_WHO_STARTS
        else:
            starter = match.start.position.turn.other if match.position.is_over else settings.mark
        self.begin(self._start(starter))

    def _answer(self, goes_first: bool) -> None:
        mark = self._settings.mark
        self.begin(self._start(mark if goes_first else mark.other))
        self.phase, self._goes_first = Phase.STARTED, goes_first

    def _review(self) -> Mode:
        from tictactoe.modes.review import Review

        return Review(self.session, self.match)

    def game_ended(self) -> None:
        super().game_ended()
        self._lesson_is_due = True
        opponent, match = self._opponent, self.match
        if not opponent or not opponent.is_built_in or opponent.name in ("easy", "random"):
            return
        me, winners = self._settings.mark, match.winners
        is_stuck = winners[me.other] >= LOSSES_BEFORE_MENTIONING_EASIER and not winners[me]
        if is_stuck and match.result is Outcome.LOSS and not self._mentioned_easier:
            self._mentioned_easier = True
            self.say(EASIER)

    def next_step(self) -> Iterator[Task]:
        game = self.match.game
        if game.position.is_over and self._lesson_is_due:
            work = partial(self._last_words, game)
            yield Task(("lesson", game), work, self._teach, is_searched_at_once(self.rules))
        yield from super().next_step()

    def _last_words(self, game: Game) -> list[Note]:
        winner, people = game.position.winner, self.match.people
        if mistake := lesson(game, people):
            rule = saving_rule(mistake.position, mistake.cell)
            named = [Note(f"{rule.title}.", Tone.RULE)] if rule else []
            return [Note(mistake_words(mistake, self.voice)), *named, Note(FIND_A_BETTER_MOVE)]
        if winner and winner.other in people:
            return [Note(f"{lost_from_the_start(winner, self.voice)} Press r to review.")]
        is_perfect = not winner and self._opponent is UNBEATABLE and not deciding_mistake(game)
        return [Note(PERFECT, Tone.GOOD)] if is_perfect else []

    def _teach(self, notes: list[Note]) -> None:
        self._lesson_is_due = False
        self.session.news += [note._replace(lasting=True) for note in notes]
