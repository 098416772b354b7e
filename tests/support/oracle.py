"""A second minimax, on strings, that shares no code with the package."""

from functools import cache
from pathlib import Path

from tictactoe import Mark, Position

OTHER = {"X": "O", "O": "X"}
CLASSIC = (3, 3, 3)


@cache
def lines(shape=CLASSIC):
    width, height, length = shape
    grid = {(x, y): y * width + x for x in range(width) for y in range(height)}
    found = []
    for x, y in grid:
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]:
            run = [(x + dx * step, y + dy * step) for step in range(length)]
            if all(place in grid for place in run):
                found.append(tuple(sorted(grid[place] for place in run)))
    return found


@cache
def winner(board, shape=CLASSIC):
    for line in lines(shape):
        if board[line[0]] == board[line[-1]] != "." and len({board[cell] for cell in line}) == 1:
            return board[line[0]]
    return None


def put(board, cell, mark):
    assert board[cell] == "."
    return board[:cell] + mark + board[cell + 1 :]


def free(board):
    return [cell for cell, mark in enumerate(board) if mark == "."]


@cache
def verdicts(board, turn, shape=CLASSIC):
    """{cell: (hint digit, plies or None)}."""
    if winner(board, shape):
        return {}
    found = {}
    for cell in free(board):
        after = put(board, cell, turn)
        replies = verdicts(after, OTHER[turn], shape)
        if winner(after, shape):
            found[cell] = (2, 1)
        elif not replies:
            found[cell] = (1, None)
        else:
            digit, plies = max(replies.values(), key=merit)
            found[cell] = (2 - digit, plies and plies + 1)
    return found


def merit(verdict):
    """Higher is better: a fast win, a slow win, a tie, a slow loss, a fast loss."""
    digit, plies = verdict
    if digit == 1:
        return 0
    return 100 - plies if digit == 2 else plies - 100


def board_of(position):
    return "".join(str(position[cell] or ".") for cell in range(position.rules.size))


def judge(position):
    rules = position.rules
    return verdicts(board_of(position), str(position.turn), (rules.width, rules.height, rules.line))


def best(position):
    merits = {cell: merit(verdict) for cell, verdict in judge(position).items()}
    return {cell for cell in merits if merits[cell] == max(merits.values())}


@cache
def reachable(first=Mark.X):
    """Every 3x3 position, with one sequence of moves that reaches it."""
    found = {Position(first=first): ()}
    queue = list(found)
    for position in queue:
        for cell in position.legal_moves:
            after = position.play(cell)
            if after not in found:
                found[after] = (*found[position], cell)
                queue.append(after)
    return found


def unfinished(first=Mark.X):
    return [position for position in reachable(first) if not position.is_over]


def rows_of(name):
    """A table of ours in tests/solver: board, line, moves from 0, digits, and perhaps plies."""
    return (Path(__file__).parents[1] / "solver" / name).read_text().splitlines()


def forms(board):
    """A 3x3 board, turned and mirrored in every way."""
    rows = [board[start : start + 3] for start in (0, 3, 6)]
    found = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        found += ["".join(rows), "".join(rows[::-1])]
    return found


def worth(board, turn, side):
    if winner(board):
        return 2 if winner(board) == side else 0
    best = max((digit for digit, _ in verdicts(board, turn).values()), default=1)
    return best if turn == side else 2 - best
