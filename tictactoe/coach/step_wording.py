"""What is said while a small tree is worked out."""

from tictactoe.coach.tree import Tree, TreePath
from tictactoe.coach.tree_steps import Cut, Progress, Worth
from tictactoe.coach.tree_wording import end_words, takes_words
from tictactoe.coach.voice import Voice
from tictactoe.coach.wording import sentences
from tictactoe.text import listed

UNKNOWN = "What is this board worth? The answer comes from the bottom."
SKIPPED = "Alpha-beta skips this board. It cannot change the answer."
ALPHA_BETA_BEGINS = "The same tree again. Alpha-beta skips boards that cannot change the answer."
ALPHA_BETA = (
    "Alpha-beta is minimax with less work. "
    "Alpha is MAX's best so far, and beta is MIN's. "
    "If one reply shows that a move is no better, the other replies are skipped. "
    "Then we may know only a limit, such as at most 1. That is called a bound."
)


def worth_words(worth: Worth) -> str:
    """`1`, or `at most 1`."""
    return f"{worth.bound} {worth.value:d}" if worth.bound else f"{worth.value:d}"


def board_words(tree: Tree, progress: Progress, voice: Voice) -> str:
    """How the chosen board gets its value."""
    path = tree.chosen
    board = tree.board(path)
    if path in progress.skipped:
        return SKIPPED
    if path not in progress.known:
        return UNKNOWN
    if board.is_over:
        return end_words(board, progress.known[path].value, tree, voice)

    name = f"cell {voice.numbering.number(path[0])}" if len(path) == 1 else "this"
    value = f"{name} is worth {worth_words(progress.known[path])}."
    if path in progress.cuts:
        return _after_a_cut(tree, progress, value, voice)
    row = [progress.known[reply] for reply in tree.replies(path)]
    takes = takes_words(tree, path, voice)
    if len(row) == 1:
        words = f"Only one move is left. So {value}"
    elif any(worth.bound for worth in row):
        words = f"{takes}, which is {_move_taken(path, progress, voice)}. So {value}"
    else:
        words = f"{takes} of {listed(map(worth_words, row))}. So {value}"
    # The hints are exact, and are for the side to move. Under MIN the row is for the other side.
    is_the_hints = not path and tree.is_max(path) and not progress.cuts
    return f"{words} The first row is the hints." if is_the_hints else words


def cut_words(tree: Tree, cut: Cut, voice: Voice) -> str:
    """`O can get 1 here, and X already has 2. So X will not play 6: skip the rest.`"""
    replier = tree.board(cut.path).turn
    mover = replier.other
    has = "have" if mover is voice.listener else "has"
    facts = (
        f"{voice.name(replier)} can get {cut.worth.value:d} here, "
        f"and {voice.name(mover)} already {has} {cut.already:d}."
    )
    # Where the two are equal, the move is no worse than the one that is kept.
    verb = "need not play" if cut.worth.value is cut.already else "will not play"
    number = voice.numbering.number(cut.path[-1])
    return sentences(facts, f"So {voice.name_again(mover)} {verb} {number}: skip the rest.")


def _after_a_cut(tree: Tree, progress: Progress, value: str, voice: Voice) -> str:
    cut = progress.cuts[tree.chosen]
    first_cut, *_ = progress.cuts.values()
    if cut is first_cut:
        return sentences(f"So {value}", _alpha_and_beta(tree, cut, voice))
    further = "worth more" if tree.is_max(cut.path) else "worth less"
    if cut.worth.bound:
        return f"The skipped move may be {further}. So {value}"
    return f"No move can be {further} than that. So {value}"


def _alpha_and_beta(tree: Tree, cut: Cut, voice: Voice) -> str:
    alpha, beta = cut.already, cut.worth.value
    if tree.is_max(cut.path):
        alpha, beta = beta, alpha
    return (
        f"{voice.whose(tree.side)} best so far, {alpha:d}, is alpha. "
        f"{voice.whose(tree.side.other)} best, {beta:d}, is beta."
    )


def _move_taken(path: TreePath, progress: Progress, voice: Voice) -> str:
    cell = next(reply[-1] for reply in progress.taken if reply[:-1] == path)
    return f"cell {voice.numbering.number(cell)}"


def choice_words(progress: Progress, voice: Voice) -> str:
    """At the end of plain minimax."""
    return f"Minimax chooses {_move_taken((), progress, voice)}."


def savings_words(progress: Progress) -> str:
    """At the end of alpha-beta."""
    looked_at = len(progress.known)
    if not progress.skipped:
        return f"Alpha-beta could skip nothing here. It looked at all {looked_at} boards."
    boards = looked_at + len(progress.skipped)
    return f"Alpha-beta looked at {looked_at} of the {boards} boards, and chose the same move."
