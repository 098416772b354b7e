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
"""
