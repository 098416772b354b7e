"""What a game, a puzzle and a retry share: a person makes moves, and the computer replies."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Position, is_empty
from tictactoe.game.rules import middle_cell
from tictactoe.game.tactics import can_be_won
from tictactoe.modes import captions
from tictactoe.modes.coaching import Coaching, answer_keys
from tictactoe.modes.commands import FINISH, HINTS, PLAY_LAST_CELL, TREE, UNDO, WHY, Command
from tictactoe.modes.match import Match
from tictactoe.modes.mode import Action, Actions, Mode, Task
from tictactoe.modes.session import Session
from tictactoe.modes.view import (
    BoardPage,
    Caption,
    CellUse,
    GameEnded,
    Keys,
    Note,
    ScoreRow,
    View,
)
from tictactoe.text import InputError, listed


class MatchMode(Mode):
    def __init__(self, session: Session, match: Match) -> None:
        super().__init__(session, match.position.rules)
        self.match = match
        self._coaching = Coaching(session, match.game, self.voice, self.holds_back)

    # How things stand

    @property
    def coaching(self) -> Coaching:
        self._coaching = self._coaching.following(self.match.game, self.voice)
        return self._coaching

    @property
    def is_over(self) -> bool:
        return self.match.position.is_over

    @property
    def person_to_move(self) -> bool:
        return not self.is_over and self.match.position.turn in self.match.people

    @property
    def voice(self) -> Voice:
        return self.match.voice(self.numbering)

    @property
    def _shows_hints(self) -> bool:
        """A person who plays gets no hints for the computer's moves."""
        return self.hints.is_on and self.person_to_move

    @property
    def _nobody_can_win(self) -> bool:
        return not self.is_over and not can_be_won(self.match.position)

    @property
    def _cursor(self) -> int | None:
        """On an empty board it is there before anybody has pointed."""
        if self.coaching.pointer is None and is_empty(self.match.position) and self.person_to_move:
            return middle_cell(self.rules)
        return self.coaching.pointer

    def holds_back(self, position: Position) -> bool:
        return self.match.holds_back(position)

    def score(self) -> tuple[ScoreRow, ...]:
        return self.match.score()

    def ending(self) -> GameEnded | None:
        return self.match.ending(self.numbering, self.score())

    # What is shown

    def view_of(self, title: str, page: BoardPage, keys: Keys, prompt: str) -> View:
        return View(
            title=title,
            goal=f"The first to get {self.rules.line} in a row wins.",
            page=page,
            keys=keys,
            prompt=prompt,
            numbering=self.numbering,
            score=self.score(),
            hints_are_on=self.hints.is_on,
        )

    def playing_view(self, title: str) -> View:
        return self.view_of(title, self.board_page(), self.keys(enter=None), self.move_prompt)

    def finished_view(self, title: str, question: str, enter: Command) -> View:
        return self.view_of(title, self.board_page(), self.keys(enter), question)

    def board_page(self) -> BoardPage:
        hints = self.coaching.advice.hints if self._shows_hints else None
        if self.coaching.answer:
            return self.coaching.answer_page(self.coaching.answer, hints)
        status = self.status()
        return BoardPage(
            self.match.game,
            status,
            heading=status if len(self.match.people) == 2 else "",
            screen_only=self.is_over,
            caption=self.caption(),
            result=self.match.result,
            pointer=self._cursor,
            hints=hints,
        )

    def status(self) -> str:
        return self.match.status(self.match.position)

    def caption(self) -> Caption:
        if self.is_over:
            return Caption()
        caption = Caption()
        if self._nobody_can_win:
            caption = captions.for_dead_game(can_fill_in=FINISH in self.commands())
        elif self._shows_hints:
            lost_at = self.coaching.advice.losing_move
            caption = self.coaching.hint_caption(self.match.undos_to(lost_at.ply) if lost_at else 0)
        return caption._replace(event=Note(self._reply_words(), screen_only=True))

    def _reply_words(self) -> str:
        """Empty unless the last move was the computer's."""
        moves = self.match.moves_made
        if not moves or self.match.position.turn.other in self.match.people:
            return ""
        return self._plays_words(moves[-1])

    def _plays_words(self, cell: int) -> str:
        return f"Computer plays {self.numbering.number(cell)}."

    def keys(self, enter: Command | None) -> Keys:
        commands = self.commands()
        if self.coaching.answer:
            cells = CellUse.PLAY_UNASKED if self.person_to_move else CellUse.PLAY_LATER
            return answer_keys(commands, cells)
        cells = CellUse.PLAY if self.person_to_move else CellUse.PLAY_LATER
        if self._finish_command in commands:
            enter = self._finish_command
        return Keys(commands, cells, enter=enter, featured=self.featured(), explains_cells=True)

    def featured(self) -> tuple[Command, ...]:
        return (HINTS, WHY, TREE, UNDO) if self.hints.is_on else (HINTS, WHY, UNDO)

    @property
    def _finish_command(self) -> Command:
        return PLAY_LAST_CELL if len(self.match.position.legal_moves) == 1 else FINISH

    # What a person does

    def coach_actions(self) -> Actions:
        """What a person can do in any game of their own."""
        fill_in: Action = "that is for a game that nobody can win"
        if self._nobody_can_win and self.person_to_move:
            fill_in = self._fill_in
        return {
            **self.coaching.actions(self.explain),
            TREE: self.tree_action(),
            self._finish_command: fill_in,
        }

    def tree_action(self) -> Action:
        return self.coaching.tree_action(self._cursor)

    def undo_action(self) -> Action:
        before = self.match.before_undo()
        if before:
            return partial(self._undo, before)
        if self.match.start.moves:
            return "you started from here, so there is no move to take back"
        return "there is no move of yours to take back"

    def on_cell(self, cell: int) -> None:
        if self.is_over:
            raise InputError("this game is over")
        if not self.person_to_move:
            number = self.numbering.number(cell)
            raise InputError(f"{number} was not played, as the computer was still thinking")
        self.check_free(self.match.position, cell)
        self.person_plays(cell)

    def on_text(self, text: str) -> None:
        asked = self.coaching.cell_asked_in(text)
        if asked is not None:
            self.explain(asked)
        elif self.is_over:
            super().on_text(text)
        else:
            self.on_cell(self.read_cell(text))

    def on_point(self, cell: int | None) -> None:
        self.coaching.point(cell if self.person_to_move else None)  # Only a person has a cursor.

    def person_plays(self, cell: int) -> None:
        self.play(cell)

    def explain(self, cell: int) -> None:
        self.coaching.ask(cell)

    def toggle_hints(self) -> None:
        self.coaching.hide_answer()
        super().toggle_hints()

    def _undo(self, before: Game) -> None:
        taken_back = self.match.game.moves[len(before.moves) :]
        numbers = [self.numbering.number(cell) for cell in taken_back]
        self.say(f"Took back {listed(numbers)}.")
        self.match.go_back_to(before)

    def _fill_in(self) -> None:
        self.match.fill_in()
        self.game_ended()

    # What the computer does

    def tasks(self) -> Iterator[Task]:
        yield from self.coaching.answer_tasks()
        if self._shows_hints:
            yield from self.coaching.advice.digit_tasks()
        yield from self.next_step()
        if self._shows_hints:
            yield from self.coaching.hint_word_tasks(self._cursor)

    def next_step(self) -> Iterator[Task]:
        if not self.is_over and not self.person_to_move:
            move = self.match.move_task(finish=self._computer_plays)
            yield replace(move, is_reply=bool(self.match.moves_made))

    def _computer_plays(self, cell: int) -> None:
        self.say(self._plays_words(cell), dialogue_only=True)
        self.play(cell)

    # The course of a game

    def play(self, cell: int) -> None:
        self.match.play(cell)
        if self.is_over:
            self.game_ended()

    def game_ended(self) -> None:
        ending = self.ending()
        if ending:
            self.session.events.append(ending)
