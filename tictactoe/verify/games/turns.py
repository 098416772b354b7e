"""Reads what a turn did. Each board must follow from the one before, or nothing is believed."""

import re
from typing import NamedTuple

from tictactoe.game.history import Game
from tictactoe.game.position import Mark, Position
from tictactoe.verify.games.boards import SPACINGS, find_boards
from tictactoe.verify.games.console import Output
from tictactoe.verify.games.controls import GameControls

SAYS_WON = re.compile(r"\b(wins?|won|winner|lose|lost)\b", re.IGNORECASE)
SAYS_TIED = re.compile(r"\b(tied?|draw)\b", re.IGNORECASE)
SAYS_REFUSED = re.compile(r"invalid|illegal|taken|occupied|wrong|not a valid", re.IGNORECASE)
OFFERS_ANOTHER = re.compile(r"play again|rematch|\b[a-z]+ ?/ ?n", re.IGNORECASE)


# Each whole line that clearly says a result: `It's a draw!`, but not `Draws: 2` or `Win or draw`.
RESULTS = {
    "a tie": r"((it'?s|it is|the game is|game is) an? |game )?(tied?|draw)( game)?",
    "that you won": r"you (win|won|have won)",
    "that it won": r"((the )?(computer|ai|cpu)|i) (wins?|won|has won)|you (lose|lost)",
    "that X won": r"(player )?x (wins|won|has won)",
    "that O won": r"(player )?o (wins|won|has won)",
}

FEWEST_MARKS_AT_THE_END = 5
NO_UNDO = (
    "One move filled the board. The search does not take its moves back: "
    "it must make each cell free again after trying it."
)


class CannotFollowError(Exception):
    """The message is a sentence about the program."""


class Marks(NamedTuple):
    ours: frozenset[int]
    its: frozenset[int]


def read_start(output: Output, controls: GameControls) -> tuple[Game, Mark]:
    """The game when we are first asked to move, and the program's mark in it."""
    shown = _shown(output, controls)
    opening = list(shown[-1].its) if shown and not shown[-1].ours else []
    opening = opening if len(opening) == 1 else []
    if controls.its_mark in ("X", "O"):
        mark = Mark(controls.its_mark)
    elif controls.our_mark in ("X", "O"):
        mark = Mark(controls.our_mark).other
    else:
        mark = Mark.X if opening else Mark.O
    return Game.starting(Position(first=mark if opening else mark.other), opening), mark


def read_turn(game: Game, output: Output, controls: GameControls) -> tuple[Game, bool]:
    """`game` ends in our move, and `output` came after it. Raises CannotFollowError.

    Gives the game with its reply, and whether that is sure, or only the likeliest of several.
    """
    expected = _marks(game.position)
    shown = _shown(output, controls)
    # A board with one mark, late in a game, belongs to the next game.
    boards = [each for each in shown if len(each.ours | each.its) >= min(2, len(game.moves))]
    before = Marks(expected.ours - {game.moves[-1]}, expected.its)
    boards = [each for each in boards if each != before]
    replies = [cell for each in boards if (cell := _reply(expected, each)) is not None]
    has_ended = _has_ended(output)

    if game.position.is_over:
        if expected in boards or replies or (not boards and has_ended):
            return game, True
    elif boards and (cell := _reply(expected, boards[-1])) is not None:
        # Boards printed during a search look like moves too. The last board is the real one.
        after, is_sure = game.play(cell), len(set(replies)) == 1
        if is_sure or has_ended or not after.position.is_over:
            return after, is_sure
        raise CannotFollowError("It printed many boards, and the real one is not clear.")
    elif set(boards) <= {expected} and has_ended:
        return _unseen_last_move(game, output)
    raise CannotFollowError(_what_is_wrong(expected, boards))


def wrong_result(game: Game, output: Output, its_mark: Mark, controls: GameControls) -> str:
    """The words in which it gives the wrong result for this game, if it does."""
    winner = game.position.winner
    right = {"a tie"} if game.position.is_over else set()
    if winner:
        shown = controls.its_mark if winner is its_mark else controls.our_mark
        right = {"that it won" if winner is its_mark else "that you won", f"that {shown} won"}
        right |= set() if shown in ("X", "O") else {"that X won", "that O won"}
    for sentence in re.split(r"[\n.!,]", output.text):
        words = sentence.strip(" *-=")
        if any(re.fullmatch(RESULTS[claim], words.lower()) for claim in RESULTS.keys() - right):
            return words
    return ""


def shows_a_new_game(output: Output, controls: GameControls) -> bool:
    """Its last board has too few marks to be the end of a game."""
    counts = [len(each.ours | each.its) for each in _shown(output, controls)]
    return bool(counts) and counts[-1] < FEWEST_MARKS_AT_THE_END


def fills_at_once(output: Output) -> bool:
    """It shows a board with many marks, and none on the way there."""
    for spacing in SPACINGS:
        counts = [each.count("X") + each.count("O") for each in find_boards(output.text, spacing)]
        if min((count for count in counts if count > 1), default=0) >= FEWEST_MARKS_AT_THE_END:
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
    raise CannotFollowError("It showed no move of its own, though the game was not over.")


def _what_is_wrong(expected: Marks, boards: list[Marks]) -> str:
    if not boards:
        return "It did not show the move on a board."
    last = boards[-1]
    if last.ours > expected.ours and last.its > expected.its:
        return NO_UNDO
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


def _shown(output: Output, controls: GameControls) -> list[Marks]:
    boards = (
        Marks(
            frozenset(cell for cell in range(9) if board[cell] == controls.our_mark),
            frozenset(cell for cell in range(9) if board[cell] == controls.its_mark),
        )
        for board in find_boards(output.text, controls.spacing)
    )
    return [each for each in boards if each.ours or each.its]


def _marks(position: Position) -> Marks:
    """We have just moved."""
    return Marks(
        frozenset(cell for cell in range(9) if position[cell] is position.turn.other),
        frozenset(cell for cell in range(9) if position[cell] is position.turn),
    )


def _has_ended(output: Output) -> bool:
    """Whether the program took our move and then treated the game as over."""
    if output.is_broken or SAYS_REFUSED.search(output.text):
        return False
    says_result = SAYS_WON.search(output.text) or SAYS_TIED.search(output.text)
    return not output.asks or bool(says_result or OFFERS_ANOTHER.search(output.question))
