"""Walking the minimax tree. It leaves the game as it is."""

from tictactoe.coach.judging import deciding_mistake, lesson
from tictactoe.coach.tree import Tree
from tictactoe.coach.tree_wording import MINIMAX
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Position
from tictactoe.modes.commands import DEEPER, DONE, TREE, UP
from tictactoe.modes.inputs import Input, PickedInRow
from tictactoe.modes.mode import Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.settings import TreeSettings
from tictactoe.modes.view import CellUse, Keys, TreePage, View
from tictactoe.text import InputError

TITLE = "How the computer thinks"
HOW = f"Type a cell's number to go deeper, or {DONE.key} when you are done."
AT_THE_END = f"Type {UP.key} to go back, or {DONE.key} when you are done:"
NO_ROW = "the game is over on this board, so no move can follow"


class TreeWalk(Mode):
    def __init__(self, session: Session, game: Game, voice: Voice, cell: int | None = None) -> None:
        """It opens on `cell`. If that has been played, the top is the board before it."""
        super().__init__(session, game.position.rules)
        self._voice = voice
        self._when = "Now."
        if cell is None and game.position.is_over:
            cell = _move_that_mattered(game, voice)
        top = game.position
        if cell in game.moves:
            ply = game.moves.index(cell)
            top = game.positions[ply]
            self._when = f"Before move {ply + 1}."
        self._tree = Tree.at(top, cell)
        self.say(HOW, dialogue_only=True)

    def view(self) -> View:
        return View(
            title=TITLE,
            goal=MINIMAX,
            page=TreePage(self._tree, self._voice, self._when),
            keys=Keys(self.commands(), CellUse.CHOOSE, escape=DONE),
            prompt=AT_THE_END if self._tree.chosen is None else self.move_prompt,
            numbering=self.numbering,
        )

    def own_actions(self) -> Actions:
        return {
            DEEPER: NO_ROW if self._tree.chosen_board.is_over else self._go_deeper,
            UP: self._go_back if self._tree.way_down else "this is the top of the tree",
            DONE: lambda: Go.BACK,
        }

    def _go_deeper(self) -> None:
        self._tree = self._tree.deeper()

    def _go_back(self) -> None:
        self._tree = self._tree.back()

    def handle(self, event: Input) -> Next:
        if isinstance(event, PickedInRow):
            self._choose(event.depth, event.cell)
            return None
        return super().handle(event)

    def on_cell(self, cell: int) -> None:
        self._choose(self._tree.depth, cell)

    def on_text(self, text: str) -> None:
        """The dialogue prints one row at a time, so a typed number also goes under that move."""
        if TREE.is_named(text):
            self.say(f"This is the tree: {DONE.key} leaves it.")
        else:
            self.on_cell(self.read_cell(text))
            self._go_deeper()

    def _choose(self, depth: int, cell: int) -> None:
        if depth >= len(self._tree.rows):
            raise InputError(NO_ROW)
        self.check_free(self._tree.boards[depth], cell)
        self._tree = self._tree.choose(depth, cell)


def tree_of(session: Session, settings: TreeSettings) -> TreeWalk:
    """With no game to come from, nobody is "you"."""
    for note in settings.opening_notes:
        session.say(note)
    game = settings.opening or Game.starting(Position())
    return TreeWalk(session, game, Voice(session.numbering(settings.rules)))


def _move_that_mattered(game: Game, voice: Voice) -> int | None:
    """Of a finished game: the mistake that has most to teach, or else the first move."""
    people = [voice.listener] if voice.listener else []
    mistake = lesson(game, people) or deciding_mistake(game)
    if mistake:
        return mistake.cell
    return game.moves[0] if game.moves else None
