"""Judging and explaining moves, games and players.

What is true about a move is found first, as data. The words come last. In reading order:

    ideas        the things that a reason can say: a fork, a trap, the only safe cell
    reasons      finds the idea behind one move
    judging      says whether a move was the best, and finds the mistakes of a game
    voice        who is listening: "you" and "the computer", or X and O
    wording      turns reasons into sentences. `game_wording` does so for a whole game, and
                 `line_wording` for moves that are only shown
    star         the hint that the computer would choose, and `hint_wording` for its sentences
    explanation  a move's sentences, together with its drawing
    tree         the minimax tree that a person can walk, and `tree_wording` for its sentences
    tree_steps   a small tree worked out a step at a time, and `step_wording` for its sentences
    five_rules   five rules that never lose at 3x3
    course       the lessons that teach those rules, and the test
    puzzles      forced wins that are easy to miss
"""
