"""What is said about the tree. `step_wording` has the words for working it out."""

from tictactoe.coach.tree import Tree, TreePath, games_from
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import one_of, sentences
from tictactoe.game.position import Position
from tictactoe.game.tactics import threats
from tictactoe.solver.verdict import Outcome
from tictactoe.text import counted

WHAT_THIS_IS = "This is minimax: the computer tries every move, and every reply, to the end."
MINIMAX = (
    "This way of thinking is called minimax. "
    "Try every move, and every reply, to the end. "
    "There, a win is 2, a tie is 1 and a loss is 0. "
    "MAX takes the highest number, and MIN takes the lowest. "
    "That number goes up to the board above."
)


def games_words(position: Position) -> str:
    return "" if position.is_over else f"{counted(games_from(position), 'game')} can follow."


def scale_words(tree: Tree, voice: Voice) -> str:
    return f"A 2 means that {voice.does(tree.side, 'win')}."


def takes_words(tree: Tree, path: TreePath, voice: Voice) -> str:
    """`You take the highest`"""
    takes = voice.does(tree.board(path).turn, "take")
    return sentences(f"{takes} the {'highest' if tree.is_max(path) else 'lowest'}")


def row_words(tree: Tree, path: TreePath, voice: Voice) -> str:
    """`Your move. You take the highest: 1.`"""
    whose = voice.whose(tree.board(path).turn)
    return sentences(f"{whose} move. {takes_words(tree, path, voice)}: {tree.value(path):d}.")


def story(tree: Tree, voice: Voice) -> str:
    """Why the chosen board has its value."""
    path = tree.chosen
    board = tree.board(path)
    if board.is_over:
        return end_words(board, tree.value(path), tree, voice)
    if not path:
        return row_words(tree, path, voice)

    mover = board.turn.other
    best = tree.best_reply(path)
    move = voice.numbering.number(path[-1])
    reply = f"{voice.does(board.turn, 'play')} {voice.numbering.number(best[-1])}"
    reply += _what_the_reply_does(tree, best, voice)
    worth = f"{tree.value(path):d}"
    if mover is not tree.side:
        worth += f" for {voice.name(tree.side)}"
    return f"If {voice.does(mover, 'play')} {move}, {reply}. So cell {move} is worth {worth}."


def _what_the_reply_does(tree: Tree, path: TreePath, voice: Voice) -> str:
    after = tree.board(path)
    replier = after.turn.other
    is_you = replier is voice.listener
    if after.winner:
        return " and win" if is_you else " and wins"
    cells = list(threats(after, replier))
    if len(cells) > 1 and not threats(after, replier.other):
        return f" and can win at {one_of(cells, voice)}"
    return ""


def end_words(end: Position, value: Outcome, tree: Tree, voice: Voice) -> str:
    """What a finished board is worth, and why."""
    if not end.winner:
        return f"Nobody has won, so this is worth {value:d}."
    worth = f"{value:d}"
    if tree.side not in (voice.listener, end.winner):
        worth += f" for {voice.name(tree.side)}"
    if end.winner is voice.listener:
        return f"You have won, so this is worth {worth}."
    return sentences(f"{voice.name(end.winner)} has won, so this is worth {worth}.")
