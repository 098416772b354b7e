"""Verifies a whole console game as a person would: by typing, and reading what it prints.

trial     tests each way to start, and takes the verdict from the strongest. Start here
console   types keys into the program, and can go back to any earlier question
worker    runs the program, in a process of its own
chance    steers the program's random choices, in that process
boards    finds boards in printed text
controls  learns which key takes which cell, and the two marks
openings  finds each way to start a game
turns     checks that each board follows from the one before
explorer  plays every strategy for one way to start
"""
