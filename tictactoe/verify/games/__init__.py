"""Verifies a whole console game as a person would: by typing, and reading what it prints.

In our process:

trial          tests each way to start, and takes the verdict from the strongest. Start here
output         what the program printed after some keys
console        types keys into the program, and can go back to any earlier question
failures       says why the program stopped working
rows           reads one line as a row of a board
boards         finds boards in printed text
larger_boards  sees that a board is too large
controls       learns which key takes which cell, and the two marks
questions      reads the choices that a question offers
openings       finds each way to start a game
turns          checks that each board follows from the one before
results        reads who the program says has won
explorer       plays every strategy for one way to start
report         the parts of the report that only a whole game has

In the game's process. These start often, so they avoid slow imports such as `dataclasses`:

worker         runs the game
terminal       stands in for its keyboard and screen
forking        copies the process, so that a question can be answered again
chance         steers its random choices
"""
