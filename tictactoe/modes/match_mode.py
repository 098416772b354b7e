"""What the modes that have a match share: whose move it is, and what is on the board."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import FIRST_PLAYER_WINS, NO_LINE_LEFT
from tictactoe.game.history import Game
from tictactoe.game.notation import state_text
from tictactoe.game.position import Position
from tictactoe.game.rules import CLASSIC, is_searched_at_once, middle_cell
from tictactoe.game.tactics import can_be_won
from tictactoe.modes.advice import Advice, notes_on
from tictactoe.modes.commands import CLOSE, FINISH, SHOW, WHY, Command
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Action, Actions, Mode, Session, Task
from tictactoe.modes.variation import Variation
from tictactoe.modes.view import BoardPage, CellUse, GameEnded, Keys, Note, ScoreRow, Tone, View
from tictactoe.modes.why import Why
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError, listed

POINT_AT_A_CELL = "Use the arrows to ask about a free cell."
FILL_IN = "Press Enter to fill in the rest."


class Phase(Enum):
    ASKING_WHO_STARTS = auto()
    MAKING_PUZZLE = auto()
    STARTED = auto()


class MatchMode(Mode):
    most_featured = 3  # In the key bar.

    def __init__(self, session: Session, match: Match) -> None:
        super().__init__(session, match.position.rules)
        self.match = match
        self.phase = Phase.STARTED
        self._board_is_new = False
        self._forget_advice()

    # What is shown

    @property
    def in_play(self) -> bool:
        return self.phase is Phase.STARTED and not self.match.position.is_over

    @property
    def person_to_move(self) -> bool:
        return self.in_play and self.match.position.turn in self.match.people

    @property
    def shows_hints(self) -> bool:
        """A person who plays gets no hints for the computer's moves."""
        return self.hints_on and self.in_play and (self.person_to_move or not self.match.people)

    @property
    def _is_dead(self) -> bool:
        return self.in_play and not can_be_won(self.match.position)

    @property
    def _cursor(self) -> int | None:
        """On an empty board it is there before anybody has pointed."""
        is_empty = len(self.match.position.legal_moves) == self.rules.size
        is_unmoved = self.pointer is None and is_empty and self.person_to_move
        return middle_cell(self.rules) if is_unmoved else self.pointer

    @property
    def voice(self) -> Voice:
        return Voice(self.numbering, self.match.listener)

    def holds_back(self, position: Position) -> bool:
        return self.match.holds_back(position)

    def match_view(self, title: str, prompt: str = "", enter: Command | None = None) -> View:
        goal = f"The first to get {self.rules.line} in a row wins."
        page, keys = self.board_page(), self.keys(enter)
        prompt = prompt or self.move_prompt
        return View(title, goal, page, keys, prompt, self.numbering, self.score())

    def board_page(self) -> BoardPage:
        game, hints = self.match.game, self._advice.hints if self.shows_hints else None
        if why := self._why.answer:
            heading = f"Cell {self.numbering.number(why.game.moves[-1])}"
            page = BoardPage(game, heading, is_idle=True, captions=notes_on(why), hints=hints)
            return page._replace(drawing=why.drawing)
        status = self.status(game.position) if self.phase is Phase.STARTED else ""
        return BoardPage(
            game,
            status,
            heading=status if len(self.match.people) == 2 else "",
            is_idle=not self.in_play,
            captions=tuple(self.captions()),
            result=self.match.result,
            pointer=self._cursor,
            hints=hints,
        )

    def captions(self) -> Iterator[Note]:
        if self._is_dead:
            yield Note(f"{NO_LINE_LEFT} {FILL_IN}" if self.person_to_move else NO_LINE_LEFT)
        elif self.shows_hints:
            yield from self._advice.hint_captions(self._cursor)
            if self.person_to_move and not self.session.has_pointed:
                yield Note(POINT_AT_A_CELL, Tone.QUIET, screen_only=True)

    def keys(self, enter: Command | None) -> Keys:
        commands = self.commands()
        cells = CellUse.PLAY_LATER if self.match.people else CellUse.NOTHING
        if self._why.answer:
            cells = CellUse.PLAY_UNASKED if self.person_to_move else cells
            enter = SHOW if SHOW in commands else CLOSE
            return Keys(commands, cells, enter, escape=CLOSE, most_featured=0)
        if self.phase is Phase.ASKING_WHO_STARTS:
            cells = CellUse.PLAY_UNASKED
        elif self.person_to_move:
            cells = CellUse.PLAY
        enter = FINISH if FINISH in commands else enter
        return Keys(commands, cells, enter, most_featured=self.most_featured)

    def coach_actions(self) -> Actions:
        """What a person can do in any game of their own."""
        cell, shown = self._why.usual_cell(self.pointer, self.match.people), self._why.answer
        show: Action = f"there is nothing to show: first press {WHY.key} to explain a move"
        if why := shown or self._advice.explanations.get(self.pointer):
            is_last = why.game.position.is_over
            show = "no move comes after this one" if is_last else partial(self._play_out, why.game)
        can_fill_in = self._is_dead and self.person_to_move
        return {
            WHY: "there is no move to explain yet" if cell is None else partial(self.explain, cell),
            SHOW: show,
            FINISH: self._fill_in if can_fill_in else "that is for a game that nobody can win",
        } | ({CLOSE: self._why.hide} if shown else {})

    def undo_action(self) -> Action:
        before = self.match.before_undo()
        return partial(self._undo, before) if before else "there is no move of yours to take back"

    def status(self, position: Position) -> str:
        people, turn = self.match.people, position.turn
        if len(people) == 1 and not position.is_over:
            return f"Your move ({turn})." if turn in people else f"Computer's move ({turn})."
        if len(people) == 1 and position.winner:
            return "You win!" if position.winner in people else "Computer wins."
        return state_text(position)

    def score(self) -> tuple[ScoreRow, ...]:
        return self.match.score()

    def ending(self) -> GameEnded | None:
        """The last game in which a move was made."""
        game, score = self.match.last_game, self.score() if self.match.people else ()
        result = self.status(game.position) if game.position.is_over else "The game is unfinished."
        return GameEnded(game, result, self.numbering, score) if game.moves else None

    def introduce_board(self) -> None:
        """A board other than 3x3 gets its rules, and later who can win on it."""
        rules = self.rules
        if rules != CLASSIC:
            words = f"The board is {rules.width}x{rules.height}; {rules.line} in a row wins."
            self.say(words, dialogue_only=True)
            self._board_is_new = not (self.match.game.moves or self.match.game.given_marks)

    # What a person does

    def on_cell(self, cell: int) -> None:
        if not self.in_play:
            raise InputError("this game is over")
        if not self.person_to_move:
            number = self.numbering.number(cell)
            raise InputError(f"{number} was not played, as the computer was still thinking")
        self.check_free(self.match.position, cell)
        self.person_plays(cell)

    def on_text(self, text: str) -> None:
        asked = re.fullmatch(rf"(?:{WHY.word}|{WHY.key})\s*(-?[0-9]+)", text.lower())  # why 5
        if asked and WHY in self.actions():
            self.explain(self.numbering.cell(asked[1]))
        elif self.in_play and self.match.people:
            self.on_cell(self.read_cell(text))
        else:
            super().on_text(text)

    def person_plays(self, cell: int) -> None:
        self.play(cell)

    def _undo(self, before: Game) -> None:
        cells = map(self.numbering.number, self.match.game.moves[len(before.moves) :])
        self.say(f"Took back {listed(cells)}.")
        self.match.go_back_to(before)
        self._forget_advice()

    def on_point(self, cell: int | None) -> None:
        self.pointer = cell
        self._why.hide()

    def toggle_hints(self) -> None:
        self._why.hide()
        super().toggle_hints()

    def explain(self, cell: int) -> None:
        self._why.ask(cell)

    def _play_out(self, game: Game) -> Mode:
        self._why.hide()
        return Variation(self.session, game, self.voice)

    def _fill_in(self) -> None:
        self.match.fill_in()
        self._forget_advice()
        self.game_ended()

    # What the computer does

    def tasks(self) -> Iterator[Task]:
        yield from self._why.tasks()
        if self.shows_hints:
            yield from self._advice.digit_tasks()
        if self._board_is_new:
            solve = partial(outlook, Position(rules=self.rules))
            yield Task("introduction", solve, self._say_who_wins, instant=False)
        yield from self.next_step()
        if self.shows_hints:
            if (cell := self._cursor) is not None and not self.match.position[cell]:
                for task in self._advice.reason_tasks(cell):  # Only the screen shows its words.
                    yield task._replace(is_extra=True)
            yield from self._advice.star_tasks()

    def next_step(self) -> Iterator[Task]:
        position, seed = self.match.position, self.match.move_seed
        if self.in_play and (player := self.match.seats[position.turn]):
            choose = partial(player.choose, position, Random(seed))
            instant = player.is_built_in and is_searched_at_once(self.rules)
            yield Task(("move", position, seed), choose, self._computer_plays, instant)

    def _computer_plays(self, cell: int) -> None:
        self.say(f"Computer plays {self.numbering.number(cell)}.", lasting=True)
        self.play(cell)

    def _say_who_wins(self, outcome: Outcome) -> None:
        self._board_is_new = False
        if outcome is Outcome.WIN:
            self.say(FIRST_PLAYER_WINS, Tone.GOOD)

    # The course of a game

    def begin(self, start: Game) -> None:
        self.match.begin(start)
        self._forget_advice()

    def play(self, cell: int) -> None:
        self.match.play(cell)
        self._forget_advice()
        if self.match.position.is_over:
            self.game_ended()

    def game_ended(self) -> None:
        if ending := self.ending():
            self.session.news.append(ending)

    def _forget_advice(self) -> None:
        self._advice = Advice(self.match.game, self.voice)
        self._why = Why(self.session, self._advice, self.holds_back)
        self.pointer = None
