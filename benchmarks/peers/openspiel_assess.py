"""`assess` for a clean file with a count, done with OpenSpiel's MinimaxSolver."""

import sys

import pyspiel
from open_spiel.python.algorithms.minimax_solver import MinimaxSolver

DIGITS = {-1: "0", 0: "1", 1: "2"}  # Our digit for OpenSpiel's loss, tie and win.

table = MinimaxSolver("tic_tac_toe").solve()
game = pyspiel.load_game("tic_tac_toe")
assessments = []
with open(sys.argv[1]) as file:
    file.readline()  # The count.
    for line in file:
        state = game.new_initial_state()
        for cell in line.replace("-", "").split():
            state.apply_action(int(cell))
        values = table[str(state)].action_values.tolist()
        digits = ["0"] * 9
        for cell in state.legal_actions():
            digits[cell] = DIGITS[round(values[cell])]
        assessments.append("".join(digits))
print(" ".join(assessments))
