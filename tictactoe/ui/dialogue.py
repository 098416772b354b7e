"""The line dialogue: narrates a match, and takes one answer a line."""

from collections.abc import Hashable
from typing import Any

from tictactoe.match.commands import WHY
from tictactoe.match.match import Match
from tictactoe.match.review import Review
from tictactoe.match.sitting import GameEnded, Note
from tictactoe.match.task import Task
from tictactoe.ui import keyboard, strip
from tictactoe.ui.plain import LEGEND, board_text, ending_text, last_game_text, score_text
from tictactoe.ui.progress import progress


class Dialogue:
    def __init__(self, match: Match) -> None:
        self._root = match
        self._sitting = match.sitting
        self._drawn: Hashable = None

    @property
    def _match(self) -> Match:
        return self._root.active

    def run(self) -> None:
        try:
            while not self._sitting.is_over:
                self._narrate()
                self._advance()
            self._narrate()
        except EOFError:
            pass
        finally:
            self._say_goodbye()

    def _advance(self) -> None:
        match = self._match
        task = next(match.tasks(), None)
        if match.hints:
            # A printed board cannot be filled in later, so it waits for all of its hints.
            task = next(match.hints.distance_tasks(), task)
        if task is None:
            self._draw_board()
            match.submit(keyboard.ask(match.prompt))
        elif task.delay is None:
            self._do(task)
        else:
            self._draw_board()
            if (line := keyboard.wait(task.delay)) is None:
                self._do(task)
            else:
                match.submit(line)

    def _do(self, task: Task[Any]) -> None:
        if task.instant:
            task.run()
            return
        print(end="", flush=True)
        with progress("Thinking"):
            task.run()

    def _draw_board(self) -> None:
        """Print the board if it has changed, and the `Hints:` line whenever there are hints."""
        match, hints = self._match, self._match.hints
        view = (match, match.game, hints is None)
        has_board = match.in_play or isinstance(match, Review)
        if has_board and view != self._drawn:
            verdicts = hints.verdicts if hints else None
            print(f"\n{board_text(match.position, match.numbering, verdicts)}\n")
            if hints:
                print(LEGEND)
            if isinstance(match, Review):
                rows = strip.strip_rows(
                    match.whole_game, match.judged, match.numbering, 80, match.ply
                )
                print(*rows, strip.LEGEND, sep="\n")
            if match.heading:
                print(match.heading)
            for note in match.commentary:
                print(note.text)
        self._drawn = view if has_board else None
        if hints:
            print(f"Hints: {hints.digits}")

    def _narrate(self) -> None:
        for event in self._sitting.take_events():
            if isinstance(event, Note):
                print(event.text)
            elif isinstance(event, GameEnded):
                self._drawn = None
                print(ending_text(event.game, event.result, self._sitting.numbering))
                if self._match.people:
                    print(f"Score: {score_text(self._match)}")
            else:
                self._print_help()

    def _print_help(self) -> None:
        match = self._match
        print(f"{match.goal} Type one of these, then Enter:")
        if match.people and not isinstance(match, Review):
            print(f"  {match.numbering.span:<12}play in that cell")
        for command in match.commands:
            print(f"  {f'{command.key}, {command.word}':<12}{command.meaning}")
            if command is WHY:
                print(f"  {'why 5':<12}explain cell 5")

    def _say_goodbye(self) -> None:
        game = self._root.last_game
        if game.moves and not game.position.is_over:
            print(last_game_text(self._root))
        if self._root.farewell:
            print(self._root.farewell)
