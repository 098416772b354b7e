"""What the modes that have a match share: moves, hints, reasons and the words for a result."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from tictactoe.coach.explanation import Explanation
from tictactoe.game.history import Game
from tictactoe.game.notation import state_text
from tictactoe.game.position import Position
from tictactoe.game.rules import is_default
from tictactoe.game.tactics import can_be_won
from tictactoe.modes.advice import Advice, Secret
from tictactoe.modes.commands import SHOW, WHY, Command
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Actions, Mode, Session, Task
from tictactoe.modes.variation import show_action
from tictactoe.modes.view import BoardPage, CellUse, GameEnded, Keys, ScoreRow, Tone, View
from tictactoe.solver import outlook
from tictactoe.solver.verdict import Outcome
from tictactoe.text import InputError

FIRST_PLAYER_WINS = "On this board, whoever goes first can force a win."
POINT_AT_A_CELL = "Point at a free cell to see why it has its hint."
NO_LINE_LEFT = "Neither side can complete a line any more, so it will be a tie."


class Phase(Enum):
    ASKING_WHO_STARTS = auto()
    MAKING_PUZZLE = auto()
    STARTED = auto()


class MatchMode(Mode):
    def __init__(self, session: Session, match: Match, secret: Secret | None = None) -> None:
        super().__init__(session, match.position.rules)
        self.match = match
        self.phase = Phase.STARTED
        self.secret = secret or Secret()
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

    def board_page(self, cursor: int | None) -> BoardPage:
        status = self.status(self.match.position) if self.phase is Phase.STARTED else ""
        explanation, caption = self._explanation(cursor), self._caption(cursor)
        return BoardPage(
            self.match.game,
            status,
            heading=status if len(self.match.people) == 2 else "",
            is_idle=not self.in_play,
            hints=self._advice.hints if self.shows_hints else None,
            captions=(caption,) if caption else (),
            drawing=explanation.drawing if explanation else None,
        )

    def keys(self, cursor: int | None, enter: Command | None = None) -> Keys:
        cells = CellUse.PLAY_LATER if self.match.people else CellUse.NOTHING
        if self.person_to_move:
            cells = CellUse.PLAY
        elif self.phase is Phase.ASKING_WHO_STARTS:
            cells = CellUse.PLAY_FIRST
        return Keys(tuple(self.actions(cursor)), cells, enter)

    def match_view(self, title: str, page: BoardPage, keys: Keys, prompt: str = "") -> View:
        goal, prompt = (
            f"The first to get {self.rules.line} in a row wins.",
            prompt or self.move_prompt,
        )
        return View(title, goal, page, keys, prompt, self.numbering, self.score())

    def _caption(self, cursor: int | None) -> str | None:
        if self.in_play and not can_be_won(self.match.position):
            return NO_LINE_LEFT
        if not self.shows_hints or cursor is None:
            return None
        if self.match.position[cursor]:
            return None if self._advice.answer else POINT_AT_A_CELL
        return self._advice.for_cell[cursor].sentence if cursor in self._advice.for_cell else None

    def _explanation(self, cursor: int | None) -> Explanation | None:
        """The one to draw: with hints on, for the cursor's cell; else for the last "why?"."""
        if self.shows_hints and cursor in self._advice.for_cell:
            return self._advice.for_cell[cursor]
        return self._advice.answer

    def why_actions(self, cursor: int | None) -> Actions:
        return {WHY: partial(self.why, cursor)} | show_action(
            self.session, self._explanation(cursor), self.secret
        )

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

    def introduce(self, welcome: str = "") -> None:
        """A board other than 3x3 gets its rules, and later who can win on it."""
        rules = self.rules
        if not is_default(rules):
            welcome += f" The board is {rules.width}x{rules.height}; {rules.line} in a row wins."
            self._board_is_new = not (self.match.game.moves or self.match.game.given_marks)
        if welcome:
            self.say(welcome.strip())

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
            self.explain([self.numbering.cell(asked[1])])
        elif SHOW.is_named(text) and WHY in self.actions():
            raise InputError(f"there is nothing to show: first press {WHY.key} to explain a move")
        elif self.in_play and self.match.people:
            self.on_cell(self.read_cell(text))
        else:
            super().on_text(text)

    def person_plays(self, cell: int) -> None:
        self.play(cell)

    def undo(self) -> None:
        if not (moves := self.match.undo()):
            raise InputError("there is no move of yours to take back")
        self._forget_advice()
        self.say(f"Took back {self.numbering.moves(self.match.position.turn, moves)}.")

    def why(self, cursor: int | None) -> None:
        """Explain the computer's last move (or the last of all), and the cursor's cell if free."""
        game = self.match.game
        replies = [cell for position, cell in game.turns() if self.match.seats[position.turn]]
        pointed_at = [cell for cell in game.position.legal_moves if cell == cursor]
        self.explain([*(replies or game.moves)[-1:], *pointed_at])

    def explain(self, cells: list[int]) -> None:
        game = self.match.game
        if not cells:
            raise InputError("there is no move to explain yet")
        if any(game.positions[0][cell] for cell in cells):
            raise InputError("that mark was on the board from the start, so it is not a move")
        if any(cell not in game.moves + game.position.legal_moves for cell in cells):
            raise InputError("the game is over, and that cell was never played")
        self._advice.asked = cells

    # What the computer does

    def tasks(self, cursor: int | None) -> Iterator[Task]:
        yield from self._advice.answer_tasks()
        if self.shows_hints:
            yield from self._advice.digit_tasks()
        if self._board_is_new:
            solve = partial(outlook, Position(rules=self.rules))
            yield Task("introduction", solve, self._say_who_wins, instant=False)
        yield from self.next_step()
        if self.shows_hints:
            yield from self._advice.detail_tasks(cursor)

    def next_step(self) -> Iterator[Task]:
        position, seed = self.match.position, self.match.move_seed
        if self.in_play and (player := self.match.seats[position.turn]):
            yield Task(
                ("move", position, seed),
                lambda: player.choose(position, Random(seed)),
                self._computer_plays,
                player.is_instant(position.rules),
            )

    def _computer_plays(self, cell: int) -> None:
        self.say(f"Computer plays {self.numbering.number(cell)}.")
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
        self._advice = Advice(self.match.game, self.numbering, self.secret, self.say)
