"""All that is said about the tree."""

from tictactoe.coach.tree import Row, Tree, games_from, row_under, value_of
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import sentences
from tictactoe.game.position import Mark, Position
from tictactoe.game.tactics import threats
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted

MINIMAX = (
    "This way of thinking is called minimax. "
    "Try every move, and every reply, to the end. "
    "There, a win is 2, a tie is 1 and a loss is 0. "
    "One side takes the highest number, and the other takes the lowest. "
    "That number goes up to the board above."
)
NUMBERS_BEGIN = "The numbers begin here."


def whose_move(position: Position, voice: Voice) -> str:
    if position.is_over:
        return "The game is over."
    return sentences(f"{voice.whose(position.turn)} move.")


def games_words(position: Position) -> str:
    if position.is_over:
        return "No move can follow."
    return f"{counted(games_from(position), 'game')} can follow."


def scale_words(side: Mark, voice: Voice) -> str:
    return f"A 2 means that {voice.does(side, 'win')}."


def takes_words(row: Row, voice: Voice) -> str:
    """`You take the highest: 1.`"""
    takes = voice.does(row.above.turn, "take")
    if row.takes_highest:
        return sentences(f"{takes} the highest: {row.taken.value:d}.")
    return sentences(f"{takes} the lowest: {row.taken.value:d}.")


def end_words(end: Position, side: Mark, voice: Voice) -> str:
    """What a finished board is worth, and why."""
    worth = f"{value_of(end, side):d}"
    if not end.winner:
        return f"Nobody has won, so this board is worth {worth}."
    if side is not voice.listener:
        worth += f" for {voice.name(side)}"
    if end.winner is voice.listener:
        return f"You have won, so this board is worth {worth}."
    return sentences(f"{voice.name(end.winner)} has won, so this board is worth {worth}.")


def story(tree: Tree, voice: Voice, *, is_short: bool = False) -> str:
    """Why the chosen board has its value."""
    board = tree.chosen_board
    if board.is_over:
        return sentences(end_words(board, tree.side, voice), "" if is_short else NUMBERS_BEGIN)

    mover = board.turn.other
    row = row_under(board, tree.side)
    move = voice.numbering.number(tree.chosen_moves[-1])
    reply = f"{voice.does(board.turn, 'play')} {voice.numbering.number(row.taken.cell)}"
    if not is_short:
        reply += _what_the_reply_does(row, voice)
    worth = f"{row.taken.value:d}"
    if mover is not tree.side:
        worth += f" for {voice.name(tree.side)}"
    return f"If {voice.does(mover, 'play')} {move}, {reply}. So cell {move} is worth {worth}."


def _what_the_reply_does(row: Row, voice: Voice) -> str:
    replier = row.above.turn
    after = row.taken.position
    is_you = replier is voice.listener
    if after.winner:
        return " and win" if is_you else " and wins"
    if len(threats(after, replier)) > 1 and value_of(after, replier) is Outcome.WIN:
        return " and make a fork" if is_you else " and makes a fork"
    return ""
