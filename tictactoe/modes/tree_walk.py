"""Walking the minimax tree. It leaves the game as it is."""

from functools import partial

from tictactoe.coach.judging import deciding_mistake, mistake_to_learn_from
from tictactoe.coach.tree import Tree, TreePath
from tictactoe.coach.tree_wording import MINIMAX, WHAT_THIS_IS, story
from tictactoe.coach.voice import Voice
from tictactoe.game.history import Game
from tictactoe.game.position import Position, is_empty
from tictactoe.modes.commands import DEEPER, DONE, TO_EMPTY_BOARD, TREE, UP, WORK_OUT
from tictactoe.modes.inputs import Input, PickedInTree
from tictactoe.modes.mode import Action, Actions, Go, Mode, Next
from tictactoe.modes.session import Session
from tictactoe.modes.settings import TreeSettings, tree_of_game
from tictactoe.modes.view import CellUse, Keys, TreePage, View
from tictactoe.modes.working_out import WorkingOut
from tictactoe.text import InputError

TITLE = "How the computer thinks"
HOW = f"Type a cell's number to go deeper, or {DONE.key} when you are done."
NO_ROW = "the game is over on this board, so no move can follow"
TOO_LARGE = "this tree is too large to work out: first go down to a board with three free cells"


class TreeWalk(Mode):
    """The person is in the row under the board `_above`, and may have chosen one of its moves."""

    def __init__(self, session: Session, game: Game, voice: Voice, cell: int | None = None) -> None:
        """It opens on `cell`. If that has been played, the top is the board before it."""
        super().__init__(session, game.position.rules)
        self._voice = voice
        if cell is None and game.position.is_over:
            cell = _move_that_mattered(game, voice)
        self._start_at(game.rewound_to(game.moves.index(cell)) if cell in game.moves else game)
        if cell is not None:
            self._choose((cell,))
        self.say(HOW, dialogue_only=True)

    def _start_at(self, game: Game) -> None:
        self._game = game
        self._tree = Tree(game.position, side=game.position.turn)
        self._go_under(())

    def _go_under(self, path: TreePath) -> None:
        """Onto the best move there, if there is one."""
        self._above = path
        self._tree = self._tree.choose(self._tree.best_reply(path) if self._has_row else path)

    def _choose(self, path: TreePath) -> None:
        self._above = path[:-1]
        self._tree = self._tree.choose(path)

    @property
    def _has_row(self) -> bool:
        return not self._tree.board(self._above).is_over

    def view(self) -> View:
        keys = Keys(
            self.commands(),
            CellUse.CHOOSE if self._has_row else CellUse.NOTHING,
            escape=DONE,
            featured=(WORK_OUT, TO_EMPTY_BOARD),
            arrows_do="" if self._tree.top.is_over else "move",
        )
        ways_on = " or ".join(keys.words_of(UP, DONE))
        return View(
            title=TITLE,
            goal=MINIMAX,
            page=TreePage(self._tree, self._voice, story(self._tree, self._voice), self._above),
            keys=keys,
            prompt=self.move_prompt if self._has_row else f"Type {ways_on}:",
            numbering=self.numbering,
        )

    def own_actions(self) -> Actions:
        is_whole_game = is_empty(self._tree.top)
        to_empty_board = partial(self._start_at, Game.starting(Position()))
        go_up = partial(self._choose, self._above)
        return {
            WORK_OUT: self._work_out_action(),
            DEEPER: self._go_under_best if self._has_row else NO_ROW,
            UP: go_up if self._above else "this is the top of the tree",
            TO_EMPTY_BOARD: "the top is the empty board" if is_whole_game else to_empty_board,
            DONE: lambda: Go.BACK,
        }

    def _go_under_best(self) -> None:
        self._go_under(self._tree.best_reply(self._above))

    def _work_out_action(self) -> Action:
        """From the first board on the way down that is small enough."""
        tree = self._tree
        for depth in range(len(tree.chosen) + 1):
            path = tree.chosen[:depth]
            if tree.board(path).is_over:
                return "the game is over on this board, so there is nothing to work out"
            if tree.is_endgame(path):
                endgame = Tree(tree.board(path), tree.side)
                return partial(WorkingOut, self.session, endgame, self._voice)
        return TOO_LARGE

    def handle(self, event: Input) -> Next:
        if isinstance(event, PickedInTree):
            self._choose(event.path)
            return None
        return super().handle(event)

    def on_cell(self, cell: int) -> None:
        if not self._has_row:
            raise InputError(NO_ROW)
        self.check_free(self._tree.board(self._above), cell)
        self._choose((*self._above, cell))

    def on_text(self, text: str) -> None:
        """The dialogue prints one row at a time, so a typed number also goes under that move."""
        if TREE.is_named(text):
            self.say(f"This is the tree: {DONE.key} leaves it.")
        else:
            self.on_cell(self.read_cell(text))
            self._go_under(self._tree.chosen)

    def tree_settings(self) -> TreeSettings | None:
        return tree_of_game(self._game, listener=None)


def tree_of(session: Session, settings: TreeSettings) -> TreeWalk:
    for note in settings.opening_notes or [WHAT_THIS_IS]:  # There is room for only one.
        session.say(note)
    game = settings.opening or Game.starting(Position())
    return TreeWalk(session, game, Voice(session.numbering(settings.rules), settings.listener))


def _move_that_mattered(game: Game, voice: Voice) -> int | None:
    """Of a finished game: the mistake that has most to teach, or else the first move."""
    people = [voice.listener] if voice.listener else []
    mistake = mistake_to_learn_from(game, people) or deciding_mistake(game)
    if mistake:
        return mistake.cell
    return game.moves[0] if game.moves else None
