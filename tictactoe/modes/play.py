"""A person's games: who goes first, and whether to play again."""

from collections.abc import Iterator
from functools import partial

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.game.rules import is_3x3
from tictactoe.modes import captions
from tictactoe.modes.coaching import NOTHING_TO_REVIEW
from tictactoe.modes.commands import (
    AGAIN,
    DONE,
    HINTS,
    LEARN,
    NO,
    RETRY,
    REVIEW,
    TREE,
    UNDO,
    YES,
    Command,
)
from tictactoe.modes.introduction import Introduction
from tictactoe.modes.learn import Learn
from tictactoe.modes.match import Match
from tictactoe.modes.match_mode import MatchMode
from tictactoe.modes.mode import Action, Actions, Go, Mode, Task, refusal
from tictactoe.modes.retry import Retry
from tictactoe.modes.review import Review
from tictactoe.modes.session import Session
from tictactoe.modes.settings import PlaySettings, TreeSettings, tree_of_game
from tictactoe.modes.suggestions import COURSE, Suggestion, suggestion_after
from tictactoe.modes.view import NOTHING, BoardPage, Caption, CellUse, Keys, Note, View, score_text
from tictactoe.players.roster import title_of
from tictactoe.solver.verdict import Outcome

GO_FIRST = "Would you like to go first? (Y/N)"
PLAY_AGAIN = "Play again? (Y/N)"
WELCOME = "Welcome to tic-tac-toe!"


class Play(MatchMode):
    def __init__(
        self, session: Session, settings: PlaySettings, previous: Mode | None, *, is_first: bool
    ) -> None:
        self._settings = settings
        self._opponent = None
        if not settings.two_players:
            self._opponent = session.player(settings.opponent, settings.rules)
        seats = {settings.mark: None, settings.mark.other: self._opponent}
        super().__init__(session, Match(self._start(settings.mark), seats, session.rng))
        self.hints = session.hints
        self._is_asking_who_starts = False
        self._goes_first: bool = True  # The last answer, which Enter repeats.
        if isinstance(previous, Play) and self.match.is_like(previous.match):
            self.match.keep_score_of(previous.match)
            self._goes_first = previous._goes_first
        if is_first:
            self.say(WELCOME, dialogue_only=True)
        self._introduction = Introduction(session, self.match.position)
        self._introduce_players()
        if is_first:
            for note in settings.opening_notes:
                self.say(note)
        self._new_game()

    def _introduce_players(self) -> None:
        mark = self._settings.mark
        if self._opponent:
            sides = f"You are {mark}. The computer is {mark.other} ({self._opponent.name})."
            self.say(sides, dialogue_only=True)
        else:
            self.say("Two players take turns at this keyboard.", dialogue_only=True)

    # What is shown

    def view(self) -> View:
        title = f"against {title_of(self._opponent.name)}" if self._opponent else "Two players"
        if self._is_asking_who_starts:
            return self._who_starts_view(title)
        if self.is_over:
            return self.finished_view(title, PLAY_AGAIN, enter=AGAIN)
        return self.playing_view(title)

    def _who_starts_view(self, title: str) -> View:
        status = "New game" if self.match.winners.total() else WELCOME
        page = BoardPage(self.match.game, status, screen_only=True)
        enter, other = (YES, NO) if self._goes_first else (NO, YES)
        keys = Keys(self.commands(), CellUse.PLAY_UNASKED, enter=enter, featured=(other, HINTS))
        return self.view_of(title, page, keys, GO_FIRST)

    def caption(self) -> Caption:
        if not (self.is_over and self._last_words):
            return super().caption()
        suggestion = self._suggestion()
        advice = Note(suggestion.words) if suggestion else NOTHING
        return Caption(remark=self._last_words.remark, advice=advice)

    def featured(self) -> tuple[Command, ...]:
        if not self.is_over:
            return super().featured()
        if self._suggestion() is COURSE:
            return (LEARN, RETRY, REVIEW)
        return (RETRY, REVIEW, LEARN) if self.session.unfinished_course else (RETRY, REVIEW)

    @property
    def farewell(self) -> str:
        """One game has its result, and needs no score."""
        games = self.match.winners.total()
        if self.match.game.moves and not self.is_over:
            games += 1
        return score_text(self.score()) if games > 1 else ""

    def tree_settings(self) -> TreeSettings | None:
        return tree_of_game(self.match.game, self.match.listener)

    # What a person does

    def own_actions(self) -> Actions:
        if self._is_asking_who_starts:
            return {
                YES: partial(self._answer, goes_first=True),
                NO: partial(self._answer, goes_first=False),
                HINTS: self.toggle_hints,
                TREE: self.coaching.tree_action(cursor=None),
            }
        actions: Actions = {
            HINTS: self.toggle_hints,
            UNDO: self.undo_action(),
            **self.coach_actions(),
            REVIEW: self._review if self.match.game.moves else NOTHING_TO_REVIEW,
        }
        if not self.is_over:
            return actions
        actions |= {AGAIN: self._new_game, NO: lambda: Go.QUIT, RETRY: self._retry_action()}
        if self._has_lost_on_3x3:
            actions[LEARN] = partial(Learn, self.session, way_out=Go.BACK)
        return actions

    def _retry_action(self) -> Action:
        if not self._last_words:
            return "this game has not been judged yet"
        if not self._last_words.mistake:
            return "there is no mistake to try again"
        return partial(Retry, self.session, self.match, self._last_words.mistake, back=DONE)

    def on_cell(self, cell: int) -> None:
        if self._is_asking_who_starts:
            self._answer(goes_first=True)
        super().on_cell(cell)

    def on_text(self, text: str) -> None:
        if self._is_asking_who_starts:
            raise refusal(text, "an answer", "type Y or N")
        super().on_text(text)

    def _review(self) -> Mode:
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
        self.match.begin(self._start(first))

    def _answer(self, *, goes_first: bool) -> None:
        mark = self._settings.mark
        self.match.begin(self._start(mark if goes_first else mark.other))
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

    @property
    def _last_words(self) -> captions.LastWords | None:
        return self.coaching.last_words

    @property
    def _has_lost_on_3x3(self) -> bool:
        return self.match.result is Outcome.LOSS and is_3x3(self.rules)

    def _suggestion(self) -> Suggestion | None:
        mistake = self._last_words.mistake if self._last_words else None
        has_mistake = mistake is not None and self.match.holds_back(mistake.position)
        knows_course = self.session.course is not None and self.session.course.is_passed
        return suggestion_after(self.match, has_mistake=has_mistake, knows_course=knows_course)

    def next_step(self) -> Iterator[Task]:
        if self.is_over and not self._last_words:
            game = self.match.game
            yield Task(
                key=("last words", game),
                work=partial(captions.last_words, game, self.match, self.voice),
                finish=self._say_last_words,
                instant=is_3x3(self.rules),
            )
        yield from super().next_step()

    def _say_last_words(self, words: captions.LastWords) -> None:
        self.coaching.last_words = words
        self.say_in_dialogue(self.caption())
