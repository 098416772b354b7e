"""Positions as people write them. Text is never evaluated, and anything unclear is refused.

One position, in the order of the work:

reader        says what a text holds: a game, or only a board. Start here
printouts     finds the moves and the rules in what this program printed or drew
boards        finds every board in a text, with the help of the next four
grids         finds boards drawn in rows
surroundings  drops the frames, rules and labels around them
markdown      tells a table's short rule from a row of dashes
lists         finds boards, pairs and moves in brackets
cells         says which words can be a cell
symbols       says when another symbol, such as `+`, is a free cell
marks         says which mark stands in each cell
turns         says who is to move, and whether a game could leave such marks
errors        says why a text was refused
library       is the way in for `Position.from_board`

Many positions, for `assess`:

batch         reads one move sequence a line
spreadsheets  knows the quotes, notes and titles around those lines

`--paste` waits for a terminal, so it is in `ui/paste.py`.
"""
