"""Ways to choose a move. Players are only ever asked about unfinished positions."""
