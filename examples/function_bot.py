import random


def choose(board):
    """Take the centre, else a corner, else any free cell."""
    free = []
    for row in range(3):
        for col in range(3):
            if board[row][col] is None:
                free.append((row, col))
    corners = [(row, col) for row, col in free if row != 1 and col != 1]
    if (1, 1) in free:
        return 1, 1
    return random.choice(corners or free)
