"""Positions as people write them. Text is never evaluated, and anything unclear is refused.

reader   says what a text holds: a game, or only a board. Start here
grids    finds boards drawn in rows
lists    finds boards and pairs in brackets
cells    says what the words in a board's cells mean
errors   says why a text was refused

`library` is the way in for `Position.from_board`, and `paste` for `--paste`.
"""
