"""What a person can be doing, the same for both front ends. Nothing here reads, prints or sleeps.

A front end gives each input to the `Controller`, runs its `tasks`, and shows its `view`.

    controller  holds the stack of modes, and does what each says should happen next
    inputs      what a person can do
    mode        what every mode has
    view        all that a front end is told
    match_mode  where a cell becomes a move, and where the computer is asked for one
    coaching    the hints and "why?", for any mode that has a board
    captions    decides what is said beside the board
    advice      works out those hints and reasons, a task at a time
    suggestions chooses the one thing to do after a game

The modes are play, watch, puzzle, learn, review, retry, variation, tree_walk, working_out and menu.
"""
