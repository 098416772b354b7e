"""A whole game of tic-tac-toe that you cannot win. You are O, and the computer is X."""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def free_cells(board):
    return [cell for cell in range(9) if board[cell] == "."]


def play(board, cell, mark):
    return board[:cell] + mark + board[cell + 1 :]


def has_won(board, mark):
    return any(board[a] == board[b] == board[c] == mark for a, b, c in LINES)


@cache  # Remember each answer, so that no board is searched twice.
def minimax(board, turn):
    """How the game ends if nobody makes a mistake: above 0 if X wins, below 0 if O wins."""
    # A sooner win leaves more free cells, and so scores more. If all wins scored the same, the
    # computer could pass up three in a row, because a later win would look just as good.
    if has_won(board, "X"):
        return 1 + len(free_cells(board))
    if has_won(board, "O"):
        return -1 - len(free_cells(board))
    if not free_cells(board):
        return 0  # A tie.
    if turn == "X":  # X wants the largest value, and O wants the smallest.
        return max(minimax(play(board, cell, "X"), "O") for cell in free_cells(board))
    return min(minimax(play(board, cell, "O"), "X") for cell in free_cells(board))


def computer_move(board):
    return max(free_cells(board), key=lambda cell: minimax(play(board, cell, "X"), "O"))


def your_move(board):
    keys = [str(cell + 1) for cell in free_cells(board)]
    while True:
        key = input("Your move (1-9): ")
        if key in keys:
            return int(key) - 1
        print("Choose a free cell.")


board = "........."
answer = input("Do you want to go first? (y/n) ")
turn = "O" if answer.lower().startswith("y") else "X"
while free_cells(board) and not has_won(board, "X") and not has_won(board, "O"):
    cell = computer_move(board) if turn == "X" else your_move(board)
    board = play(board, cell, turn)
    print(board[0:3], board[3:6], board[6:9], "", sep="\n")
    turn = "O" if turn == "X" else "X"

if has_won(board, "X"):
    print("X wins.")
elif has_won(board, "O"):
    print("O wins.")
else:
    print("It is a tie.")
