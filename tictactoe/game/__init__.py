"""The rules, positions and their notation.

The same words are used throughout the package:

cell      a place on the board, counted from 0, row by row from the top left
mark      X or O, and the side that plays it
line      cells in a straight run, which win the game when one side holds them all
bitboard  a set of cells held in an int: bit `n` is set if cell `n` is in the set
position  the marks on the board, and whose turn it is
game      a starting position and the moves made since
ply       one move by either side
tie       a game that nobody wins. The library and JSON call it a draw
threat    a free cell that would complete a line
fork      a move that leaves two threats, of which only one can be blocked

    0 1 2      X . O      The cells of 3x3, and a position with O to move.
    3 4 5      . X .      X's bitboard is 0b000010001: bits 0 and 4, counted from the right.
    6 7 8      . . .      X has a threat at cell 8, which would complete the line (0, 4, 8).

The searches go by the names that books give them:

minimax              one side takes the highest value, and the other the lowest (solver/minimax.py)
alpha-beta pruning   minimax that skips the moves which cannot change its answer (the same file)
negamax              minimax in which both sides take the highest value, and a value changes its
                     sign with the turn (solver/bitboard.py)
transposition table  the answers so far, kept because many orders of moves reach one position
move ordering        trying first the moves that are likely to be good (game/tactics.py)
heuristic            a quick guess at a position's value. A depth-limited search stops early, and
                     uses one (players/textbook.py)
expectimax           a search that takes the average of the other side's replies, as if chance
                     chose them (players/unbeatable.py)
principal variation  the moves to the end of the game, if both sides play their best
"""
