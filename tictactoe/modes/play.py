"""A person's games: who goes first, and whether to play again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_searched_at_once
from tictactoe.modes.coaching import NOTHING_TO_REVIEW
from tictactoe.modes.commands import AGAIN, HINTS, NO, REVIEW, TREE, UNDO, WHY, YES
from tictactoe.modes.introduction import Introduction
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Action, Actions, Go, Mode, Task, refusal
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings
from tictactoe.modes.view import BoardPage, CellUse, Keys, Note, View, score_text
from tictactoe.players.roster import title_of
from tictactoe.solver.verdict import Outcome

GO_FIRST = "Would you like to go first? (Y/N)"
PLAY_AGAIN = "Play again? (Y/N)"
EASIER = "For an easier game, press m."
LOSSES_BEFORE_MENTIONING_EASIER = 3


class Play(MatchMode):
    def __init__(self, session: Session, settings: PlaySettings, previous: Mode | None) -> None:
        self._settings = settings
        self._opponent = None
        if not settings.two_players:
            self._opponent = session.player(settings.opponent, settings.rules)
        seats = {settings.mark: None, settings.mark.other: self._opponent}
        super().__init__(session, Match(self._start(settings.mark), seats, session.rng))
        self.hints_on = settings.hints
        self._is_asking_who_starts = False
        self._goes_first: bool = True  # The last answer, which Enter repeats.
        self._lesson_is_due = False
        self._has_mentioned_easier = False
        if isinstance(previous, Play) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
            self._goes_first = previous._goes_first
        if previous is None:
            self.say("Welcome to tic-tac-toe!")
        self._introduction = Introduction(session, self.match.position)
        self._introduce_players()
        if previous is None:
            for note in settings.opening_notes:
                self.say(note)
        self._new_game()

    def _introduce_players(self) -> None:
        mark = self._settings.mark
        if self._opponent:
            sides = f"You are {mark}. The computer is {mark.other} ({self._opponent.name})."
            self.say(sides, dialogue_only=True)
        else:
            self.say("Two players take turns at this keyboard.")

    # What is shown

    def view(self) -> View:
        title = f"against {title_of(self._opponent.name)}" if self._opponent else "Two players"
        if self._is_asking_who_starts:
            return self._who_starts_view(title)
        if self.is_over:
            return self.finished_view(title, PLAY_AGAIN, enter=AGAIN)
        return self.playing_view(title)

    def _who_starts_view(self, title: str) -> View:
        page = BoardPage(self.match.game, status="", is_idle=True)
        enter = YES if self._goes_first else NO
        keys = Keys(self.commands(), CellUse.PLAY_UNASKED, enter=enter, offers_tree=self.hints_on)
        return self.view_of(title, page, keys, GO_FIRST)

    @property
    def farewell(self) -> str:
        """One game has its result, and needs no score."""
        games = self.match.winners.total()
        if self.match.game.moves and not self.is_over:
            games += 1
        return score_text(self.score()) if games > 1 else ""

    # What a person does

    def own_actions(self) -> Actions:
        if self._is_asking_who_starts:
            return {
                YES: partial(self._answer, goes_first=True),
                NO: partial(self._answer, goes_first=False),
                HINTS: self.toggle_hints,
                TREE: self.coaching.tree_action(cursor=None),
            }
        coach = self.coach_actions()
        review: Action = self._review if self.match.game.moves else NOTHING_TO_REVIEW
        if self.is_over:
            return {
                AGAIN: self._new_game,
                NO: lambda: Go.QUIT,
                REVIEW: review,
                UNDO: self.undo_action(),
                **coach,
                HINTS: self.toggle_hints,
            }
        return {
            HINTS: self.toggle_hints,
            WHY: coach.pop(WHY),
            UNDO: self.undo_action(),
            REVIEW: review,
            **coach,
        }

    def on_cell(self, cell: int) -> None:
        if self._is_asking_who_starts:
            self._answer(goes_first=True)
        super().on_cell(cell)

    def on_text(self, text: str) -> None:
        if self._is_asking_who_starts:
            raise refusal(text, "an answer", "type Y or N")
        super().on_text(text)

    def _review(self) -> Mode:
        from tictactoe.modes.review import Review

        return Review(self.session, self.match, self.match.game)

    # The start of a game

    def _start(self, first: Mark) -> Game:
        empty = Game.starting(Position(first=first, rules=self._settings.rules))
        return self._settings.opening or empty

    def _new_game(self) -> None:
        settings = self._settings
        first = settings.mark
        if settings.two_players:
            if self.is_over:  # They take turns to start.
                first = self.match.start.position.turn.other
        elif settings.first == "computer":
            first = settings.mark.other
        elif not settings.first and not settings.opening:
            self._is_asking_who_starts = True
        self.begin(self._start(first))

    def _answer(self, *, goes_first: bool) -> None:
        mark = self._settings.mark
        self.begin(self._start(mark if goes_first else mark.other))
        self._is_asking_who_starts = False
        self._goes_first = goes_first

    def take_over(self, game: Game, cell: int) -> None:
        """Go on with a game that was being watched. The person's first move is `cell`."""
        self._is_asking_who_starts = False
        self.match.begin(game)
        self.match.joined_at = len(game.moves)
        self.say(f"You take over as {game.position.turn}.")
        self.play(cell)

    def tasks(self) -> Iterator[Task]:
        yield from self._introduction.tasks()
        if not self._is_asking_who_starts:
            yield from super().tasks()

    # The end of a game

    def game_ended(self) -> None:
        super().game_ended()
        self._lesson_is_due = True
        if self._keeps_losing() and not self._has_mentioned_easier:
            self._has_mentioned_easier = True
            self.say(EASIER)

    def _keeps_losing(self) -> bool:
        """To one of our own players, and there is an easier one."""
        opponent = self._opponent
        if not opponent or not opponent.is_built_in or opponent.is_easy:
            return False
        wins = self.match.winners[self._settings.mark]
        losses = self.match.winners[self._settings.mark.other]
        has_just_lost = self.match.result is Outcome.LOSS
        return has_just_lost and wins == 0 and losses >= LOSSES_BEFORE_MENTIONING_EASIER

    def next_step(self) -> Iterator[Task]:
        if self.is_over and self._lesson_is_due:
            from tictactoe.modes.last_words import last_words

            game = self.match.game
            work = partial(last_words, game, self.match, self.voice)
            yield Task(("lesson", game), work, self._teach, instant=is_searched_at_once(self.rules))
        yield from super().next_step()

    def _teach(self, notes: list[Note]) -> None:
        self._lesson_is_due = False
        self.session.news += [replace(note, lasting=True) for note in notes]
