"""Reads what a turn did. Each board must follow from the one before, or nothing is believed."""

from dataclasses import dataclass

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position, cells_of
from tictactoe.verify.games.boards import find_boards
from tictactoe.verify.games.controls import GameControls
from tictactoe.verify.games.output import Output
from tictactoe.verify.games.results import SAYS_TIED, treats_it_as_over

FEWEST_MARKS_AT_THE_END = 5
NO_MOVE = "It showed no move of its own, though the game was not over."
NO_UNDO = (
    "One move filled the board. The search does not take its moves back: "
    "it must make each cell free again after trying it."
)


class CannotFollowError(Exception):
    """The message is a sentence about the program."""


@dataclass(frozen=True)
class Marks:
    """The cells that each side has on one board."""

    ours: frozenset[int]
    its: frozenset[int]

    @property
    def count(self) -> int:
        return len(self.ours | self.its)


def read_start(output: Output, controls: GameControls) -> tuple[Game, Mark]:
    """The game when we are first asked to move, and the program's mark in it."""
    shown = _shown(output, controls)
    has_moved = bool(shown) and not shown[-1].ours and len(shown[-1].its) == 1
    mark = _its_mark(controls, has_moved=has_moved)
    if has_moved:
        return Game.starting(Position(first=mark), list(shown[-1].its)), mark
    return Game.starting(Position(first=mark.other)), mark


def _its_mark(controls: GameControls, *, has_moved: bool) -> Mark:
    if controls.its_mark in ("X", "O"):
        return Mark(controls.its_mark)
    if controls.our_mark in ("X", "O"):
        return Mark(controls.our_mark).other
    return Mark.X if has_moved else Mark.O


def read_turn(game: Game, output: Output, controls: GameControls) -> tuple[Game, bool]:
    """`game` ends in our move, and `output` came after it. Raises CannotFollowError.

    Gives the game with its reply, and whether that is sure, or only the likeliest of several.
    """
    expected = _marks_after_our_move(game.position)
    before = Marks(expected.ours - {game.moves[-1]}, expected.its)
    # A board with one mark, late in a game, belongs to the next game.
    fewest = min(2, len(game.moves))
    boards = [each for each in _shown(output, controls) if each.count >= fewest and each != before]
    replies = [_reply(expected, each) for each in boards]
    cells_shown = set(replies) - {None}
    has_ended = treats_it_as_over(output)

    if game.position.is_over:
        if expected in boards or cells_shown or (not boards and has_ended):
            return game, True
    elif replies and replies[-1] is not None:
        # Boards printed during a search look like moves too. The last board is the real one.
        after = game.play(replies[-1])
        is_sure = len(cells_shown) == 1
        if is_sure or has_ended or not after.position.is_over:
            return after, is_sure
        raise CannotFollowError("It printed many boards, and the real one is not clear.")
    elif set(boards) <= {expected} and has_ended:
        return _unseen_last_move(game, output)
    raise CannotFollowError(_what_is_wrong(expected, boards))


def shows_a_new_game(output: Output, controls: GameControls) -> bool:
    """Its last board has too few marks to be the end of a game."""
    shown = _shown(output, controls)
    return bool(shown) and shown[-1].count < FEWEST_MARKS_AT_THE_END


def fills_at_once(output: Output) -> bool:
    """It shows a board with many marks, and none on the way there."""
    for boards in output.boards:
        counts = [board.count("X") + board.count("O") for board in boards]
        after_the_first_move = [count for count in counts if count > 1]
        if min(after_the_first_move, default=0) >= FEWEST_MARKS_AT_THE_END:
            return True
    return False


def _unseen_last_move(game: Game, output: Output) -> tuple[Game, bool]:
    """Some programs print the result in place of the last board."""
    endings = [game.play(cell) for cell in game.position.legal_moves]
    wins = [each for each in endings if each.position.winner]
    if len(endings) == 1 and not wins:
        return endings[0], True
    if wins and not SAYS_TIED.search(output.text):  # Only a win ends a game this early.
        return wins[0], len(wins) == 1
    raise CannotFollowError(NO_MOVE)


def _what_is_wrong(expected: Marks, boards: list[Marks]) -> str:
    if not boards:
        return "It did not show the move on a board."
    last = boards[-1]
    if last.ours > expected.ours and last.its > expected.its:
        return NO_UNDO
    if last.its & expected.ours:
        return "It put its mark on a cell that was taken."
    if last == expected:
        return NO_MOVE
    if last.ours == expected.ours and last.its > expected.its:
        return "It seems to have moved more than once."
    return "Its board does not follow from the one before."


def _reply(before: Marks, after: Marks) -> int | None:
    """The cell, if the only change is one new mark of the program's."""
    new = after.its - before.its
    if after.ours == before.ours and after.its > before.its and len(new) == 1:
        return min(new)
    return None


def _shown(output: Output, controls: GameControls) -> list[Marks]:
    """Each board that has a mark on it."""
    shown = []
    for board in find_boards(output.text, controls.spacing):
        ours = frozenset(cell for cell in range(9) if board[cell] == controls.our_mark)
        its = frozenset(cell for cell in range(9) if board[cell] == controls.its_mark)
        if ours or its:
            shown.append(Marks(ours, its))
    return shown


def _marks_after_our_move(position: Position) -> Marks:
    return Marks(
        ours=frozenset(cells_of(position, position.turn.other)),
        its=frozenset(cells_of(position, position.turn)),
    )
