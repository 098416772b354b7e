"""Reads what a turn did. Each board must follow from the one before, or nothing is believed."""

import re
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.tools.verify.games.boards import find_boards
from tictactoe.tools.verify.games.console import Screen
from tictactoe.tools.verify.games.controls import Controls

SAYS_WON = re.compile(r"\b(wins?|won|winner|lose|lost)\b", re.IGNORECASE)
SAYS_TIED = re.compile(r"\b(tied?|draw)\b", re.IGNORECASE)
SAYS_REFUSED = re.compile(r"invalid|illegal|taken|occupied|wrong|not a valid", re.IGNORECASE)
OFFERS_ANOTHER = re.compile(r"play again|rematch|\b[a-z]+ ?/ ?n", re.IGNORECASE)


class CannotFollowError(Exception):
    """The message is a sentence about the program."""


class Marks(NamedTuple):
    ours: frozenset[int]
    its: frozenset[int]


class Turn(NamedTuple):
    game: Game
    is_sure: bool = True  # False if the program's move is only the likeliest of several.


def read_start(screen: Screen, controls: Controls) -> tuple[Game, Mark]:
    """The game when we are first asked to move, and the program's mark in it."""
    shown = _shown(screen, controls)
    opening = list(shown[-1].its) if shown and not shown[-1].ours else []
    opening = opening if len(opening) == 1 else []
    if controls.its_mark in ("X", "O"):
        mark = Mark(controls.its_mark)
    elif controls.our_mark in ("X", "O"):
        mark = Mark(controls.our_mark).other
    else:
        mark = Mark.X if opening else Mark.O
    return Game.starting(Position(first=mark if opening else mark.other), opening), mark


def read_turn(game: Game, screen: Screen, controls: Controls) -> Turn:
    """`game` ends in our move, and `screen` came after it. Raises CannotFollowError."""
    expected = _marks(game.position)
    shown = _shown(screen, controls)
    # A board with one mark, late in a game, belongs to the next game.
    boards = [each for each in shown if len(each.ours | each.its) >= min(2, len(game.moves))]
    boards = [each for each in boards if each != _marks_before(game)]
    replies = [cell for each in boards if (cell := _reply(expected, each)) is not None]
    has_ended = _has_ended(screen)

    if game.position.is_over:
        if expected in boards or replies or (not boards and has_ended):
            return Turn(game)
    elif boards and (cell := _reply(expected, boards[-1])) is not None:
        # Boards printed during a search look like moves too. The last board is the real one.
        turn = Turn(game.play(cell), len(set(replies)) == 1)
        if turn.is_sure or has_ended or not turn.game.position.is_over:
            return turn
        raise CannotFollowError("It printed many boards, and the real one is not clear.")
    elif set(boards) <= {expected} and has_ended:
        return _unseen_last_move(game, screen)
    raise CannotFollowError(_what_is_wrong(expected, boards))


def _unseen_last_move(game: Game, screen: Screen) -> Turn:
    """Some programs print the result in place of the last board."""
    endings = [game.play(cell) for cell in game.position.legal_moves]
    wins = [each for each in endings if each.position.winner]
    won, tied = SAYS_WON.search(screen.text), SAYS_TIED.search(screen.text)
    if len(endings) == 1 and not wins:
        return Turn(endings[0])
    if wins and won and not tied:
        return Turn(wins[0], len(wins) == 1)
    raise CannotFollowError("It showed no move of its own, though the game was not over.")


def _what_is_wrong(expected: Marks, boards: list[Marks]) -> str:
    if not boards:
        return "It did not show the move on a board."
    last = boards[-1]
    if last.its & expected.ours:
        return "It put its mark on a cell that was taken."
    if last == expected:
        return "It showed no move of its own, though the game was not over."
    if last.ours == expected.ours and last.its > expected.its:
        return "It seems to have moved more than once."
    return "Its board does not follow from the one before."


def _reply(before: Marks, after: Marks) -> int | None:
    """The cell, if the only change is one new mark of the program's."""
    new = after.its - before.its
    if after.ours == before.ours and after.its > before.its and len(new) == 1:
        return min(new)
    return None


def _shown(screen: Screen, controls: Controls) -> list[Marks]:
    boards = (
        Marks(
            frozenset(cell for cell in range(9) if board[cell] == controls.our_mark),
            frozenset(cell for cell in range(9) if board[cell] == controls.its_mark),
        )
        for board in find_boards(screen.text, controls.spacing)
    )
    return [each for each in boards if each.ours or each.its]


def _marks(position: Position) -> Marks:
    """We have just moved."""
    return Marks(
        frozenset(cell for cell in range(9) if position[cell] is position.turn.other),
        frozenset(cell for cell in range(9) if position[cell] is position.turn),
    )


def _marks_before(game: Game) -> Marks:
    now = _marks(game.position)
    return Marks(now.ours - {game.moves[-1]}, now.its)


def _has_ended(screen: Screen) -> bool:
    """Whether the program took our move and then treated the game as over."""
    if screen.is_broken or SAYS_REFUSED.search(screen.text):
        return False
    says_result = SAYS_WON.search(screen.text) or SAYS_TIED.search(screen.text)
    return not screen.asks or bool(says_result or OFFERS_ANOTHER.search(screen.question))
