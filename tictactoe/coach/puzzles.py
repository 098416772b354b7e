"""Puzzles: forced wins that are easy to miss.

On 3x3 they are all found at once. On a larger board each is made by playing sensible games until
one side slips.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from tictactoe.coach import ideas
from tictactoe.coach.reasons import attack_from
from tictactoe.game.history import Game
from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.game.symmetry import canonical, symmetries, turned
from tictactoe.game.tactics import by_promise, can_be_won, threats_made_by, win_or_block
from tictactoe.solver import analyze, can_win_within, wins_within
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.text import InputError, listed

# By the longer side, the shorter side and the line: the longest win that `try_to_make` finds a
# good puzzle for in about a second. Other boards have wins in 2, unless they have no room to fork.
_LONGEST = {(3, 3, 3): 3, (5, 4, 4): 6, (6, 4, 4): 6, (5, 5, 4): 7, (6, 5, 4): 7, (6, 6, 4): 7}
_LONGEST |= {(6, 5, 5): 3, (6, 6, 5): 6}


class Puzzle(NamedTuple):
    game: Game
    length: int  # How many moves of one's own the fastest win takes.


def longest_puzzle(rules: Rules) -> int:
    longer, shorter = max(rules.width, rules.height), min(rules.width, rules.height)
    # If lines are as long as the board and all run one way, no two of them meet.
    can_fork = rules.line <= shorter or rules.line < longer
    return _LONGEST.get((longer, shorter, rules.line), 2 if can_fork else 1)


def check_length(rules: Rules, win_in: int) -> None:
    """Raises InputError if this board has no puzzles of this length."""
    longest = longest_puzzle(rules)
    if 1 <= win_in <= longest:
        return
    if win_in < 1:
        cause = "a win takes at least one move"
    elif longest == 1:
        cause = "no two lines of this board meet, so nobody can fork"
    else:
        cause = "on this board, wins that long are impossible, too rare or too obvious"
    lengths = listed(range(1, longest + 1), "or")
    raise InputError(f"no puzzle is a win in {win_in}: {cause}. Choose --win-in {lengths}")


@cache
def find_puzzles() -> list[Puzzle]:
    """Every 3x3 puzzle. No two are turned or mirrored forms of one."""
    puzzles = []
    games, seen = [Game.starting(Position())], set()
    for game in games:  # The list grows as it is read.
        position = game.position
        verdicts = analyze(position).values()
        wins = [winners_moves(each) or 0 for each in verdicts if each.outcome is Outcome.WIN]
        if wins and 2 * len(wins) < len(position.legal_moves):
            puzzles.append(Puzzle(game, min(wins)))
        for longer in map(game.play, position.legal_moves):
            if (form := canonical(CLASSIC, *bitboards(longer.position))) not in seen:
                seen.add(form)
                games.append(longer)
    return puzzles


def deal(win_in: int | None, rng: Random) -> Iterator[Puzzle]:
    """Endless 3x3 puzzles, each turned at random. None comes again until all have been seen.

    Without `win_in`, they are the wins in 2 and 3.
    """
    deck = [each for each in find_puzzles() if each.length in ([win_in] if win_in else [2, 3])]
    while True:
        for game, length in rng.sample(deck, len(deck)):
            yield Puzzle(turned(game, rng.choice(symmetries(CLASSIC))), length)


MOST_SOLUTIONS = 2
# By the length of the win. A nearly empty board is a dull puzzle, but the longest wins come early.
FEWEST_MARKS = {3: 6, 4: 6, 5: 6, 6: 4, 7: 3}
QUIET_FROM = 4  # Wins this long must have a move that makes no threat.
SHARE_OF_MOVES_PLAYED = 0.5  # The players choose among the likelier half.


def try_to_make(rules: Rules, length: int, rng: Random) -> Game | None:
    """Play one game, and stop at a good puzzle that is a win in `length`, if one comes up."""
    game = Game.starting(Position(rules=rules))
    while True:
        stop_if_stale()
        position = game.position
        cells = by_promise(position, rng.sample(position.legal_moves, len(position.legal_moves)))
        likely = cells[: 1 + int(len(cells) * SHARE_OF_MOVES_PLAYED)]
        rng.shuffle(likely)
        choices = likely if length == 1 else win_or_block(position) or likely
        for longer in map(game.play, choices):
            after = longer.position
            if after.is_over or not can_be_won(after):
                return None
            if not can_win_within(after, length):
                break
            if is_good(after, length):
                return longer
        else:
            return None
        game = longer


def is_good(position: Position, length: int) -> bool:
    """Given a win within `length`: it is no shorter, has few solutions, and is not obvious."""
    if length == 1:
        return True
    if position.rules.size - len(position.legal_moves) < FEWEST_MARKS.get(length, 0):
        return False
    if win_or_block(position) or can_win_within(position, length - 1):
        return False
    cells = by_promise(position)
    threatening = [cell for cell in cells if threats_made_by(position, position.turn, cell)]
    # A fork always looks the most promising, so a win in two needs only a threat that fails.
    obvious = [cells[0], *threatening[:1]] if length > 2 else threatening[-1:]
    if any(wins_within(position, cell, length) for cell in obvious):
        return False
    found = (cell for cell in cells if wins_within(position, cell, length))
    solutions = list(islice(found, MOST_SOLUTIONS + 1))
    if len(solutions) > MOST_SOLUTIONS:
        return False
    return length < QUIET_FROM or not any(
        isinstance(attack_from(position, cell).idea, ideas.Forks) for cell in solutions
    )
