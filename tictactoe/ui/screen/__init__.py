"""The live screen.

app       reads the terminal, and draws a frame after each change
escapes   drops what a terminal sends that is no key
controls  passes each key and click to the page
runner    runs the tasks, so that no key waits
beat      lets a person's move stand alone for a moment, before the reply
frame     one whole picture: it chooses the page
pages/    a file for each kind of page, with what its keys and clicks mean
window    the room that a page has, and the tools to lay it out
bars      the title row and the key bar
board     the large board

The tree has three files: tree_layout says where, and tree_picture draws with small_board.
"""
