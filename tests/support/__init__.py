"""What the tests share: an independent minimax, and ways to drive the program."""
