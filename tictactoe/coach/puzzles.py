"""Puzzles: forced wins that are easy to miss.

On 3x3 they are all found at once. On a larger board each is made by playing sensible games until
one side slips.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from tictactoe.coach import ideas
from tictactoe.coach.reasons import attack_from
from tictactoe.game.history import Game
from tictactoe.game.position import Position, bitboards
from tictactoe.game.rules import CLASSIC, Rules
from tictactoe.game.symmetry import canonical, symmetries, turned
from tictactoe.game.tactics import can_be_won, ordered_moves, threats_made_by, win_or_block
from tictactoe.solver import analyze, can_win_within, wins_within
from tictactoe.solver.cancellation import stop_if_stale
from tictactoe.solver.verdict import Outcome, winners_moves
from tictactoe.text import InputError, listed

# The longest win that `try_to_make` finds a good puzzle for in about a second. For 4x5, look
# up 5x4. Other boards have wins in 2, unless they have no room to fork.
LONGEST_WIN = {
    "3x3, line 3": 3,
    "5x4, line 4": 6,
    "6x4, line 4": 6,
    "5x5, line 4": 7,
    "6x5, line 4": 7,
    "6x6, line 4": 7,
    "6x5, line 5": 3,
    "6x6, line 5": 6,
}


@dataclass(frozen=True)
class Puzzle:
    game: Game
    length: int  # How many moves of one's own the fastest win takes.


def longest_puzzle(rules: Rules) -> int:
    longer = max(rules.width, rules.height)
    shorter = min(rules.width, rules.height)
    if shorter < rules.line == longer:  # All the lines run one way, and no two of them meet.
        return 1
    return LONGEST_WIN.get(f"{longer}x{shorter}, line {rules.line}", 2)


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
    for game in _every_game():
        position = game.position
        wins = [verdict for verdict in analyze(position).values() if verdict.outcome is Outcome.WIN]
        most_moves_fail = len(wins) < len(position.legal_moves) / 2
        if wins and most_moves_fail:
            length = min(winners_moves(verdict) or 0 for verdict in wins)
            puzzles.append(Puzzle(game, length))
    return puzzles


def _every_game() -> Iterator[Game]:
    """A game for each 3x3 position, the shortest first. Turned and mirrored forms count as one."""
    waiting = deque([Game.starting(Position())])
    seen = set()
    while waiting:
        game = waiting.popleft()
        yield game
        for cell in game.position.legal_moves:
            longer = game.play(cell)
            form = canonical(CLASSIC, *bitboards(longer.position))
            if form not in seen:
                seen.add(form)
                waiting.append(longer)


def deal(win_in: int | None, rng: Random) -> Iterator[Puzzle]:
    """Endless 3x3 puzzles, each turned at random. None comes again until all have been seen.

    Without `win_in`, they are the wins in 2 and 3.
    """
    lengths = [win_in] if win_in else [2, 3]
    deck = [puzzle for puzzle in find_puzzles() if puzzle.length in lengths]
    while True:
        for puzzle in rng.sample(deck, len(deck)):
            symmetry = rng.choice(symmetries(CLASSIC))
            yield Puzzle(turned(puzzle.game, symmetry), puzzle.length)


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
        for cell in _moves_to_try(game.position, length, rng):
            longer = game.play(cell)
            after = longer.position
            if after.is_over or not can_be_won(after):
                return None
            if not can_win_within(after, length):  # The move is no slip, so the game goes on.
                game = longer
                break
            if is_good(after, length):
                return longer
        else:  # Every move was a slip, but none made a good puzzle.
            return None


def _moves_to_try(position: Position, length: int, rng: Random) -> list[int]:
    """What a sensible player might play, in a random order."""
    shuffled = rng.sample(position.legal_moves, len(position.legal_moves))
    cells = ordered_moves(position, shuffled)
    likely = cells[: 1 + int(len(cells) * SHARE_OF_MOVES_PLAYED)]
    rng.shuffle(likely)
    if length == 1:  # A win in 1 comes up only if a player may forget to block.
        return likely
    return win_or_block(position) or likely


def is_good(position: Position, length: int) -> bool:
    """Given a win within `length`: it is no shorter, has few solutions, and is not obvious."""
    if length == 1:
        return True
    marks = position.rules.size - len(position.legal_moves)
    if marks < FEWEST_MARKS.get(length, 0):
        return False
    if win_or_block(position) or can_win_within(position, length - 1):
        return False
    if _is_obvious(position, length):
        return False
    solutions = _first_solutions(position, length)
    if len(solutions) > MOST_SOLUTIONS:
        return False
    if length < QUIET_FROM:
        return True
    return not any(_wins_by_threats_alone(position, cell) for cell in solutions)


def _is_obvious(position: Position, length: int) -> bool:
    """Whether a move that anyone would try is a solution."""
    cells = ordered_moves(position)
    threatening = [cell for cell in cells if threats_made_by(position, position.turn, cell)]
    # A fork always looks the most promising, so a win in two needs only a threat that fails.
    obvious = [cells[0], *threatening[:1]] if length > 2 else threatening[-1:]
    return any(wins_within(position, cell, length) for cell in obvious)


def _first_solutions(position: Position, length: int) -> list[int]:
    """Each move costs a search, so this stops as soon as there are too many solutions."""
    solutions = []
    for cell in ordered_moves(position):
        if wins_within(position, cell, length):
            solutions.append(cell)
        if len(solutions) > MOST_SOLUTIONS:
            break
    return solutions


def _wins_by_threats_alone(position: Position, cell: int) -> bool:
    return isinstance(attack_from(position, cell).idea, ideas.Forks)
